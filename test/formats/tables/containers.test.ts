import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { oddsOn, rangeOf } from '../../../src/engine/tables/lookup.ts';
import type { Table } from '../../../src/engine/tables/schema.ts';
import { outline, read, refusalOf, wordsOf } from './reading.ts';

interface Row {
  low: number;
  high: number;
  roll: string;
  name: string;
  text: string;
}

const each = (rows: Row[], write: (row: Row) => string, joiner = '\n') => rows.map(write).join(joiner);
const die = (rows: Row[]) => `d${rows.at(-1)?.high}`;
const html = (rows: Row[]) =>
  `<table><tr><th>${die(rows)}<th>Injury${each(rows, ({ roll, name, text }) => `<tr><td>${roll}<td><b>${name}.</b> ${text}`)}</table>`;

/** The table in lines of three padded cells, each wrapped to its column. */
function padded(rows: Row[]): string[][][] {
  const wrap = (text: string, width: number) => text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, 'g')) ?? [];
  return [{ roll: die(rows), name: 'Injury', text: 'Effect' }, ...rows].map(({ roll, name, text }) => {
    const [names, texts] = [wrap(name, 16), wrap(text, 20)];
    return Array.from({ length: Math.max(names.length, texts.length) }, (_, at) => [
      (at ? '' : roll).padEnd(7),
      (names[at] ?? '').padEnd(16),
      (texts[at] ?? '').padEnd(20),
    ]);
  });
}

const RULE = `\n+${'-'.repeat(9)}+${'-'.repeat(18)}+${'-'.repeat(22)}+\n`;

/** Each writes the same table, called Mill. */
const CONTAINERS: Record<string, (rows: Row[]) => string | object> = {
  CSV: (rows) => `Mill\n${die(rows)},Name,Effect\n${each(rows, ({ roll, name, text }) => `${roll},${name},"${text}"`)}`,
  Markdown: (rows) =>
    `# Mill\n|${die(rows)}|Injury|\n|-|-|\n${each(rows, ({ roll, name, text }) => `|${roll}|**${name}** ${text}|`)}`,
  'a list': (rows) => `Mill (${die(rows)})\n${each(rows, ({ roll, name, text }) => `${roll}. ${name}: ${text}`)}`,
  'rolls on their own lines': (rows) =>
    `Mill (${die(rows)})\n\n${each(rows, ({ roll, name, text }) => `${roll}\n\n${name}. ${text}`, '\n\n')}`,
  'columns lined up by spaces': (rows) =>
    ['Mill', '', ...padded(rows).flatMap((row) => row.map((cells) => cells.join('  ')))].join('\n'),
  'a ruled table': (rows) =>
    ['Mill\n', ...padded(rows).map((row) => row.map((cells) => `| ${cells.join(' | ')} |`).join('\n')), ''].join(RULE),
  'a cell to a line': (rows) =>
    `Mill\n${die(rows)}\n\tInjury\n\tEffect\n${each(rows, ({ roll, name, text }) => `\t${roll}\n\t${name}\n\t${text}`)}`,
  HTML: (rows) =>
    `<!doctype html><nav><ol><li>Home<li>Rules</ol></nav><h2>Mill</h2>${html(rows)}<footer>1-2 Main St</footer>`,
  'HTML in Markdown': (rows) => `## Mill\n\n${html(rows)}`,
  'a sheet saved as a page': (rows) =>
    `<h1>Mill</h1><table><tr><th><th>A<th>B<tr><th>1<td>Roll<td>Injury${rows.map(({ roll, name, text }, at) => `<tr><th>${at + 2}<td>${roll}<td>${name}: ${text}`).join('')}</table>`,
  BBCode: (rows) =>
    `[h1]Mill[/h1]\n[table][tr][th]${die(rows)}[/th][th]Injury[/th][/tr]\n${each(rows, ({ roll, name, text }) => `[tr][td]${roll}[/td][td][b]${name}[/b] ${text}[/td][/tr]`)}\n[/table]`,
  MediaWiki: (rows) =>
    `== Mill ==\n{| class="wikitable"\n! ${die(rows)} !! Injury\n${each(rows, ({ roll, name, text }) => `|-\n| align="center" | ${roll}\n| '''[[Page|${name}]].''' ${text}`)}\n|}`,
  DokuWiki: (rows) =>
    `== Mill ==\n^ ${die(rows)} ^ Name ^ Effect ^\n${each(rows, ({ roll, name, text }) => `| ${roll} | ${name} | ${text} |`)}`,
  '5etools': (rows) => ({
    table: [
      {
        name: 'Mill',
        colLabels: [`{@dice ${die(rows)}}`, 'Injury'],
        rows: rows.map(({ low, high, name, text }) => [
          { type: 'cell', roll: { min: low, max: high } },
          { type: 'entries', name, entries: [text] },
        ]),
      },
    ],
  }),
  'Roll20 commands': (rows) =>
    each(rows, ({ low, high, name, text }) => `!import-table-item --Mill --${name}: ${text} --${high - low + 1} --`),
  'Roll20 JSON': (rows) => ({
    name: 'Mill',
    items: rows.map(({ low, high, name, text }) => ({ name: `${name}: ${text}`, weight: high - low + 1 })),
  }),
  'a Foundry journal': (rows) => ({
    name: 'Rules',
    pages: [{ name: 'Mill', text: { content: html(rows), format: 1 } }],
  }),
  'a Foundry adventure': (rows) => ({
    tables: [
      {
        name: 'Mill',
        formula: die(rows),
        results: rows.map(({ low, high, name, text }) => ({ range: [low, high], name, description: text })),
      },
    ],
  }),
  records: (rows) => ({
    mill: rows.map(({ low, high, name, text }) => ({ min: low, max: high, name, description: text })),
  }),
};

const phrase = fc.array(fc.constantFrom('grey', 'swollen', 'étrange', 'welt', 'ache'), { minLength: 1, maxLength: 4 });
const tables = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 9 }), phrase, phrase), { minLength: 2, maxLength: 12 })
  .map((all) => {
    let high = 0;
    return all.map(([width, name, text]): Row => {
      const low = high + 1;
      high += width;
      return {
        low,
        high,
        roll: low < high ? `${low}-${high}` : `${low}`,
        name: `Odd ${name.join(' ')}`,
        text: `It is ${text.join(', ')}.`,
      };
    });
  });

const fileOf = (written: string | object) => (typeof written === 'string' ? written : JSON.stringify(written));

describe.each(Object.entries(CONTAINERS))('%s', (_, write) => {
  test('any table reads back as it was written', () => {
    fc.assert(
      fc.property(tables, (rows) => {
        const [table, ...others] = read(fileOf(write(rows))).set.tables;
        expect([table?.name, others]).toEqual(['Mill', []]);
        const results = table?.results.map(({ roll, name, text }) => [`${roll}`, name, text]);
        expect(results).toEqual(rows.map(({ roll, name, text }) => [roll, name, text]));
      }),
      { seed: 13, numRuns: 40 },
    );
  });

  test('a damaged copy is read or refused', () => {
    const damage = fc.tuple(
      fc.nat(400),
      fc.nat(9),
      fc.constantFrom(...'\n\t|<>{}[]"*-=#!0 ', '', '<table>', '</table>', '{@b '),
    );
    fc.assert(
      fc.property(tables, fc.array(damage, { minLength: 1, maxLength: 4 }), (rows, edits) => {
        const file = edits.reduce(
          (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
          fileOf(write(rows)),
        );
        expect(refusalOf(file) ?? 'Read.').toMatch(/\.$/);
      }),
      { seed: 13, numRuns: 60 },
    );
  });
});

test.each(['{|\n| 1-4 || Nip\n|}', '{{wide\n| 1-4 | Nip |\n}}'])('%j is not JSON', (text) => {
  expect(outline(text)).toEqual(['Ours d4: 1-4 Nip']);
});

test('links, tags and dice show as their words', () => {
  const cells = [
    '[prone](rules.md#prone "On the ground")',
    '[[Conditions#Prone|prone]]',
    '[[Conditions#prone]]',
    '<a href="/x">prone</a>',
  ];
  for (const cell of cells)
    expect(wordsOf(`|d4|Name|Effect|\n|1-4|Trip|You lie ${cell}.|`).Trip).toBe('You lie prone.');
  const tagged = '{@b Trip.} You lie {@condition prone|PHB}, {@i in {@item mud|PHB|muck}}, at {@dc 9}.';
  expect(wordsOf(JSON.stringify({ colLabels: ['d4', 'Injury'], rows: [['1-4', tagged]] })).Trip).toBe(
    'You lie prone, in muck, at DC 9.',
  );
});

describe('HTML', () => {
  test('a table that only lays out the page is looked through', () => {
    const page =
      '<table><tr><td><a>Home</a></td><td><h3>Mill</h3><table><tr><td>1-2<td>Nip<tr><td>3-4<td>Gash</table></td></tr></table>';
    expect(outline(page)).toEqual(['Mill d4: 1-2 Nip, 3-4 Gash']);
  });

  test('a cell that spans rows serves each, and rows that share a roll are one result', () => {
    const page = `<table><tr><th>d4<th>Name<th>Effect
      <tr><td>1<td>Nip<td rowspan=2>Ow.<tr><td>2<td>Cut
      <tr><td rowspan=2>3-4<td rowspan=2>Gash<td>It gapes.<tr><td>It weeps.</table>`;
    expect(wordsOf(page)).toEqual({ Nip: 'Ow.', Cut: 'Ow.', Gash: 'It gapes.\nIt weeps.' });
  });

  test('a numbered list is a table', () => {
    const page = '<p>Roll 1d4:</p><ol><li><p><b>Nip</b> Ow.</p><li>Cut<li>Gash<li>Rent</ol><p>Share this</p>';
    expect(outline(page)).toEqual(['Ours d4: 1 Nip, 2 Cut, 3 Gash, 4 Rent']);
  });
});

test('Roll20 weights keep their odds when they are scaled, and each can still be rolled', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 90_000 }), { minLength: 1, maxLength: 9 }), (weights) => {
      const items = weights.map((weight) => ({ name: 'Nip', weight }));
      const table = read(JSON.stringify({ name: 'Mill', items })).set.tables[0] as Table;
      const total = weights.reduce((a, b) => a + b);
      for (const [index, odds] of table.results.map(rangeOf).map(oddsOn(table)).entries()) {
        expect(odds).toBeGreaterThan(0);
        expect(Math.abs(odds - (weights[index] as number) / total)).toBeLessThan(0.01);
      }
    }),
    { seed: 13 },
  );
});

test('Foundry results that share a range are one', () => {
  const results = ['<b>Nip</b> Ow.', 'You drop your cup.'].map((text) => ({ range: [1, 4], text }));
  expect(wordsOf(JSON.stringify({ name: 'Mill', results })).Nip).toMatch(/^Ow\.\nYou drop your cup/);
});

test.each([
  'Limp {You hobble about.}',
  'Limp.{You hobble about.}',
  'Limp <%%91%%>You hobble about.<%%93%%>',
  'Limp:You hobble about.',
])('a weighted row has a name and an effect: %s', (row) => {
  const { tables } = read(JSON.stringify({ table: [{ name: 'Old-Mill', items: [{ row, weight: '4' }] }] })).set;
  expect(tables).toMatchObject([{ name: 'Old Mill', results: [{ name: 'Limp', text: 'You hobble about.' }] }]);
});

test("a name in a cell's italics loses its stars", () => {
  expect(read('roll,description\n1-4,*Limp:* You hobble.').set.tables[0]?.results).toMatchObject([
    { name: 'Limp', text: 'You hobble.' },
  ]);
});

import { describe, expect, test } from 'vitest';
import { outline, read, refusalOf, resultsOf, wordsOf } from './reading.ts';

describe('columns that are lined up by spaces', () => {
  test('a header may be centred or wrapped, and in any words', () => {
    const text = `                                     Time to
  #          Hurt         Bother     heal
1-2   Caught Sleeve   It drags on    2 days
                      Stealth.
3-4   Nip             It smarts.     1 day`;
    expect(wordsOf(text)).toEqual({
      'Caught Sleeve': 'It drags on Stealth.\nDuration: 2 days',
      Nip: 'It smarts.\nDuration: 1 day',
    });
  });

  test('a row goes on over a page, which has its own spacing', () => {
    const text = `d4      Injury      Effect            Cure
1-2     Nip         You have          Rest
                    disadvantage on

                    12
\fd4    Injury   Effect        Cure
               Stealth.
3-4   Gash     It weeps.     Stitches`;
    expect(wordsOf(text)).toEqual({
      Nip: 'You have disadvantage on Stealth.\nTreatment: Rest',
      Gash: 'It weeps.\nTreatment: Stitches',
    });
  });

  test('a cell that fills its column is parted from the next', () => {
    const text = `d4    Injury        Effect
1-2   Caught Sleeve It drags.
3-4   Nip           It smarts.`;
    expect(wordsOf(text)).toEqual({ 'Caught Sleeve': 'It drags.', Nip: 'It smarts.' });
  });

  test('two sides each wrap by themselves', () => {
    const text = `d4 Injury                 d4 Injury
1  Nip. It smarts for     3  Gash. It weeps all
   a while.                  day.
2  Cut. It stings.        4  Rent. It gapes.`;
    expect(outline(text)).toEqual(['Ours d4: 1 Nip, 2 Cut, 3 Gash, 4 Rent']);
    expect(wordsOf(text)).toMatchObject({ Nip: 'It smarts for a while.', Gash: 'It weeps all day.' });
  });

  test('indented prose after the table is no part of its last row', () => {
    const text = 'd4      Injury   Effect\n1-2     Nip      Ow.\n3-4     Gash     Oh.\n    The miller makes up others.';
    expect(wordsOf(text)).toEqual({ Nip: 'Ow.', Gash: 'Oh.' });
  });

  test.each([
    ['a range that fills its column', 'd6  Injury   Effect\n1-2 Nip      Ow.\n3-6 Gash     Oh.'],
    [
      'spaces that never break',
      'd6    Injury   Effect\n1-2   Nip      Ow.\n3-6   Gash     Oh.'.replaceAll(' ', '\u00a0'),
    ],
    ['a range in words', 'd6     Injury   Effect\n1 to 2 Nip      Ow.\n3 to 6 Gash     Oh.'],
    ['a last row that is not lined up', 'd6    Injury   Effect\n1-2   Nip      Ow.\n3+ Gash   Oh.'],
    ['gaps that are not lined up', 'd6   Injury   Effect\n1-2     Nip      Ow.\n3-6  Gash  Oh.'],
    ['a title with a gap in it', 'Ours  (d6)\n1-2   Nip. Ow.\n3-6   Gash. Oh.'],
  ])('%s', (_, text) => {
    expect(outline(text)).toEqual(['Ours d6: 1-2 Nip, 3-6 Gash']);
  });

  test('a table inside a result keeps its rows', () => {
    const text =
      'd2   Injury   Effect\n1    Nip      Roll a d2:\n              1  Lose an ear\n              2  Lose a toe\n2    Cut      Oh.';
    expect(resultsOf(text)[0]).toEqual({ roll: 1, name: 'Nip', text: 'Roll a d2:\n• 1 Lose an ear\n• 2 Lose a toe' });
  });

  test('a short row among gaps that are not lined up has its cells in order', () => {
    const text = 'd3  Injury  Effect  Cure\n1  Caught sleeve  Ow.  Rest\n2  Nip  Oh.  Salve\n3  Very deep gash  Ah.';
    expect(wordsOf(text).Nip).toBe('Oh.\nTreatment: Salve');
    expect(wordsOf(text)['Very deep gash']).toBe('Ah.');
  });

  test('rolls that start over under the same header are another table', () => {
    const table = (name: string) => `d2   Injury   Effect\n1    ${name}      Ow.\n2    Cut      Oh.`;
    expect(outline(`${table('Nip')}\n\n${table('Jab')}`)).toEqual(['Ours d2: 1 Nip, 2 Cut', 'Ours 2 d2: 1 Jab, 2 Cut']);
  });

  test.each(['', '      '])('rows with their treatments under them, after %j, are a list', (indent) => {
    const text = `d4    Injury      Effect\n1-2   Nip         Ow.\n${indent}Treatment: A day in bed\n3-4   Gash        Oh.\n${indent}Treatment: Stitches`;
    expect(wordsOf(text)).toEqual({ Nip: 'Ow.\nTreatment: A day in bed', Gash: 'Oh.\nTreatment: Stitches' });
  });
});

test('a box may be drawn with lines of its own', () => {
  const text = `┌─────┬────────┬───────┐
│ d4  │ Injury │ Cure  │
├─────┼────────┼───────┤
│ 1-2 │ Caught │ Rest  │
│     │ Sleeve │       │
│ 3-4 │ Nip    │ Salve │
└─────┴────────┴───────┘`;
  expect(wordsOf(text)).toEqual({ 'Caught Sleeve': 'Treatment: Rest', Nip: 'Treatment: Salve' });
});

test('a ruled table needs no right border, and may have its rolls in any column', () => {
  const text =
    '+------+----+-----\n| Name | d2 | Effect\n+------+----+-----\n| Nip  | 1  | Ow.\n| Cut  | 2  | Oh.\n+------+----+-----';
  expect(wordsOf(text)).toEqual({ Nip: 'Ow.', Cut: 'Oh.' });
});

describe('a cell to a line', () => {
  test.each([
    'd4\nInjury\nCure\n1-2\nNip\nRest\n3+\nGash\nSalve',
    'd4:\nInjury:\nCure:\n\n1-2\nNip\nRest\n\n3-4\nGash\nSalve',
  ])('%j', (text) => {
    expect(wordsOf(text)).toEqual({ Nip: 'Treatment: Rest', Gash: 'Treatment: Salve' });
  });

  test('one column of results may have any header', () => {
    expect(outline('d2\nArea\n1\nAn arm\n2\nA leg')[0]).toMatch(/ d2: 1 An arm, 2 A leg$/);
  });

  test('a blank line is a blank cell, and a number may be a cell', () => {
    const text = '#\nInjury\nEffect\nDC\n1\nNip\n\n2\n2\nCut\nit stings\n12\n3\nGash\nit weeps\n\nThanks for reading.';
    expect(wordsOf(text)).toEqual({ Nip: 'DC: 2', Cut: 'it stings\nDC: 12', Gash: 'it weeps' });
  });

  test('a cell may be a wrapped paragraph', () => {
    const cells = ['d4', 'Injury', 'Cure', '1-2', 'Nip', 'A day or\nso', '3-4', 'Gash', 'Needle and\nThread'];
    expect(wordsOf(cells.join('\n\n'))).toEqual({
      Nip: 'Treatment: A day or so',
      Gash: 'Treatment: Needle and Thread',
    });
  });

  test('columns that come one after another are refused', () => {
    const cells = ['d6', 'Injury', 'Effect', '1-2', 'Nip', '3-4', 'Cut', 'Ow.', 'Your speed is halved.', '5-6', 'Gash'];
    expect(refusalOf(cells.join('\n\n'))).toMatch(/no result beside them/);
  });
});

describe('a copy of a PDF with narrow columns', () => {
  const text = `Mill
d6 Injury What Happens
1-2 Caught Sleeve Everyone sees that you
have disadvantage on
\fd6 Injury What Happens
Stealth checks.
3-4 Lose a Toe or Two You take a (total
-2 to Acrobatics) hit.
5-6 Nip 1d4 days of smarting. A DC 12
Medicine check cures it.`;

  test('its header is no title, and shows that names run into effects', () => {
    expect(outline(text)).toEqual(['Mill d6: 1-2 Caught Sleeve, 3-4 Lose a Toe or Two, 5-6 Nip']);
  });

  test('a roll keeps its name over a line, and a table its title over its header', () => {
    const text = 'Fire\nd2 Lingering Injury\n1 Burn. You have\nDisadvantage on Strength\nChecks.\n2 Scar.';
    expect(outline(text)).toEqual(['Fire d2: 1 Burn, 2 Scar']);
    expect(resultsOf(text)[0]?.effects).toMatchObject([{ disadvantage: 'Strength Checks' }]);
  });

  test('its sentences are whole', () => {
    expect(Object.values(wordsOf(text))).toEqual([
      'Everyone sees that you have disadvantage on Stealth checks.',
      'You take a (total -2 to Acrobatics) hit.',
      '1d4 days of smarting. A DC 12 Medicine check cures it.',
    ]);
  });
});

describe('headers', () => {
  test('a second row names the columns of a group', () => {
    const text = 'd4,Injury,Recovery,\n,,Rest,Magic\n\n1 to 2,Nip,3 days,\n3 to 4,Gash,,Heal';
    expect(resultsOf(text).map(({ treatment }) => treatment)).toMatchObject([
      { rest: '3 days' },
      { magic: { spells: ['heal'] } },
    ]);
  });

  test.each([
    [',Beast,,Undead,\nd2,Injury,Effect,Injury,Effect', 'above'],
    ['d2,Beast,,Undead,\n,Injury,Effect,Injury,Effect', 'beside the dice'],
    ['d2,Beast,Effect,Undead,Effect', 'in one row'],
  ])('%j has a table for each group, named %s', (header) => {
    const text = `${header}\n1,Bite,It weeps.,Rot,It reeks.\n2,Claw,It stings.,Chill,It numbs.`;
    expect(outline(text)).toEqual(['Beast d2: 1 Bite, 2 Claw', 'Undead d2: 1 Rot, 2 Chill']);
    expect(wordsOf(text)).toEqual({ Bite: 'It weeps.', Claw: 'It stings.' });
  });

  test('a result with no roll is no second row of headers', () => {
    expect(refusalOf('d4,Injury,Effect\n,Nip,Ow\n2 to 4,Gash,Oh')).toMatch(/^Row 2 has no roll/);
  });

  test('numbers under kinds are no rolls beside a column of dice', () => {
    expect(outline('d2,Injury,Minor,Major\n1,Nip,1,2\n2,Cut,2,3')).toEqual(['Ours d2: 1 Nip, 2 Cut']);
  });

  test('each kind may have its own column of rolls', () => {
    const text = 'Slashing (d6),Fire (d4),Injury\n1 to 3,1,Scar\n4 to 6,-,Gash\n-,2 to 4,Burn';
    expect(outline(text)).toEqual(['Slashing d6: 1-3 Scar, 4-6 Gash', 'Fire d4: 1 Scar, 2-4 Burn']);
  });

  test('of two columns with unknown headers, the effect is the one with rules', () => {
    const text =
      'd2,Injury,Comes of,Bite\n1,Nip,Belts and pulleys of all kinds,Your speed is halved.\n2,Cut,Any of the saws in the yard,-1 to hit';
    expect(resultsOf(text).map(({ effects }) => effects?.length)).toEqual([1, 1]);
  });
});

describe('what stands around a table', () => {
  const grid = (name: string) => `|d2|Injury|\n|-|-|\n|1|${name}|\n|2|Scar|`;

  test.each([
    `${grid('Burn')}\n\nTable 1: Fire\n\n${grid('Chill')}\n\nTable 2: Cold`,
    `Table 1: Fire\n\n${grid('Burn')}\n\nTable 2: Cold\n\n${grid('Chill')}`,
  ])('captions may be under or over their tables', (text) => {
    expect(outline(text)).toEqual(['Fire d2: 1 Burn, 2 Scar', 'Cold d2: 1 Chill, 2 Scar']);
  });

  test.each(['\\* ', '* ', '*'])('a footnote that starts %j goes to each starred roll or sentence', (start) => {
    const text = `|d3|Injury|Effect|\n|-|-|-|\n|1|Nip|Ow.*|\n|2*|Cut|Oh.|\n|3|Gash|Ah.|\n\n${start}It heals in a day.`;
    expect(resultsOf(text).map(({ duration }) => duration)).toEqual(['1 day', '1 day', undefined]);
  });

  test("a chat's names and times are no part of a result", () => {
    const text =
      'Mill (d4)\n1. Nip - ow\n2. Cut - oh\nMiller — Yesterday at 9:14 PM\n3. Gash - ah\n4. Rent - eek (edited)\nCarter — 03/04/2024 21:20\nmy speed is halved';
    expect(wordsOf(text)).toEqual({ Nip: 'ow', Cut: 'oh', Gash: 'ah', Rent: 'eek' });
  });

  test("a list's first band is not its name", () => {
    const text = 'Mill (d6)\n\nSevere\n1-2 Rent\n\nModerate\n3-4 Gash\n\nMinor (so to speak)\n5-6 Nip';
    expect(outline(text)).toEqual(['Mill d6: 1-2 Rent, 3-4 Gash, 5-6 Nip']);
    expect(Object.values(wordsOf(text))).toEqual([undefined, undefined, undefined]);
  });

  test.each([
    ['Mill\n1. Nip. It smarts\nSalve cures it.\n2-4. Cut. Oh.', 'It smarts\nSalve cures it.'],
    ['Mill\n1) Nip. It smarts (a bit\n2-4) cut', 'It smarts (a bit'],
    ['Mill\n1. Nip. Surgery DC 12\nStrength checks hurt.\n2-4. Cut. Oh.', 'Surgery DC 12\nStrength checks hurt.'],
    ['Mill\n1. Nip: it may rot, 50%\n2-4. Cut: so may this, 25%', 'it may rot, 50%'],
  ])('the lines of %j stay as they were typed', (text, words) => {
    expect(wordsOf(text).Nip).toBe(words);
  });

  test("steps don't take the dice of the section above", () => {
    const text =
      'Mill (d2)\n1 Nip\n2 Cut\n\nA cut bleeds for 1d4 days.\n\nIn short\n\n1. Hit\n2. Fall\n3. Save\n4. Mend';
    expect(read(text).set.tables.map(({ name }) => name)).toEqual(['Mill']);
  });
});

describe('markup', () => {
  test('a page may style its words by class', () => {
    const page =
      '<html><style>.a{font-weight:700}.b{text-decoration:line-through}</style><table><tr><td>d2<td>Injury' +
      '<tr><td>1<td><span class="c a">Sore Foot </span>Speed drops by <span class="b">15</span> 5 feet.<sup><a>[a]</a></sup>' +
      '<tr><td>2<td><span class="a">Nip </span>Ow.</table>';
    expect(wordsOf(page)).toEqual({ 'Sore Foot': 'Speed drops by 5 feet.', Nip: 'Ow.' });
  });

  test.each([
    ['Make a [[/check ability=wis skill=med dc=12]] check.', 'Make a DC 12 Wisdom (Medicine) check.'],
    ['Make a [[/save con 12]] save.', 'Make a DC 12 Constitution saving throw.'],
    ['Make a  [[/skill med 12]]  check.', 'Make a DC 12 Medicine check.'],
    ['Any check save this one.', 'Any check save this one.'],
    ['Try Heal (https://example.com/heal?a=1) first.', 'Try Heal first.'],
  ])('%s', (text, words) => {
    expect(wordsOf(`d2,Injury,Effect\n1 to 2,Nip,${text}`)).toEqual({ Nip: words });
  });

  test('a bold name may have its marks tangled', () => {
    expect(wordsOf('|d2|Injury|\n|-|-|\n|1-2|__Sore Foot_._\\* It aches.|')).toEqual({ 'Sore Foot': 'It aches.' });
  });

  test('an ability whose bracket is never closed gives no effect', () => {
    expect(resultsOf('d2,Injury,Effect\n1 to 2,Nip,Disadvantage on Wisdom (Perception')[0]?.effects).toBeUndefined();
  });
});

describe('odds in the place of rolls', () => {
  test.each([
    ['Injury,Weight\nNip,1\nCut,2\nGash,3\nTotal,6', 'Ours d6: 1 Nip, 2-3 Cut, 4-6 Gash'],
    ['Chance,Injury\n25%,Nip\n75%,Gash', 'Ours d100: 1-25 Nip, 26-100 Gash'],
    ['[{"title":"Nip","odds":"3"},{"title":"Gash","odds":"1"}]', 'Ours d4: 1-3 Nip, 4 Gash'],
  ])('%j', (text, table) => {
    expect(outline(text)).toEqual([table]);
    expect(read(text).notes[0]).toMatch(/was read as each result's odds/);
  });

  test('percentages that are no whole are refused', () => {
    expect(refusalOf('Chance,Injury\n25%,Nip\n15%,Gash')).toMatch(/come to 40, and not to 100/);
  });

  test('a weight that is no number is refused', () => {
    expect(refusalOf('Injury,Weight\nNip,3\nCut,lots\nGash,1')).toMatch(/^Row 3 has no number under “Weight”/);
  });

  test('beside a table of rolls, a weight is only a weight', () => {
    const text = '|Aid|Weight|\n|-|-|\n|Cane|1|\n|Crutch|2|\n\n|d2|Injury|\n|-|-|\n|1|Nip|\n|2|Gash|';
    expect(outline(text)).toEqual(['Ours d2: 1 Nip, 2 Gash']);
  });
});

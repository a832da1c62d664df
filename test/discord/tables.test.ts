import { describe, expect } from 'vitest';
import { DAMAGE_TYPES } from '../../src/engine/damage.ts';
import { cast, expectRefusal, exported, injuriesOf, must, sheetOf } from '../support/cast.ts';
import { type Player, test } from '../support/setup.ts';

const BRAWL = 'd6,name,effect,treatment\n1-2,Gash,It bleeds.,Surgery (DC 12)\n3-5,Bruise,It fades in 2 days.,\n';

const upload = (dm: Player, data = BRAWL, name?: string) =>
  dm.slash('tables import', { file: { name: 'Bar_brawl.csv', data }, name });
const store = async (dm: Player, data?: string, name?: string) =>
  dm.press(await upload(dm, data, name), 'Confirm and use');

/** 13 tables of injuries and 3 of places, with 300 results in all, as the lines of a Foundry `.db`. */
function compendium(): string {
  const table = (name: string, formula: string, first: number, texts: string[]) =>
    JSON.stringify({
      _id: name,
      name: `${name} - [QZ]`,
      formula,
      results: texts.map((text, at) => ({ range: [first + at, first + at], text })),
    });
  const wounds = (dc: number) => [
    `<b>Parted</b><br>Roll on the Limb Chart. It is <b>missing</b>.<br><em>Treatment</em> - A DC${dc} Save Limb Surgery`,
    '<b>Stiff</b><br>This lasts [[1d8]]  days.',
    ...Array<string>(14).fill('<b>Keepsake</b><br>Roll on the Scar Chart. A pale line stays.'),
  ];
  const places = (length: number, part: string) =>
    Array.from({ length }, (_, at) => `${at % 2 ? 'Left' : 'Right'} ${part}`);
  return [
    ...DAMAGE_TYPES.map((type, at) => table(type, '3d6', 3, wounds(10 + at))),
    table('Limbs', '1d20', 1, places(20, 'arm')),
    table('Digits', '1d20', 1, places(20, 'thumb')),
    table('Scars', '1d52', 1, places(52, 'cheek')),
  ].join('\n');
}

describe('/tables show', () => {
  test("it gives each result's odds, in private unless asked", async ({ ana }) => {
    const { text, isPrivate } = await ana.slash('tables show');
    expect(text).toMatch(/`1` \*\*Eye\*\* · 5%.*`5-7` \*\*Internal injury\*\* · 15%.*Minor scar\*\* · 20%/s);
    expect([isPrivate, (await ana.slash('tables show', { public: true })).isPrivate]).toEqual([true, false]);
  });

  test('a set lists its tables, and a menu opens one', async ({ ana }) => {
    const { text } = await ana.choose(await ana.slash('tables show', { table: 'damage-type' }), 'Fire');
    expect(text).toMatch(/^Fire \(3d6\)\n`3` .* · 0\.5%.*`10` .* · 12\.5%/s);
  });

  test('50 tables, 1,000 results and the longest texts all fit', async ({ dm }) => {
    const long = (start: string, length = 64) => start.padEnd(length, '*');
    const results = (length: number) =>
      Array.from({ length }, (_, at) => ({ roll: at + 1, name: long(`R${at}x`), text: long('T', at < 20 ? 4000 : 9) }));
    const tables = Array.from({ length: 50 }, (_, at) => ({
      name: long(`T${at}x`),
      dice: 'd1000',
      results: results(at === 49 ? 1000 : 1),
    }));
    await store(dm, JSON.stringify({ name: long('S'), tables }));
    expect((await dm.slash('tables show')).text).toContain(long('T49x'));
    const seen = new Set<string>();
    for (let page = await dm.slash('tables show', { table: 'T49x' }); ; page = await dm.press(page, 'Next')) {
      for (const name of page.text.match(/R\d+x/g) ?? []) seen.add(name);
      if (!page.buttons.includes('Next')) break;
    }
    expect(seen.size).toBe(1000);
  });
});

describe('/tables import', () => {
  test('it previews what was understood, gaps included, and stores nothing before Confirm', async ({ dm }) => {
    const preview = await expectRefusal(dm, () => upload(dm), /Bar brawl.*1 surgery and 1 duration.*gap at 6/s);
    expect(preview.buttons).toEqual(['Confirm', 'Confirm and use', 'Cancel']);
    await dm.press(preview, 'Confirm');
    expect(await exported(dm)).toMatchObject({ settings: { tables: 'classic' }, tableSets: [{ name: 'Bar brawl' }] });
    expect((await dm.slash('tables show', { table: 'bar' })).text).toContain('`6` **No injury** · 16.7%');
  });

  test('a compendium of 16 tables and 300 results plays after one upload and one Confirm', async ({
    bot,
    server,
    dm,
    ana,
  }) => {
    await cast(server);
    await store(dm, compendium(), 'Manual');
    bot.dice(1, 1, 1, 2);
    const parted = await must(ana.slash('injury roll', { cause: 'zero-hp', damage: '3 acid + 9 cold' }));
    expect(parted.text).toContain('save the limb, DC 12');
    bot.dice(1, 1, 2, 5);
    expect((await ana.slash('injury roll', { damage: 'fire' })).text).toContain('Passes in 5 days');
    expect((await sheetOf(dm)).injuries).toMatchObject([{ name: 'Parted', location: 'left arm' }, { name: 'Stiff' }]);
  });

  test('a table that was lined up for a chat plays as it was pasted', async ({ bot, server, dm, ana }) => {
    await cast(server);
    const text = `\`\`\`
d4    Injury    Effect             Heals in
1-2   Caught    Your speed is      3 days
      Sleeve    halved.
3-4   Swept     You fall prone.
\`\`\``;
    await dm.press(await dm.submit(await dm.slash('tables import', { name: 'Mill' }), { text }), 'Confirm and use');
    bot.dice(3);
    expect((await must(ana.slash('injury roll'))).text).toContain('You fall prone.');
    bot.dice(1);
    expect((await must(ana.slash('injury roll'))).text).toContain('Passes in 3 days');
    expect((await sheetOf(dm)).injuries).toMatchObject([
      { name: 'Swept', status: 'healed' },
      { name: 'Caught Sleeve', status: 'active' },
    ]);
  });

  test('with no file it opens a box to paste into, and the preview outlives a restart', async ({ bot, dm }) => {
    const preview = await dm.submit(await dm.slash('tables import', { name: 'A|b:c' }), {
      text: '1-3 Gash\n4-6 Bruise',
    });
    expect(preview.text).toContain('d6 was inferred');
    await bot.restart();
    await dm.press(preview, 'Confirm and use');
    expect((await exported(dm)).settings).toMatchObject({ tables: 'A|b:c' });
  });

  test('a bad file is refused with the row and the cause', async ({ dm }) => {
    await expectRefusal(dm, () => upload(dm, BRAWL.replace('3-5', '2-5')), /2-5.*overlaps/);
    await expectRefusal(dm, () => upload(dm, BRAWL.replace('3-5', '5-Mar')), /5-Mar.*date/);
    await expectRefusal(dm, () => upload(dm, BRAWL, 'Classic'), 'comes with Sawbones');
  });

  test('a file over 1 MB is refused, whatever size it declares', async ({ dm }) => {
    for (const file of [
      { data: BRAWL, size: 2 ** 20 + 1 },
      { data: BRAWL.padEnd(2 ** 20 + 1), size: 10 },
    ]) {
      await expectRefusal(dm, () => dm.slash('tables import', { file: { name: 'big.csv', ...file } }), 'over 1 MB');
    }
  });

  test('a 26th set is refused, but one of 25 can be replaced', async ({ dm }) => {
    const tables = [{ name: 'T', dice: 'd4', results: [{ roll: 1, name: 'Gash' }] }];
    const tableSets = Array.from({ length: 25 }, (_, at) => ({ name: `Set ${at}`, tables }));
    const data = JSON.stringify({ ...(await exported(dm)), tableSets });
    await must(dm.slash('campaign import', { file: { name: 'sets.json', data } }));
    await expectRefusal(dm, () => upload(dm), 'at most 25');
    expect((await upload(dm, BRAWL, 'set 3')).text).toContain('replaces');
  });
});

describe('/tables export and remove', () => {
  test.for(['classic', 'damage-type', 'fire'])('%s comes back as it went out', async (name, { dm }) => {
    const [file] = (await dm.slash('tables export', { table: name })).files;
    await store(dm, String(file?.data), 'Again');
    const [again] = (await dm.slash('tables export')).files;
    expect(String(again?.data).replace(/^name: .*/m, '')).toBe(String(file?.data).replace(/^name: .*/m, ''));
  });

  test.for([
    { words: 100, name: 'bar-brawl.json' },
    { words: 205, name: 'bar-brawl.json.gz' },
  ])('a large set comes back whole from $name', async ({ words, name }, { dm }) => {
    const rows = Array.from({ length: 1000 }, (_, at) => `${at + 1},Cut,${'word '.repeat(words)}`);
    await store(dm, ['d1000,name,effect', ...rows].join('\n'));
    const { tableSets } = await exported(dm);
    const [file] = (await dm.slash('tables export')).files;
    expect(file?.name).toBe(name);
    await dm.press(await dm.slash('tables remove', { table: 'bar' }), 'Confirm');
    await dm.press(await dm.slash('tables import', { file }), 'Confirm');
    expect((await exported(dm)).tableSets).toEqual(tableSets);
  });

  test('removing the set in use goes back to classic, and injuries keep their rules', async ({ server, dm, ana }) => {
    await cast(server);
    await store(dm);
    await dm.slash('injury roll', { character: 'Brann', roll: 1 });
    await dm.press(await dm.slash('tables remove', { table: 'bar' }), 'Confirm');
    expect(await exported(dm)).toMatchObject({ settings: { tables: 'classic' }, tableSets: [] });
    expect(await injuriesOf(dm)).toEqual(['Gash']);
    expect((await ana.slash('surgery start', { surgeon: 'Mira' })).text).toContain('DC 12');
  });

  test('a shipped set stays, and only a DM removes any', async ({ dm, ana }) => {
    await expectRefusal(dm, () => dm.slash('tables remove', { table: 'classic' }), "can't be removed");
    await expectRefusal(dm, () => ana.slash('tables remove', { table: 'classic' }), 'Only a DM');
  });
});

test('a modifier is added to the roll, and can reach a row that the dice cannot', async ({ server, dm }) => {
  await cast(server);
  await store(dm, 'd8-3,name\n-9 to -3,Out cold\n-2 to 5,Sore neck\n6,Lucky cut');
  const roll = async (total: number, modifier?: number) =>
    (await dm.slash('injury roll', { character: 'Brann', roll: total, modifier })).text;
  expect(await roll(-2)).toMatch(/Sore neck/);
  expect(await roll(-2, -1)).toMatch(/Out cold.*d8-3 -2 \(entered\) - 1 = -3/s);
  expect(await roll(5, 30)).toMatch(/Lucky cut/);
});

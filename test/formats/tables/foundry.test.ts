import { describe, expect, test } from 'vitest';
import { DAMAGE_TYPES } from '../../../src/engine/damage.ts';
import { injuryTables, typesServedBy } from '../../../src/engine/tables/lookup.ts';
import type { Rule } from '../../../src/engine/tables/schema.ts';
import { capitalise } from '../../../src/engine/words.ts';
import { writeTables } from '../../../src/formats/tables/write.ts';
import { interpretSet } from '../../../src/formats/words/interpret.ts';
import { read, resultsOf } from './reading.ts';

const table = (name: string, results: (string | object)[], first = 1) => ({
  _id: name.replace(/\W/g, ''),
  name,
  results: results.map((result, index) => ({
    range: [first + index, first + index],
    ...(typeof result === 'string' ? { text: result } : result),
  })),
});
const db = (...documents: object[]) => documents.map((document) => JSON.stringify(document)).join('\n');

describe('a compendium of 16 tables and 300 results', () => {
  const [LIMBS, DIGITS, SCARS] = ['Big Limbs Table - [QZ]', 'Digit Table - [QZ]', 'Scars - [QZ]'];
  const cure = '<br><em>Treatment</em> - ';
  const entries = (dc: number): [html: string, rules: Partial<Rule>][] => [
    [
      `<b>Clouded Left Eye</b><br>The eye is <b>nonfunctional</b>. Untreated for 6 hours, it is <b>missing</b>.${cure}A DC${dc} Save Sense Surgery`,
      {
        place: 'left eye',
        condition: 'nonfunctional',
        deadline: '6 hours',
        treatment: { surgery: { dc, kind: 'save-sense' } },
      },
    ],
    [
      `<b>Parted</b><br>Roll on the Big Limb Chart. It drops by your feet and is now <b>missing</b>.${cure}A DC ${dc} Save Limb Surgery.`,
      { placeTable: LIMBS, condition: 'missing', treatment: { surgery: { dc, kind: 'save-limb' } } },
    ],
    [
      `<b>Withered</b></br>Roll on the Digti Table. The digit is grey and nonfunctional If not treated within [[1d4]] days it falls off.${cure}DC&nbsp;${dc} save limb surgrey. You have one try; miss, and the digit is lost.`,
      {
        placeTable: DIGITS,
        condition: 'nonfunctional',
        deadline: '1d4 days',
        treatment: { surgery: { dc, kind: 'save-limb', once: true } },
      },
    ],
    [
      `<b>Splinter:</b> It grates.${cure}A DC ${dc} General Surgery or greater restoration.`,
      { treatment: { surgery: { dc }, magic: { spells: ['greater restoration'] } } },
    ],
    ['<p><strong>Reeling</strong></p><p>You stagger for  [[/r 1d4]] turns.</p>', { duration: '1d4 rounds' }],
    [
      `<b>Stiff</b><br>This lasts [[1d8]]  days.${cure}A DC ${dc} Wisdon (Medicine) check cuts it by [[1d4]] days.`,
      { duration: '1d8 days', treatment: { check: { dc, result: 'shorten', by: '1d4 days' } } },
    ],
    [
      `<b>Seeping</b><br>It drips.${cure}A DC ${dc} Medicine check stops it. You can retry the check.`,
      { treatment: { check: { dc, retry: true } } },
    ],
    ['<b>Keepsake</b><br>Roll on the Scar Chart. A pale line stays.', { placeTable: SCARS, scar: true }],
    [
      '<b>Keepsake</b><br>Where? @UUID[Compendium.qz.tables.RollTable.ScarsQZ]{See here}.',
      { placeTable: SCARS, scar: true },
    ],
    [
      '<b>Welt</b><br>Roll on @Compendium[qz.tables.gone]{Scars}. It fades in 1d6 days.',
      { placeTable: SCARS, duration: '1d6 days' },
    ],
    [
      `<b><b>Dead</b> Weight</b><br>Roll on @RollTable[Big Limbs]. That limb is nonfunctional for an hour.${cure}Magical healing.`,
      {
        placeTable: LIMBS,
        condition: 'nonfunctional',
        duration: '1 hour',
        treatment: { magic: { healing: 1 } },
      },
    ],
    ['<b>Haunted</b><br>Roll on the Nightmare Table (p. 12).', {}],
    ['<b>Bent  Nose</b><br>It whistles until your next long rest.', { place: 'nose', duration: 'long rest' }],
    ["<b>Hexed</b><br>Magic can't cure this. If you lie, you choke for 1 round.", {}],
    ['Winded. You gasp until the end of your next turn.', { duration: '1 round' }],
    [
      `<b>Hoarse</b><br>Your voice is nonfunctional.<br><em>Treatmnet<em> - DC ${dc} Save Sense Surgery`,
      { place: 'voice', condition: 'nonfunctional', treatment: { surgery: { dc, kind: 'save-sense' } } },
    ],
  ];
  const places = (count: number, ...parts: string[]) =>
    Array.from({ length: count }, (_, at) => `${at % 2 ? 'Left' : 'Right'} ${parts[at % parts.length]}`);
  const rowsOf = (index: number) => entries(10 + index).slice(0, index === 9 ? 15 : 16);
  const { set, notes } = read(
    db(
      ...DAMAGE_TYPES.map((type, index) => ({
        ...table(
          `${capitalise(type)} - [QZ]`,
          rowsOf(index).map(([html]) => html),
          3,
        ),
        formula: '3d6',
      })),
      { ...table(LIMBS, places(20, 'arm', 'leg below the knee', 'hand')), formula: '1d20' },
      { ...table(DIGITS, places(20, 'thumb', '2nd toe', 'ring finger')), formula: '1d20' },
      { ...table(SCARS, [...places(52, 'cheek', 'shoulder', 'shin'), 'Wherever you like']), formula: '1d53' },
    ),
  );

  test('13 tables serve the damage types, and 3 give places', () => {
    expect(set.tables.flatMap(({ results }) => results)).toHaveLength(300);
    expect(injuryTables(interpretSet(set)).map(typesServedBy)).toEqual(DAMAGE_TYPES.map((type) => [type]));
    expect(set.tables[13]?.results[1]).toEqual({ roll: 2, name: 'Left leg below the knee' });
  });

  test.each(DAMAGE_TYPES.map((type, index) => [type, index] as const))('every rule of %s is right', (_, index) => {
    const rules = set.tables[index]?.results.map(({ roll: _roll, name: _name, text: _text, ...rules }) => rules);
    expect(rules).toEqual(rowsOf(index).map(([, expected]) => expected));
  });

  test('the wording is kept as plain text', () => {
    expect(set.tables[0]?.results[5]).toMatchObject({
      name: 'Stiff',
      text: 'This lasts [[1d8]] days.\nTreatment - A DC 10 Wisdon (Medicine) check cuts it by 1d4 days.',
    });
    expect(set.tables[0]?.results[10]?.name).toBe('Dead Weight');
  });

  test('the absent table and the missing row are noted', () => {
    expect(notes).toEqual([
      'Not in this file, so rolls on them stay as text: “Nightmare Table”.',
      '“Psychic - [QZ]” has a gap at 18, which rolls as no injury.',
    ]);
  });

  test('it survives export and import', () => {
    expect(read(writeTables(set)).set).toEqual(set);
  });
});

test('later lines of a .db replace and delete earlier ones', () => {
  const { set, notes } = read(
    db(table('A', ['Old']), table('B', ['Gone']), table('A', ['New']), { _id: 'B', $$deleted: true }, table('C', []), {
      _id: 'f',
    }),
  );
  expect(set.tables).toMatchObject([{ name: 'A', results: [{ name: 'New' }] }]);
  expect(notes[0]).toMatch(/Skipped “C”.*no results/);
});

test.each([
  ['version 9', { type: 1, text: 'Limbs', collection: 'RollTable', resultId: 'Limbs' }],
  ['version 12', { type: 'pack', text: 'Old name', documentCollection: 'qz.pack', documentId: 'Limbs' }],
  ['version 13', { type: 'document', name: 'Limbs', documentUuid: 'Compendium.qz.pack.RollTable.other' }],
])('a %s result that points at a table gives the place of the result that shares its range', (_, pointer) => {
  const file = db(table('Cuts', ['Gash', { ...pointer, range: [1, 1] }]), table('Limbs', ['Left arm']));
  expect(resultsOf(file)).toEqual([{ roll: 1, name: 'Gash', text: 'Roll on Limbs.', placeTable: 'Limbs' }]);
});

test('a formula that only Foundry can roll gives way to inferred dice', () => {
  const { set, notes } = read(db({ ...table('Cuts', ['A', 'B', 'C', 'D']), formula: '1d4 + @mod' }));
  expect(set.tables[0]?.dice).toBe('d4');
  expect(notes[0]).toMatch(/“1d4 \+ @mod” of “Cuts” can't be rolled/);
});

describe('rolls on other tables', () => {
  const linksIn = (...tables: object[]) =>
    read(db(...tables)).set.tables.map(({ results }) => results.map(({ placeTable }) => placeTable ?? '').join());

  test('a table of injuries is no table of places', () => {
    const tables = [table('Cuts', ['Worse. Roll on the Major Table.']), table('Major', ['Broken arm', 'Lost eye'])];
    expect(linksIn(...tables)).toEqual(['', ',']);
    expect(resultsOf(db(...tables))[0]?.further).toEqual({ table: 'Major' });
  });

  test.each([
    ['Major Injury', 'Minor Injury', undefined],
    ['Upper Body', 'Lower Body', undefined],
    ['Mnior Injury', 'Minor Injury', 'Minor Injury'],
    ['Lingerign Injurys', 'Lingering Injuries', 'Lingering Injuries'],
  ])('a roll on %s, beside %s, is on %s', (called, name, found) => {
    const tables = [table('Cuts', [`Worse. Roll on the ${called} Table.`]), table(name, ['Gash', 'Sprain'])];
    expect(resultsOf(db(...tables))[0]?.further?.table).toBe(found);
  });

  test('a conditional or denied roll gives no place', () => {
    const cuts = table('Cuts', ['A. If you fall, roll on the Limb Table.', 'B. Do not roll on the Limb Table.']);
    expect(linksIn(cuts, table('Limbs', ['Arm']))[0]).toBe(',');
  });

  test('a place can roll onward, but never in a circle', () => {
    expect(
      linksIn(
        table('Cuts', ['Gash. Roll a d2 on Limbs to see where.']),
        table('Limbs', ['Arm', 'Hand: roll on the Finger Table.']),
        table('Fingers', ['Thumb', 'Wrist: roll on the Limb Table.']),
      ),
    ).toEqual(['Limbs', ',Fingers', ',']);
  });
});

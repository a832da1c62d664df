import { expect } from 'vitest';
import { beyond, foundry } from '../formats/sheets/samples.ts';
import { cast, expectRefusal, exported, hurt, must, onTheTable, sheetOf } from '../support/cast.ts';
import { type Player, test, textOf } from '../support/setup.ts';

const upload = (player: Player, file: object | string, character?: string) =>
  player.slash('character import', {
    file: { name: 'sheet.txt', data: typeof file === 'string' ? file : JSON.stringify(file) },
    character,
  });

test("a D&D Beyond sheet adds the player's character, shows what was read, and keeps nothing else", async ({
  dm,
  ana,
}) => {
  const { card, messages } = await must(upload(ana, { data: beyond() }));
  expect(card && textOf(card)).toMatch(/Zoë.*Max HP 44.*Level 5 · Hit die d10.*Con \+2/s);
  expect(messages[0]?.onlyFor, 'the answer that shows the file').toBe(ana.id);
  expect(await sheetOf(dm, 'Zoë')).toMatchObject({ playerId: ana.id, maxHp: 44 });
  expect(JSON.stringify(await exported(dm))).not.toContain('circus');
});

test('a Foundry actor updates a character, who keeps their name and injuries, and can be undone', async ({
  server,
  dm,
  ana,
}) => {
  await cast(server);
  await hurt(dm, 'Limp');
  expect((await must(upload(ana, foundry(), 'Brann'))).text).toContain('Max HP: 40 → 21');
  expect(await sheetOf(dm)).toMatchObject({ maxHp: 21, hitDie: 8, level: 3, injuries: [{ name: 'Limp' }] });
  await dm.press(await dm.slash('injury undo'), 'Confirm');
  expect((await sheetOf(dm)).maxHp).toBe(40);
});

test("an import is an edit: not of someone else's character, nor of a patient", async ({
  table,
  server,
  dm,
  ana,
  cy,
}) => {
  await cast(server);
  await expectRefusal(dm, () => upload(cy, beyond({ name: 'brann' })), "Only Brann's player");
  await onTheTable(table, server);
  await expectRefusal(dm, () => upload(ana, beyond(), 'Brann'), 'during a surgery');
});

test("a DM adds a party from a CSV, and the card leaves out an NPC's numbers", async ({ dm, ana }) => {
  const party = `Name;Max HP;Hit die;Player;NPC\r\nBrann;40;D10;<@${ana.id}>;\r\nGrub;777;d6;;yes\r\n`;
  await expectRefusal(dm, () => upload(ana, party), 'Only a DM');
  const { card } = await must(upload(dm, party));
  expect(card && textOf(card)).not.toContain('HP 777');
  expect((await exported(dm)).characters).toMatchObject([{ playerId: ana.id }, { playerId: null, maxHp: 777 }]);
});

test('one bad row stores nobody', async ({ dm }) => {
  await expectRefusal(dm, () => upload(dm, 'name,max_hp,hit_die\nBrann,40,d10\nOdo,28,d7\n'), /row 3/i);
});

test('a sheet that cannot be read gets the cause and the manual route', async ({ dm, ana }) => {
  await expectRefusal(dm, () => upload(ana, '%PDF-1.7'), /PDF.*\/character add/);
  await expectRefusal(dm, () => upload(ana, `${'{"data":'.repeat(65)}1${'}'.repeat(65)}`), '64 levels');
});

test('the same sheet again changes nothing, and says so', async ({ dm, ana }) => {
  await upload(ana, beyond());
  await expectRefusal(dm, () => upload(ana, beyond()), 'nothing changed');
});

import { expect } from 'vitest';
import { cast, hurt, onTheTable } from '../support/cast.ts';
import { type Player, type Reply, test } from '../support/setup.ts';

const commandsIn = ({ text }: Reply) => text.match(/^!i effect .*/gm) ?? [];
const avrae = async (player: Player, character = 'Brann') =>
  player.press(await player.slash('character show', { character }), 'Avrae');

test('the sheet gives one block, with stacked wounds merged and max HP adjusted', async ({ server, dm, ana }) => {
  await cast(server);
  for (const injury of ['Horrible scar', 'Festering wound', 'Festering wound', 'Eye', 'Minor scar']) {
    await hurt(dm, injury);
  }
  await dm.slash('time pass', { duration: '3d', character: 'Brann' });
  const reply = await avrae(ana);
  expect(commandsIn(reply)).toEqual([
    '!i effect "Brann" "Horrible scar" -cdis persuasion -cadv intimidation',
    '!i effect "Brann" "Festering wound" -maxhp -6',
    '!i effect "Brann" "Eye" -desc "Disadvantage on ranged attacks and on Perception by sight."',
  ]);
  expect([reply.text.match(/!multiline/g)?.length, reply.isPrivate]).toEqual([1, true]);
});

test('an injury counted in rounds ends by itself', async ({ server, dm, ana }) => {
  await cast(server);
  await hurt(dm, 'Dazed');
  await dm.slash('injury edit', { character: 'Brann', effect: 'No reactions.', duration: '3 rounds' });
  expect(commandsIn(await avrae(ana))).toEqual(['!i effect "Brann" "Dazed" -desc "No reactions." -dur 3']);
});

test("hidden trauma and an NPC's max HP are in a DM's lines only", async ({ table, server, dm, ana }) => {
  await cast(server);
  await dm.slash('character add', { name: 'Grub', max_hp: 20, hit_die: 'd6', npc: true });
  await hurt(dm, 'Festering wound', { character: 'Grub' });
  await dm.slash('time pass', { duration: '2d', character: 'Grub' });
  await onTheTable(table, server, 7);
  const maxHpFor = async (player: Player) =>
    `${(await avrae(player)).text}${(await avrae(player, 'Grub')).text}`.match(/-maxhp \S+/g);
  expect([await maxHpFor(dm), await maxHpFor(ana)]).toEqual([['-maxhp -7', '-maxhp -2'], null]);
});

test('the review has the same for a party', async ({ server, dm }) => {
  await cast(server);
  for (const character of ['Brann', 'Mira', 'Odo']) await hurt(dm, 'Limp', { character });
  for (const character of ['Brann', 'Odo']) await dm.slash('character edit', { character, party: 'Scouts' });
  const reply = await dm.choose(await dm.press(await dm.slash('campaign review'), 'Avrae'), 'Scouts');
  expect(commandsIn(reply).map((line) => line.split('"')[1])).toEqual(['Brann', 'Odo']);
});

test('more than 20 commands come in blocks, each command once', async ({ server, dm, ana }) => {
  await cast(server);
  for (let at = 10; at < 35; at++) {
    await hurt(dm, `Cut ${at}`);
    await dm.slash('injury edit', { character: 'Brann', injury: `Cut ${at}`, effect: 'It stings.' });
  }
  const first = await avrae(ana);
  const second = await ana.press(first, 'Next block');
  expect([commandsIn(first).length, commandsIn(second).length, second.buttons]).toEqual([20, 5, []]);
  expect(new Set([first, second].flatMap(commandsIn)).size).toBe(25);
});

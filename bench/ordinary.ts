import { COMMANDS } from '../src/discord/commands/index.ts';
import { expectText, median, millisecondsTo, printTable, Rig, times } from './rig.ts';
import { playRound, setUp } from './script.ts';
import { seed } from './seed.ts';

const WARM_UP = 5;
const ROUNDS = 25;
const TIMED_AS_BULK = ['campaign export', 'campaign import', 'campaign delete'];

/** Times every ordinary action on a new campaign and on a very large one, in turns. */
export async function ordinary(): Promise<void> {
  const [small, large] = [await Rig.open(), await Rig.open()];
  const sides = [small, large].map((rig) => ({ rig, server: rig.newServer(), timings: new Map<string, number[]>() }));
  try {
    // The script brings 20 characters, and adds one more for a moment.
    await seed(large.databasePath, [
      { guildId: sides[1]?.server.guild.id as string, characters: 979, injuriesEach: 5, entries: 100_000 },
      ...times(9999, (index) => ({
        guildId: String(1e15 + index),
        characters: 4,
        injuriesEach: 2,
        entries: 90 + Number(index < 90),
      })),
    ]);
    for (const { rig, server } of sides) {
      await rig.start();
      await setUp(server);
    }
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
      for (const { rig, server, timings } of sides) {
        await playRound(
          server,
          async (name, act, wanted) => {
            const reply = expectText(await act, wanted);
            if (round >= WARM_UP) timings.set(name, [...(timings.get(name) ?? []), millisecondsTo(reply)]);
            await rig.quiet();
            return reply;
          },
          round,
        );
      }
    }
  } finally {
    await Promise.all([small.close(), large.close()]);
  }

  const [fresh, grown] = sides.map(({ timings }) => timings) as [Map<string, number[]>, Map<string, number[]>];
  const untimed = COMMANDS.filter(({ name }) => !fresh.has(`/${name}`) && !TIMED_AS_BULK.includes(name));
  if (untimed.length) throw new Error(`Not timed: ${untimed.map(({ name }) => name).join(', ')}`);
  const rows = [...fresh].map(([name, values]) => ({
    name,
    before: median(values),
    after: median(grown.get(name) ?? []),
  }));
  printTable(
    `Milliseconds to the answer, the median of ${ROUNDS}`,
    ['Action', 'New', 'Large', 'Ratio'],
    rows
      .sort((a, b) => b.after / b.before - a.after / a.before)
      .map(({ name, before, after }) => [name, before.toFixed(2), after.toFixed(2), (after / before).toFixed(2)]),
  );
}

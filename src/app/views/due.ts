import { activeInjuries } from '../../engine/character.ts';
import { minutesToLive } from '../../engine/danger.ts';
import { labelOf } from '../../engine/places.ts';
import { endsWithRest } from '../../engine/rest.ts';
import type { Character } from '../../engine/state.ts';
import { showMinutes } from '../../engine/time.ts';
import { drainOf, endMinuteOf } from '../../engine/timers.ts';
import { listed } from '../../engine/words.ts';
import type { Vitals } from './secrets.ts';

/** What falls due next, gravest and then soonest first. */
export function dueFor(character: Character, vitals: Vitals, most: number): string[] {
  if (character.status !== 'alive') return [];
  const injuries = activeInjuries(character);
  const timed = injuries.flatMap((injury) => {
    const { bandages, deadline, nextLoss } = injury;
    const dates: [number | null | undefined, () => string][] = [
      [bandages ? null : deadline, () => `${labelOf(injury)} is past saving`],
      [
        injury.relief === 'suspended' ? null : nextLoss,
        () => `${labelOf(injury)} takes ${drainOf(injury.rule)?.maxHpLoss} max HP`,
      ],
      [bandages?.off, () => `the bandages come off ${labelOf(injury)}`],
      [endMinuteOf(injury), () => `${labelOf(injury)} passes`],
    ];
    return dates.flatMap(([minute, tell]) => (typeof minute === 'number' ? { minute, tell } : []));
  });
  const soonest = timed.sort((a, b) => a.minute - b.minute).slice(0, most);
  const lines = soonest.map(({ minute, tell }) => `In ${showMinutes(minute - character.clock)}, ${tell()}.`);

  const atRest = [
    ...injuries.filter(endsWithRest).map((injury) => `${labelOf(injury)} will heal`),
    ...(vitals.known === 'all' && character.trauma ? ['surgical trauma will ease'] : []),
    ...(character.barredTo ? ['surgery will be open to them again'] : []),
  ];
  const toLive = vitals.known === 'all' ? minutesToLive(character) : undefined;
  return [
    ...(toLive ? [`With no treatment or recovery, dies in about ${showMinutes(toLive)}.`] : []),
    ...new Set(lines),
    ...(atRest.length ? [`At the next long rest, ${listed([...new Set(atRest)], 'and', 3)}.`] : []),
  ];
}

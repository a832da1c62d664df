import type { Blow } from '../../app/injuries/blow.ts';
import { injuryCard } from './injury.ts';
import { embed, type Message } from './message.ts';
import { pinging } from './story.ts';
import { fitted, noteLine, paragraphs, shown } from './text.ts';

/** A new injury, or the lack of one. */
export function blowCard({ character, injury, rolls, aftermath, note, pings }: Blow): Message {
  const dice = fitted(
    rolls.map((line) => `-# ${shown(line)}`),
    600,
  );
  const after = fitted(aftermath.map(shown), 800);
  if (injury) return { ...pinging(pings), ...injuryCard(injury, paragraphs(after, dice)) };
  return {
    embeds: [
      embed({
        title: `${character.name}: no new injury`,
        colour: 'relief',
        description: paragraphs(after, noteLine(note), dice),
      }),
    ],
  };
}

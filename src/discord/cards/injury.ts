import { ButtonStyle } from 'discord.js';
import type { InjuryView, Offer } from '../../app/views/injury.ts';
import { customId } from './ids.ts';
import { button, buttonRows, embed, type Message, type Row } from './message.ts';
import { bullets, cut, noteLine, paragraphs, plain } from './text.ts';

const ROOM_FOR_TEXT = 2400;

const OFFERS: Record<Offer, string> = {
  check: 'Medicine check',
  dose: 'Dose',
  magic: 'Magic',
  surgery: 'Surgery',
  aid: 'Fit an aid',
  passed: 'It has passed',
};

export const offerRows = ({ campaignId, characterId, injuryId, tries, offers }: InjuryView): Row[] =>
  buttonRows(
    offers.map((offer) =>
      button(
        customId('offer', campaignId, [offer, characterId, injuryId, tries]),
        OFFERS[offer],
        offer === 'aid' ? ButtonStyle.Secondary : ButtonStyle.Primary,
      ),
    ),
  );

/** `told` is markdown that goes under the entry's own words: how it came about. */
export function injuryCard(injury: InjuryView, told = ''): Message {
  const { characterName, label, text, note, effects, course, treatments } = injury;
  const card = embed({
    title: `${characterName}: ${label}`,
    colour: 'harm',
    description: paragraphs(text && cut(plain(text), ROOM_FOR_TEXT), noteLine(note), told),
    fields: [
      ['In play', bullets([...effects, ...course])],
      ['Treatment', bullets(treatments)],
    ],
  });
  return { embeds: [card], components: offerRows(injury) };
}

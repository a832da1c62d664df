import { isNpc } from '../engine/character.ts';
import { refuse } from '../engine/refusal.ts';
import type { Character } from '../engine/state.ts';
import { surgeryUnderwayOn } from '../engine/surgery/roles.ts';
import { listed } from '../engine/words.ts';
import type { Session } from './session.ts';

export function requireDm(session: Session, what: string): void {
  if (session.isDm) return;
  const who = session.campaign.dms.length
    ? "Ask one: /campaign settings lists this campaign's DMs."
    : 'Until /campaign dm names one, that is anyone with Manage Server.';
  refuse(`Only a DM can ${what}. ${who}`);
}

/** A DM may do anything that a player may. */
export const controls = (session: Session, character: Character | undefined): boolean =>
  session.isDm || character?.playerId === session.caller.userId;

/** The caller must play one of these characters, or be a DM. */
export function requireControl(session: Session, what: string, ...characters: (Character | undefined)[]): void {
  if (characters.some((character) => controls(session, character))) return;
  const players = characters.flatMap((character) =>
    character && !isNpc(character) ? `${character.name}'s player` : [],
  );
  refuse(`Only ${listed([...new Set(players), 'a DM'], 'or')} can ${what}. Ask them to.`);
}

/** From round 1, players can do nothing to a patient but operate and look. */
export function requireOffTheTable(session: Session, character: Character): void {
  if (session.isDm || !surgeryUnderwayOn(session.draft, character)) return;
  refuse(`${character.name} is on the operating table. Finish or abandon the surgery first: /surgery status shows it.`);
}

import { isNpc, newCharacter, restoreMaxHp, setStatus } from '../../engine/character.ts';
import { editSheet } from '../../engine/edit.ts';
import { LIMITS } from '../../engine/limits.ts';
import { refuse } from '../../engine/refusal.ts';
import type { SheetChange } from '../../engine/sheet.ts';
import type { Character, Status } from '../../engine/state.ts';
import { surgeryInvolving } from '../../engine/surgery/roles.ts';
import { figure } from '../../engine/words.ts';
import { requireControl, requireDm } from '../permissions.ts';
import { record } from '../record.ts';
import type { Session } from '../session.ts';
import type { Story } from '../views/story.ts';

export function addCharacter(session: Session, sheet: SheetChange): Story {
  enrol(session, sheet);
  return record(session, { title: 'New character' });
}

export function editCharacter(session: Session, character: Character, change: SheetChange, status?: Status): Story {
  // Dying first, or reviving last, lets one command set both the status and a max HP that the wounds would swallow.
  if (status === 'dead') setStatus(session.draft, character, status);
  revise(session, character, change);
  if (status) setStatus(session.draft, character, status);
  if (!session.draft.events.length) {
    refuse(`That changes nothing about ${character.name}. Give an option with a new value.`);
  }
  return record(session, { title: 'Sheet edited' });
}

export function restoreCharacter(session: Session, character: Character, amount?: number): Story {
  restoreMaxHp(session.draft, character, amount);
  return record(session, { title: 'Max HP restored' });
}

/** Puts a new character in the draft. `others` is how many the action has added already. */
export function enrol(session: Session, sheet: SheetChange, others = 0): Character {
  const { store, campaign, draft, caller } = session;
  const { name = '', baseMaxHp, hitDie, playerId = caller.userId } = sheet;
  if (!baseMaxHp || !hitDie) refuse(`${name} is new here, and so needs a max HP and a hit die. Give both.`);
  if (playerId !== caller.userId) requireDm(session, 'add an NPC, or a character for someone else');
  requireFreeName(session, name);
  if (store.characters.count(campaign.id) + others >= LIMITS.characters) {
    refuse(`A campaign holds at most ${figure(LIMITS.characters)} characters. Delete some that are no longer needed.`);
  }
  const given = Object.fromEntries(Object.entries(sheet).filter(([, value]) => value !== undefined));
  const character = newCharacter(draft.newId(), { ...given, name, baseMaxHp, hitDie, playerId });
  draft.characters.set(character.id, character);
  draft.events.push({ type: 'CharacterAdded', character });
  return character;
}

export function revise(session: Session, character: Character, change: SheetChange): void {
  requireControl(session, `edit ${character.name}`, character);
  if (surgeryInvolving(session.draft, character)) requireDm(session, `edit ${character.name} during a surgery`);
  if (character.status !== 'alive') requireDm(session, `edit ${character.name}, who is ${character.status}`);
  if (change.playerId !== undefined && change.playerId !== character.playerId) {
    requireDm(session, 'change who plays a character');
  }
  if (change.name) requireFreeName(session, change.name, character);
  editSheet(session.draft, character, change);
  for (const surgery of session.draft.surgeries) {
    if (surgery.surgeonId === character.id) surgery.surgeonName = character.name;
  }
}

function requireFreeName({ store, campaign }: Session, name: string, self?: Character): void {
  const holder = store.characters.named(campaign.id, name);
  if (holder && holder.id !== self?.id) {
    refuse(
      `There is already a character named ${holder.name}. Pick another name, or change them with /character edit.`,
    );
  }
}

/** Whether the action added or changed an NPC, whose numbers would show in the options of a public reply. */
export const touchedNpc = ({ draft }: Session): boolean =>
  draft.events.some(
    (event) => isNpc(event.character) || (event.type === 'SheetEdited' && event.before.playerId === null),
  );

/** Whether it did anything but change NPCs' sheets, which is the DMs' own business. */
export const concernsPlayers = ({ draft }: Session): boolean =>
  draft.events.some((event) => {
    if (!isNpc(event.character)) return true;
    // A player should hear that their character has become an NPC.
    return event.type === 'SheetEdited' ? Boolean(event.before.playerId) : event.type !== 'CharacterAdded';
  });

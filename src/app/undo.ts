import { isNpc } from '../engine/character.ts';
import type { Line, LogEntry } from '../engine/journal.ts';
import { refuse } from '../engine/refusal.ts';
import type { Character } from '../engine/state.ts';
import { openSurgeryOn } from '../engine/surgery/roles.ts';
import { listed } from '../engine/words.ts';
import type { Steps } from '../steps.ts';
import type { UndoRow } from '../store/undo.ts';
import { confirm } from './questions.ts';
import { recording } from './record.ts';
import type { Session } from './session.ts';
import { SHEET_FIELDS } from './story/sheet.ts';
import { showLines } from './views/secrets.ts';
import type { Story } from './views/story.ts';

const ENTRIES_PREVIEWED = 10;

/** Takes back a character's last action or, with none given, the campaign's. */
export function* undoLast(session: Session, character?: Character): Steps<Story & { isAboutNpcSheet: boolean }> {
  const { store, campaign, draft } = session;
  const last = store.undo.latest(campaign.id, character?.id);
  if (!last) {
    const forWhom = character ? ` for ${character.name}` : '';
    refuse(`There is nothing to undo${forWhom}. /injury edit and /injury void can correct older things.`);
  }
  const rows = store.undo.ofAction(campaign.id, last.actionId);
  yield* requireNothingSince(session, last, rows);

  const range = { campaignId: campaign.id, firstEntryId: last.actionId, lastEntryId: last.lastEntryId };
  const entries = store.log.inRange(range);
  confirm(session, 'Confirm undo', {
    text: `Undo “${last.title}” for ${listed(entries.map((entry) => entry.characterName ?? campaign.name))}? This will be reversed:`,
    details: preview(session, entries),
    basis: last.actionId,
  });

  const characters = yield* draft.loading(rows.map(({ characterId }) => characterId));
  const involved = new Map(characters.map((one) => [one.id, one]));
  for (const { characterId, patch } of rows) {
    draft.revert(involved.get(characterId) as Character, patch);
    yield Object.keys(patch.injuries ?? {}).length;
  }
  store.undo.remove(campaign.id, last.actionId);
  store.log.markUndone(range);
  const patients = new Set(rows.filter(({ patch }) => patch.surgeries).map(({ characterId }) => characterId));
  const lines = entries.map((entry): [Character | null, Line[]] => {
    const whose = involved.get(entry.characterId as number) ?? null;
    const isOpen = whose && patients.has(whose.id) && openSurgeryOn(draft, whose);
    // Its card is out of date now, and that of an ended surgery has no button left to refresh it.
    const pointer = isOpen ? [{ text: 'The surgery is open: /surgery status posts its card afresh.' }] : [];
    return [whose, [{ text: `The DM takes back “${last.title}”:` }, ...entry.lines, ...pointer]];
  });

  const isAboutNpcSheet = characters.every(isNpc) && rows.every(isSheetOnly);
  return { ...(yield* recording(session, { title: 'Undone', lines, isUndoable: false })), isAboutNpcSheet };
}

/** Whether the action only added the character, or edited their sheet. */
const isSheetOnly = ({ patch }: UndoRow) =>
  patch.character === null ||
  (patch.character && Object.keys(patch.character).every((field) => SHEET_FIELDS.includes(field)));

/** One character's entry line by line, or a line for each of a group. */
function preview({ draft }: Session, entries: LogEntry[]): string[] {
  // A question is plain text, in which a line that ends in a mention would trail off.
  const linesOf = ({ characterId, lines }: LogEntry) =>
    showLines(draft, 'dm', characterId, lines).map(({ text, mention }) => (mention ? 'Their player is set.' : text));
  if (entries.length === 1) return entries.flatMap(linesOf);
  const shown = entries
    .slice(0, ENTRIES_PREVIEWED)
    .map((entry) => `${entry.characterName}: ${linesOf(entry).join(' ')}`);
  return entries.length > shown.length ? [...shown, `And ${entries.length - shown.length} more.`] : shown;
}

function* requireNothingSince(
  { store, campaign }: Session,
  { actionId, title, involved }: UndoRow,
  rows: UndoRow[],
): Steps<void> {
  if (rows.length < involved) {
    refuse(
      `“${title}” can't be undone: someone in it has since been deleted, or has acted too often. Correct it with /injury edit, /injury void or /character edit.`,
    );
  }
  for (const { characterId, patch } of rows) {
    const since = store.undo.latest(campaign.id, characterId) as UndoRow;
    if (since.actionId !== actionId) {
      const name = store.characters.byId(campaign.id, characterId)?.name;
      refuse(
        `“${title}” can't be undone, because ${name} has acted since (${since.title}). Undo that first, with /injury undo character:${name}.`,
      );
    }
    const oldName = patch.character?.name;
    const holder = oldName && store.characters.named(campaign.id, oldName);
    if (holder && holder.id !== characterId) {
      refuse(`“${title}” can't be undone: another character is now named ${oldName}. Rename them first.`);
    }
    yield 1;
  }
}

import { gunzipSync } from 'node:zlib';
import type { z } from 'zod';
import { activeInjuries, maxHp } from '../../engine/character.ts';
import type { LogEntry } from '../../engine/journal.ts';
import { LIMITS } from '../../engine/limits.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Settings } from '../../engine/settings.ts';
import type { Character, Injury, Surgery } from '../../engine/state.ts';
import { participantIds } from '../../engine/surgery/roles.ts';
import { dcOf } from '../../engine/surgery/terms.ts';
import { type Rule, ruleSchema, type TableSet } from '../../engine/tables/schema.ts';
import { validateSet } from '../../engine/tables/validate.ts';
import { drainOf } from '../../engine/timers.ts';
import { figure, nameKey, quoted } from '../../engine/words.ts';
import { readJson } from '../json.ts';
import { SHIPPED_NAMES } from '../shipped.ts';
import { decodeText } from '../text.ts';
import { FORMAT, VERSION } from './format.ts';
import { characterSchema, entrySchema, type FiledCharacter, type FiledSurgery, fileSchema } from './schema.ts';

/** A campaign in pieces, each small enough to store between two answers. Parents come before their children. */
export type CampaignPart =
  | { kind: 'campaign'; name: string; settings: Settings; nextId: number; activeInjuries: number }
  | { kind: 'tables'; set: TableSet }
  | { kind: 'character'; character: Character; surgery?: Surgery }
  | { kind: 'healed'; characterId: number; injuries: Injury[] }
  | { kind: 'log'; entries: LogEntry[] };

const ROWS_IN_A_PART = 500;

const damaged = (where: string, cause: string): never =>
  refuse(
    `That export is damaged at ${where}: ${cause}. Nothing was imported. Export the campaign again, and upload the file unchanged.`,
  );

function checked<T>(schema: z.ZodType<T>, data: unknown, where: string): T {
  const result = schema.safeParse(data);
  const issue = result.error?.issues[0];
  return issue
    ? damaged([where, ...issue.path.map(String)].filter(Boolean).join('.'), issue.message)
    : (result.data as T);
}

/** Checks the whole file before it gives up the first part. */
export function readCampaign(bytes: Buffer): CampaignPart[] {
  const file = checked(fileSchema, requireOurFormat(readJson(decodeText(unzipped(bytes)))), '');
  const sets = file.tableSets.map(validateSet);
  const rules = file.rules.map((rule, index) => checked(ruleSchema, rule, `rules.${index}`));
  const filed = takeEach(file.characters, (data, index) =>
    fromFile(checked(characterSchema, data, `characters.${index}`), rules),
  );
  const entries = takeEach(file.log, (data, index) => checked(entrySchema, data, `log.${index}`)).sort(
    (a, b) => a.id - b.id,
  );

  const characters = filed.map(({ character }) => character);
  const surgeries = filed.flatMap(({ surgery }) => surgery ?? []);
  const setNames = [...SHIPPED_NAMES, ...sets.map(({ name }) => name)].map(nameKey);
  requireUnique('set of tables', setNames);
  if (!setNames.includes(nameKey(file.settings.tables))) damaged('settings.tables', 'that set is not in the file');
  requireUnique(
    'name',
    characters.map(({ name }) => nameKey(name)),
  );
  const ids = [...characters, ...characters.flatMap(({ injuries }) => injuries), ...surgeries, ...entries].map(
    ({ id }) => id,
  );
  requireUnique('id', ids);
  if (ids.some((id) => id >= file.nextId)) damaged('nextId', 'it is not above every id');
  requireSoundSurgeries(characters, surgeries);

  const active = characters.flatMap(activeInjuries).length;
  if (active > LIMITS.injuriesInAll)
    damaged('characters', `a campaign holds at most ${figure(LIMITS.injuriesInAll)} active injuries`);
  return [
    { kind: 'campaign', name: file.name, settings: file.settings, nextId: file.nextId, activeInjuries: active },
    ...sets.map((set) => ({ kind: 'tables' as const, set })),
    ...filed.flatMap(({ character, surgery }): CampaignPart[] => [
      { kind: 'character', character: { ...character, injuries: activeInjuries(character) }, surgery },
      ...chunked(character.injuries.filter(({ status }) => status === 'healed')).map((injuries) => ({
        kind: 'healed' as const,
        characterId: character.id,
        injuries,
      })),
    ]),
    ...chunked(entries).map((some) => ({ kind: 'log' as const, entries: some })),
  ];
}

const chunked = <T>(rows: T[]): T[][] =>
  Array.from({ length: Math.ceil(rows.length / ROWS_IN_A_PART) }, (_, index) =>
    rows.slice(index * ROWS_IN_A_PART, (index + 1) * ROWS_IN_A_PART),
  );

/** Maps a list, letting go of each item as it goes. */
const takeEach = <T>(items: unknown[], read: (item: unknown, index: number) => T): T[] =>
  items.map((item, index) => {
    items[index] = undefined;
    return read(item, index);
  });

function unzipped(bytes: Buffer): Buffer {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.unzippedBytes });
  } catch (error) {
    if (error instanceof RangeError)
      refuse('That file unzips to more than 50 MB, which is the limit. Upload an export as the bot sent it.');
    return damaged('its zipping', "it is cut short, or can't be unzipped");
  }
}

function requireOurFormat(data: unknown): unknown {
  const { format, version } = (data ?? {}) as Record<string, unknown>;
  if (format !== FORMAT || typeof version !== 'number')
    refuse("That isn't a Sawbones export. Upload the JSON file that /campaign export gives.");
  if (version > VERSION)
    refuse('That export comes from a newer version of Sawbones. Ask whoever hosts this bot to upgrade it.');
  return data;
}

function requireUnique(what: string, keys: (string | number)[]): void {
  const seen = new Set<string | number>();
  for (const key of keys) {
    if (seen.has(key)) damaged(`the ${what} ${quoted(String(key))}`, 'it is there twice');
    seen.add(key);
  }
}

function fromFile({ modifiers, clockMinutes, injuries: filed, surgery, ...fields }: FiledCharacter, rules: Rule[]) {
  const injuries = filed.map((injury): Injury => {
    const rule = rules[injury.rule] ?? damaged(fields.name, "an injury's rule is not in the file");
    if (injury.nextLoss !== null && !drainOf(rule))
      damaged(fields.name, `${rule.name} has a timer that its rule doesn't`);
    return { ...injury, rule };
  });
  const character: Character = {
    ...fields,
    ...modifiers,
    clock: clockMinutes,
    injuries: injuries.sort((a, b) => a.id - b.id),
  };
  if (activeInjuries(character).length > LIMITS.injuriesEach)
    damaged(fields.name, `a character has at most ${LIMITS.injuriesEach} active injuries`);
  return { character, surgery: surgery ? surgeryFromFile(surgery, character) : undefined };
}

function surgeryFromFile({ dc, isDcFixed, history, ...fields }: FiledSurgery, patient: Character): Surgery {
  const stage = history.length ? 'underway' : 'proposed';
  return {
    ...fields,
    stage,
    outcome: null,
    endMaxHp: null,
    patientId: patient.id,
    rounds: history,
    dc: isDcFixed || history.length ? dc : null,
  };
}

function requireSoundSurgeries(all: Character[], surgeries: Surgery[]): void {
  const characters = new Map(all.map((character) => [character.id, character]));
  for (const surgery of surgeries) {
    const patient = characters.get(surgery.patientId) as Character;
    const isSound =
      participantIds(surgery).every((id) => characters.has(id)) &&
      activeInjuries(patient).some(({ id }) => id === surgery.injuryId) &&
      dcOf({ characters, surgeries }, surgery) !== undefined;
    if (!isSound) damaged(`${patient.name}'s surgery`, 'it names someone or something that is not in the file');
  }
  const underway = new Set(surgeries.filter(({ stage }) => stage === 'underway').map(({ patientId }) => patientId));
  const hollow = all.find(
    (character) => character.status === 'alive' && !maxHp(character) && !underway.has(character.id),
  );
  if (hollow) damaged(hollow.name, 'they are alive with no max HP');
}

import { refuse } from '../../../engine/refusal.ts';
import { nameKey } from '../../../engine/words.ts';
import { headerKey } from '../../csv.ts';
import { damageTypesIn } from '../../words/damage.ts';
import { readPlace } from '../../words/place.ts';
import { BLANK, type GridRow, type RollGrid, type RollRow } from '../blocks.ts';
import { DICE, type Entry } from '../draft.ts';
import { joinLines, splitEntry, trimJoiners } from '../entry.ts';
import type { Words } from '../markup.ts';
import { repeatsRolls } from '../ranges.ts';

const HEADERS = {
  name: /^(?:name|title|label|(?:\w+ )?(?:injury|injuries|wounds?)(?: name| type)?)$/,
  result: /^(?:results?|outcomes?|consequences?)$/,
  effect:
    /^(?:(?:game |mechanical |injury )?(?:effects?|description)(?: .*)?|details|text|desc|penalt(?:y|ies)|symptoms|mechanics)$/,

  Location: /^(?:(?:hit )?location|place|body part|limb)$/,
  Duration:
    /^(?:duration(?: untreated)?|lasts|how long|(?:heal(?:ing)?|recovery) (?:time|period|days|weeks)|(?:time|days|weeks) to (?:heal|recover)|heals in)$/,

  Deadline: /^deadline$/,
  Treatment:
    /^(?:how to |to |natural |mundane |required )?(?:treat(?:ments?)?|cure[sd]?|heal(?:ing|ed|s)?|recovery?|remed(?:y|ies)|resol(?:ving|ution)|removal|fix|intervention)(?: (?:by|with|method|required|needed|options?|requirements?|conditions?|rules?))?$/,

  DC: /^(?:treatment |heal(?:ing)? )?dc$/,
  dice: /^(?:dice|die|formula)$/,
  table: /^table(?: name)?$/,
  damage: /^damage ?type$/,
};

type Role = keyof typeof HEADERS;

const UNIT = /\b(?:round|minute|hour|day|week|month)s\b/;
const AMOUNT = String.raw`(?:\[\[)?(?:${DICE}|\d+)(?:\]\])?`;
const BARE_AMOUNT = new RegExp(`^${AMOUNT}$`, 'i');
const BARE_TIME = new RegExp(`^(?:${AMOUNT} (?:round|minute|hour|day|week|month|year)s?|permanent)\\.?$`, 'i');
/** What sends the reader from a name to a note. */
const POINTER = /(?<=\p{L})(?: ?[*†‡]{1,3}| \(see below\))$/iu;
/** The longest that a column of names runs to, on average. */
const NAME_LENGTH = 40;

interface Column {
  index: number;
  header: string;
  role?: Role;
  cells: Words[];
}

function columnsOf(header: string[], rows: GridRow[]): Column[] {
  const width = header.length || rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return Array.from({ length: width }, (_, index) => {
    const key = headerKey(header[index]?.slice(0, 200) ?? '').replace(/:$| ?\(.*\)$/, '');
    const role = (Object.keys(HEADERS) as Role[]).find((one) => HEADERS[one].test(key));
    const cells = rows.map((row) => cellAt(row, index)).filter(({ text }) => text);
    return { index, header: header[index] ?? '', role, cells };
  });
}

/** A dash is a cell left blank on purpose. */
function cellAt({ cells }: GridRow, index: number): Words {
  const cell = cells[index] ?? BLANK;
  return /^(?:[-–—]*|n\/a)$/i.test(cell.text) ? BLANK : cell;
}

const lengthOf = ({ cells }: Column): number =>
  cells.reduce((total, { text }) => total + text.length, 0) / (cells.length || 1);

/** Words that differ from row to row, as a severity or a yes or no doesn't. */
function isWordy({ cells }: Column, rows: number): boolean {
  const different = new Set(cells.map(({ text }) => text).filter((text) => /\p{L}{3}/u.test(text)));
  return 2 * different.size > rows;
}

const EFFECT_HEADER = /effect|mechanic|impact|penalt|happens|while/i;
const RULE_WORD = /advantage|speed|penalt|(?<!\w)[-−]\d/i;

/** With no column that is plainly the effect, the one with most rules under another header is taken for it. */
function likeliestEffect(columns: Column[]): Column[] {
  const scores = columns.map(
    (column) =>
      (EFFECT_HEADER.test(column.header) ? column.cells.length : 0) +
      column.cells.filter(({ text }) => RULE_WORD.test(text)).length +
      Number(lengthOf(column) > 20) / 2,
  );
  const best = columns[scores.indexOf(scores.reduce((most, score) => Math.max(most, score), 0))];
  return best ? [best] : [];
}

/** Goes by the headers where it knows them, and otherwise by what the columns hold. */
function nameColumn(columns: Column[], rows: number): Column | undefined {
  const filled = columns.filter(({ cells }) => cells.length);
  const headed = (role: Role) => filled.filter((column) => column.role === role);
  const unknown = filled.filter(({ role }) => !role);
  const wordy = unknown.filter((column) => isWordy(column, rows));
  const bold = filled
    .filter((column) => column.role === 'effect' || wordy.includes(column))
    .filter(({ cells }) => 2 * cells.filter(({ lead }) => lead).length > rows);
  const short = wordy.filter(
    (column) => lengthOf(column) <= NAME_LENGTH && column.index < (headed('effect')[0]?.index ?? Infinity),
  );
  const named = [...headed('name'), ...headed('result')].filter(({ cells }) =>
    cells.some(({ text }) => /\p{L}/u.test(text)),
  );
  const likely = [...named.filter((column) => isWordy(column, rows)), ...named, ...bold, ...short, ...headed('effect')];
  return [...likely, ...wordy, ...unknown, ...headed('Location'), ...filled][0];
}

/** Gives what reads each row of a grid as a name and its text. No column's words are dropped. */
export function entryReader(header: string[], rows: GridRow[]): (row: GridRow) => Entry & { mark?: string } {
  const columns = columnsOf(header, rows);
  const name = nameColumn(columns, rows.length);
  const rest = columns.filter((column) => column !== name && column.role !== 'dice' && column.role !== 'table');
  const effects = rest.filter(({ role, header }) => role === 'effect' || role === 'result' || !header);
  const isNamesOnly = name !== undefined && lengthOf(name) <= NAME_LENGTH;
  const spare = rest.filter((column) => !column.role && isNamesOnly && isWordy(column, rows.length));
  const texts = effects.length ? effects : likeliestEffect(spare);
  const labelled = rest.filter((column) => !texts.includes(column));

  return (row) => {
    const cells = withOverflowJoined(row, columns);
    const named = cellAt(cells, name?.index ?? 0);
    const text = joinLines(...texts.map(({ index }) => cellAt(cells, index).text));
    const isWhole = named.text === named.lead || (!named.lead && named.text.length <= 64 && !named.text.includes('\n'));
    const entry =
      named.text && texts.length && isWhole
        ? { name: trimJoiners(named.text), text }
        : splitEntry({ ...named, text: joinLines(named.text, text) });
    const lines = labelled.map((column) => withLabel(column, cellAt(cells, column.index).text));
    if (!entry.name) return splitEntry({ text: joinLines(...labelled.map(({ index }) => cellAt(cells, index).text)) });
    return {
      name: entry.name.replace(POINTER, ''),
      mark: POINTER.exec(entry.name)?.[0].trim(),
      text: joinLines(entry.text, ...lines),
    };
  };
}

/** A comma or a pipe that wasn't quoted splits a cell. Only in the one column of prose can it be put back. */
function withOverflowJoined(row: GridRow, columns: Column[]): GridRow {
  const last = columns.length - 1;
  if (!row.cells.slice(last + 1).some(({ text }) => text)) return row;
  if (last > 1)
    refuse(
      `${row.where} has more cells than the header. Put double quotes around a cell with a comma, or write a “|” as “\\|”.`,
    );
  const text = row.cells.slice(last).flatMap((cell) => cell.text || []);
  return { ...row, cells: [...row.cells.slice(0, last), { ...row.cells[last], text: text.join(', ') }] };
}

function withLabel({ role, header }: Column, cell: string): string {
  const unit = BARE_AMOUNT.test(cell) && role && UNIT.exec(header.toLowerCase())?.[0];
  const figure = role === 'DC' && Number(cell.normalize('NFKC'));
  const text = unit ? `${cell} ${unit}` : String(figure || cell);
  const isTime = role === 'Treatment' && /heal|recover/i.test(header) && BARE_TIME.test(text);
  const label = isTime
    ? 'Duration'
    : role && role !== 'DC' && /^[A-Z]/.test(role)
      ? role
      : trimJoiners(header).replace(/^%$/, 'Chance');
  return !text || text.toLowerCase().startsWith(`${label.toLowerCase()}:`) ? text : `${label}: ${text}`;
}

/** What a column of alternatives is headed by, other than a damage type or a part of the body. */
const KIND =
  /^(?:blunt|crushing|ripping|cutting|edged|slash|pierce|caustic|burning|shock(?:ing)?|venom|toxin|magic(?:al)?|mild|light|minor|moderate|major|serious|severe|grievous|critical|(?:lesser|greater|temporary|lasting|permanent)(?= [iw]))(?: injury| injuries| wounds?| damage)?$/i;

export function isKindName(header: string): boolean {
  const name = header.replace(/ \([^()]*\)$/, '');
  const isKnown = damageTypesIn(header).length > 0 || name.split(/ ?[/,] ?/).some((one) => KIND.test(one));
  return name.length <= NAME_LENGTH && (isKnown || Boolean(readPlace(header.toLowerCase()).part));
}

const isRepeatedAmong = (columns: Column[], column: Column): boolean =>
  columns.some((other) => other !== column && other.header === column.header);

/** Columns of alternatives are known by their headers, or by having results in common. Those that follow are more. */
function kindsAmong(columns: Column[], rows: number): Column[] {
  const open = columns.filter((column) => !column.role && column.header && isWordy(column, rows));
  const texts = open.map(({ cells }) => new Set(cells.map(({ text }) => text).filter((text) => text.length > 8)));
  const shares = (at: number) =>
    texts.some((other, index) => index !== at && [...(texts[at] ?? [])].some((text) => other.has(text)));
  // In "Beast, Effect, Undead, Effect", each heads a group.
  const headsGroup = ({ role, index }: Column) => {
    const next = columns[index + 1];
    return !role && next?.role === 'effect' && isRepeatedAmong(columns, next);
  };
  const isKind = (column: Column) =>
    column.cells.some(({ text }) => /\p{L}{3}/u.test(text)) && (isKindName(column.header) || headsGroup(column));
  const known = columns.filter(
    (column) => isKind(column) || (open.length === columns.length && shares(open.indexOf(column))),
  );
  if (known.length < 2) return [];
  return columns.filter(
    (column) => known.includes(column) || (open.includes(column) && column.index > (known[0] as Column).index),
  );
}

/** The tables in a grid: one, unless a column names several, or each kind of wound has a column of its own. */
export function splitByColumn(grid: RollGrid): RollGrid[] {
  const columns = columnsOf(grid.header, grid.rows);
  const kinds = kindsAmong(columns, grid.rows.length);

  const shared = columns.filter((column) => !kinds.includes(column));
  if (kinds.length > 1 && !shared.some(({ role }) => role === 'name' || role === 'result')) {
    // A header that is repeated belongs to the kind on its left.
    const ownerOf = (column: Column) =>
      isRepeatedAmong(shared, column) ? kinds.findLast(({ index }) => index < column.index) : undefined;
    return kinds.map((kind) => {
      const own = shared.filter((column) => (ownerOf(column) ?? kind) === kind);
      return {
        ...only(grid, [kind, ...own]),
        title: kind.header,
        header: ['Name', ...own.map(({ header }) => header)],
      };
    });
  }

  const diceAt = columns.find(({ role }) => role === 'dice')?.index;
  const withDice = (table: RollGrid, [first]: RollRow[]) => ({
    ...table,
    dice: first?.cells[diceAt ?? -1]?.text || table.dice,
  });
  const repeats = repeatsRolls(grid.rows);
  for (const column of columns) {
    const isNamed =
      column.role === 'table' || (column.role === 'damage' && new Set(column.cells.map(({ text }) => text)).size === 1);
    if (!isNamed && !(repeats && (!column.role || column.role === 'damage' || column.role === 'Location'))) continue;
    const groups = groupedBy(grid.rows, column.index);
    const isSet =
      column.role === 'damage' ||
      (2 * groups.length <= grid.rows.length && !groups.some(([, rows]) => repeatsRolls(rows)));
    if (!isNamed && !isSet) continue;
    const rest = columns.filter((other) => other !== column);
    return groups.map(([title, rows]) =>
      withDice({ ...only({ ...grid, rows }, rest), title: title || grid.title }, rows),
    );
  }
  return [withDice(grid, grid.rows)];
}

const only = (grid: RollGrid, columns: Column[]): RollGrid => ({
  ...grid,
  header: grid.header.length ? columns.map(({ header }) => header) : [],
  rows: grid.rows.map((row) => {
    const overflow = grid.header.length ? row.cells.slice(grid.header.length) : [];
    return { ...row, cells: [...columns.map(({ index }) => row.cells[index] ?? BLANK), ...overflow] };
  }),
});

/** A blank cell continues the table above, as merged cells are saved. */
function groupedBy(rows: RollRow[], index: number): [title: string, rows: RollRow[]][] {
  const groups = new Map<string, [string, RollRow[]]>();
  let title = '';
  for (const row of rows) {
    title = trimJoiners(cellAt(row, index).text) || title;
    const group = groups.get(nameKey(title)) ?? [title, []];
    group[1].push(row);
    groups.set(nameKey(title), group);
  }
  return [...groups.values()];
}

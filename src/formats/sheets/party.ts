/** A party as a spreadsheet: one row a character, and the options of `/character add` for columns. */
import { LIMITS } from '../../engine/limits.ts';
import { Refusal, refuse } from '../../engine/refusal.ts';
import { ABILITIES, readAbility, readHitDie, readName, readWhole, type Training } from '../../engine/sheet.ts';
import { figure, nameKey, quoted } from '../../engine/words.ts';
import { type Cells, readRows } from '../csv.ts';
import type { NamedSheet } from './values.ts';

/** Matched against a header's letters alone. */
const HEADERS = {
  name: /^(character|(character|char|pc)?name)$/,
  max_hp: /^((max|maximum)?(hp|hitpoints)|(hp|hitpoints?)(max|maximum))$/,
  hit_die: /^(hitdie|hitdice|hd)$/,
  level: /^(character|total)?(level|lvl|lv)$/,
  dex: /^dex(terity)?(score|mod|modifier)?$/,
  int: /^int(elligence)?(score|mod|modifier)?$/,
  wis: /^wis(dom)?(score|mod|modifier)?$/,
  con: /^con(stitution)?(score|mod|modifier)?$/,
  medicine: /^medicine(prof|proficiency)?$/,
  surgeon_tools: /^surg(eons?|ical|ery)tools?(prof|proficiency)?$/,
  con_save: /^con(stitution)?(save|savingthrow)(prof|proficiency)?$/,
  party: /^party(name)?$/,
  player: /^(player|discord|user|discorduser)id$|^player$/,
  npc: /^(is)?npc$/,
};

type Column = keyof typeof HEADERS;

const columnOf = (header: string): Column | undefined =>
  (Object.keys(HEADERS) as Column[]).find((column) => HEADERS[column].test(header.replace(/\P{L}/gu, '')));

const YES = /^(y|yes|true|x|1|✓|✔\ufe0f?|✅)$/i;
const NO = /^(n|no|false|0|none)$/i;
const PROFICIENT = /^(prof|proficient|proficiency|trained)$/i;
/** What people put in a cell to show that it's blank on purpose. */
const BLANK = /^([-–—]+|n\/a)$/i;

/** Undefined when the text has no column of names. */
export function readParty(text: string): NamedSheet[] | undefined {
  const table = readRows(text, columnOf, ['name']);
  if (!table) return undefined;
  const { headers, rows } = table;
  if (rows.length === 0) refuse('There are no characters under the header. Add a row for each.');
  if (rows.length > LIMITS.characters) {
    refuse(
      `There are ${figure(rows.length)} rows, and the limit is ${figure(LIMITS.characters)} characters. Remove some.`,
    );
  }
  const lineOfName = new Map<string, number>();
  return rows.map(({ line, cells }) => {
    try {
      const sheet = readRow(cells, headers);
      const earlier = lineOfName.get(nameKey(sheet.name));
      if (earlier) refuse(`${quoted(sheet.name)} is already in row ${earlier}. Remove or rename one.`);
      lineOfName.set(nameKey(sheet.name), line);
      return sheet;
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`Row ${line}: ${error.message}`) : error;
    }
  });
}

function readRow({ name = '', ...rest }: Cells<Column>, headers: Cells<Column>): NamedSheet {
  const cells: Cells<Column> = Object.fromEntries(Object.entries(rest).filter(([, cell]) => !BLANK.test(cell)));
  const sheet: NamedSheet = { name: readName('name', name) };
  if (cells.max_hp) sheet.baseMaxHp = readWhole('max HP', plainNumber(cells.max_hp), LIMITS.maxHp);
  if (cells.hit_die) sheet.hitDie = readHitDie(plainNumber(cells.hit_die));
  if (cells.level) sheet.level = readWhole('level', plainNumber(cells.level), LIMITS.level);
  for (const ability of ABILITIES) {
    const cell = cells[ability];
    if (cell) sheet[ability] = readAbilityCell(ability, plainNumber(cell), headers[ability]);
  }
  if (cells.medicine) sheet.medicine = readTraining('medicine', cells.medicine);
  if (cells.surgeon_tools) sheet.surgeonTools = readTraining('surgeon_tools', cells.surgeon_tools);
  if (cells.con_save) sheet.conSave = PROFICIENT.test(cells.con_save) || readYesOrNo('con_save', cells.con_save);
  if (cells.party) sheet.party = readName('party', cells.party);
  if (cells.npc && readYesOrNo('npc', cells.npc)) {
    if (cells.player) refuse('An NPC has no player. Clear either player or npc.');
    sheet.playerId = null;
  }
  if (cells.player) sheet.playerId = readPlayer(cells.player);
  return sheet;
}

/** Without the apostrophe that keeps a cell as text, or decimal places that are all zero. */
const plainNumber = (cell: string): string => cell.replace(/^'/, '').replace(/[.,]00?$/, '');

/** A spreadsheet saves `+3` as `3`, so the header may say instead that its column holds modifiers. */
function readAbilityCell(ability: string, cell: string, header = ''): number {
  if (/mod/i.test(header)) return readAbility(ability, cell.replace(/^(?=\d)/, '+'));
  if (/^[1-5]$/.test(cell)) {
    refuse(
      `Is ${ability} ${cell} a modifier or a score? Type +${cell}, or head a column of modifiers “${ability} mod”.`,
    );
  }
  return readAbility(ability, cell);
}

function readYesOrNo(column: Column, cell: string): boolean {
  if (!YES.test(cell) && !NO.test(cell)) refuse(`${quoted(cell)} won't do for ${column}. Give yes or no.`);
  return YES.test(cell);
}

function readTraining(column: Column, cell: string): Training {
  if (/^expert(ise)?$/i.test(cell)) return 'expertise';
  // A 1 here is as likely to be the skill's bonus as a yes.
  if (PROFICIENT.test(cell) || (YES.test(cell) && cell !== '1')) return 'proficient';
  return NO.test(cell) ? 'none' : refuse(`${quoted(cell)} won't do for ${column}. Give none, proficient or expertise.`);
}

function readPlayer(cell: string): string {
  const mentioned = /^<@!?(\d{17,20})>$/.exec(cell)?.[1];
  if (mentioned) return mentioned;
  const id = plainNumber(cell);
  // A spreadsheet keeps 15 digits of a number, and shows the rest as zeros or an exponent.
  if (/^\d{15}0{2,5}$|^\d([.,]\d+)?e\+?\d+$/i.test(id)) {
    refuse(`The player ${quoted(cell)} looks like an id that a spreadsheet rounded. Paste it again, written as <@id>.`);
  }
  if (/^\d{17,20}$/.test(id)) return id;
  return refuse(
    `The player ${quoted(cell)} isn't a Discord user id. Turn on Developer Mode in Discord, right-click the player, choose Copy User ID, and write it as <@id>.`,
  );
}

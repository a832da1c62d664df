import { readSheets } from '../../../src/formats/sheets/read.ts';
import { refusalFrom } from '../../support/refusal.ts';

const bytesOf = (file: unknown): Buffer =>
  Buffer.isBuffer(file) ? file : Buffer.from(typeof file === 'string' ? file : JSON.stringify(file));

/** Reads bytes or text as they are, and anything else as JSON. */
export const read = (file: unknown) => readSheets(bytesOf(file));

export const sheetOf = (file: unknown) => read(file).sheets[0];

export const refusalOf = (file: unknown): string | undefined => refusalFrom(() => read(file));

/** Str, Dex, Con, Int, Wis and Cha. */
export const stats = (...values: (number | null)[]) => values.map((value, at) => ({ id: at + 1, value }));

/** A level 5 fighter with Con 14 and 44 max HP. */
export const beyond = (changes: object = {}) => ({
  name: 'Zoë',
  baseHitPoints: 34,
  overrideHitPoints: null,
  stats: stats(15, 12, 14, 10, 13, 8),
  bonusStats: stats(null, null, null, null, null, null),
  overrideStats: stats(null, null, null, null, null, null),
  classes: [{ level: 5, definition: { name: 'Fighter', hitDice: 10 }, subclassDefinition: null }],
  modifiers: { race: [], class: [], background: [], feat: [], item: [] },
  inventory: [],
  notes: { backstory: 'Ran away from the circus.' },
  ...changes,
});

export const cleric = (system: object = {}) => ({
  name: 'Cleric',
  type: 'class',
  system: {
    identifier: 'cleric',
    levels: 3,
    hd: { denomination: 'd8' },
    advancement: [{ type: 'HitPoints', value: { 1: 'max', 2: 'avg', 3: 2 } }],
    ...system,
  },
});

/** A level 3 cleric with Con 14 and 21 max HP. */
export const foundry = (changes: object = {}, system: object = {}) => ({
  name: 'Míra',
  type: 'character',
  items: [cleric()],
  effects: [],
  _stats: { systemId: 'dnd5e', systemVersion: '4.3.0' },
  system: {
    abilities: { dex: { value: 16 }, con: { value: 14, proficient: 0 }, int: { value: 9 }, wis: { value: 18 } },
    attributes: { hp: { value: 4, max: null, bonuses: { level: '', overall: '' } } },
    skills: { med: { value: 0 } },
    tools: {},
    ...system,
  },
  ...changes,
});

export const PARTY = `name,max_hp,hit_die,level,dex,int,wis,con,medicine,surgeon_tools,con_save,party,player,npc
Brann,40,d10,5,12,+0,14,16,none,none,yes,Vanguard,<@123456789012345678>,no
Zoë,22,d8,4,+3,13,18,-1,expertise,proficient,no,Vanguard,223456789012345678,
Old Tam,9,d6,,,,,,proficient,,,,,yes
`;

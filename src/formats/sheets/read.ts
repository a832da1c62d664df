import { Refusal, refuse } from '../../engine/refusal.ts';
import { readJson } from '../json.ts';
import { decodeText } from '../text.ts';
import { beyondCharacterIn, readBeyond } from './beyond.ts';
import { isFoundryActor, readFoundry } from './foundry.ts';
import { readParty } from './party.ts';
import type { NamedSheet } from './values.ts';

export interface SheetsRead {
  /** "D&D Beyond", "Foundry" or "CSV". */
  source: string;
  sheets: NamedSheet[];
}

const WHAT_IS_READ = "Upload D&D Beyond JSON, a Foundry dnd5e actor's JSON, or a CSV with a column headed “name”.";

/** Left around text that was copied out of a chat. */
const CODE_FENCE = /^```\w*$/gm;

/** The characters in an upload, whose format is told from its content. */
export function readSheets(bytes: Buffer): SheetsRead {
  try {
    return readUpload(bytes);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refuse(`${error.message} You can also enter a character by hand, with /character add.`);
  }
}

function readUpload(bytes: Buffer): SheetsRead {
  // These two are what the export buttons of D&D Beyond and of a spreadsheet give.
  const signature = bytes.toString('latin1', 0, 4);
  if (signature === '%PDF') refuse(`A PDF can't be read. ${WHAT_IS_READ}`);
  if (signature === 'PK\x03\x04') refuse("A workbook or zip file can't be read. Save the sheet as CSV.");

  const text = decodeText(bytes).replace(CODE_FENCE, '');
  if (/^\s*(\[\s*)?\{/.test(text)) return readCharacter(readJson(text));
  return { source: 'CSV', sheets: readParty(text) ?? refuse(`No character was found in this file. ${WHAT_IS_READ}`) };
}

function readCharacter(json: unknown): SheetsRead {
  if (isFoundryActor(json)) return { source: 'Foundry', sheets: [readFoundry(json)] };
  const character = beyondCharacterIn(json) ?? refuse(`This JSON isn't one character's sheet. ${WHAT_IS_READ}`);
  return { source: 'D&D Beyond', sheets: [readBeyond(character)] };
}

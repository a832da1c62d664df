import { Refusal, refuse } from '../../engine/refusal.ts';
import { readJson } from '../json.ts';
import { readYaml } from './yaml.ts';

export interface Data {
  source: 'JSON' | 'YAML';
  /** Each is a set, a table, or one of Foundry's documents. */
  documents: unknown[];
}

/** A title like `[Homebrew] Injuries`, or dice like `[[1d20]]`, also start with a bracket. */
const JSON_START = /^\s*(?:\{|\[\s*(?:[{\]"]|\[\s*[[{"]|$))/;
const YAML_LIST_KEY = /^[ \t-]*["']?(?:tables|results)["']?[ \t]*:/im;
const YAML_FIELD = /^[ \t]*-[ \t]+(?:\{|["']?[a-z_]+["']?[ \t]*:)|^[ \t-]*(?:tables|results):[ \t]*[[&*]|^tables:/im;

/** Parses text that is JSON or YAML. Gives undefined for any other. */
export function parseData(text: string): Data | undefined {
  if (JSON_START.test(text)) return { source: 'JSON', documents: jsonDocuments(text).flat() };
  if (!YAML_LIST_KEY.test(text) || !YAML_FIELD.test(text)) return undefined;
  return { source: 'YAML', documents: readYaml(text).flat().filter(Boolean) };
}

function jsonDocuments(text: string): unknown[] {
  const lines = text.split('\n').map((line) => line.trim());
  const [first, second] = lines.filter(Boolean);
  const isOneALine = first?.startsWith('{') && first.endsWith('}') && second?.startsWith('{');
  return isOneALine ? lines.flatMap((line, index) => (line ? [jsonLine(line, index + 1)] : [])) : [readJson(text)];
}

function jsonLine(line: string, number: number): unknown {
  try {
    return readJson(line);
  } catch (error) {
    if (error instanceof Refusal) refuse(`Line ${number}: ${error.message}`);
    throw error;
  }
}

import { LIMITS } from '../engine/limits.ts';
import { refuse } from '../engine/refusal.ts';
import { clip, tidy } from '../engine/words.ts';

export function readJson(text: string): unknown {
  const json = text.replace(/^\ufeff/, '');
  checkNesting(json);
  try {
    return JSON.parse(json);
  } catch (error) {
    const cause = clip(tidy((error as Error).message), 200);
    return refuse(`This isn't valid JSON${lineOf(cause, json)}: ${cause}. Correct it, or export the file again.`);
  }
}

export const refuseNesting = (): never =>
  refuse(
    `This file is nested more than ${LIMITS.nesting} levels deep, which is the limit. Check that it's the right one.`,
  );

/** Counted before parsing, since a file of nothing but brackets costs far more memory than its size. */
function checkNesting(json: string): void {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === '"') {
      inString = !inString;
    } else if (inString) {
      if (char === '\\') at++;
    } else if (char === ']' || char === '}') {
      depth--;
    } else if (char === '[' || char === '{') {
      depth++;
      if (depth > LIMITS.nesting) refuseNesting();
    }
  }
}

/** Node 20 gives the position of a fault, but not its line. */
function lineOf(cause: string, json: string): string {
  const position = /at position (\d+)/.exec(cause)?.[1];
  return position && json.includes('\n') ? ` at line ${json.slice(0, Number(position)).split('\n').length}` : '';
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

import { Composer, CST, isScalar, Lexer, Parser, visit, type YAMLMap } from 'yaml';
import { LIMITS } from '../../engine/limits.ts';
import { refuse } from '../../engine/refusal.ts';
import { clip, figure, quoted } from '../../engine/words.ts';
import { refuseNesting } from '../json.ts';
import { checkExpandedSize } from './draft.ts';

/** Each alias costs a search through all the others. */
const MOST_ALIASES = 2000;

/** The documents in a YAML file. */
export function readYaml(text: string): unknown[] {
  const refuseAt = (offset: number, cause: string) => {
    const line = text.slice(0, offset).split('\n').length;
    return refuse(`This isn't valid YAML at line ${line}: ${clip(cause, 200)}. Correct it and try again.`);
  };
  // The library's own check for repeated keys takes quadratic time.
  const composer = new Composer({ uniqueKeys: false, stringKeys: true, resolveKnownTags: false, logLevel: 'error' });
  const values = Array.from(composer.compose(tokensOf(text)), (document) => {
    const [error] = document.errors;
    if (error) refuseAt(error.pos[0], error.message);
    visit(document, {
      Map: (_, map) => checkKeys(map, refuseAt),
      Alias(_, alias) {
        if (!alias.resolve(document)) refuseAt(alias.range?.[0] ?? 0, `${quoted(alias.source)} has no anchor`);
      },
      Scalar(_, scalar) {
        if (scalar.source === '00') scalar.value = '00'; // A d100's 100, not zero.
      },
    });
    return document.toJS({ maxAliasCount: -1 });
  });
  checkExpansion(values);
  return values;
}

/** Parses a piece at a time, so as to stop as soon as a limit is passed. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let aliases = 0;
  for (const piece of new Lexer().lex(text)) {
    yield* parser.next(piece);
    if (parser.stack.length > LIMITS.nesting && parser.stack.filter(CST.isCollection).length > LIMITS.nesting) {
      refuseNesting();
    }
    if (/^[&*]\S+$/.test(piece) && ++aliases > MOST_ALIASES) {
      refuse(`This file has more than ${figure(MOST_ALIASES)} YAML anchors and aliases, the limit. Write some out.`);
    }
  }
  yield* parser.end();
}

function checkKeys(map: YAMLMap, refuseAt: (offset: number, cause: string) => never): void {
  const seen = new Set<unknown>();
  for (const { key } of map.items) {
    if (!isScalar(key)) continue;
    if (seen.has(key.value)) refuseAt(key.range?.[0] ?? 0, `${quoted(String(key.value))} is given twice`);
    seen.add(key.value);
  }
}

/** Aliases can make a small file deep, endless or huge. */
function checkExpansion(documents: unknown[]): void {
  let size = 0;
  const measure = (value: unknown, depth: number): void => {
    size += typeof value === 'string' ? value.length + 1 : 1;
    checkExpandedSize(size);
    if (typeof value !== 'object' || value === null) return;
    if (depth > LIMITS.nesting) refuseNesting();
    for (const [key, child] of Object.entries(value)) {
      size += Array.isArray(value) ? 0 : key.length;
      measure(child, depth + 1);
    }
  };
  measure(documents, 0);
}

import { Composer, CST, type Document, isAlias, isMap, isScalar, Lexer, Parser, visit, type YAMLMap } from 'yaml';
import { LIMITS } from '../../engine/limits.ts';
import { refuse } from '../../engine/refusal.ts';
import { clip, figure, quoted } from '../../engine/words.ts';
import { refuseNesting } from '../json.ts';
import { checkExpandedSize } from './draft.ts';

/** Each alias costs a search through all the others. */
const MOST_ALIASES = 2000;
/** Keys, values and punctuation. Each takes hundreds of bytes to parse, and 1 MB of real tables has fewer. */
const MOST_TOKENS = 300_000;

type Fault = (offset: number | undefined, cause: string) => never;

/** The documents in a YAML file. */
export function readYaml(text: string): unknown[] {
  const fault: Fault = (offset = 0, cause) => {
    const line = text.slice(0, offset).split('\n').length;
    return refuse(`This isn't valid YAML at line ${line}: ${clip(cause, 200)}. Correct it and try again.`);
  };
  // The library's own check for repeated keys takes quadratic time.
  const composer = new Composer({
    uniqueKeys: false,
    stringKeys: true,
    resolveKnownTags: false,
    merge: false,
    schema: 'core',
    logLevel: 'error',
  });
  const values = withoutStackTraces(() =>
    Array.from(composer.compose(tokensOf(text)), (document) => dataOf(document, fault)),
  );
  checkExpansion(values);
  return values;
}

/** The library makes an Error for every fault, and the traces of a file full of faults would fill the heap. */
function withoutStackTraces<T>(work: () => T): T {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Parses a piece at a time, so as to stop as soon as a limit is passed. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let [tokens, aliases] = [0, 0];
  for (const piece of new Lexer().lex(text)) {
    yield* parser.next(piece);
    const { stack } = parser;
    if (stack.length > LIMITS.nesting && stack.filter(CST.isCollection).length > LIMITS.nesting) refuseNesting();
    if (piece !== CST.SCALAR && piece.trim() && ++tokens > MOST_TOKENS) {
      refuse(`This file has more than ${figure(MOST_TOKENS)} YAML tokens, the limit. Split it, or save it as JSON.`);
    }
    if (/^[&*]\S+$/.test(piece) && ++aliases > MOST_ALIASES) {
      refuse(`This file has more than ${figure(MOST_ALIASES)} YAML anchors and aliases, the limit. Write some out.`);
    }
  }
  yield* parser.end();
}

function dataOf(document: Document, fault: Fault): unknown {
  const [error] = document.errors;
  if (error) fault(error.pos[0], error.message);
  const anchors = new Set<string | undefined>();
  visit(document, {
    Node(_, node) {
      if (!isAlias(node)) anchors.add(node.anchor);
      else if (!anchors.has(node.source)) fault(node.range?.[0], `the alias ${quoted(node.source)} has no anchor`);
      if (isMap(node)) checkKeys(node, fault);
      if (isScalar(node) && node.source === '00') node.value = '00'; // A d100's 100, not zero.
    },
  });
  return document.toJS({ maxAliasCount: -1 });
}

function checkKeys(map: YAMLMap, fault: Fault): void {
  const seen = new Set<unknown>();
  for (const { key } of map.items) {
    if (!isScalar(key)) continue;
    if (seen.has(key.value)) fault(key.range?.[0], `${quoted(String(key.value))} is given twice`);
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

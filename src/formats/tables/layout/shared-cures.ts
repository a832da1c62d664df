import type { Block } from '../blocks.ts';
import type { DraftTable } from '../draft.ts';
import { pattern } from '../prose/pattern.ts';
import type { Placed } from './explanations.ts';

const SEVERITY = /\b(?:light|minor|moderate|major|serious|severe|grave|grievous|permanent)\b/g;
const SHARED_CURE = pattern`^(?<unless>unless (?:otherwise \w+|(?:\w+ ){1,3}otherwise), )?
  (?:(?<all>all|any|each|every)(?: of)? |an? )?
  (?:(?<these>these )|(?<severity>${SEVERITY}) |lingering )?(?:injur(?:y|ies)|(?:wound|impairment|affliction
  |setback)s?)(?<here> on this table| below)?(?: all| also)?
  [ ](?=(?:can (?:only )?be|are|is) (?:healed|cured|removed) |(?:heal|last|end|require|need)s? |go(?:es)? away )`;
const CURES_ALL = pattern`^(?:the |an? |any )?(?:(?!that |in )[a-z]+ ){1,4}(?:cures|removes|heals|ends) (?:any|all
  |every)
  [ ](?<severity>${SEVERITY}) (?:injur(?:y|ies)|wounds?)\.$`;
const EXCEPTION = /\b(?:except|however|but|unless|instead)\b/i;
const MOST_CURES = 20;

interface Cure {
  at: number;
  text: string;
  severity?: string;
  isOfAllBelow: boolean;
}

/** Gives each result the one sentence, if there is just one, that says how all of its table or severity heal. */
export function shareCures(tables: (DraftTable & Placed)[], blocks: Block[], used: Set<Block>): void {
  const cures = blocks
    .flatMap((block, at) => (block.kind === 'line' && !used.has(block) ? curesIn(block.text, at) : []))
    .slice(0, MOST_CURES);
  if (!cures.length) return;
  for (const table of tables) {
    const inReach = cures.filter((cure) => cure.severity || tables.length === 1 || introduces(cure, table, blocks));
    for (const row of table.rows) {
      const rank = /^(?:severity|tier|type): (.*)/im.exec(row.text)?.[1] ?? table.name ?? '';
      const ranks = rank.toLowerCase().match(SEVERITY)?.join();
      const [cure, ...others] = inReach.filter(({ severity }) => !severity || severity === ranks);
      if (!others.length) row.sharedCure = cure?.text;
    }
  }
}

function curesIn(paragraph: string, at: number): Cure[] {
  return paragraph.split(/(?<=\.) /).flatMap((text, index, sentences) => {
    const said = (SHARED_CURE.exec(text) ?? CURES_ALL.exec(text))?.groups;
    const isOfAll = said && Object.values(said).some(Boolean);
    if (!isOfAll || text.length >= 300 || EXCEPTION.test(sentences[index + 1] ?? '')) return [];
    return { at, text, severity: said.severity?.toLowerCase(), isOfAllBelow: /below/i.test(said.here ?? '') };
  });
}

/** It stands just above the table, or speaks of all below it in a section that holds the table. */
function introduces({ at, isOfAllBelow }: Cure, table: Placed, blocks: Block[]): boolean {
  if (at > table.at) return false;
  const between = blocks.slice(at + 1, table.at);
  if (!isOfAllBelow) return between.length < 5 && between.every((block) => block.kind === 'line' && !block.heading);
  const levelOf = (block?: Block) => (block?.kind === 'line' ? block.heading : undefined);
  const section = levelOf(blocks.slice(0, at).findLast(levelOf)) ?? 0;
  return between.every((block) => (levelOf(block) ?? Infinity) > section);
}

import { tidy } from '../../../../engine/words.ts';
import { type Cut, type Lines, rollIn } from './cuts.ts';

const UPRIGHT = /[|│┃║]/;
const RULE = /^\s*[+┌├└╔╠╚╞╟╒╘┏┣┗╭╰][-+=:\u2500-\u257f]{4,}\s*$/;

/** A table that is drawn with lines. A row goes on until it is ruled off, or a line has a roll of its own. */
export function ruledFrom(lines: Lines, top: number): Cut[] | undefined {
  const isRule = (at: number) => RULE.test(lines[at] ?? '');
  if (!isRule(top) || isRule(top + 1)) return undefined;
  const cuts: Cut[] = [];
  for (let at = top + 1; isRule(at) || UPRIGHT.test(lines[at]?.trim()[0] ?? ''); at++) {
    const cells = (lines[at] as string).split(UPRIGHT).slice(1, -1).map(tidy);
    if (cells.length) cuts.push({ at, cells, startsRow: isRule(at - 1) || Boolean(rollIn(cells[0])) });
  }
  return cuts;
}

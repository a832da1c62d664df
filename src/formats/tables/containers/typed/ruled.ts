import { tidy } from '../../../../engine/words.ts';
import { type Cut, type Lines, rollIn, type Stretch } from './cuts.ts';

const UPRIGHT = /(?<!\\)[|│┃║]/;
const BORDER = /^\s*[+┌├└╔╠╚╞╟╒╘┏┣┗╭╰][-+=:\u2500-\u257f]{4,}\s*$/;

/** A table that is drawn with lines. A row goes on until it is ruled off, or a line has a roll or a subheading. */
export function ruledFrom(lines: Lines, top: number): Stretch | undefined {
  const isBorder = (at: number) => BORDER.test(lines[at] ?? '');
  if (!isBorder(top)) return undefined;
  const cuts: Cut[] = [];
  let at = top + 1;
  for (; isBorder(at) || UPRIGHT.test(lines[at]?.trim()[0] ?? ''); at++) {
    if (isBorder(at)) continue;
    const cells = (lines[at] as string).split(UPRIGHT).slice(1).map(tidy);
    if (!cells.at(-1)) cells.pop();
    const isNew = isBorder(at - 1) || isSubheading(cells) || isSubheading(cuts.at(-1)?.cells);
    cuts.push({ at, cells, startsRow: isNew || cells.some(rollIn) });
  }
  return { cuts, last: at - 1 };
}

const isSubheading = ([first, ...rest]: string[] = []): boolean => Boolean(first) && !rest.some(Boolean);

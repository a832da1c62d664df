import { damageTypesIn } from '../../words/damage.ts';
import type { Block } from '../blocks.ts';
import { leadsInto, spanOf } from '../ranges.ts';
import { type Item, type Page, pageOf } from './items.ts';
import { isHeaderLine, isTitle } from './titles.ts';

/** Below any real heading. */
const LEVEL = 7;

/**
 * Makes headings of the titles that part a list into bands: "Arms" between rolls 4 and 5, or "Major (1-5)" above the
 * rolls that it spans. It takes two, since one short line may be the end of a result.
 */
export function withSubheadingsMarked(page: Page): Page {
  const { blocks, items } = page;
  const starts = (item: Item | undefined) => (item?.line.text ? spanOf(item.ranges) : undefined);
  const bands = new Map<Block, Block>();
  for (const [at, block] of blocks.entries()) {
    const [above, own, below] = [items[at - 1], items[at], starts(items[at + 1])];
    if (block.kind !== 'line' || !below || block.runsOn) continue;
    const [low, high] = own ? spanOf(own.ranges) : [];
    const name = own?.line.text.replace(/\.$/, '');
    const isSpan = own && name === block.text.replace(/ [([].*$/, '') && low === below[0] && below[1] < (high ?? 0);
    const isBetween = !own && !block.heading && isTitle(block) && above && leadsInto(spanOf(above.ranges), below);
    if (isSpan) bands.set(block, { ...block, text: name ?? '', lead: undefined, heading: block.heading ?? LEVEL });
    if (isBetween && (block.lead === block.text || block.text.replace(/ \(.*\)$/, '').split(' ').length < 3))
      bands.set(block, { ...block, heading: LEVEL });
  }
  if (bands.size < 2) return page;
  // The first band has no rolls above it, and would be taken for the name of the whole list.
  const start = blocks.findIndex((block) => bands.has(block));
  const first = blocks[items.findLastIndex((item, at) => at < start && item && !items[at - 1]) - 1];
  const isBand = first?.kind === 'line' && !first.heading && isTitle(first) && !isHeaderLine(first);
  const isDropped =
    isBand && !/injur|wound|table|d\d/i.test(first.text) && !damageTypesIn(first.text).length && !bands.has(first);
  return pageOf(blocks.flatMap((block) => (isDropped && block === first ? [] : (bands.get(block) ?? block))));
}

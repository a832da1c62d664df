import { type Located, placeKey } from './locate.ts';
import { KINDS, type MarkKind } from './marks.ts';
import { distance, type Point, placed } from './pen.ts';
import { ASIDE, HEIGHT, type Spot, spotOf, WIDTH } from './plate.ts';

export interface Pin {
  kind: MarkKind;
  centre: Point;
  radius: number;
  /** Where its leader line ends. Only a spot's first pin has one; the others gather round it. */
  pointsAt?: Point;
}

const MARGIN = 12;

/** Up and down come first, so that pins run along a limb before they leave it. */
const BEARINGS = [0, 180, 60, 300, 120, 240, 30, 330, 150, 210, 90, 270];

/**
 * Gives each mark a pin that overlaps no other. Every spot has its first pin before any has a second, and one of each
 * kind, gravest first, before a repeat, so that what a crowded picture leaves out matters least.
 */
export function layOutPins(marks: readonly Located[]): Pin[] {
  const queues = queuesOf(marks);
  const { radius, mostAtASpot } = roomFor(queues.length);
  const pins: Pin[] = [];
  const isFree = ([x, y]: Point) =>
    Math.min(x, y, WIDTH - x, HEIGHT - y) >= MARGIN + radius &&
    pins.every(({ centre }) => distance(centre, [x, y]) >= 2 * radius);
  for (let round = 0; round < mostAtASpot; round++) {
    for (const { spot, kinds } of queues) {
      const kind = kinds[round];
      const centre = kind && around(spot.pin, radius).find(isFree);
      if (centre) pins.push({ kind, centre, radius, pointsAt: round === 0 ? spot.at : undefined });
    }
  }
  return pins;
}

function roomFor(spots: number) {
  if (spots <= 16) return { radius: 9, mostAtASpot: 5 };
  return spots <= 32 ? { radius: 7.5, mostAtASpot: 3 } : { radius: 6, mostAtASpot: 2 };
}

function around(centre: Point, radius: number): Point[] {
  const ring = (reach: number) => BEARINGS.map((degrees) => placed(centre, [1, 1], degrees)([0, reach]));
  return [centre, ...ring(radius), ...ring(2 * radius + 0.5)];
}

function queuesOf(marks: readonly Located[]): { spot: Spot; kinds: MarkKind[] }[] {
  const bySpot = new Map<string, { spot: Spot; kinds: MarkKind[] }>();
  for (const { kind, site } of marks) {
    const queue = bySpot.get(placeKey(site)) ?? { spot: site ? spotOf(site) : ASIDE, kinds: [] };
    queue.kinds.push(kind);
    bySpot.set(placeKey(site), queue);
  }
  return [...bySpot.values()].map(({ spot, kinds }) => {
    const repeats = kinds.filter((kind, i) => kinds.indexOf(kind) < i);
    return { spot, kinds: [...KINDS.filter((kind) => kinds.includes(kind)), ...repeats] };
  });
}

/** Where everything goes: the figure from the front and the back, and between them its head, hands and feet enlarged. */
import { type Part, SIDES, type Side, type Site } from '../../engine/body.ts';
import * as drawn from './anatomy.ts';
import { mirror, type Point, type Projection, placed } from './pen.ts';

export const WIDTH = 600;
export const HEIGHT = 400;

/** A piece of the anatomy as it lies on the plate. */
export interface Placement {
  piece: drawn.Piece;
  side?: Side;
  project: Projection;
  /** The width of its outline. */
  weight: number;
}

/** Where a site is, and where its pin goes. They differ when a pin would hide what it points at. */
export interface Spot {
  at: Point;
  pin: Point;
}

const within =
  (outer: Projection, inner: Projection): Projection =>
  (point) =>
    outer(inner(point));

/** Seen from behind, the character's left is the viewer's left. */
const FRONT = placed([104, 21], [0.99, 0.99]);
const BACK = placed([496, 21], [-0.99, 0.99]);
const MIDDLE = placed([300, 0], [1, 1]);

const HEAD = placed([0, 2], [0.46, 0.46]);
const HAND = placed([65.8, 184], [0.38, 0.38], -15);
const FOOT = placed([18.8, 337], [0.37, 0.25], -8);

const BIG_HEAD = placed([300, 29], [0.94, 0.94]);
const BIG_HAND = placed([56, 276], [-0.86, -0.86], 4);
const BIG_FOOT = placed([40, 303], [0.76, 0.58], -6);
const AS_DRAWN: Projection = (point) => point;

const onSide = (view: Projection, side?: Side) => (side === 'right' ? within(view, mirror) : view);

const single = (pieces: drawn.Piece[], project: Projection, weight: number): Placement[] =>
  pieces.map((piece) => ({ piece, project, weight }));

const pair = (pieces: drawn.Piece[], view: Projection, weight: number, at = AS_DRAWN): Placement[] =>
  SIDES.flatMap((side) => pieces.map((piece) => ({ piece, side, project: within(onSide(view, side), at), weight })));

const face = (view: Projection, weight: number) => [
  ...pair([drawn.EAR], view, weight),
  ...single(drawn.FACE, view, weight),
  ...pair([drawn.EYE], view, weight),
];

const body = (view: Projection, { trunk, limbs, hand, foot }: typeof drawn.FROM_THE_FRONT) => [
  ...single(trunk, view, 1.3),
  ...pair([...limbs, drawn.SHOULDER], view, 1.3),
  ...pair(hand, view, 0.95, HAND),
  ...pair(foot, view, 0.95, FOOT),
  ...single(drawn.DRAPE, view, 1.3),
  ...pair([drawn.HIP], view, 1.3),
];

/** In the order of painting. */
export const PLACEMENTS: Placement[] = [
  ...body(FRONT, drawn.FROM_THE_FRONT),
  ...face(within(FRONT, HEAD), 0.8),
  ...body(BACK, drawn.FROM_BEHIND),
  ...pair([drawn.EAR], within(BACK, HEAD), 0.8),
  ...single(drawn.HEAD_BACK, within(BACK, HEAD), 1),
  ...single([drawn.BUST], BIG_HEAD, 1.3),
  ...face(BIG_HEAD, 1.2),
  ...pair(drawn.HAND, MIDDLE, 1.3, BIG_HAND),
  ...pair(drawn.FOOT, MIDDLE, 1.3, BIG_FOOT),
];

/** The spot for marks with no known place. */
export const ASIDE: Spot = { at: [174, 312], pin: [174, 312] };

type Landmark = [at: Point, pin?: Point];

/** Each part's view and its landmark on the character's left. A part on the midline has a second there. */
// biome-ignore format: a table
const LANDMARKS: Record<Exclude<Part, 'finger' | 'toe'>, { view: Projection; left: Landmark; middle?: Landmark }> = {
  head:     { view: BIG_HEAD, left: [[24, 15]],            middle: [[0, 8]] },
  face:     { view: BIG_HEAD, left: [[22, 70]],            middle: [[0, 31]] },
  eye:      { view: BIG_HEAD, left: [[24, 51], [56, 26]] },
  ear:      { view: BIG_HEAD, left: [[42, 56], [63, 56]] },
  nose:     { view: BIG_HEAD, left: [[7, 68], [46, 82]],   middle: [[0, 68], [-64, 79]] },
  tongue:   { view: BIG_HEAD, left: [[7, 83], [33, 99]],  middle: [[0, 83], [-52, 101]] },
  voice:    { view: BIG_HEAD, left: [[12, 116]],           middle: [[0, 116]] },
  neck:     { view: FRONT,    left: [[9, 57]],             middle: [[0, 59]] },
  shoulder: { view: FRONT,    left: [[33, 77]] },
  chest:    { view: FRONT,    left: [[17, 98]],            middle: [[0, 92]] },
  abdomen:  { view: FRONT,    left: [[17, 140]],           middle: [[0, 134]] },
  hip:      { view: FRONT,    left: [[24, 176]] },
  arm:      { view: FRONT,    left: [[49, 132]] },
  leg:      { view: FRONT,    left: [[20, 250]] },
  back:     { view: BACK,     left: [[18, 104]],           middle: [[0, 110]] },
  hand:     { view: MIDDLE,   left: [BIG_HAND([0, 30])] },
  foot:     { view: MIDDLE,   left: [BIG_FOOT([1, 32])] },
};

/** Each digit's tip, and room for a pin beyond it. */
// biome-ignore format: a table
const TIPS: Record<'finger' | 'toe', { at: Projection; tips: Required<Landmark>[] }> = {
  finger: {
    at: BIG_HAND,
    tips: [[[40, 50], [50, 64]], [[22, 90], [28, 107]], [[5, 97], [5, 114]], [[-13, 91], [-18, 108]], [[-30, 77], [-40, 92]]],
  },
  toe: {
    at: BIG_FOOT,
    tips: [[[-16, 96], [-29, 120]], [[-2, 96], [-4, 124]], [[9, 92], [21, 123]], [[18, 86], [44, 110]], [[26, 77], [54, 78]]],
  },
};

/** The spot for a site that names one side at most. */
export function spotOf({ part, side, digit = 0 }: Site & { side?: Side }): Spot {
  const on = (view: Projection, [at, pin = at]: Landmark) => ({ at: view(at), pin: view(pin) });
  if (part === 'finger' || part === 'toe') {
    const tip = TIPS[part].tips[digit];
    return tip ? on(within(onSide(MIDDLE, side), TIPS[part].at), tip) : ASIDE;
  }
  const { view, left, middle = left } = LANDMARKS[part];
  return on(onSide(view, side), side ? left : middle);
}

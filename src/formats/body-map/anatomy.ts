/**
 * The drawings. Each has the midline at x = 0, and shows the character's left at positive x.
 *
 * Pieces are listed from the trunk outwards. An outline is left open at the joint, where it covers the rounded end of
 * the piece before it. So a whole limb has no seam, and a missing one leaves a closed, clean edge.
 */
import type { Part } from '../../engine/body.ts';
import { COLOURS, mirror, type Point, placed, points, swell, symmetrical } from './pen.ts';

export interface Piece {
  /** Absent for hair, cloth and whatever else no injury changes. */
  part?: Part;
  digit?: number;
  outline: Point[];
  fill?: string;
  /** Has no edge of its own, and shows only when it is hatched or plated. */
  region?: true;
  /** Lies on another piece, instead of sticking out from it. */
  inlaid?: true;
  shades?: Point[][];
  lines?: Point[][];
}

const strokes = (weight: number, ...lines: string[]) => lines.map((line) => swell(points(line), weight));
const bothSides = (shapes: Point[][]) => shapes.flatMap((shape) => [shape, shape.map(mirror)]);

function oval(centre: Point, radii: Point): Point[] {
  const steps = Array.from({ length: 11 }, (_, step) => (step * Math.PI) / 5);
  return steps.map((angle) => placed(centre, radii)([Math.cos(angle), Math.sin(angle)]));
}

/** A finger or toe, from its root, its length and girth, and how far it is splayed. */
function digits(part: Part, shapes: [root: Point, girth: number, length: number, degrees: number][]): Piece[] {
  return shapes.map(([root, girth, length, degrees], digit) => {
    const [r, tip] = [girth / 2, length - girth / 2];
    const half = `${r},0 ${r * 0.98},${tip / 2} ${r * 0.86},${tip} ${r * 0.58},${tip + r * 0.76} 0,${length}`;
    return { part, digit, outline: symmetrical(half).map(placed(root, [1, 1], degrees)) };
  });
}

// The body is 360 tall, from the crown down.

const TRUNK = symmetrical(
  '9,38 9.3,51 12,58.5 22,64 32,67.6 37.5,76 36.5,90 32,103 29.5,119 25.5,137 26.5,150 30,163 20,172 0,174',
);

const TRUNK_FRONT: Piece[] = [
  {
    outline: TRUNK,
    shades: [...bothSides(strokes(4.5, '30,100 26.5,119 23,137 26,158')), ...strokes(6, '-9,44 0,50.5 9,44')],
    lines: [
      ...bothSides(strokes(1, '3,69 13,67.5 21,68.5 30,69.5', '7.5,51 5.5,60 2.5,66.5')),
      ...bothSides(strokes(0.7, '2,104 9,110 15,120 21,126', '14,132 13,144 10,156')),
      ...strokes(0.7, '0,75 0,86 0,97', '0,116 0,127 0,138'),
      oval([0, 144], [1, 1.5]),
    ],
  },
  { part: 'neck', region: true, outline: oval([0, 56], [10, 10]) },
  { part: 'chest', region: true, outline: symmetrical('0,70 24,73 29,95 25,119 0,116') },
  { part: 'abdomen', region: true, outline: symmetrical('0,118 22,122 23,138 24,157 0,162') },
];

const TRUNK_BACK: Piece[] = [
  {
    outline: TRUNK,
    shades: [
      ...bothSides(strokes(4.5, '30,100 26.5,119 23,137 26,158', '10,82 13,101 24,104')),
      ...strokes(4, '0,100 0,135 0,160'),
    ],
    lines: [
      ...strokes(1.1, '0,60 0,90 0,130 0,158'),
      ...bothSides(strokes(1, '29,75 18,77 11,80', '10,81 11.5,94 16,103 25,99')),
      ...bothSides(strokes(0.7, '27,110 19,127 10,140 7,155', '5,47 7,58 17,66')),
    ],
  },
  { part: 'back', region: true, outline: symmetrical('0,68 25,74 27,105 22,137 22,157 0,160') },
];

const ARM = points(
  '31,67.2 39,70.5 45,80 47.5,95 52,112 56,129 61.8,143 65.2,162 69.8,181 66.5,185.5 61,184 54,168 46.5,152 42.6,137 36.5,121 32.3,104 30.5,93',
);
const ARM_SHADE = strokes(4.5, '32,97 38.5,119 44.8,137 49,151 61,180');

const ARM_FRONT: Piece = {
  part: 'arm',
  outline: ARM,
  shades: ARM_SHADE,
  lines: strokes(0.8, '33,86 39,95 46,100', '45,135 49,136.5 53.5,133', '53,139 57,155 63,174'),
};

const ARM_BACK: Piece = {
  part: 'arm',
  outline: ARM,
  shades: ARM_SHADE,
  lines: strokes(0.8, '32,84 39,92 46,99', '45.5,133 49.5,139 53,134', '41,104 45,115 47,126', '51,143 57,160 64,177'),
};

export const SHOULDER: Piece = { part: 'shoulder', region: true, outline: oval([33, 80], [11, 12]) };

const LEG = points(
  '32,178 35,198 33.5,224 29.5,248 29,262 31.5,284 28.5,308 24,328 23.6,338 19,342 14,338 13.6,327 11,306 8.6,286 10.6,267 9,254 6,230 2.6,206 2,184',
);
const LEG_SHADE = strokes(5, '4,196 8.5,230 11.5,252 13,265', '12,268 11.4,286 13.5,306 15,332');

const LEG_FRONT: Piece = {
  part: 'leg',
  outline: LEG,
  shades: LEG_SHADE,
  lines: [
    ...strokes(1, '14.5,255 16,263 20,265.5 24.5,261'),
    ...strokes(0.7, '11,218 12,238 16.5,249', '29,212 27.5,233 23.5,248', '20.5,271 20.5,295 18.5,324'),
  ],
};

const LEG_BACK: Piece = {
  part: 'leg',
  outline: LEG,
  shades: LEG_SHADE,
  lines: [
    ...strokes(1, '14,259 19.5,260.5 25.5,258.5'),
    ...strokes(0.7, '19,208 19.5,230 16,251', '12,294 16,302 20,291', '20,291 24,299 28,293', '19,308 19,322 19,336'),
  ],
};

export const DRAPE: Piece[] = [
  {
    fill: COLOURS.cloth,
    outline: points(
      '28,153 10,160 -12,161 -29,157 -29,157 -34,177 -36.6,203 -36.6,203 -18,207 8,202 36,190 36,190 33.6,172 28,153',
    ),
    shades: strokes(6, '25,160 4,174 -31,175', '27,166 6,190 -34,194'),
    lines: strokes(1, '25,158 0,167 -29,164', '25,161 2,176 -28,177', '25,165 4,188 -30,194', '26,170 16,188 -2,199'),
  },
  {
    fill: COLOURS.cloth,
    outline: points('26,160 21,182 19,207 19,207 26,204 33,211 33,211 32.6,184 26,160'),
    lines: strokes(0.9, '26.6,170 26.6,186 26,202'),
  },
  { fill: COLOURS.cloth, outline: oval([26, 159], [4.6, 4.2]) },
];

export const HIP: Piece = { part: 'hip', region: true, outline: oval([21, 177], [12, 16]) };

// The head, the hand and the foot are each 100 long, so that they can be drawn at any size.

const SKULL = symmetrical('0,0 19,3.5 32,17 35,36 33.5,56 30,74 20,90 9,99 0,101');

export const BUST: Piece = {
  outline: symmetrical('19,80 19.5,101 25,113 44,122 44,122 26,133 0,138'),
  shades: strokes(11, '-19,93 0,106 19,93'),
  lines: bothSides(strokes(1.3, '15,103 10,116 4,125', '6,128 19,124.5 33,123.5')),
};

export const EAR: Piece = {
  part: 'ear',
  outline: points('33,49 38,43.5 43,46 43,56 38.5,66 34,70 30,67'),
  lines: strokes(1.5, '36,52 39.5,48.5 39,56 35,63'),
};

export const FACE: Piece[] = [
  {
    outline: SKULL,
    shades: [...bothSides(strokes(5, '32,44 30,64 26,77 14,93', '5,51 12,46.5 25,48')), oval([0, 82.6], [9.6, 3.8])],
    lines: [
      ...bothSides(strokes(2.3, '6,44.5 15,42 21,42 27,45')),
      ...strokes(1.6, '-12,80.8 -5,82 0,82.6 5,82 12,80.8', '-5,87.6 0,88.4 5,87.6'),
    ],
  },
  { part: 'face', region: true, outline: symmetrical('0,24 26,30 30,58 19,87 0,98') },
  {
    part: 'nose',
    inlaid: true,
    outline: symmetrical('4.2,59 5.4,64 7.6,68.6 6.4,71.4 3.4,71.6 0,73'),
    shades: strokes(3, '2.5,52 3,63 5,71'),
  },
  {
    fill: COLOURS.hair,
    outline: points(
      '-9,17 -20,26 -29,34 -33.5,50 -33.5,50 -38.5,37 -37,17 -26,1 -11,-5 -2,-6 16,-5 32,6 39,24 38,39 33.5,50 33.5,50 29,35 17,29 2,25 -9,17 -9,17',
    ),
    lines: strokes(
      1.2,
      '-8,13 7,18 23,22 33,33',
      '-8,8 10,8 26,14 35,26',
      '-9,3 6,-1 23,5',
      '-12,13 -24,21 -33,34',
      '-12,6 -25,10 -34,23',
    ),
  },
  { part: 'head', region: true, outline: symmetrical('0,-4 22,1 35,18 33,33 0,27') },
];

export const EYE: Piece = {
  part: 'eye',
  inlaid: true,
  outline: points('7.5,53.4 11.5,50 17,49 24,52.4 24,52.4 17,55.4 11.5,55 7.5,53.4'),
  fill: COLOURS.white,
  lines: [oval([15.2, 52], [3, 3]), ...strokes(1.8, '7.5,53.4 11.5,49.8 17,48.8 25.5,52.4')],
};

export const HEAD_BACK: Piece[] = [
  {
    fill: COLOURS.hair,
    outline: symmetrical('0,-6 18,-4 33,8 39,28 35,54 27,74 17,86 0,90'),
    lines: bothSides(strokes(1.8, '3,12 22,22 30,46', '2,20 14,42 16,76', '4,6 18,5 30,16', '1,34 4,58 3,82')),
  },
];

export const HAND: Piece[] = [
  {
    part: 'hand',
    outline: points(
      '-12,-9 -12.5,4 -18,19 -21,37 -21,52 -12,57 0,60 12,59.5 20,56 21,43 27,35 28.6,24 21,11 13,2 12,-9',
    ),
    shades: strokes(6, '-10,2 -15,20 -18,44', '16,35 7,25 4,9'),
    lines: strokes(1.2, '17,36 6,27 2,10', '-18,43 -5,44 8,50', '16,41 2,37 -11,30', '-8,3 0,4.5 8,3'),
  },
  ...digits('finger', [
    [[22, 26], 14, 33, -36],
    [[14.6, 50], 11, 44, -11],
    [[4.4, 53], 11, 47, -1],
    [[-5.8, 51], 10.6, 44, 10],
    [[-15.6, 46], 10, 37, 25],
  ]),
];

const HAND_BACK: Piece[] = HAND.map(({ lines, ...piece }) => piece);

export const FOOT: Piece[] = [
  {
    part: 'foot',
    outline: points(
      '-13,-14 -15.5,2 -14,18 -17,40 -22,62 -22,78 -8,83 8,81 20,76 27,66 24,48 18,31 14.5,16 15.5,4 13,-14',
    ),
    shades: strokes(7, '-12,6 -11,22 -14,42 -19,64'),
    lines: strokes(1.2, '-3,24 -6,46 -11,66', '3,28 4,48 3,67', '8,32 13,48 15,63'),
  },
  ...digits('toe', [
    [[-15, 75], 15, 26, 1],
    [[-2.4, 78], 10, 22, -2],
    [[7, 76], 9.4, 20, -5],
    [[15.4, 72], 9, 18, -8],
    [[22.8, 65], 8.6, 17, -8],
  ]),
];

const HEEL: Piece = {
  part: 'foot',
  outline: points('-13,-14 -15.5,2 -13,24 -17,56 -14,80 2,86 20,80 33,66 24,48 15,26 15.5,4 13,-14'),
  lines: strokes(2.4, '9,30 14,56 11,80'),
};

export const FROM_THE_FRONT = { trunk: TRUNK_FRONT, limbs: [ARM_FRONT, LEG_FRONT], hand: HAND, foot: FOOT };
export const FROM_BEHIND = { trunk: TRUNK_BACK, limbs: [ARM_BACK, LEG_BACK], hand: HAND_BACK, foot: [HEEL] };

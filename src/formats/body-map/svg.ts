import { figureSvg, PATTERNS } from './figure.ts';
import { locate } from './locate.ts';
import type { Mark, MarkKind } from './marks.ts';
import { COLOURS, coordinates, distance } from './pen.ts';
import { layOutPins, type Pin } from './pins.ts';
import { ASIDE, HEIGHT, WIDTH } from './plate.ts';

const { paper, roundel, rule, ink, red, violet, steel, white } = COLOURS;

/** Each kind has its own silhouette, 10 in radius, so that none depends on its colour. */
const SYMBOLS: Record<MarkKind, string> = {
  missing: `<circle r="9" fill="${white}" stroke="${ink}" stroke-width="2"/>
<path d="M-6-6L6 6M6-6L-6 6" stroke="${ink}" stroke-width="2.4"/>`,
  nonfunctional: `<path d="M-7-7H7V7H-7z" fill="${white}" stroke="${white}" stroke-width="5"/>
<path d="M-7-7H7V7H-7zM-7 7L7-7M-7 0L0-7M0 7L7 0" fill="none" stroke="${violet}" stroke-width="2.2"/>`,
  wounded: `<path d="M0-11L10 0 0 11-10 0z" fill="${red}" stroke="${white}" stroke-width="1.5"/>`,
  scarred: `<g transform="rotate(25)" stroke-linecap="round"><path d="M0-9V9M-5-4H5M-5 4H5" stroke="${white}" stroke-width="6"/>
<path d="M0-9V9M-5-4H5M-5 4H5" stroke="#7a2e1d" stroke-width="2.6"/></g>`,
  prosthetic: `<circle r="10.5" fill="${white}"/><circle r="4.8" fill="none" stroke="${steel}" stroke-width="4"/>
<circle r="7.64" fill="none" stroke="${steel}" stroke-width="3.6" stroke-dasharray="3.3 2.7"/>`,
};

/** The picture brings its own paper, so it looks the same on Discord's dark and light themes. */
const PAPER = `<path d="M0 0H${WIDTH}V${HEIGHT}H0z" fill="${paper}"/>
<g fill="none" stroke="${rule}"><rect x="6" y="6" width="${WIDTH - 12}" height="${HEIGHT - 12}" stroke-width="2"/>
<rect x="10.5" y="10.5" width="${WIDTH - 21}" height="${HEIGHT - 21}" stroke-width=".6"/></g>
<g fill="${roundel}"><circle cx="300" cy="90" r="72"/><ellipse cx="104" cy="378" rx="54" ry="6"/><ellipse cx="496" cy="378" rx="54" ry="6"/></g>`;

const DISH = `<circle transform="translate(${coordinates(ASIDE.at)})" r="31" fill="${roundel}" stroke="${rule}"/>`;

export function bodySvg(marks: readonly Mark[]): string {
  const located = locate(marks);
  const pins = layOutPins(located);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" stroke-linejoin="round">`,
    `<defs>${PATTERNS}</defs>`,
    PAPER,
    marks.some(({ site }) => !site) ? DISH : '',
    figureSvg(located),
    ...pins.map(leaderSvg),
    ...pins.map(pinSvg),
    '</svg>',
  ].join('');
}

const leaderSvg = ({ centre, radius, pointsAt }: Pin): string =>
  pointsAt && distance(centre, pointsAt) > radius
    ? `<path d="M${coordinates(pointsAt)}L${coordinates(centre)}" stroke="${ink}" stroke-width=".8"/>`
    : '';

const pinSvg = ({ kind, centre, radius }: Pin): string =>
  `<g transform="translate(${coordinates(centre)}) scale(${radius / 10})">${SYMBOLS[kind]}</g>`;

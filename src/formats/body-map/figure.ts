import { canBeLost, holds, type Site } from '../../engine/body.ts';
import type { Located } from './locate.ts';
import { COLOURS, curve, type Point } from './pen.ts';
import { PLACEMENTS, type Placement } from './plate.ts';

type Condition = 'whole' | 'missing' | 'nonfunctional' | 'prosthetic';

/** Hatching for what doesn't work, and riveted plates for what was made. */
export const PATTERNS = `<pattern id="hatching" width="6" height="6" patternUnits="userSpaceOnUse">
<path d="M0 0h6v6H0z" fill="#e9e0f0"/><path d="M-1 7l8-8M-1 1l2-2M5 7l2-2" stroke="${COLOURS.violet}" stroke-width="1.5"/></pattern>
<pattern id="plating" width="5" height="16" patternUnits="userSpaceOnUse">
<path d="M0 0h5v16H0z" fill="#8299a8"/><path d="M0 1h5" stroke="#22384a" stroke-width="2"/>
<path d="M0 3h5" stroke="#cfdde5" stroke-width="2"/><path d="M0 14h5" stroke="#647d8e" stroke-width="4"/>
<circle cx="2.5" cy="6.5" r=".9" fill="#22384a"/></pattern>`;

/** Every piece of the anatomy, each as its injuries have left it. */
export function figureSvg(marks: readonly Located[]): string {
  const ghosts: string[] = [];
  const present: string[] = [];
  for (const placement of PLACEMENTS) {
    const { part, digit, inlaid } = placement.piece;
    const condition = part ? conditionOf({ part, digit, side: placement.side }, marks) : 'whole';
    // What is gone goes underneath, so that its dashes never cross what is left.
    (condition === 'missing' && !inlaid ? ghosts : present).push(pieceSvg(placement, condition));
  }
  return [...ghosts, ...present].join('');
}

function conditionOf(site: Site, marks: readonly Located[]): Condition {
  // One side of a back or a chest gets its pin, but the whole of it isn't hatched.
  const over = marks.filter((mark) => mark.site && mark.site.side === site.side && holds(mark.site, site));
  const gone = over.filter(({ kind }) => kind === 'prosthetic' || (kind === 'missing' && canBeLost(site.part)));
  // The largest loss decides: a wooden hand goes with the arm, and a wooden leg has all its toes.
  const largest = gone.filter((inner) =>
    gone.every((outer) => inner.site && outer.site && holds(inner.site, outer.site)),
  );
  if (largest.some(({ kind }) => kind === 'prosthetic')) return 'prosthetic';
  if (gone.length > 0) return 'missing';
  return over.some(({ kind }) => kind === 'nonfunctional') ? 'nonfunctional' : 'whole';
}

function pieceSvg({ piece, project, weight }: Placement, condition: Condition): string {
  if (piece.region && condition === 'whole') return '';
  const path = (shapes: Point[][] | undefined, paint: string) =>
    shapes ? `<path d="${shapes.map((shape) => curve(shape.map(project))).join('')}" ${paint}/>` : '';
  const outline = (fill: string) =>
    path([piece.outline], `fill="${fill}" stroke="${COLOURS.ink}" stroke-width="${piece.region ? 0 : weight}"`);
  switch (condition) {
    case 'missing':
      return path(
        [piece.outline],
        `fill="${COLOURS.paper}" stroke="${COLOURS.faded}" stroke-width="${weight}" stroke-dasharray="${weight > 1 ? '3 2.4' : '1.6'}"`,
      );
    case 'nonfunctional':
      return outline('url(#hatching)');
    case 'prosthetic':
      return outline('url(#plating)');
    case 'whole':
      return (
        outline(piece.fill ?? COLOURS.body) +
        path(piece.shades, `fill="${COLOURS.shade}" fill-opacity=".26"`) +
        path(piece.lines, `fill="${COLOURS.ink}"`)
      );
  }
}

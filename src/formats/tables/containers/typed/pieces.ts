import { tidy } from '../../../../engine/words.ts';

/** Words that wide gaps set off from the rest of their line. */
export interface Piece {
  text: string;
  start: number;
  end: number;
}

export const piecesOf = (line: string): Piece[] =>
  [...line.replace('\f', '').matchAll(/\S+(?: \S+)*/g)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));

/** Cuts the piece, if there is one, in which a word starts at this place. */
export const splitAt = (pieces: Piece[], at = 0): Piece[] =>
  pieces.flatMap((piece) => {
    const { text, start, end } = piece;
    if (text[at - start - 1] !== ' ') return piece;
    return [
      { text: text.slice(0, at - start - 1), start, end: at - 1 },
      { text: text.slice(at - start), start: at, end },
    ];
  });

const middleOf = ({ start, end }: Piece): number => (start + end) / 2;

/** A header may be centred, so each column starts where most of the words under it do. */
export function startsUnder(header: Piece[], lines: Piece[][]): number[] {
  const counts = new Map<number, number>();
  for (const { start } of lines.flat()) counts.set(start, (counts.get(start) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).map(([start]) => start);
  return header.map((name, column) => {
    const left = header[column - 1];
    return left ? (commonest.find((start) => start > middleOf(left) && start <= middleOf(name)) ?? name.start) : 0;
  });
}

/** A line's words in each column. */
export function cellsOf(pieces: Piece[], starts: number[]): string[] {
  const cells = starts.map(() => '');
  for (const piece of starts.reduce((all, start) => splitAt(all, gapNear(start, all)), pieces)) {
    const column = starts.findLastIndex((start) => start <= middleOf(piece));
    cells[Math.max(column, 0)] += ` ${piece.text}`;
  }
  return cells.map(tidy);
}

/** A cell that fills its column has only one space after it, at about the place where the next starts. */
function gapNear(place: number, pieces: Piece[]): number | undefined {
  const piece = pieces.find(({ start, end }) => place > start + 3 && place < end);
  const letterAt = (at: number) => piece?.text.charAt(at - piece.start) ?? '';
  const leeway = piece && piece.end - place > 3 ? [0, -1, 1, -2, 2, -3, 3] : [0];
  const words = leeway.map((off) => place + off).filter((at) => letterAt(at - 1) === ' ');
  return words.find((at) => at === place || /\P{Ll}/u.test(letterAt(at))) ?? words[0];
}

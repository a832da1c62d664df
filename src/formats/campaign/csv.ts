import Papa from 'papaparse';
import { type Line, linkTo } from '../../engine/journal.ts';
import type { ExportFormat } from './write.ts';

// Papa's own pattern for formulas misses a cell with a line break in it.
const row = (cells: (string | null)[]) => `${Papa.unparse([cells], { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;

/** A card's lines run together in one cell, so each needs its full stop. */
function sentenceOf({ text, secret, mention }: Line): string[] {
  const words = [secret ?? text, mention].filter(Boolean).join(' ');
  return words ? [/[.:!?…]$/.test(words) ? words : `${words}.`] : [];
}

/** The log as a DM sees it. The byte-order mark makes Excel read it as UTF-8. */
export const csv: ExportFormat = {
  extension: 'csv',
  head: () => [`\ufeff${row(['Time (UTC)', 'Character', 'Action', 'What happened', 'Note', 'By', 'Undone', 'Link'])}`],
  entry: ({ at, characterName, title, lines, note, userName, undone, post }) =>
    row([
      new Date(at).toISOString().slice(0, 19).replace('T', ' '),
      characterName,
      title,
      lines.flatMap(sentenceOf).join(' '),
      note,
      userName,
      undone ? 'yes' : null,
      post && linkTo(post),
    ]),
  tail: () => '',
};

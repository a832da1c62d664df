import { type Lines, writeRows } from './cuts.ts';
import { ruledFrom } from './ruled.ts';
import { spacedFrom } from './spaced.ts';
import { stackedFrom } from './stacked.ts';

/** Undoes what a printed page does to its text. */
export const withPrintUndone = (lines: string[]): Lines =>
  withNamesAfterRolls(withRangesWhole(withoutHeadersInRows(withColumnsRead(withoutRunningTitles(lines)))));

const CHAPTER = String.raw`(?:CHAPTER|PART|APPENDIX) (?:\d+|[A-Z]|[IVX]+)\b\P{Ll}{0,70}`;
/** A chapter's title beside a page number, and a shop's watermark. */
const PAGE_FOOT = new RegExp(
  String.raw`^\d{1,3} ${CHAPTER}$|^${CHAPTER} \d{2,3}$|^.{1,60}\(Order #\d+\) *$|^Not for resale\b|^Page \d+ of \d+$|https?://\S+ \d+/\d+$`,
  'u',
);

/** A book's title and page number, which a copy of its text has at every page break, even in mid-sentence. */
function withoutRunningTitles(lines: string[]): Lines {
  const titleOf = (line: string) => /^(\p{Lu}[\p{Lu}'’ ]{9,60}) \d{2,3} *$/u.exec(line)?.[1] ?? '';
  // On the facing page, the number comes first.
  const titles = lines.map((line) => titleOf(line.replace(/^(\d{2,3}) (.*)/, '$2 $1')));
  const isFoot = lines.map((line) => PAGE_FOOT.test(line));
  const besideFeet = lines.filter((line, at) => (isFoot[at - 1] || isFoot[at + 1]) && /\p{L}$/u.test(line));
  const seen = [...titles.filter(Boolean).slice(0, 100), ...besideFeet.slice(0, 100)];
  const repeated = new Set(seen.filter((title, at) => seen.indexOf(title) < at));
  return lines.map((line, at) => (isFoot[at] || repeated.has(titleOf(line)) || repeated.has(line) ? undefined : line));
}

function withColumnsRead(lines: Lines): Lines {
  const read = [...lines];
  for (let at = 0; at < lines.length; at++) {
    const stretch = ruledFrom(lines, at) ?? spacedFrom(lines, at) ?? stackedFrom(lines, at);
    if (!stretch) continue;
    writeRows(stretch, read);
    at = stretch.last;
  }
  return read;
}

/** Where a page ends in the middle of a row, the header comes again in the middle of its words. */
function withoutHeadersInRows(lines: Lines): Lines {
  let header: string | undefined;
  return lines.map((line, at) => {
    if (line?.trim() === header && /^\s*[\p{L}(]/u.test(lines[at + 1] ?? '')) return undefined;
    if (line && HEADER.test(line.trim())) header = line.trim();
    return line;
  });
}

/** A narrow column wraps its range too: `11- Your speed is`, then `12 halved.` */
function withRangesWhole(lines: Lines): Lines {
  const whole = [...lines];
  for (const [at, line = ''] of lines.entries()) {
    const [, low, start] = /^(\d{1,2})[-–] (.+)/.exec(line) ?? [];
    const [, high, rest] = (low && /^(\d{1,3}) ([^-–—].*)/.exec(lines[at + 1] ?? '')) || [];
    if (Number(high) > Number(low)) whole.splice(at, 2, `${low}-${high} ${start} ${rest}`, undefined);
  }
  return whole;
}

const HEADER = /^\d?d\d+ \p{Lu}/u;
const NAME = /^\p{Lu}[\p{L}' ]{2,40}\.$/u;
const ROLL = /^\d{1,3}(?:[-–]\d{1,3})? (?=\p{Lu})/u;

/** A roll that is set lower than its row comes after the name: `Limp.`, then `4 You hobble.` The first row shows it. */
function withNamesAfterRolls(lines: Lines): Lines {
  const moved = [...lines];
  let isRaised = false;
  for (const [at, line = ''] of lines.entries()) {
    const [header = '', name = ''] = [lines[at - 2], lines[at - 1]];
    const roll = ROLL.exec(line)?.[0];
    if (roll && HEADER.test(name)) isRaised = false;
    if (!roll || !NAME.test(name)) continue;
    isRaised ||= HEADER.test(header) && !/^Roll /.test(name);
    if (isRaised) moved.splice(at - 1, 2, undefined, `${roll}${name} ${line.slice(roll.length)}`);
  }
  return moved;
}

/** MediaWiki's tables open with `{|`. DokuWiki and Wikidot have pipe tables with marks of their own. */
export const isWiki = (text: string): boolean => /^(?:\{\||\^ .*\^ *$|\|\|~|={2,6}[^=\n]+={2,6} *$)/m.test(text);

const ATTRIBUTES = /^\s*((?:[\w-]+ ?= ?(?:"[^"]*"|[^\s|"]+)\s*)+)\|(?!\|)/;

/** A wiki's source as Markdown with HTML tables, line for line. */
export function wikiAsMarkdown(wiki: string): string {
  let depth = 0;
  let item = 0;
  const lines = wiki.split('\n').map((typed) => {
    const line = withInlineMarks(typed.trim());
    item = /^#(?![#*:])/.test(line) ? item + 1 : 0;
    if (line.startsWith('{|')) {
      depth++;
      return '<table>';
    }
    if (depth && line.startsWith('|}')) {
      depth--;
      return '</table>';
    }
    if (depth) return inTable(line);
    if (item) return `${item}. ${line.slice(1)}`;
    if (/^(?:\^|\|(?!\|))/.test(line)) return line.replaceAll('^', '|');
    if (line.startsWith('||')) return line.replace(/\|\|[~=]?/g, '|');
    const [, marks, title] = /^(={1,6})([^=]+)=+$/.exec(line) ?? /^(\+{1,6}) (.+)/.exec(line) ?? [];
    return marks ? `${'#'.repeat(marks.length)} ${title}` : line.replace(/^[*:]+(?!\*)(?!.*\*\*)|^;/, '- ');
  });
  return lines.join('\n');
}

const withInlineMarks = (line: string): string =>
  line
    .replace(/<ref\b[^<>]*(?:\/>|>[^<]*<\/ref>)/g, '')
    .replace(/\[\[(?:[^[\]|]{1,200}\|)?(?!\d*d\d)([^[\]]{1,200})\]\]/g, '$1')
    .replace(/\[https?:[^\s[\]]+ ([^[\]]{1,200})\]/g, '$1')
    .replace(/\{\{(?:[^{}|]{0,200}\|){0,9}([^{}|]{0,200})\}\}/g, '$1')
    .replace(/'{3,5}([^']{1,200}(?:'[^']{1,200})?)'{3,5}/g, '<b>$1</b>')
    .replace(/''|%%|(?<!:)\/\//g, '');

function inTable(line: string): string {
  if (line.startsWith('|-')) return '<tr>';
  if (line.startsWith('|+')) return `<caption>${line.slice(2).replace(ATTRIBUTES, '')}</caption>`;
  if (!/^[|!]/.test(line)) return `<br>${line.replace(/^\*+/, '')}`;
  const cells = line.slice(1).split(/\|\||!!/);
  return cells.map((cell) => `<td ${ATTRIBUTES.exec(cell)?.[1] ?? ''}>${cell.replace(ATTRIBUTES, '')}`).join('');
}

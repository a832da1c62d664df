import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';

type Rule = (typeof rulesExtended)[string];
export type MarkdownNode = ReturnType<typeof parse>[number];

const LIST = /^ *(?:[-*]|\d+\.) +\S.*(?:\n(?: *(?:[-*]|\d+\.) +| +)\S.*)*\n?/;
const BULLET = /^ *(?:[-*]|\d+\.) +/;

/** A rule that applies only where a line starts. */
function lineRule(pattern: RegExp, read: Rule['parse']): Rule {
  return { order: 0, parse: read, match: (source, _, before) => (/^$|\n$/.test(before) ? pattern.exec(source) : null) };
}

/** Each item is its own line and the lines indented further than that, which may hold a list in turn. */
function itemsOf(list: string): string[] {
  const depth = list.search(/\S/);
  const starts = new RegExp(`\\n(?= {0,${depth}}\\S)`);
  return list
    .trimEnd()
    .split(starts)
    .map((item) => item.replace(BULLET, ''));
}

// The library has no lists, and misses a heading or subtext that comes straight after another.
const parse = SimpleMarkdown.parserFor({
  ...rulesExtended,
  heading: lineRule(/^(#{1,3}) +(.+)\n?/, ([, marks = '', line = ''], nested, state) => ({
    level: marks.length,
    content: nested(line, state),
  })),
  subtext: lineRule(/^-# +(.+)\n?/, ([, line = ''], nested, state) => ({ content: nested(line, state) })),
  list: lineRule(LIST, ([list = ''], nested, state) => ({
    start: /^ *(\d+)/.exec(list)?.[1],
    items: itemsOf(list).map((item) => nested(item, { ...state, prevCapture: null })),
  })),
});

export const parseMarkdown = (text: string): MarkdownNode[] => parse(text, { inline: true });

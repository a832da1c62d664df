import { type ComponentChildren, h } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Named, View } from '../../protocol.ts';
import { useTable } from '../table.ts';
import { Link } from './link.tsx';
import { type MarkdownNode, parseMarkdown } from './parse.ts';
import { formatTime } from './time.ts';

const WRAPPERS: Record<string, string> = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
  blockQuote: 'blockquote',
  subtext: 'small',
};

/** Discord's Markdown, drawn as elements. No text is ever handed to the browser as HTML. */
export function Markdown({ text }: { text: string }) {
  const { view } = useTable();
  const nodes = useMemo(() => parseMarkdown(text.trim()), [text]);
  return <div class="markdown">{drawAll(nodes, view)}</div>;
}

function drawAll(nodes: MarkdownNode[], view: View): ComponentChildren[] {
  // A code block ends its own line.
  return nodes.map((node, index) =>
    node.type === 'br' && nodes[index - 1]?.type === 'codeBlock' ? null : draw(node, view),
  );
}

function draw(node: MarkdownNode, view: View): ComponentChildren {
  const inside = Array.isArray(node.content) ? drawAll(node.content, view) : node.content;
  const wrapper = WRAPPERS[node.type];
  if (wrapper) return h(wrapper, null, inside);

  switch (node.type) {
    case 'br':
    case 'newline':
      return '\n';
    case 'inlineCode':
      return <code>{inside}</code>;
    case 'codeBlock':
      return <pre>{inside}</pre>;
    case 'heading':
      return h(`h${node.level + 2}`, null, inside);
    case 'list': {
      const items = node.items.map((item: MarkdownNode[]) => h('li', null, drawAll(item, view)));
      return node.start ? <ol start={Number(node.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case 'spoiler':
      return (
        <button type="button" class="spoiler" onClick={({ currentTarget }) => currentTarget.classList.add('told')}>
          {inside}
        </button>
      );
    case 'link':
    case 'url':
    case 'autolink':
      return <Link to={node.target}>{inside}</Link>;
    case 'user':
      return mention('@', nameOf([...view.members, view.bot], node.id));
    case 'role':
      return mention('@', nameOf(view.roles, node.id).replace(/^@/, ''));
    case 'channel':
      return mention('#', nameOf(view.channels, node.id));
    case 'everyone':
    case 'here':
      return mention('@', node.type);
    case 'slashCommand':
      return mention('/', node.fullName);
    case 'timestamp': {
      const date = new Date(node.timestamp * 1000);
      return <time title={formatTime(date, 'F')}>{formatTime(date, node.format)}</time>;
    }
    case 'emoji':
      return `:${node.name}:`;
    case 'twemoji':
      return node.name;
    default:
      return inside;
  }
}

const nameOf = (all: Named[], wanted: string) => all.find(({ id }) => id === wanted)?.name ?? 'unknown';

const mention = (mark: string, name: string) => <span class="mention">{mark + name}</span>;

import type { ComponentChildren } from 'preact';
import { useTable } from '../table.ts';

const TO_A_POST = /^https:\/\/discord\.com\/channels\/\d+\/(\d+)(?:\/(\d+))?$/;

/** Only web addresses become links. One to a post on this server scrolls there, as it would in Discord. */
export function Link({ to, children, class: look }: { to: string; children: ComponentChildren; class?: string }) {
  const { view, seek } = useTable();
  const [, channelId = '', postId = ''] = TO_A_POST.exec(to) ?? [];
  if (view.channels.some(({ id }) => id === channelId)) {
    const follow = (event: Event) => {
      event.preventDefault();
      seek(channelId, postId);
    };
    return (
      <a class={look} href={`#post-${postId}`} onClick={follow}>
        {children}
      </a>
    );
  }
  if (!/^https?:\/\//i.test(to)) return <>{children}</>;
  return (
    <a class={look} href={to} title={to} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Post } from '../../protocol.ts';
import { useName } from '../avatar.tsx';
import { useTable } from '../table.ts';
import { PostItem } from './post.tsx';

export function Channel() {
  const { view, sought } = useTable();
  const channel = view.channels.find(({ id }) => id === view.seat.channelId);
  const viewer = useName(view.seat.memberId);
  useScrollToNews(view.posts);
  useLayoutEffect(() => {
    if (sought && channel) reveal(sought.postId);
  }, [sought, channel?.id]);

  return (
    <main class="channel">
      <div role="log" aria-label={`Messages that ${viewer} sees`}>
        <div class="welcome">
          <span class="hash" aria-hidden="true">
            #
          </span>
          <h2>Welcome to #{channel?.name}</h2>
          <p>{channel?.topic}</p>
        </div>
        {view.posts.map((post) => (
          <PostItem key={post.id} post={post} />
        ))}
      </div>
    </main>
  );
}

/**
 * Shows the newest post that has arrived or changed. Discord wouldn't scroll up to an edit, but here
 * a suggestion may have pressed a button that is out of sight.
 */
function useScrollToNews(posts: Post[]): void {
  const seen = useRef(new Map<string, string>());
  useLayoutEffect(() => {
    const looks = new Map(posts.map(({ id, content, embeds, rows }) => [id, JSON.stringify([content, embeds, rows])]));
    const news = posts.findLast(({ id }) => seen.current.get(id) !== looks.get(id));
    seen.current = looks;
    if (news) reveal(news.id);
  }, [posts]);
}

function reveal(postId: string): void {
  const post = document.getElementById(`post-${postId}`);
  // The channel scrolls from its foot, where it stays put while pictures load.
  if (post?.matches(':last-child')) post.closest('main')?.scrollTo({ top: 0 });
  else post?.scrollIntoView({ block: 'nearest' });
}

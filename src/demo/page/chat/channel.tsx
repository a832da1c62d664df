import { useName } from '../avatar.tsx';
import { useTable } from '../table.ts';
import { PostItem } from './post.tsx';
import { useScrollToNews } from './scroll.ts';

export function Channel() {
  const { view } = useTable();
  const channel = view.channels.find(({ id }) => id === view.seat.channelId);
  const viewer = useName(view.seat.memberId);
  const keepInSight = useScrollToNews();

  return (
    <main key={channel?.id} class="channel" onLoadCapture={({ target }) => isPicture(target) && keepInSight()}>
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

/** As against an avatar, whose size is known before it loads. */
const isPicture = (target: EventTarget | null) => target instanceof Element && target.matches('a > img');

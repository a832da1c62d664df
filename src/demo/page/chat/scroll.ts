import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Post } from '../../protocol.ts';
import { useTable } from '../table.ts';

/**
 * Keeps in sight the newest post that has arrived or changed, or the one that a link led to. Discord
 * wouldn't scroll up to an edit, but here a suggestion may have pressed a button that is out of sight.
 * Call the result when a picture loads, since that moves things.
 */
export function useScrollToNews(): () => void {
  const { view, sought } = useTable();
  const seen = useRef(new Map<string, string>());
  const watched = useRef<Post | undefined>(undefined);

  const reveal = () => {
    const post = watched.current;
    // When it is too tall to fit, a private reply is read from its top, and a public card has its news at the foot.
    if (post) document.getElementById(`post-${post.id}`)?.scrollIntoView({ block: post.ephemeral ? 'start' : 'end' });
  };
  const watch = (post?: Post) => {
    if (!post) return;
    watched.current = post;
    reveal();
  };

  useLayoutEffect(() => {
    const changed = view.posts.filter((post) => seen.current.get(post.id) !== lookOf(post));
    for (const post of changed) seen.current.set(post.id, lookOf(post));
    watch(changed.findLast((post) => !isAside(post)));
  }, [view.posts]);

  useLayoutEffect(() => watch(view.posts.find(({ id }) => id === sought?.postId)), [sought, view.seat.channelId]);

  return reveal;
}

const lookOf = ({ content, embeds, rows }: Post): string => JSON.stringify([content, embeds, rows]);

/** A bare line after a redraw, such as a ping, mustn't pull the eye from the card. */
const isAside = ({ ephemeral, usage, embeds, rows, attachments }: Post): boolean =>
  !ephemeral && !usage && embeds.length + rows.length + attachments.length === 0;

import type { AvraeView } from '../../app/views/avrae.ts';
import type { Message } from './message.ts';
import { button, buttonRows, embed, say } from './message.ts';

/** The block is the whole of the message's text, since a phone can't copy from an embed. */
export function avraeCard({ block, page, hasMore }: AvraeView, idFor: (page: number) => string): Message {
  if (!block) return say('There is nothing to tell Avrae: no injury has any effect in a fight.');
  const advice =
    'Paste this once everyone is in initiative. The effects end with the fight; `!i re "Name" "Effect"` removes one sooner.';
  return {
    content: `\`\`\`\n${block}\n\`\`\``,
    embeds: [
      embed({
        title: page || hasMore ? `For Avrae, block ${page + 1}` : 'For Avrae',
        colour: 'plain',
        description: advice,
      }),
    ],
    components: buttonRows([hasMore && button(idFor(page + 1), 'Next block')]),
  };
}

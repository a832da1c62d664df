import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';
import type { Visit } from '../app/session.ts';
import type { Answerer, Audience } from './answerer.ts';
import { type Message, say } from './cards/message.ts';
import type { Courier } from './courier.ts';
import { whetherSaved } from './failures.ts';
import type { Reply } from './reply.ts';

/** Sends a reply's messages in order, and links the log to the one that tells the story. A failure is thrown. */
export async function deliver(reply: Reply, answerer: Answerer, courier: Courier, visit?: Visit): Promise<void> {
  if (reply.form) return answerer.openForm(reply.form);
  const queue: [Audience, Message | undefined][] = [
    ['redraw', reply.redraw],
    ['private', reply.private],
    ['public', reply.public],
    ['public', reply.nudge],
    ['private', reply.aside],
  ];
  // After a question, the redraw is of the private question itself.
  const isAnswer = visit && Object.keys(visit.answers).length > 0;
  let untold = visit?.saved && (reply.public ?? (isAnswer ? undefined : reply.redraw));
  let hasSentAny = false;
  try {
    for (const [audience, message] of queue) {
      if (!message) continue;
      const messageId = await answerer.send(audience, message);
      hasSentAny = true;
      if (message !== untold) continue;
      untold = undefined;
      link(visit, messageId);
    }
  } catch (error) {
    const isTooLate = error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownInteraction;
    await Promise.allSettled([
      !hasSentAny && !isTooLate && answerer.send('private', apology(visit)),
      // The action is saved, so the table should still see what happened.
      visit &&
        untold &&
        courier.post(channelOf(visit), untold, visit.caller.interactionId).then((id) => link(visit, id)),
    ]);
    throw error;
  }
}

const channelOf = ({ caller }: Visit) => caller.places[0] as string;

function link(visit: Visit | undefined, messageId: string | undefined): void {
  if (visit?.saved && messageId) {
    visit.store.log.linkLater(visit.saved, `${visit.caller.guildId}/${channelOf(visit)}/${messageId}`);
  }
}

const apology = (visit?: Visit) => say(`Discord wouldn't take my answer. ${whetherSaved(visit?.saved !== undefined)}`);

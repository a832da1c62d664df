import {
  type APIChatInputApplicationCommandInteractionData,
  type APIInteraction,
  type Client,
  InteractionType,
} from 'discord.js';
import type { Logger } from 'pino';
import { AlreadyDone, type Store, type Visit } from '../app/session.ts';
import type { Dice } from '../engine/dice.ts';
import { Answerer } from './answerer.ts';
import { say } from './cards/message.ts';
import type { Courier } from './courier.ts';
import { deliver } from './deliver.ts';
import { explain, loggable } from './failures.ts';
import { callerOf, type GuildInteraction, isInGuild } from './interaction.ts';
import type { Reply } from './reply.ts';
import { route, suggestions } from './router.ts';

/** Slow work is deferred after this long, which leaves most of Discord's 3 seconds for the network. */
const DEFER_AFTER_MS = 800;

export interface Host {
  client: Client;
  store: Store;
  dice: Dice;
  logger: Logger;
  courier: Courier;
  /** The ids of the interactions being answered. */
  inHand: Set<string>;
}

/** The one error boundary. Whatever happens, the caller hears something, and the bot stays up. */
export async function handleInteraction(host: Host, interaction: APIInteraction): Promise<void> {
  // A second delivery would answer first, with "done already", and displace the real reply.
  if (host.inHand.has(interaction.id)) return;
  host.inHand.add(interaction.id);
  const answerer = new Answerer(host.client.rest, interaction, host.logger);
  try {
    if (!isInGuild(interaction)) {
      await answerer.send('private', say('Sawbones works in servers only. Use it in a channel of your game.'));
    } else if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      const data = interaction.data as APIChatInputApplicationCommandInteractionData;
      await answerer.suggest(await suggestions(await visitOf(host, interaction), data));
    } else await respond(host, interaction, answerer);
  } catch (error) {
    host.logger.warn({ error: loggable(error) }, 'An answer could not be delivered');
  } finally {
    host.inHand.delete(interaction.id);
  }
}

async function visitOf({ client, store, dice }: Host, interaction: GuildInteraction): Promise<Visit> {
  return { store, dice, caller: await callerOf(client, interaction), answers: {}, replay: [] };
}

async function respond(host: Host, interaction: GuildInteraction, answerer: Answerer): Promise<void> {
  let visit: Visit | undefined;
  let timer: NodeJS.Timeout | undefined;
  const attempt = async (work: () => Promise<Reply>): Promise<Reply> => {
    try {
      return await work();
    } catch (error) {
      if (error instanceof AlreadyDone) return { private: say('That has been done already. /injury log shows it.') };
      return { private: say(explain(error, visit?.saved !== undefined, host.logger)) };
    } finally {
      clearTimeout(timer);
    }
  };

  let reply = await attempt(async () => {
    visit = await visitOf(host, interaction);
    return route(visit, interaction, (audience) => {
      timer = setTimeout(() => answerer.defer(audience), DEFER_AFTER_MS);
    });
  });
  try {
    await deliver(reply, answerer, host.courier, visit);
  } finally {
    // Only now, so that the copy can link to the post.
    if (visit?.saved?.isForLogChannel) host.courier.deliverLog(visit.saved.campaignId);
  }
  if (reply.improved) await answerer.editAnswer(await reply.improved());
  if (reply.afterwards) {
    reply = await attempt(reply.afterwards);
    await deliver(reply, answerer, host.courier, visit);
  }
}

import {
  type APIChatInputApplicationCommandInteractionData,
  type APIInteractionDataResolved,
  InteractionType,
} from 'discord.js';
import { takeLogTrouble } from '../app/campaigns/log-channel.ts';
import { transactInSteps } from '../app/long-actions.ts';
import { requireDm } from '../app/permissions.ts';
import { keepQuestion, pendingQuestion, Question } from '../app/questions.ts';
import { patiently, type Session, transact, type Visit } from '../app/session.ts';
import { Refusal, refuse } from '../engine/refusal.ts';
import { clip } from '../engine/words.ts';
import { newCharacterForm } from './cards/forms.ts';
import { customId } from './cards/ids.ts';
import { say } from './cards/message.ts';
import { questionCard } from './cards/question.ts';
import { COMMANDS } from './commands/index.ts';
import { CONTROLS } from './controls/index.ts';
import { type GuildInteraction, typedCommand, useOf } from './interaction.ts';
import type { Reply } from './reply.ts';
import type { Command, Route, Use, Venue } from './route.ts';

/** What to run. It is plain data, so that it can wait with a question. */
interface Request {
  route: string;
  input: object;
}

/** Tells the caller of the router that an answer may be slow, and of which kind it will be. */
export type Slow = (audience: 'redraw' | 'private') => void;

const commands = new Map(COMMANDS.map((command) => [`/${command.name}`, command]));
const routes = new Map<string, Route<never>>([
  ...commands,
  ...CONTROLS.map((control) => [control.name, control] as const),
]);

const unknown = () => refuse('This version of Sawbones has no such command or button. Reload Discord, and see /help.');

/** Works out the reply to a command, a press or a form. A refusal is thrown. */
export async function route(visit: Visit, interaction: GuildInteraction, slow: Slow): Promise<Reply> {
  const venue = { uploadLimit: interaction.attachment_size_limit };
  if (interaction.type === InteractionType.ApplicationCommand) {
    const data = interaction.data as APIChatInputApplicationCommandInteractionData;
    return perform(visit, requestFrom(data, data.resolved), venue, () => slow('private'));
  }
  if (interaction.type !== InteractionType.MessageComponent && interaction.type !== InteractionType.ModalSubmit) {
    return unknown();
  }
  const use = useOf(interaction);
  if (use.name === 'question') return answer(visit, use as Use<'question'>, venue, () => slow('redraw'));
  visit.campaignId = use.campaignId;
  return perform(visit, { route: use.name, input: use }, venue, () => slow('private'));
}

export async function suggestions(visit: Visit, data: APIChatInputApplicationCommandInteractionData) {
  const { path, raw, focused = '' } = typedCommand(data);
  const command = commands.get(`/${path}`);
  const suggest = (session: Session) => command?.options[focused]?.suggest?.(session, String(raw[focused]), raw) ?? [];
  try {
    const choices = await transact(visit, suggest);
    return choices.map((choice) =>
      typeof choice === 'string' ? { name: clip(choice, 100), value: clip(choice, 100) } : choice,
    );
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

function requestFrom(
  data: APIChatInputApplicationCommandInteractionData,
  resolved: APIInteractionDataResolved = {},
): Request {
  const { path, raw } = typedCommand(data);
  const { options } = commands.get(`/${path}`) ?? unknown();
  const input = Object.entries(raw).map(([name, value]) => [
    name,
    (options[name] ?? unknown()).read(value, { name, ...resolved }),
  ]);
  return { route: `/${path}`, input: Object.fromEntries(input) };
}

function requireStanding(session: Session, { route: name, input }: Request, { isDmOnly }: Route): void {
  const options: Command['options'] = commands.get(name)?.options ?? {};
  if (isDmOnly) requireDm(session, commands.has(name) ? `use ${name}` : 'use that');
  for (const [option, value] of Object.entries(input)) {
    if (value !== false && options[option]?.isDmOnly) requireDm(session, `give the ${option} option`);
  }
}

/** `before` runs in the action's first transaction. */
async function perform(
  visit: Visit,
  request: Request,
  venue: Venue,
  slow: () => void,
  before = () => {},
): Promise<Reply> {
  const { store } = visit;
  const handler = routes.get(request.route) ?? unknown();
  const input = request.input as never;
  visit.guard = (session) => requireStanding(session, request, handler);
  try {
    if ('run' in handler) {
      return await transact(visit, (session) => {
        before();
        return withLogTrouble(session, handler.run(session, input));
      });
    }
    if ('steps' in handler) {
      const steps = function* (session: Session) {
        return withLogTrouble(session, yield* handler.steps(session, input));
      };
      return await transactInSteps(visit, { steps, beforeSaving: before, onLong: slow });
    }
    await transact(visit, before);
    slow();
    return await handler.work(visit, input, venue);
  } catch (error) {
    if (!(error instanceof Question)) throw error;
    await patiently(store, () => {
      if (!('work' in handler)) before();
      keepQuestion(store, error, request);
    });
    return { private: questionCard(error) };
  }
}

function withLogTrouble(session: Session, reply: Reply): Reply {
  const trouble = !reply.aside && takeLogTrouble(session);
  return trouble ? { ...reply, aside: say(trouble) } : reply;
}

/** Runs the action that raised a question again, with its answer. The question's own message shows what came of it. */
async function answer(
  visit: Visit,
  { args: [act, choice], text: id, picked, fields, campaignId }: Use<'question'>,
  venue: Venue,
  slow: () => void,
): Promise<Reply> {
  const { store, caller } = visit;
  const { request, answers, replay, key, basis, carry, ...pending } = pendingQuestion<Request>(store, caller, id);
  const spend = () => {
    pendingQuestion(store, caller, id);
    store.questions.remove(id);
  };
  if (act === 'form' || act === 'form and player') {
    return {
      form: newCharacterForm(customId('question', campaignId, ['answer', choice], id), act === 'form and player'),
    };
  }
  if (act === 'cancel') {
    await patiently(store, spend);
    return { redraw: say('Nothing was changed.') };
  }

  visit.campaignId = pending.campaignId;
  visit.replay = replay;
  visit.answers = { ...answers, [key]: { value: picked ?? String(choice), fields, basis, carry } };
  const { redraw, private: mine, ...reply } = await perform(visit, request, venue, slow, spend);
  // The card that was first pressed can't be redrawn from here, so a fresh one is posted.
  return { ...reply, redraw: mine ?? say('Done.'), public: reply.public ?? redraw };
}

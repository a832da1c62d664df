import type { Dice } from '../engine/dice.ts';
import { refuse } from '../engine/refusal.ts';
import type { Character } from '../engine/state.ts';
import { NEWEST } from '../store/log.ts';
import { hashOf } from '../store/sql.ts';
import type { Caller, Session, Store } from './session.ts';

// An action that needs an answer throws a Question, which rolls its transaction back. The answer runs the whole action
// again, with the same dice, so that it is authorised and decided afresh.

const QUESTION_LIFE_MS = 60 * 60 * 1000;

export interface Choice {
  value: string;
  label: string;
  isGrave?: boolean;
  /** Answered with a short form: a new character's numbers, and of a DM the player too. */
  form?: 'numbers' | 'numbers and player';
}

export interface Prompt {
  /** Tells an action's questions apart. */
  key: string;
  text: string;
  details?: string[];
  /** Shown with the question, in whatever form the asker draws. */
  preview?: unknown;
  choices: Choice[];
  asMenu?: boolean;
  cancelLabel?: string;
  /** Besides the words: what must stay the same for the answer to hold. */
  basis?: unknown;
  /** Kept with the question and handed back, when it would be costly to get again. */
  carry?: unknown;
}

export interface Answer {
  value: string;
  fields?: Record<string, string>;
  basis: string;
  carry?: unknown;
}

export type Answers = Record<string, Answer>;

/** Each die rolled: its faces, and what it showed. */
export type Tape = [faces: number, value: number][];

export class Question extends Error {
  constructor(
    readonly session: Session,
    readonly prompt: Prompt,
    readonly basis: string,
  ) {
    super(prompt.key);
  }

  get isAskedAgain(): boolean {
    return this.prompt.key in this.session.answers;
  }
}

export function ask(session: Session, prompt: Prompt): Answer {
  const basis = hashOf([prompt.text, prompt.details, prompt.preview, prompt.choices, prompt.basis]);
  const answer = session.answers[prompt.key];
  if (answer?.basis === basis && prompt.choices.some(({ value }) => value === answer.value)) return answer;
  throw new Question(session, prompt, basis);
}

export function confirm(session: Session, label: string, prompt: Omit<Prompt, 'key' | 'choices'>): void {
  ask(session, { ...prompt, key: 'confirm', choices: [{ value: 'yes', label, isGrave: true }] });
}

export function choose<T>(
  session: Session,
  key: string,
  text: string,
  options: readonly T[],
  labelOf: (option: T) => string,
): T {
  const choices = options.map((option, index) => ({ value: String(index), label: labelOf(option) }));
  return options[Number(ask(session, { key, text, choices, asMenu: true }).value)] as T;
}

/** Changes whenever something happens to a character, or, with none given, in the campaign. */
export const versionOf = ({ store, campaign }: Session, character?: Character): number =>
  store.log.page(campaign.id, character?.id ?? null, NEWEST, 1)[0]?.id ?? 0;

export function taped(source: Dice, replay: Tape): { dice: Dice; tape: Tape } {
  const tape: Tape = [];
  const dice: Dice = (faces) => {
    const earlier = replay[tape.length];
    const value = earlier?.[0] === faces ? earlier[1] : source(faces);
    tape.push([faces, value]);
    return value;
  };
  return { dice, tape };
}

/** A question as it waits. `request` is whatever the asker needs to run the action again. */
export interface Pending<Request> {
  request: Request;
  answers: Answers;
  replay: Tape;
  key: string;
  basis: string;
  carry?: unknown;
}

/** Stores a question under the id of the interaction that raised it. */
export function keepQuestion<Request>(store: Store, { session, prompt, basis }: Question, request: Request): void {
  const { caller, campaign, answers, tape, now } = session;
  const pending: Pending<Request> = { request, answers, replay: tape, key: prompt.key, basis, carry: prompt.carry };
  store.questions.expire(now);
  store.questions.put({
    id: caller.interactionId,
    campaignId: campaign.id,
    userId: caller.userId,
    expiresAt: now + QUESTION_LIFE_MS,
    pending,
  });
}

export function pendingQuestion<Request>(
  store: Store,
  caller: Caller,
  id: string,
): Pending<Request> & { campaignId: number } {
  const row = store.questions.byId(id, Date.now());
  if (!row) {
    refuse('That question has been answered already, or has expired. If you still want to, run the command again.');
  }
  if (row.userId !== caller.userId) refuse('That question was put to someone else. Run the command yourself.');
  return { ...(row.pending as Pending<Request>), campaignId: row.campaignId };
}

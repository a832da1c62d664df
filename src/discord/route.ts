import type { Session, Visit } from '../app/session.ts';
import type { Steps } from '../steps.ts';
import type { Id, Ids } from './cards/ids.ts';
import type { Options, Values } from './options.ts';
import type { Reply } from './reply.ts';

/** What Discord tells us about where a reply will go. */
export interface Venue {
  uploadLimit: number;
}

type Handler<Input> =
  /** Runs inside one transaction. */
  | { run(session: Session, input: Input): Reply }
  /** Saved in one transaction too, but can be paused on the way, since it may cover a whole campaign. */
  | { steps(session: Session, input: Input): Steps<Reply> }
  /** For a download or a large file: it makes its own transactions, and its answer is deferred if it is slow. */
  | { work(visit: Visit, input: Input, venue: Venue): Promise<Reply> };

export type Route<Input = never> = Handler<Input> & { name: string; isDmOnly?: boolean };

export type Command<O extends Options = Options> = Route<Values<O>> & { description: string; options: O };

/** A slash command. Its name is its path, such as `injury roll`. */
export const command = <O extends Options>(declaration: Command<O>): Command => declaration as unknown as Command;

/** A press, a choice from a menu, or a filled-in form. */
export interface Use<Name extends keyof Ids = keyof Ids> extends Id<Name> {
  picked?: string;
  fields?: Record<string, string>;
  /** Whether everyone can see the message that it was on. */
  isOnPublic: boolean;
}

export const control = <Name extends keyof Ids>(declaration: Route<Use<Name>> & { name: Name }): Route<Use> =>
  declaration as Route<Use>;

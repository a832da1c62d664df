/**
 * Something that can't be done as asked. The message is plain text for the person who asked: the cause, then what
 * to do next. Any other error is a bug.
 */
export class Refusal extends Error {}

export function refuse(message: string): never {
  throw new Refusal(message);
}

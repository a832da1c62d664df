import { Refusal } from '../../src/engine/refusal.ts';

/** Why something is refused, or undefined if it isn't. Any other error is a bug, and is thrown. */
export function refusalFrom(attempt: () => unknown): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

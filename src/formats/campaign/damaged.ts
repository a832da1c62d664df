import type { z } from 'zod';
import { refuse } from '../../engine/refusal.ts';

export const damaged = (where: string, cause: string): never =>
  refuse(
    `That export is damaged at ${where}: ${cause}. Nothing was imported. Export the campaign again, and upload the file unchanged.`,
  );

/** `where` is the path to `data`, and is empty for the file itself. */
export function checked<T>(schema: z.ZodType<T>, data: unknown, where: string): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0] as z.core.$ZodIssue;
  const cause = message.endsWith('received undefined') ? 'it is missing' : message.replace(/^Invalid input: /, '');
  return damaged([where, ...path.map(String)].filter(Boolean).join('.'), cause);
}

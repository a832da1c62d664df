import { accessSync, constants } from 'node:fs';
import { refuse } from '../engine/refusal.ts';

/** Whether a file is there. One that is out of this user's reach is refused, so that it isn't taken for missing. */
export function isThere(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EACCES') return false;
    return refuse(`This user may not read ${path}. Run the command as the user that runs the bot.`);
  }
}

export function requireDatabase(path: string): void {
  if (!isThere(path)) refuse(`There is no database at ${path}. Run this from the bot's folder, or set DATABASE_PATH.`);
}

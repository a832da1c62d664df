import { destination, type Logger, pino } from 'pino';

const MOST_BYTES_HELD_BACK = 1_000_000;

/** JSON lines on standard output. That may be a file on the very disk that has filled up, which mustn't end the bot. */
export const openLog = (): Logger =>
  pino(destination({ sync: true, maxLength: MOST_BYTES_HELD_BACK }).on('error', () => {}));

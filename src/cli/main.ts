#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { Refusal, refuse } from '../engine/refusal.ts';
import { readSettings } from './settings.ts';

const USAGE = `Sawbones: lingering injuries and surgery for play-by-post D&D.

  sawbones start               Run the bot
  sawbones demo [--port N]     Try it in a browser, with no token
  sawbones doctor              Check the token, the database and the permissions
  sawbones health              Exit 0 if the running bot is connected
  sawbones backup FILE         Copy the database, even while the bot runs
  sawbones forget --user ID    Erase a user's data
  sawbones forget --server ID  Erase a server's campaigns

Settings come from the environment or .env: DISCORD_TOKEN, DATABASE_PATH, DISCORD_API_URL.`;

const OPTIONS = {
  user: { type: 'string' },
  server: { type: 'string' },
  port: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

function readArguments() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    return refuse(`${(error as Error).message.split('. ')[0]}.\n\n${USAGE}`);
  }
}

function readPort(typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  return /^\d{1,5}$/.test(typed) && Number(typed) < 2 ** 16
    ? Number(typed)
    : refuse('--port takes a number up to 65535.');
}

/** Each command loads only what it needs. */
async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  const [name, file] = positionals;
  if (values.help || name === 'help') return console.log(USAGE);
  switch (name) {
    case 'start':
      return (await import('./start.ts')).start(readSettings());
    case 'demo':
      return (await import('./demo.ts')).demo(readPort(values.port));
    case 'doctor':
      return (await import('./doctor.ts')).doctor(readSettings());
    case 'health':
      return (await import('./health.ts')).health(readSettings());
    case 'backup':
      return (await import('./backup.ts')).backup(
        readSettings(),
        file ?? refuse('Say where the copy goes: sawbones backup FILE'),
      );
    case 'forget':
      return (await import('./forget.ts')).forget(readSettings(), values);
    default:
      refuse(name ? `There is no command named ${name}.\n\n${USAGE}` : USAGE);
  }
}

// The database and its copies hold the DMs' secrets.
process.umask(0o077);

try {
  await main();
  process.exit(0);
} catch (error) {
  console.error(error instanceof Refusal ? error.message : error);
  process.exit(1);
}

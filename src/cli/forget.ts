import { forgetServer, forgetUser } from '../app/forget.ts';
import { refuse } from '../engine/refusal.ts';
import { count } from '../engine/words.ts';
import { openStore, refuseTrouble } from '../store/open.ts';
import { requireDatabase } from './backup.ts';
import type { Settings } from './settings.ts';

export async function forget(settings: Settings, { user, server }: { user?: string; server?: string }): Promise<void> {
  const id = user ?? server ?? '';
  if ((user && server) || !/^\d{15,20}$/.test(id)) {
    refuse(
      'Give one of --user ID or --server ID. With Developer Mode on in Discord, right-click the user or server and choose Copy ID.',
    );
  }
  requireDatabase(settings);
  const store = openStore(settings.databasePath);
  try {
    store.sqlite.pragma('busy_timeout = 5000');
    if (user) {
      const { characters, entries } = await forgetUser(store, user);
      console.log(
        `Erased ${count(characters, 'character')}, and that user's part in ${count(entries, 'log entry', 'log entries')}.`,
      );
    } else {
      console.log(`Erased ${count(await forgetServer(store, id), 'campaign')}.`);
    }
    // Deleted rows linger in free pages and in the write-ahead log until the file is rewritten.
    store.sqlite.exec('vacuum; pragma wal_checkpoint(truncate)');
    console.log('Backups, exports and messages on Discord are not touched.');
  } catch (error) {
    refuseTrouble(settings.databasePath, error);
  } finally {
    store.sqlite.close();
  }
}

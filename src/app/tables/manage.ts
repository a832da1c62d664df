import { LIMITS } from '../../engine/limits.ts';
import { refuse } from '../../engine/refusal.ts';
import { DEFAULT_SETTINGS } from '../../engine/settings.ts';
import type { TableSet } from '../../engine/tables/schema.ts';
import { count, nameKey } from '../../engine/words.ts';
import { SHIPPED_NAMES } from '../../formats/shipped.ts';
import type { TablesRead } from '../../formats/tables/read.ts';
import { parseWhole } from '../../formats/upload/parse.ts';
import { hashOf } from '../../store/sql.ts';
import { fileNameFor } from '../campaigns/export.ts';
import { applySettings } from '../campaigns/settings.ts';
import { findSetName, importedNames, type TablePick } from '../find/tables.ts';
import { ask, confirm } from '../questions.ts';
import { recordNotice } from '../record.ts';
import { type Session, transact, type Visit } from '../session.ts';
import { download, type Upload } from '../uploads.ts';
import type { Story } from '../views/story.ts';
import { previewOf } from './preview.ts';

/** Previews a file or pasted text, and stores it on Confirm. */
export async function importTables(visit: Visit, source: Upload | string, name?: string): Promise<Story> {
  const read = (visit.answers.store?.carry as TablesRead | undefined) ?? (await readSource(source, name));
  return transact(visit, (session) => storeTables(session, read, name));
}

async function readSource(source: Upload | string, name?: string): Promise<TablesRead> {
  if (typeof source === 'string') {
    return parseWhole({ kind: 'tables', bytes: Buffer.from(source), name: name ?? 'Pasted table' });
  }
  const fileName =
    source.name
      .replace(/\.\w*$/, '')
      .replaceAll('_', ' ')
      .trim()
      .slice(0, LIMITS.name) || 'Imported table';
  return parseWhole({ kind: 'tables', bytes: await download(source, LIMITS.tableUploadBytes), name: name ?? fileName });
}

const isShipped = (name: string) => SHIPPED_NAMES.includes(nameKey(name));

function storeTables(session: Session, read: TablesRead, given?: string): Story {
  const { store, campaign } = session;
  if (given && isShipped(given)) refuse(`${given} is the name of a set that comes with Sawbones. Give another name.`);
  const set: TableSet = {
    ...read.set,
    name: given ?? (isShipped(read.set.name) ? `Our ${read.set.name}` : read.set.name),
  };
  const replaced = store.tableSets.named(campaign.id, set.name);
  if (!replaced && importedNames(session).length >= LIMITS.tableSets) {
    refuse(`A campaign holds at most ${LIMITS.tableSets} imported sets of tables. Remove one with /tables remove.`);
  }
  const { value } = ask(session, {
    key: 'store',
    text: `Read as ${read.source}. Store it as “${set.name}”?${replaced ? ' That replaces the set of that name; injuries already rolled keep their rules.' : ''}`,
    details: previewOf(read),
    choices: [
      { value: 'store', label: 'Confirm' },
      { value: 'use', label: 'Confirm and use' },
    ],
    basis: replaced && hashOf(replaced),
    carry: read,
  });
  store.tableSets.write(campaign.id, set);
  const stored = {
    text: `${set.name} is stored, with ${count(set.tables.length, 'table')}. /tables show lists its results.`,
  };
  return recordNotice(session, 'Tables imported', [
    stored,
    ...(value === 'use' ? applySettings(session, { tables: set.name }) : []),
  ]);
}

export function removeTables(session: Session, typed: string): Story {
  const { store, campaign } = session;
  const name = findSetName(session, typed);
  if (isShipped(name)) {
    refuse(`${name} comes with Sawbones, and can't be removed. To stop using it, change /campaign settings tables.`);
  }
  const isInUse = nameKey(campaign.settings.tables) === nameKey(name);
  confirm(session, 'Confirm remove', {
    text: `Remove ${name}? Injuries already rolled on it keep their rules.${isInUse ? ' The campaign uses it now, and will go back to the classic table.' : ''}`,
    basis: hashOf(store.tableSets.named(campaign.id, name)),
  });
  const changes = isInUse ? applySettings(session, { tables: DEFAULT_SETTINGS.tables }) : [];
  store.tableSets.remove(campaign.id, name);
  return recordNotice(session, 'Tables removed', [{ text: `${name} is removed.` }, ...changes]);
}

/** One table goes out with the place tables that it rolls on, so that it plays when it comes back. */
export async function exportTables({ set, table }: TablePick): Promise<{ name: string; data: Buffer }> {
  const wanted = new Set(table ? [table] : set.tables);
  for (const { results } of wanted) {
    const names = new Set(results.map(({ placeTable }) => placeTable && nameKey(placeTable)));
    for (const other of set.tables) if (names.has(nameKey(other.name))) wanted.add(other);
  }
  const name = table?.name ?? set.name;
  const { writeTables } = await import('../../formats/tables/write.ts');
  return { name: fileNameFor(name, 'yaml'), data: Buffer.from(writeTables({ name, tables: [...wanted] })) };
}

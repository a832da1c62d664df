import { suggest } from '../../app/find/names.ts';
import { findTables, importedNames } from '../../app/find/tables.ts';
import { transact } from '../../app/session.ts';
import { exportTables } from '../../app/tables/export.ts';
import { importTables } from '../../app/tables/import.ts';
import { removeTables } from '../../app/tables/remove.ts';
import { tablesView } from '../../app/views/tables.ts';
import { pasteForm } from '../cards/forms.ts';
import { customId } from '../cards/ids.ts';
import { say } from '../cards/message.ts';
import { privateStory } from '../cards/story.ts';
import { tablesCard } from '../cards/tables.ts';
import { file, required, suggested } from '../options.ts';
import { show } from '../reply.ts';
import { command } from '../route.ts';
import { isPublic, name, table } from './shared.ts';

const whichTable = table("A set or one table. Left out, the campaign's");

export const tableCommands = [
  command({
    name: 'tables show',
    description: "A table's results, with the odds of each",
    options: { table: whichTable, public: isPublic },
    run: (session, options) =>
      show(tablesCard(tablesView(session, findTables(session, options.table))), options.public),
  }),

  command({
    name: 'tables import',
    description: 'Bring your own tables. With no file, it opens a box to paste into',
    isDmOnly: true,
    options: { file: file('CSV, Markdown, plain text, a Foundry export, or YAML'), name: name('What to call the set') },
    async work(visit, options) {
      if (options.file) return show(privateStory(await importTables(visit, options.file, options.name)));
      return transact(visit, ({ campaign }) => ({ form: pasteForm(customId('paste', campaign.id, [], options.name)) }));
    },
  }),

  command({
    name: 'tables export',
    description: 'Download tables as YAML, to edit or to share',
    isDmOnly: true,
    options: { table: whichTable },
    async work(visit, options) {
      const attachment = await exportTables(await transact(visit, (session) => findTables(session, options.table)));
      const advice = attachment.name.endsWith('.yaml')
        ? 'Edit it as you like, and bring it back with /tables import.'
        : 'This is too large for YAML, so it is JSON, which /tables import takes as it is. To edit it, export a table at a time.';
      return show({ ...say(advice), files: [attachment] });
    },
  }),

  command({
    name: 'tables remove',
    description: 'Remove an imported set. Injuries rolled on it keep their rules',
    isDmOnly: true,
    options: {
      table: required(suggested('Which set', (session, typed) => suggest(typed, importedNames(session), String))),
    },
    run: (session, options) => show(privateStory(removeTables(session, options.table))),
  }),
];

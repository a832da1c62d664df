import type { TablesView } from '../../app/views/tables.ts';
import { present } from '../../engine/lists.ts';
import { count } from '../../engine/words.ts';
import { customId } from './ids.ts';
import { buttonRows, embed, type Message, menuRows, pageButtons, pageFooter } from './message.ts';
import { cut, fitted, lines, md, plain } from './text.ts';

const ROOM = 4000;

/** Cuts only the longest rows, and those no more than it must. */
function sharingRoom(rows: string[]): string[] {
  let [room, share] = [ROOM, ROOM];
  const lengths = rows.map((row) => row.length).sort((a, b) => a - b);
  for (const [index, length] of lengths.entries()) {
    share = Math.floor(room / (rows.length - index));
    if (length > share) break;
    room -= length;
  }
  return rows.map((row) => cut(row, share));
}

export function tablesCard({ campaignId, setName, tables, shown }: TablesView): Message {
  const options = tables.map(({ name }, index) => ({ label: name, value: String(index) }));
  const menus =
    tables.length > 1
      ? menuRows((menu) => customId('pick-table', campaignId, [menu], setName), 'Show a table', options, 2)
      : [];
  const table = shown && tables[shown.index];
  if (!table) {
    const rows = tables.map(
      ({ name, dice, results, givesPlaces }) =>
        md`- **${name}** · ${dice}, ${count(results, givesPlaces ? 'place' : 'result')}`,
    );
    return {
      embeds: [embed({ title: `Tables: ${setName}`, colour: 'plain', description: fitted(rows, ROOM) })],
      components: menus,
    };
  }
  const rows = sharingRoom(
    shown.rows.map(({ range, name, odds, summary }) =>
      lines(`\`${range}\` **${plain(name)}** · ${plain(odds)}`, summary && `-# ${plain(summary.replace(/\s+/g, ' '))}`),
    ),
  );
  const footer = present([tables.length > 1 && setName, pageFooter(shown)]).join(' · ');
  return {
    embeds: [embed({ title: `${table.name} (${table.dice})`, colour: 'plain', description: rows.join('\n'), footer })],
    components: [
      ...menus,
      ...buttonRows(pageButtons((page) => customId('table', campaignId, [shown.index, page], setName), shown)),
    ],
  };
}

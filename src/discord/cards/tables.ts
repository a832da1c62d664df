import type { TablesView } from '../../app/views/tables.ts';
import { count } from '../../engine/words.ts';
import { customId } from './ids.ts';
import { buttonRows, embed, type Message, menuRows, pageButtons, pageFooter } from './message.ts';
import { cut, fitted, lines, md, plain, present } from './text.ts';

const ROOM = 4000;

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
  const rows = shown.rows.map(({ range, name, odds, summary }) =>
    cut(
      lines(`\`${range}\` ${md`**${name}** · ${odds}`}`, summary && `-# ${plain(summary.replace(/\s+/g, ' '))}`),
      Math.floor(ROOM / shown.rows.length),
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

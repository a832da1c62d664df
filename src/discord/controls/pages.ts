import { characterById, groupOf } from '../../app/find/characters.ts';
import { setNamed } from '../../app/find/tables.ts';
import { choose } from '../../app/questions.ts';
import type { Session } from '../../app/session.ts';
import { avraeView } from '../../app/views/avrae.ts';
import { logView } from '../../app/views/log.ts';
import { reviewView, rosterView } from '../../app/views/roster.ts';
import { viewerOf } from '../../app/views/secrets.ts';
import { tablesView } from '../../app/views/tables.ts';
import { refuse } from '../../engine/refusal.ts';
import { avraeCard } from '../cards/avrae.ts';
import { customId } from '../cards/ids.ts';
import { logCard } from '../cards/log.ts';
import { reviewCard, rosterCard } from '../cards/roster.ts';
import { tablesCard } from '../cards/tables.ts';
import { type Reply, show } from '../reply.ts';
import { control } from '../route.ts';

/** With “Everyone”, these fill four menus. */
const MOST_PARTIES = 99;

function turnToTable(session: Session, setName: string, index: number, page: number): Reply {
  const set =
    setNamed(session, setName) ?? refuse('Those tables have been removed. /tables show lists the ones in use.');
  return { redraw: tablesCard(tablesView(session, { set, table: set.tables[index] }, page)) };
}

/** An empty name stands for everyone. */
function chooseParty(session: Session): string {
  const parties = session.store.characters.parties(session.campaign.id, '', MOST_PARTIES);
  return parties.length
    ? choose(session, 'party', 'Who is in the fight?', ['', ...parties], (party) => party || 'Everyone')
    : '';
}

export const pageControls = [
  control({
    name: 'log',
    run(session, { args: [characterId, direction, entryId], isOnPublic }) {
      const whose = characterId ? characterById(session, characterId) : undefined;
      const cursor = direction === 'before' ? { before: entryId } : { after: entryId };
      return { redraw: logCard(logView(session, viewerOf(session, isOnPublic), whose, cursor)) };
    },
  }),
  control({
    name: 'open-log',
    run: (session, { picked }) =>
      show(logCard(logView(session, viewerOf(session), characterById(session, Number(picked))))),
  }),
  control({ name: 'list', run: (session, { args: [page] }) => ({ redraw: rosterCard(rosterView(session, page)) }) }),
  control({
    name: 'review',
    isDmOnly: true,
    run: (session, { args: [page] }) => ({ redraw: reviewCard(reviewView(session, page)) }),
  }),
  control({ name: 'table', run: (session, { args: [index, page], text }) => turnToTable(session, text, index, page) }),
  control({ name: 'pick-table', run: (session, { picked, text }) => turnToTable(session, text, Number(picked), 0) }),
  control({
    name: 'avrae',
    run(session, { campaignId, args: [characterId, page] }) {
      const view = avraeView(session, [characterById(session, characterId)], page);
      return show(avraeCard(view, (next) => customId('avrae', campaignId, [characterId, next])));
    },
  }),
  control({
    name: 'party-avrae',
    isDmOnly: true,
    run(session, { campaignId, args: [page], text }) {
      const party = page < 0 ? chooseParty(session) : text;
      const view = avraeView(session, groupOf(session, party || undefined), Math.max(0, page));
      return show(avraeCard(view, (next) => customId('party-avrae', campaignId, [next], party)));
    },
  }),
];

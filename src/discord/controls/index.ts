import { nameDm } from '../../app/campaigns/dms.ts';
import { importTables } from '../../app/tables/import.ts';
import { privateStory } from '../cards/story.ts';
import { show, tell } from '../reply.ts';
import { control } from '../route.ts';
import { injuryControls } from './injury.ts';
import { pageControls } from './pages.ts';
import { surgeryControl } from './surgery.ts';

export const CONTROLS = [
  surgeryControl,
  ...injuryControls,
  ...pageControls,
  control({
    name: 'add-me',
    run: (session) => tell(nameDm(session, { id: session.caller.userId, isRole: false }, false)),
  }),
  control({
    name: 'paste',
    isDmOnly: true,
    work: async (visit, { fields, text }) =>
      show(privateStory(await importTables(visit, fields?.text ?? '', text || undefined))),
  }),
];

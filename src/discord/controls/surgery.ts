import { requireDm } from '../../app/permissions.ts';
import type { Session } from '../../app/session.ts';
import { assess, assist } from '../../app/surgery/help.ts';
import { abandon, consent, keepGoing, operate } from '../../app/surgery/operate.ts';
import type { Progress } from '../../app/surgery/progress.ts';
import { surgeryView, vitalsView } from '../../app/views/surgery.ts';
import type { Move } from '../../app/views/surgery-moves.ts';
import type { Surgery } from '../../engine/state.ts';
import { embed, say } from '../cards/message.ts';
import { nudge, surgeryCard, vitalsCard } from '../cards/surgery.ts';
import { control } from '../route.ts';

const MOVES: Record<Exclude<Move, 'vitals'>, (session: Session, surgery: Surgery) => Progress> = {
  begin: operate,
  continue: operate,
  consent,
  'press-on': keepGoing,
  abandon,
  assist: (session, surgery) => assist(session, surgery, 'ask'),
  assess: (session, surgery) => assess(session, surgery, 'ask'),
};

const GONE = embed({
  title: 'No surgery',
  colour: 'plain',
  description: 'This surgery was undone, or its patient was deleted.',
});

export const surgeryControl = control({
  name: 'surgery',
  run(session, { args: [move, id, step] }) {
    const surgery = session.draft.surgery(id);
    if (!surgery) return { redraw: { embeds: [GONE] } };
    if (move === 'vitals') {
      requireDm(session, 'see the vitals');
      return { private: vitalsCard(vitalsView(session, surgery)) };
    }
    if (surgery.step !== step) {
      return {
        redraw: surgeryCard(surgeryView(session, surgery)),
        aside: say(
          'The surgery had moved on since that card was drawn, so this press rolled nothing. The card is up to date now.',
        ),
      };
    }
    const progress = MOVES[move](session, surgery);
    return { redraw: surgeryCard(progress.view, progress.news), nudge: nudge(progress) };
  },
});

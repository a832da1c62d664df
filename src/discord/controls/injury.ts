import { characterById } from '../../app/find/characters.ts';
import { chooseHealer } from '../../app/find/healers.ts';
import { injuryById } from '../../app/find/injuries.ts';
import { fitAid, letPass } from '../../app/injuries/own-care.ts';
import { treat } from '../../app/injuries/treat.ts';
import { offerSurgery } from '../../app/surgery/start.ts';
import { injuryView } from '../../app/views/injury.ts';
import { injuryCard } from '../cards/injury.ts';
import { say } from '../cards/message.ts';
import { freshCard, show, tell } from '../reply.ts';
import { control } from '../route.ts';

export const injuryControls = [
  control({
    name: 'offer',
    run(session, { args: [offer, characterId, injuryId, tries] }) {
      const patient = characterById(session, characterId);
      const injury = injuryById(session, patient, injuryId);
      if (offer === 'surgery') return freshCard(offerSurgery(session, patient, injury));
      if (offer === 'aid') return tell(fitAid(session, patient, injury));
      if (offer === 'passed') return tell(letPass(session, patient, injury));

      // Where a healer may try again, only the count tells a second try from a double click.
      if (offer === 'check' && injury.rule.treatment?.check?.retry && tries !== injury.triedBy.length) {
        const warning = say(
          'A check has been made since that card was drawn, so nothing was rolled. To try again, use this one.',
        );
        return show({ ...injuryCard(injuryView(session, patient, injury)), ...warning });
      }
      return tell(
        treat(session, patient, injury, { method: offer, healer: chooseHealer(session, patient, injury, offer) }),
      );
    },
  }),

  control({
    name: 'injury',
    run(session, { args: [characterId], picked }) {
      const patient = characterById(session, characterId);
      return show(injuryCard(injuryView(session, patient, injuryById(session, patient, Number(picked)))));
    },
  }),
];

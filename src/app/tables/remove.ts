import { refuse } from '../../engine/refusal.ts';
import { DEFAULT_SETTINGS } from '../../engine/settings.ts';
import { nameKey } from '../../engine/words.ts';
import { isShipped } from '../../formats/shipped.ts';
import { hashOf } from '../../store/sql.ts';
import { applySettings } from '../campaigns/settings.ts';
import { findSetName } from '../find/tables.ts';
import { confirm } from '../questions.ts';
import { recordNotice } from '../record.ts';
import type { Session } from '../session.ts';
import type { Story } from '../views/story.ts';

export function removeTables(session: Session, typed: string): Story {
  const { store, campaign } = session;
  const name = findSetName(session, typed);
  if (isShipped(name)) {
    refuse(`${name} comes with Sawbones, and can't be removed. To stop using it, change /campaign settings tables.`);
  }
  const isInUse = nameKey(campaign.settings.tables) === nameKey(name);
  const warning = isInUse ? ' The campaign uses it now, and will go back to the classic table.' : '';
  confirm(session, 'Confirm remove', {
    text: `Remove ${name}? Injuries already rolled on it keep their rules.${warning}`,
    basis: hashOf(store.tableSets.named(campaign.id, name)),
  });
  const changes = isInUse ? applySettings(session, { tables: DEFAULT_SETTINGS.tables }) : [];
  store.tableSets.remove(campaign.id, name);
  return recordNotice(session, 'Tables removed', [{ text: `${name} is removed.` }, ...changes]);
}

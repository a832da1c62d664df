import { finish, type Steps } from '../steps.ts';
import { runWrites, type Write } from '../store/rehearsal.ts';
import { withSnapshot } from '../store/store.ts';
import { pacer } from './pace.ts';
import { openSession, type Session, transact, type Visit } from './session.ts';

/** An action that loads more rows than this would hold other servers up. */
const MOST_ROWS_AT_ONCE = 1500;
const MOST_REHEARSALS = 3;

class TooLong extends Error {}

export interface LongAction<T> {
  steps(session: Session): Steps<T>;
  /** Runs in the transaction that saves it. */
  beforeSaving(): void;
  onLong(): void;
}

/**
 * For an action that is usually small, but can cover a whole campaign. A large one is rehearsed on a snapshot, a slice
 * at a time, and only its writes happen in the transaction. They hold only if the campaign hasn't moved on meanwhile.
 */
export async function transactInSteps<T>(visit: Visit, { steps, beforeSaving, onLong }: LongAction<T>): Promise<T> {
  const atOnce = (take: (steps: Steps<T>) => T) =>
    transact(visit, (session) => {
      beforeSaving();
      return take(steps(session));
    });
  try {
    return await atOnce(finishIfShort);
  } catch (error) {
    if (!(error instanceof TooLong)) throw error;
  }

  onLong();
  for (let rehearsals = 0; rehearsals < MOST_REHEARSALS; rehearsals++) {
    const { result, writes, version, saved } = await rehearse(visit, steps);
    const hasHeld = await transact(visit, (session) => {
      if (stateOf(session) !== version) return false;
      beforeSaving();
      runWrites(session.store.sqlite, writes);
      session.saved = saved;
      return true;
    });
    if (hasHeld) return result;
  }
  return atOnce(finish);
}

const stateOf = ({ campaign }: Session) => `${campaign.id}:${campaign.nextId}`;

function finishIfShort<T>(steps: Steps<T>): T {
  for (let rows = 0; rows <= MOST_ROWS_AT_ONCE; ) {
    const step = steps.next();
    if (step.done) return step.value;
    rows += step.value ?? 0;
  }
  throw new TooLong();
}

async function rehearse<T>(visit: Visit, stepsOf: (session: Session) => Steps<T>) {
  const campaign = await transact(visit, (session) => session.campaign);
  const writes: Write[] = [];
  const onSnapshot = async (store: Visit['store']) => {
    const session = openSession({ ...visit, store }, campaign);
    const version = stateOf(session);
    const [steps, pace] = [stepsOf(session), pacer()];
    for (;;) {
      const step = steps.next();
      if (step.done) return { result: step.value, writes, version, saved: session.saved };
      await pace();
    }
  };
  return withSnapshot(visit.store, onSnapshot, writes);
}

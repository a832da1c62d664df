import type { Person } from './party.ts';

export type Move = { slash: string; options?: Record<string, string> } | { press: string };

export interface Step {
  title: string;
  why: string;
  who: Person;
  move: Move;
  /** Passed over unless this button is on show. A press needs its own button without saying so. */
  needs?: string;
  /** Suggested again for as long as its button is on show. */
  repeats?: true;
}

/** The DM enters the first two rolls, so that there is always an injury to operate on, and a round to be anxious about. */
export const TOUR: Step[] = [
  {
    title: 'Roll an injury',
    why: 'An ogre lands a critical hit on Brann. The DM enters a 1, so that there is something to operate on.',
    who: 'DM',
    move: { slash: 'injury roll', options: { character: 'Brann', roll: '1' } },
  },
  {
    title: 'Propose surgery',
    why: 'Ben’s character Mira is a surgeon, and thinks that she can save the eye.',
    who: 'Ben',
    move: { press: 'Surgery' },
  },
  {
    title: 'Give consent',
    why: 'Surgery can kill, so nothing is rolled until the patient’s player agrees.',
    who: 'Ana',
    move: { press: 'Consent' },
  },
  {
    title: 'Miss the first round',
    why: 'The DM enters a poor roll. Every round costs Brann max HP, and the card won’t say how much.',
    who: 'DM',
    move: { slash: 'surgery continue', options: { patient: 'Brann', roll: '5' } },
    needs: 'Begin',
  },
  {
    title: 'Look as a player',
    why: 'Ben looks for a clue, but Brann’s sheet shows only the max HP that he came in with.',
    who: 'Ben',
    move: { slash: 'character show', options: { character: 'Brann' } },
    needs: 'Abandon',
  },
  {
    title: 'Look as the DM',
    why: 'Only the DM sees the true figure. Switch to a player afterwards, and the reply is gone.',
    who: 'DM',
    move: { press: 'Vitals' },
  },
  {
    title: 'Lend a hand',
    why: 'Cy’s character Odo knows the tools too, which gives Mira advantage.',
    who: 'Cy',
    move: { press: 'Assist' },
  },
  {
    title: 'Finish the surgery',
    why: 'The dice are real from here. Each miss raises the DC, and Mira must choose whether to go on.',
    who: 'Ben',
    move: { press: 'Continue' },
    repeats: true,
  },
  {
    title: 'Read the log',
    why: 'Every roll is on record, with a link to its post.',
    who: 'Ana',
    move: { slash: 'injury log', options: { character: 'Brann' } },
  },
];

export const IDEAS: Step[] = [
  {
    title: 'Roll for real',
    why: 'Odo falls off a roof.',
    who: 'Cy',
    move: { slash: 'injury roll' },
  },
  {
    title: 'See a body map',
    why: 'A sheet marks each injury where it is.',
    who: 'Cy',
    move: { slash: 'character show' },
  },
  {
    title: 'Take a long rest',
    why: 'Trauma heals, and untreated wounds get worse.',
    who: 'DM',
    move: { slash: 'rest', options: { kind: 'long', everyone: 'True' } },
  },
  {
    title: 'Review the party',
    why: 'Everyone on one page, most urgent first.',
    who: 'DM',
    move: { slash: 'campaign review' },
  },
  {
    title: 'Switch to damage-type tables',
    why: 'Fire, cold and eleven more each get their own.',
    who: 'DM',
    move: { slash: 'campaign settings', options: { tables: 'damage-type' } },
  },
  {
    title: 'Keep a log channel',
    why: 'Each new entry is copied there.',
    who: 'DM',
    move: { slash: 'campaign settings', options: { log_channel: '#injury-log' } },
  },
  {
    title: 'Export the campaign',
    why: 'One file holds everything.',
    who: 'DM',
    move: { slash: 'campaign export' },
  },
];

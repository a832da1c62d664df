import { describe, expect, test } from 'vitest';
import { resultsOf } from './reading.ts';

const resultOf = (text: string, name = 'Hurt') => resultsOf(`d4\tname\teffect\n1-4\t${name}\t"${text}"`)[0];

function rulesIn(text: string, name?: string) {
  const { roll: _roll, name: _name, text: _text, ...rules } = resultOf(text, name) ?? {};
  return rules;
}

describe('what is read', () => {
  test.each([
    ['Surgery (DC 17) mends it.', { dc: 17 }],
    ['Cure: surgery, DC 12.', { dc: 12 }],
    ['It needs a DC20  Save Limb Surgery.', { dc: 20, kind: 'save-limb' }],
    ['Save-sense sugery at DC 18.', { dc: 18, kind: 'save-sense' }],
    ['Amputation (DC 10).', { dc: 10, kind: 'amputation' }],
    ['Amputation (DC 10). Or else a DC 19 save limb surgery.', { dc: 19, kind: 'save-limb' }],
    ['DC 16 General Surgery. The surgeon gets only one attempt.', { dc: 16, once: true }],
    ["It won't close without a DC 15 surgery. Magic can't cure this.", { dc: 15 }],
  ])('a surgery: %s', (text, surgery) => {
    expect(rulesIn(text)).toEqual({ treatment: { surgery } });
  });

  test.each([
    ['A DC 12 Medicine check cures it.', { dc: 12 }],
    ['Medicine DC 12.', { dc: 12 }],
    ['Treatment - DC 14 Wisdon (Medecine). The check can be retried.', { dc: 14, retry: true }],
    ['Make a Wisdom (Medicine) check (DC 13). On a success it closes.', { dc: 13 }],
    ['Medicine DC 12 sets it; gone when the next long rest ends.', { dc: 12, result: 'mend' }],
  ])('a check: %s', (text, check) => {
    expect(rulesIn(text)).toEqual({ treatment: { check } });
  });

  test.each([
    ['Lesser Restoration ends it.', 'lesser restoration'],
    ['Treatment: the heal spell or regenerate.', 'heal or regenerate'],
    ['It aches until you receive magical healing.', 'magical healing'],
    ['Healing magic of 5th level or higher mends it.', 'healing magic of 5th level or higher'],
  ])('magic: %s', (text, spell) => {
    expect(rulesIn(text)).toEqual({ treatment: { magic: { spell } } });
  });

  test.each([
    ['You wheeze for [[1d6]] days.', '1d6 days'],
    ['It lasts 1d4 + 1 hours.', '1d4+1 hours'],
    ["You can't whistle for a week.", '1 week'],
    ['It clears up by itself in three days.', '3 days'],
    ['You reel until the end of your next turn.', '1 round'],
    ['You reel for 1 round. You ache for 2 days.', '2 days'],
    ['You shake until you finish a long rest.', 'long rest'],
    ['A short rest by a fire ends it.', 'short rest'],
  ])('a duration: %s', (text, duration) => {
    expect(rulesIn(text)).toEqual({ duration });
  });

  test.each([
    ['Your eye is nonfunctional.', { place: 'eye', condition: 'nonfunctional' }],
    ['Both ears are non-functional.', { place: 'both ears', condition: 'nonfunctional' }],
    ['One of your eyes is nonfunctonal.', { place: 'eye', condition: 'nonfunctional' }],
    ['Your left or right hand is missing.', { place: 'hand', condition: 'missing' }],
    ['A beam pins your right leg. It is nonfunctional.', { place: 'right leg', condition: 'nonfunctional' }],
    ['You lose a hand or an arm.', { place: 'arm', condition: 'missing' }],
    ['Your arm is nonfunctional for 2 hours.', { place: 'arm', condition: 'nonfunctional', duration: '2 hours' }],
    ['Your arm is missing. You faint for 1 hour.', { place: 'arm', condition: 'missing' }],
    ['Your arm is nonfunctional. You faint for 1 hour.', { place: 'arm', condition: 'nonfunctional' }],
    ['If untreated for 3 days the limb is lost.', { condition: 'nonfunctional', deadline: '3 days' }],
    [
      'The foot is lost unless treated within 6 hours.',
      { place: 'foot', condition: 'nonfunctional', deadline: '6 hours' },
    ],
    [
      "Your ear is nonfunctional, and if it isn't treated in [[1d4]] days it is missing.",
      { place: 'ear', condition: 'nonfunctional', deadline: '1d4 days' },
    ],
    ['It must be treated within an hour.', { deadline: '1 hour' }],
    ['It leaves a thin scar.', { scar: true }],
  ])('the body: %s', (text, rules) => {
    expect(rulesIn(text)).toEqual(rules);
  });

  test.each([
    ['Twisted left ankle', { place: 'left ankle' }],
    ['Severed thumb', { place: 'thumb', condition: 'missing' }],
    ['Ugly scar', { scar: true }],
    ['No injury', { duration: 'instant' }],
    ['Thrown back', {}],
    ['Evil eye', {}],
    ['Severed tendon', {}],
  ])('a name: %s', (name, rules) => {
    expect(rulesIn('', name)).toEqual(rules);
  });
});

test.each([
  "Magic can't cure this.",
  'Not even greater restoration ends it.',
  'Magical healing restores half as many hit points.',
  'Lesser restoration ends the pain for 1 hour, at least.',
  "Surgery (DC 15) won't help.",
  'Surgery (DC 99) might do.',
  'A DC 12 Medicine check reveals the cause.',
  'A DC 12 Medicine check shortens it by 1d4 days.',
  'A DC 15 Medicine check each day treats it. It takes five successes.',
  'Make a DC 12 Constitution save or be stunned for 1 minute.',
  'If you run, you fall and will limp for a day.',
  'You age [[1d10]] years.',
  'It lasts [[1d6]] x 10 minutes.',
  'You must rest for 8 hours.',
  'You itch for 2 days. You sneeze for 3 hours.',
  'Your voice is permanently hoarse. You cough for 1 hour.',
  'If untreated for 2 hours, you faint.',
  'Your hand is not missing.',
  'Your hand is nearly severed.',
  'The tip of your ear is missing.',
  'Your hand is missing a nail.',
  'Your arm is bruised and your shield is nonfunctional.',
  'Your hand drops your weapon. It is nonfunctional.',
  'On a failed save, your leg is nonfunctional.',
  'You lose your footing.',
  'It leaves no scar.',
])('stays as text: %s', (text) => {
  expect(rulesIn(text)).toEqual({});
  expect(resultOf(text)?.text).toBe(text);
});

describe('inline dice', () => {
  test('the duration’s stay inline, and a treatment’s wait to be rolled', () => {
    expect(resultOf('Sore for [[d6]] days. A DC 12 Medicine check shortens it by [[1d6]] days.')).toMatchObject({
      text: 'Sore for [[1d6]] days. A DC 12 Medicine check shortens it by 1d6 days.',
      duration: '1d6 days',
      treatment: { check: { dc: 12, result: 'shorten', by: '1d6 days' } },
    });
  });

  test.each([
    ['[[/r 1D6 + 1 # days]]', '[[1d6+1]]'],
    ['[[/roll 2d4]]{2d4 days}', '[[2d4]] days'],
    ['[[/r 1d8[fire]]]', '[[1d8]]'],
    ['[[1d4]] turns', '[[1d4]] rounds'],
    ['[[1d10*10]]', '1d10*10'],
    ['[[/check skill=med dc=15]]', 'DC 15 Medicine check'],
  ])('%s becomes %s', (typed, text) => {
    expect(resultOf(typed)?.text).toBe(text);
  });
});

test.each([
  ['You lose that limb.', { condition: 'missing' }],
  ['You are missing an ear.', { condition: 'missing', place: 'ear' }],
  [
    'You permanently lose your sense of smell.',
    { condition: 'nonfunctional', place: expect.stringMatching(/nose|smell/) },
  ],
  ['A DC 12 Medicine check cures it. Otherwise it lasts 1d4 hours.', { duration: '1d4 hours' }],
  ['A DC 12 Medicine check cures it. If untreated, it heals in 1d4 days.', { duration: '1d4 days' }],
  [
    'Your arm is nonfunctional. If the surgery is not performed within 2 days, the limb is lost.',
    { deadline: '2 days' },
  ],
  ['Treatment: Medicine DC 12, gone after next long rest', { treatment: { check: { dc: 12, result: 'mend' } } }],
  [
    'It can be reattached with a DC20 Save Limb Surgery or the regenerate spell.',
    { treatment: { magic: { spell: 'regenerate' } } },
  ],
])('as published tables put it: %s', (text, rules) => {
  expect(rulesIn(text)).toMatchObject(rules);
});

test('a length of time that follows a failed save is not how long the injury lasts', () => {
  expect(rulesIn('Make a save each morning. If you fail, it lasts 1d4 hours.')).toEqual({});
});

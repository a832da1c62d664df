import { AIDS, type Effect } from '../../../../engine/tables/schema.ts';
import { pattern } from '../pattern.ts';
import type { Phrase } from '../phrase.ts';
import { NUMBER, numberOf } from '../spans.ts';

const SPEED = pattern`(?<!\b(?:fly|flying|swim|swimming|climb|climbing|burrow|burrowing|travel|attack|casting
  |reading) )\b(?:(?:base|walking|walk|land|ground|move|movement) ){0,2}
  (?:speeds?|movement|move(?= (?:is|halved|reduced|-)))(?: rate| on foot)?`;
export const IS = pattern`(?: and [a-z]+ [a-z]+)?:?(?: (?:is|are|will be|gets|becomes))?(?: (?:also|now|permanently))?`;
const FEET = pattern`(?<feet>${NUMBER})(?:[ -]?(?:feet|foot|ft\b\.?|')|(?=$|[.,;)]| (?:and|§|until|permanently)))
  (?! ?(?:per\b|for (?:each|every)|each|every|times|x\b|×))`;
export const LOWERED = pattern`(?:reduced|decreased|lowered|slowed|cut|drops?|decreases?|falls?|go(?:es)? down)`;

const AID = pattern`cane|crutch(?:es)?|wheelchair|prosthe(?:sis|tic)(?: (?:leg|foot|limb|arm|hand))?|peg[ -]?leg`;
const ONE_HANDED: Effect = { text: 'Hold one object at a time, and nothing two-handed.' };

export const senseLost = (state: string): Effect => ({ text: /blind/i.test(state) ? 'Blinded.' : 'Deafened.' });

export const HINDRANCE_PHRASES: Phrase[] = [
  {
    name: 'speed halved',
    cue: /hal[fv]|1\/2|50%/i,
    ways: [
      pattern`${SPEED}${IS} (?:halved|1/2(?! with)|${LOWERED} (?:by|in|to) (?:half|one[- ]half|50%|1/2))`,
      pattern`\b(?:halv(?:es?|ing)|loses? half(?: of)?) (?:your )?${SPEED}`,
      pattern`(?:(?<=^|[,:;] |\band )|\b(?:can only |only )?(?:moves?|walks?) (?:only )?(?:at )?(?:only )?)(?:half|1/2
        |halved)
        [ ](?:of )?(?:your )?(?:normal )?(?:${SPEED}|move\b)`,
    ],
    means: (_, { before }) =>
      !/\b(?:immediately|costs?|spend|use|stand)/i.test(before.slice(-40)) && { effects: [{ speed: 'half' }] },
    reads: {
      'Your walking speed is halved.': { effects: [{ speed: 'half' }] },
      'Severe | Broken shin: your speed is halved.\nOnce scarred: advantage on Intimidation': {
        effects: [{ speed: 'half' }],
      },
      'You hobble, halving your speed.': { effects: [{ speed: 'half' }] },
      'You feel a temporary ache, and your speed is halved. Magical healing ends it.': {
        effects: [{ speed: 'half' }],
        treatment: { magic: { healing: 1 } },
      },
      'Limp | A creature with a limp can only move at half speed.': { effects: [{ speed: 'half' }] },
      'Your speed is halved by the pain.': { effects: [{ speed: 'half' }] },
      'Walking speed 1/2.': { effects: [{ speed: 'half' }] },
      'Movement and jump distance halved.': { effects: [{ speed: 'half' }] },
      'You can only move at half your normal speed.': { effects: [{ speed: 'half' }] },
      'Half speed for 2 days.': { effects: [{ speed: 'half' }], duration: '2 days' },
    },
    leaves: [
      'If it is snowing, your speed is halved.',
      'Your speed is halved in the dark.',
      'Your speed is halved underwater.',
      'Your speed is halved.\nDuration: Until you are stable',
      'Maimed limb | A creature with a hurt leg can only move at half speed.',
      'It aches. (Deadly: The toe is lost. Your speed is halved.)',
      'Your speed is halved, except on a road.',
      'Your speed is temporarily halved.',
      'Your swimming speed is halved.',
      'Your speed is halved until the fight ends.',
      'Standing up costs half your movement.',
      "Your mount's speed is halved.",
      'Difficult terrain halves your speed.',
      'Your speed is halved for that fight.',
      'Your speed is halved. This lasts until the end of the encounter.',
      'Your speed is halved for one day for each toe.',
    ],
  },
  {
    name: 'speed reduced',
    cue: /speed|move|walk/i,
    ways: [
      pattern`${SPEED}${IS} (?:${LOWERED} by |-)${FEET}`,
      pattern`(?:${SPEED}${IS}|\b(?:walk|move)s?) ${FEET} (?:lower|slower|less)`,
      pattern`\b(?:reduc|lower|decreas)(?:e|es|s|ing)? (?:your )?${SPEED} by ${FEET}`,
      pattern`(?:\bloses? |(?<!\w)-)${FEET} (?:penalty )?(?:(?:to|of|from) )?(?:your )?${SPEED}`,
      pattern`(?<!\w)-(?<feet>\d{0,2}[05]) (?:to )?(?:your )?${SPEED}`,
      pattern`\b(?:knock|take|subtract) ${FEET} (?:off|from) your ${SPEED}`,
      pattern`\b${FEET} (?:penalty|reduction) (?:to|in) (?:your )?${SPEED}`,
    ],
    means({ feet = '' }) {
      const speed = -numberOf(feet);
      return speed < 0 && speed >= -100 && speed % 5 === 0 && { effects: [{ speed }] };
    },
    reads: {
      'Your speed is reduced by 5 ft.': { effects: [{ speed: -5 }] },
      'Speed on foot permanently drops by ten feet.': { effects: [{ speed: -10 }] },
      'Your speed drops by 10 feet permanently.': { effects: [{ speed: -10 }] },
      'Knock 5 feet off your speed til long rest.': { effects: [{ speed: -5 }], duration: 'long rest' },
      '-15ft movement.': { effects: [{ speed: -15 }] },
      'Your speed is reduced by\n10 feet.': { effects: [{ speed: -10 }] },
      'Your speed is 5 feet lower.': { effects: [{ speed: -5 }] },
    },
    leaves: [
      'Your speed is reduced to 5 feet.',
      'Your speed is reduced by 5 feet for each toe.',
      'Your speed is reduced by 1d3 times 5 feet.',
      'Movement -1.',
      'A peg leg reduces the penalty to -5 speed.',
      'Using a cane, your speed is reduced by 5 feet.',
      '-10 to speed or -2 to attack rolls.',
    ],
  },
  {
    name: 'one hand only',
    cue: /hands/i,
    ways: [
      pattern`(?:you )?(?:can no longer|cannot|can't) (?:hold|use|wield) anything (?:with|in)
        [ ](?:two|both) hands,? and (?:you )?can (?:hold only|only hold) (?:a single|one|1) (?:object|item|thing)
        (?: or \w+)? at a time`,
    ],
    means: () => ({ effects: [ONE_HANDED] }),
    reads: {
      "You can't wield anything in both hands and can only hold one item at a time.": { effects: [ONE_HANDED] },
    },
    leaves: ["If it swells, you can't use anything with two hands and can hold only one thing at a time."],
  },
  {
    name: 'a cane or crutch',
    cue: /crutch/i,
    ways: [
      pattern`(?:you )?(?:must use|needs?|requires?) a (?:cane or (?:a )?crutch|crutch or (?:a )?cane) to
        [ ](?:move|walk)(?<peg>,? unless you \w+ an? [^.§]{0,20}prosthe\w+)?`,
    ],
    means: ({ peg }) => ({
      effects: [{ text: 'Needs a cane or crutch to walk.', ...(peg && { unless: ['prosthesis'] }) }],
    }),
    reads: {
      'Your speed is halved and you need a crutch or cane to walk unless you wear a prosthesis.': {
        effects: [{ speed: 'half' }, { text: 'Needs a cane or crutch to walk.', unless: ['prosthesis'] }],
      },
    },
    leaves: ['On stairs, you need a cane or crutch to walk.'],
  },
  {
    name: 'an aid that lifts it',
    cue: /unless|without/i,
    ways: [
      pattern`\b(?:unless (?:you )?(?:(?:use|ha[vs]e?|wear|get)s?|using|(?:are |is )?(?:using|fitted with))
        |without) an? (?<aids>${AID}(?:(?:,? or|,) (?:an? |other )?${AID}){0,3})`,
    ],
    means({ aids = '' }) {
      const named = aids.toLowerCase().replace(/prosthetic|peg/g, 'prosthesis');
      return { unless: AIDS.filter((aid) => named.includes(aid)) };
    },
    reads: {
      'Your speed is halved unless you use a crutch or peg leg.': {
        effects: [{ speed: 'half', unless: ['prosthesis', 'crutch'] }],
      },
      'Your speed is halved, and you lean on friends unless you have a cane.': { effects: [{ speed: 'half' }] },
      'Without a cane, your speed is halved.': { effects: [{ speed: 'half', unless: ['cane'] }] },
    },
    leaves: ['Without a helmet your speed is halved.'],
  },
  {
    name: 'blinded or deafened',
    cue: /blind|deaf/i,
    ways: [
      pattern`you(?:'re| are| is| become| go| permanently gain the
        | (?:gains?|have) the) (?:now |permanently |completely |(?:\w+ ){1,2}and )?
        (?<state>blind|deaf)(?:e?n?ed)?(?: condition)?(?=$|[.,;:!]| §| and\b| until\b)`,
      pattern`^(?:permanently )?(?<state>blind|deaf)(?:e?n?ed)?(?=\.?$| §)`,
    ],
    means: ({ state = '' }, { section, matched }) =>
      (section !== 'name' || /^you/i.test(matched)) && { effects: [senseLost(state)] },
    reads: { 'You gain the deafened condition.': { effects: [{ text: 'Deafened.' }] } },
    leaves: ['You are deaf to reason.', 'If this happens twice, you are blinded.'],
  },
];

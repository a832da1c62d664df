import { pattern } from '../pattern.ts';
import { NUMBER, numberOf, SPAN } from '../spans.ts';

type Rewording = [
  from: RegExp,
  to: string | ((said: string, ...groups: string[]) => string),
  example: [string, string],
];

const SEVERAL = pattern`[2-9]|1\d|\d?d\d+|two|three|four|five|six|seven`;

const MAGIC_LABEL = pattern`(?:(?:heal|cur)\w* (?:by )?)?magic(?:al)?(?: healing| cure| fix)?\??
  |spell(?: needed| required)?`;

/** A cell with its column's header before it, put as a result's text would say it. */
const COLUMNS: Rewording[] = [
  [/^• (?=(?:effect|treatment|cure|duration|recovery|healing time): )/i, '', ['• Cure: rest', 'Cure: rest']],
  [
    pattern`^${MAGIC_LABEL}: (?:any|yes)\.?$`,
    'Treatment: magical healing',
    ['Magic?: Yes', 'Treatment: magical healing'],
  ],
  [
    /^(?:(?:bed )?rest|downtime)(?: required| needed)?: (\d(?!.*rest$).{1,20})$/i,
    'Treatment: $1 of rest',
    ['Rest: 2 days', 'Treatment: 2 days of rest'],
  ],
  [
    pattern`^(?:(?:min(?:imum|\.)? )?(?:healing )?spell level: |${MAGIC_LABEL}: (?:yes \()?(?=\d[a-z]{2}\+))
      ([1-9])(?:st|nd|rd|th)?\+?\)?$`,
    'Treatment: healing spell of level $1',
    ['Magical healing: 3rd+', 'Treatment: healing spell of level 3'],
  ],
  [/^(?:save\/)?check: (?=medicine$)/i, 'Treatment: ', ['Check: Medicine', 'Treatment: Medicine']],
  [
    /^(?:(?:bed )?rest|downtime) \((days|weeks)\): (\d+|\d*d\d+)$/i,
    'Treatment: $2 $1 of rest',
    ['Rest (days): 4', 'Treatment: 4 days of rest'],
  ],
  [/^rest(?: required| needed)?: (?=.*rest$)/i, 'Duration: ', ['Rest: 1 long rest', 'Duration: 1 long rest']],
  [/(?<=\bspeed(?::| is) )half(?=\.|$)/i, 'halved', ['Speed: Half', 'Speed: halved']],
  [/^attack: ([-+]\d)$/i, '$1 to attack rolls', ['Attack: -2', '-2 to attack rolls']],
  [/^(ac|initiative): ([-+]\d)$/i, '$2 to $1', ['AC: -1', '-1 to AC']],
];

const SHORTHAND: Rewording[] = [
  [/\bnon[- ]{1,2}function(?:al|ing)\b/i, 'nonfunctional', ['non-functioning', 'nonfunctional']],
  [/\bcan[ -]not\b|\bcant\b/i, 'cannot', ['cant', 'cannot']],
  [/\b(?:till?|untill)\b/i, 'until', ['til', 'until']],
  [/\bw\/(o\b)?(?= )/i, (_, out) => (out ? 'without' : 'with'), ['w/o a cane', 'without a cane']],
  [/(?<=\b(?:lesser|greater) )resto?\b(?!\.\w)/i, 'restoration', ['lesser resto', 'lesser restoration']],
  [/\bwhilst\b/i, 'while', ['whilst hurt', 'while hurt']],
  [/\bvs\./i, 'vs', ['saves vs. fear', 'saves vs fear']],
  [/\bhp\/day\b/i, 'HP a day', ['1 HP/day', '1 HP a day']],
  [/\bdc ?= ?(?=\d)/i, 'DC ', ['DC=12', 'DC 12']],
  [/\b([LS])R\b/, (_, kind) => (kind === 'L' ? 'long rest' : 'short rest'), ['1 LR', '1 long rest']],
  [/\b((?:dis)?advantage): /i, '$1 on ', ['Advantage: Stealth', 'Advantage on Stealth']],
  [/\b(?:(dis)(?:adv?)?|adv)\b\.?(?= (?:on|to) )/i, '$1advantage', ['dis. on Stealth', 'disadvantage on Stealth']],
  [/(?<=\b(?:arm|hand|leg|foot|eye|ear))'s(?= \w+ (?:off|out)\b| gone)/i, ' is', ["arm's gone", 'arm is gone']],
  [
    /(?<=^|\byou )(?:loose (?:and?|a)|lose and) (?=eye|ear|arm|leg|hand|foot|finger|toe)/i,
    'lose a ',
    ['Loose a toe', 'lose a toe'],
  ],
  [
    /\bminus (\d\d?)(?= (?:to|on|feet|ft)\b)|\b(\d)[- ]point(?= penalty)/i,
    '-$1$2',
    ['a 2 point penalty', 'a -2 penalty'],
  ],
  [/\b(?:ha(?:ve|s)|gains?) the prone condition/i, 'fall prone', ['have the Prone condition', 'fall prone']],
  [/\b(str|dex|con|int|wis|cha)-(?=sav|check)/i, '$1 ', ['CON-save', 'CON save']],
];

const CARE: Rewording[] = [
  [
    /(?<=\bMedicine\)? (?:check|roll)) of (\d\d?)(?:\+| or (?:higher|more|above|better))/i,
    ' (DC $1)',
    ['Medicine check of 12+', 'Medicine check (DC 12)'],
  ],
  [/(?<=\bDC ?\d{1,2} )Heal (?=check)/i, 'Medicine ', ['DC 9 Heal check', 'DC 9 Medicine check']],
  [
    /\b(?:medical (?:aid|attention|care|treatment)|first aid)(?=[ ,:(]{1,2}DC)/i,
    'Medicine check',
    ['First aid, DC 9', 'Medicine check, DC 9'],
  ],
];

const TIMES: Rewording[] = [
  [/(?<=\bfor )the next (?=(?:minute|hour|(?:ten)?day|week|month)\b)/i, '1 ', ['for the next hour', 'for 1 hour']],
  [/(?<=\d)h\b/, ' hours', ['48h', '48 hours']],
  [
    /,? (?:and )?(?:thereafter|afterwards?) (?=(?:ha(?:ve|s)|suffers?|takes?) )/i,
    '; afterwards you ',
    ['deaf, and thereafter have it', 'deaf; afterwards you have it'],
  ],
  [pattern`\bduring (?=${SPAN}(?<=s)(?! after))`, 'for ', ['during 2 weeks', 'for 2 weeks']],
  [/\b(\d*)W(?=(?:[468]|1[02]|20) )/, '$1d', ['2W6 days', '2d6 days']],
  [/\bmalus\b/i, 'penalty', ['a malus of -2', 'a penalty of -2']],
  [
    pattern`^\((${SPAN})\) ?[-–—:] (.*[^.])\.?$`,
    '$2. Duration: $1',
    ['(3 days) - -1 to hit', '-1 to hit. Duration: 3 days'],
  ],
  [/\ba fortnight\b/i, '2 weeks', ['a fortnight', '2 weeks']],
  [
    pattern`\b(${NUMBER}) to (${NUMBER})(?= (?:hour|day|week|month)s)`,
    (_, low, high) => `${numberOf(low)}-${numberOf(high)}`,
    ['two to six days', '2-6 days'],
  ],
  [/\b(?:good |full )?night'?s (?:sleep|rest)\b(?: \(long rest\))?/i, 'long rest', ["a night's sleep", 'a long rest']],
  [
    /(?<=\b(?:heals|fades|clears|ends|duration:) )overnight\b/i,
    'after a long rest',
    ['fades overnight', 'fades after a long rest'],
  ],
  [
    /(?<=\bafter )(?:completing|finishing|taking|(?:you|it|they) (?:ha(?:s|ve) )?(?:complete[sd]?|finish(?:e[sd])?|take[sn]?)) (?=\w+ long rests)/i,
    '',
    ['after taking 2 long rests', 'after 2 days'],
  ],
  // A long rest ends a day after the last.
  [
    pattern`(?<=(?:\b(?:after|in|for|takes?|lasts|needs?|requires?|or)|:) ${SEVERAL}) long rests\b`,
    ' days',
    ['in 3 long rests', 'in 3 days'],
  ],
  [
    pattern`\b(until|once) (?:you|they|it|the \w+)(?:'ve| have| has)? (?:had|finish(?:e[sd])?|complete[sd]?
      |take[sn]?) (${SEVERAL}) long rests\b`,
    (_, word, count) => `${/until/i.test(word) ? 'for' : 'after'} ${count} days`,
    ['once you finish two long rests', 'after two days'],
  ],
];

/** Other ways of writing what the phrases know, in the order in which they are put right. */
export const REWORDINGS: Rewording[] = [...COLUMNS, ...SHORTHAND, ...CARE, ...TIMES];

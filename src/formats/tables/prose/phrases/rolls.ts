import { LIMITS } from '../../../../engine/limits.ts';
import type { Effect } from '../../../../engine/tables/schema.ts';
import { pattern } from '../pattern.ts';
import type { Phrase, Surroundings } from '../phrase.ts';
import { ABILITY, KIND, SKILL, targetsIn } from '../targets.ts';
import { IS, LOWERED } from './hindrances.ts';

/** Where something can be said of the injured character, and of nobody else. */
const OF_YOU = pattern`(?:^|[,:;(.§&+–—-] ?|\b(?:and|but|plus|with|so|pain(?: that| which)?)
  [ ]|\b(?<!you )(?:caus|impos|giv|grant|inflict)\w{0,3} (?:you )?|\bresult(?:s|ing) in[ ]
  |(?<!\b(?:of|to|near|around|against|at|by|see|hits?|struck|wounded|attack\w*|target\w*) )\byou(?:'re|'ll|'ve)? )
  (?:(?:also|now|will|then|afterwards?|always|permanently|forever) ){0,2}
  (?:(?:have|has|(?:have )?got|gains?|suffers?(?: from)?|takes?|gets?|receives?|incurs?|adds?|apply|rolls?
  |(?:are |is )?at|are
  |is) )?(?:an? )?(?:permanent(?:ly)? )?(?:penalty |bonus )?$`;
const ABOUT_OTHERS = pattern`^(?:all |your )?(?:enemies|foes|opponents|allies|creatures|others|anyone|people)\b
  (?!.*(?:,|\band|\bbut|\bso) your?\b)`;

const isOfYou = ({ before, matched }: Surroundings): boolean =>
  !ABOUT_OTHERS.test(before + matched) && OF_YOU.test(before.slice(-60));

const VERB = pattern`(?:is|are|costs?|takes?|becomes?|must|can|cannot|can't|ha(?:s|ve)|requires?|fails?|gets?)\b`;
/** A clause of its own, as "standing up costs…" is and "saves that are…" isn't. */
const HAS_A_VERB = pattern`(?:(?!that|which|who|you|where|until|unless|to\b)[\w'()-]+ ){1,6}${VERB}`;

/** The last item of a list names a roll, or has its "and". */
const NAMES_A_ROLL = pattern`[^§]{0,60}(?:${ABILITY}|${SKILL}|${KIND}|\b(?:and|or)\b)`;

/** After "checks and", a list goes on only with words that start another roll's name. */
const NO_MORE_ROLLS = pattern`(?<=${KIND}|${SKILL})(?:,? and|,(?! (?:and|or)\b))[ ](?!${ABILITY}|${SKILL}|${KIND}
  |(?:all|any\w*|both|every|other|on|to|in|also|your|those|melee|ranged?|spell|weapon|death|ability|tools?|thieves'?
  |passive
  |armou?r|defen[cs]e|as well as|plus|except|such|unless|only)\b|\S+[ -](?:based|(?!damage)${KIND}|${SKILL}))`;

/** The rolls that an effect is on run until the sentence goes on to something else. */
const TARGET = pattern`(?<target>[^§;:!?.]{2,240}?)(?=$|[.;:!?]|${NO_MORE_ROLLS}
  |,? ?(?:\b(?:and|but|or|plus|as well as) )?(?:\ban? )?§
  | [–—-] |(?:,|,? (?:and|&|but|or|plus|so|as|while|though|as well as))
  [ ](?:your?\b|it\b|they\b|the\b|an?\b(?! (?:\w+ ){0,2}(?:checks|saves|rolls))|no\b|half\b
  |\w+ing (?:you )?(?:an? )?(?:[-+]\d|(?:dis)?advantage)|vulnerab|resistance|immunity|(?:dis)?advantage|[-+]?\d
  |(?:\w+ly )?(?:also|starts?|begins?|drops?|becomes?|needs?|can|cannot|can't|may|must|have|has|(?:re)?gains?|gets?
  |takes?|suffers?|are|is|loses?|falls?|reduces?
  |automatically
  |stunned|speed|movement|unable|if|whenever|when you|after|until|unless)\b|${HAS_A_VERB})|,? but\b
  | \+ |,(?= (?!${NAMES_A_ROLL})[^,()]{1,60}$)|,? \(?(?:until|unless|if|whenever|(?<!made )(?:when|while)(?! \w+ing)
  |due to
  |because|thanks to
  |from (?:now|then)|thereafter|afterwards?|in the meantime|meanwhile|permanently|during|after
  |for (?:the (?:rest|next|remainder|duration)|an? few|several|\d))\b
  | \(dc| [([](?=[^)\]]{0,40}\b(?:cur(?:e|ab)|heal|restor|remov|regenerat|rest\b|lasts))
  |, and (?:for|in|at|each|every|[^,§]{3,50} (?:have|are made))\b
  |, (?:which|but|\w+ing(?! throw))\b)`;
/** Rolls at the start of a clause, and whatever narrows them, up to its verb. */
const SUBJECT = pattern`(?<=^|[,:;] |\b(?:and|but) )(?:(?:all (?:of )?)?your )?(?!and |or |but )(?<target>
  (?:\(?(?:${ABILITY}|${SKILL}|all|any|every|each|other|and|or|ability|skill|melee|ranged|weapon|spell|attack|death
  |initiative|climbing|concentration|[a-z]+(?=-based))\)?(?:-based)?,? ){0,9}?(?:check|roll|attack|save|saving throw
  |test)s?\b
  (?:(?!\b(?:you(?! make \w)|them|it|automatically)\b| (?<!(?:that|which|who) )${VERB})[^§;:.]){0,120}?)`;

const effectsOn = (target: string | undefined, effect: (target: string) => Effect, mayBeAnyName = false) => {
  const effects = targetsIn(target?.replace(/^hit\b(?! (?:point|di))/i, 'attack rolls') ?? '', mayBeAnyName).map(
    effect,
  );
  return effects.length > 0 && { effects };
};

export const ROLL_PHRASES: Phrase[] = [
  {
    name: 'advantage or disadvantage',
    cue: /advantage/i,
    ways: [
      pattern`\b(?<kind>(?:dis)?advantage) (?:(?:on|to|with|in|for|when making|when(?= attacking)) |(?=using ))
        ${TARGET}`,
      pattern`\b(?:makes?|rolls?) (?:your )?(?<target>[^§;:.]{3,100}?) (?:with|at) (?:a )?
        (?<kind>(?:dis)?advantage)(?! (?:on|to)\b)`,
      pattern`\bcaus(?:es|ing) (?:your )?(?<target>[^§;:.]{3,100}?) to be (?:made|rolled) (?:with|at)
        [ ](?<kind>(?:dis)?advantage)`,
      pattern`${SUBJECT}(?<=check|save|roll|attack|checks|saves|rolls|attacks) (?<kind>(?:dis)?advantage)(?=$|[.,;]
        | §)`,
      pattern`${SUBJECT}(?: (?:that )?you make)? (?:ha(?:ve|s)|suffer
        |(?:are |is |will be )?(?:now |also |always |all )?(?:made |rolled |done )?(?:with|at)) (?:a )?
        (?<kind>(?:dis)?advantage)(?! (?:on|to)\b)`,
    ],
    means: ({ kind = '', target }, around) =>
      isOfYou(around) &&
      effectsOn(target, (on) => (/^dis/i.test(kind) ? { disadvantage: on } : { advantage: on }), true),
    reads: {
      'You have advantage on Intimidation checks and disadvantage on Persuasion checks.': {
        effects: [{ advantage: 'Intimidation checks' }, { disadvantage: 'Persuasion checks' }],
      },
      'Disadvantage on Perception checks that rely on smell and on spell attacks, and you sneeze.': {
        effects: [{ disadvantage: 'Perception checks that rely on smell' }, { disadvantage: 'spell attacks' }],
      },
      'The ache gives you disadvantage on Strength and Dexterity saves.': {
        effects: [{ disadvantage: 'Strength and Dexterity saves' }],
      },
      'You have disadvantage on attack rolls and Athletics checks that use that arm.': {
        effects: [{ disadvantage: 'attack rolls and Athletics checks that use that arm' }],
      },
      'The creature limps, and it has disadvantage on Dexterity saves.': {
        effects: [{ disadvantage: 'Dexterity saves' }],
      },
      'Checks that rely on smell are made with disadvantage.': {
        effects: [{ disadvantage: 'Checks that rely on smell' }],
      },
      'Adv. on Intimidation, dis. on WIS': { effects: [{ advantage: 'Intimidation' }, { disadvantage: 'WIS' }] },
      'The scar gives you advantage on Intimidation.': { scar: true, effects: [{ advantage: 'Intimidation' }] },
      'It heals in a week. Until then, you have disadvantage on Stealth.': {
        effects: [{ disadvantage: 'Stealth' }],
        duration: '1 week',
      },
      'Disadvantage on Wisdom checks (DC 12 save each day to shake it off)': {
        effects: [{ disadvantage: 'Wisdom checks' }],
      },
      'Advantage on Intimidation & disadvantage on Persuasion (long rest)': {
        effects: [{ advantage: 'Intimidation' }, { disadvantage: 'Persuasion' }],
        duration: 'long rest',
      },
      'Any Charisma check you make has disadvantage.': { effects: [{ disadvantage: 'Any Charisma check' }] },
      'You feel a pain that causes attacks and saves to be made with disadvantage.': {
        effects: [{ disadvantage: 'attacks and saves' }],
      },
      'You can talk, but Charisma checks with anyone who has ears are made at disadvantage while it heals.': {
        effects: [{ disadvantage: 'Charisma checks with anyone who has ears' }],
      },
      'Disadvantage on Stealth, aches when walking': { effects: [{ disadvantage: 'Stealth' }] },
      'Disadvantage to hit.': { effects: [{ disadvantage: 'attack rolls' }] },
      'Disadvantage on attacks with that hand for 2 weeks.': {
        effects: [{ disadvantage: 'attacks with that hand' }],
        duration: '2 weeks',
      },
      'You cannot run, and Dexterity saves and checks to balance are made at disadvantage.': {
        effects: [{ disadvantage: 'Dexterity saves and checks to balance' }],
      },
      'Disadvantage on Dexterity saves, and standing up costs all your wits.': {
        effects: [{ disadvantage: 'Dexterity saves' }],
      },
      'Disadvantage on Wisdom checks, and whenever you fall you are stunned for 1 round.': {
        effects: [{ disadvantage: 'Wisdom checks' }],
      },
      'Disadvantage on Stealth, and when you are hit you yelp.': { effects: [{ disadvantage: 'Stealth' }] },
      "You've got disadvantage on Stealth and vulnerability to cold.": { effects: [{ disadvantage: 'Stealth' }] },
      'Make a DC 9 Con save. On a failure you swoon. Either way, you have disadvantage on Stealth.': {
        effects: [{ disadvantage: 'Stealth' }],
      },
      'You take 1 damage when you run, and you have disadvantage on Stealth.': {
        effects: [{ disadvantage: 'Stealth' }],
      },
      'Disadvantage on death saves and instantly suffer one failed death save.': {
        effects: [{ disadvantage: 'death saves' }],
      },
      'Disadvantage on checks made while alone.': { effects: [{ disadvantage: 'checks made while alone' }] },
      'You have disadvantage on attack rolls and deal half damage.': { effects: [{ disadvantage: 'attack rolls' }] },
      'Disadvantage on Dex saves, prone, drop weapon': { effects: [{ disadvantage: 'Dex saves' }] },
      'Disadvantage on Stealth and climbing checks.': { effects: [{ disadvantage: 'Stealth and climbing checks' }] },
      'Disadvantage on Wisdom checks, as well as Wisdom saves.': {
        effects: [{ disadvantage: 'Wisdom checks' }, { disadvantage: 'Wisdom saves' }],
      },
      'Half speed + dis on Dex saves': { effects: [{ speed: 'half' }, { disadvantage: 'Dex saves' }] },
      'Dis on Dex saves, heals after 5 days of rest': {
        effects: [{ disadvantage: 'Dex saves' }],
        treatment: { rest: '5 days' },
      },
      'Disadvantage on saves vs. fear, forever.': { effects: [{ disadvantage: 'saves vs fear' }] },
      'All of your attacks are made with disadvantage.': { effects: [{ disadvantage: 'attacks' }] },
      'You faint for 1 minute. When you wake, you have disadvantage on Stealth for 7 days.': {
        effects: [{ disadvantage: 'Stealth' }],
        duration: '7 days',
      },
      'It results in disadvantage on Grit.': { effects: [{ disadvantage: 'Grit' }] },
      'The injured creature has disadvantage on saves.': { effects: [{ disadvantage: 'saves' }] },
      'Smell-based checks are now at disadvantage.': { effects: [{ disadvantage: 'Smell-based checks' }] },
      'Disadvantage on Stealth (cured by lesser restoration)': {
        effects: [{ disadvantage: 'Stealth' }],
        treatment: { magic: { spells: ['lesser restoration'] } },
      },
      'Perception check disadvantage.': { effects: [{ disadvantage: 'Perception check' }] },
      'Disadvantage on ranged attacks thereafter.': { effects: [{ disadvantage: 'ranged attacks' }] },
      'Disadvantage on Grit.': { effects: [{ disadvantage: 'Grit' }] },
      'Your Stealth checks are made with disadvantage.': { effects: [{ disadvantage: 'Stealth checks' }] },
    },
    leaves: [
      'Enemies have advantage on attack rolls against you.',
      'Attacks that target you have advantage.',
      'Friends within 5 feet of you have disadvantage on Stealth.',
      'Your foe takes heart, and it has advantage on attacks.',
      'Enemies take heart and have advantage on attacks.',
      'You grant advantage on attack rolls.',
      'The smell gives advantage on checks to track you.',
      'You have advantage on attacks this round.',
      'Attacks against you have advantage.',
      'Disadvantage on Stealth, at least when it rains.',
      'Within 10 feet of a flame, you have disadvantage on attack rolls.',
      'You have disadvantage on attack rolls, but only underwater.',
      'Arm: disadvantage on attack rolls. Leg: disadvantage on Stealth.',
      'You are dazzled while in sunlight, and you have disadvantage on attack rolls.',
      'The target reels. You have advantage on attack rolls against it.',
      'Lasting: In sunlight, you have disadvantage on attack rolls.',
      'Bright light imposes disadvantage on Perception checks.',
      'The DM may give you disadvantage on Charisma checks.',
      'You have disadvantage on your next attack.',
      'You have disadvantage on attack rolls when it rains.',
      'In bright light, you have disadvantage on attack rolls.',
      "You don't have disadvantage on Stealth checks.",
      'Make a DC 12 Constitution save. On a failure, you have disadvantage on attacks. You have advantage on Intimidation.',
      'Make a death saving throw with disadvantage.',
      'Any check using that arm fails or has disadvantage.',
    ],
  },
  {
    name: 'a bonus or penalty',
    cue: /\d/i,
    ways: [
      pattern`${SUBJECT} (?<amount>[-+]\d{1,2}) to hit\b`,
      pattern`(?:\b(?:penalty|bonus) |(?<![\w)]|\d ))(?<amount>[-+]\d{1,2})(?: (?:penalty|bonus|modifier))? (?:to|on
        |from) ${TARGET}`,
      pattern`\b(?<kind>(?:penalty|bonus) of|subtract) (?<amount>[-+]?\d{1,2}) (?:to|on|from) ${TARGET}`,
      pattern`(?<![\w)]|\d )(?<amount>[-+]\d{1,2}) (?=${ABILITY}|${SKILL}
        |(?:ac|initiative|passive|attacks?|damage (?:with|rolls)|all|melee|ranged|tool|saving|saves
        |(?!die|extra|more)[a-z]+ (?:rolls|checks))\b)${TARGET}`,
      pattern`\b(?<target>${SKILL}(?: checks| rolls)?|initiative|attack rolls|attacks?|ac) (?:at )?
        (?<amount>[-+]\d{1,2})
        (?=$|[.,;)]| §| until\b)`,
      pattern`${SUBJECT}(?: you make)? (?:suffers?|takes?|gets?|ha(?:ve|s)|(?:are|is) (?:made |rolled )?(?:at
        |with)) (?:an? )?(?<amount>[-+]\d{1,2})(?: penalty| bonus)?
        (?=$|[.,;]| §)`,
      pattern`${SUBJECT} deals? (?<amount>\d) (?<kind>less) damage`,
      pattern`\byour (?<target>ac|armou?r class) is (?<amount>\d) (?<kind>lower)\b(?! than)`,
      pattern`\b(?<kind>reduce|lower) your (?<target>ac|armou?r class|initiative) by (?<amount>\d{1,2})(?=$|[.,;]| §
        | and\b| until\b)`,
      pattern`(?:your )?\b(?<target>ac|armou?r class|initiative|(?:passive )?${SKILL}(?: checks)?
        |spell save dc(?: and spell attack (?:bonus|modifier))?)
        (?: skill)?${IS}
        [ ](?<kind>${LOWERED}) by (?<amount>\d{1,2})(?=$|[.,;]| §| and\b| until\b)`,
    ],
    means({ kind = 'bonus', amount, target }, around) {
      const bonus = /bonus/i.test(kind) ? Number(amount) : -Math.abs(Number(amount));
      const fits = bonus !== 0 && Math.abs(bonus) <= LIMITS.modifier && isOfYou(around);
      return fits && effectsOn(kind === 'less' ? `damage of ${target}` : target, (to) => ({ bonus, to }));
    },
    reads: {
      'You take a −2 penalty to Stealth checks.': { effects: [{ bonus: -2, to: 'Stealth checks' }] },
      '+1 to Intimidation, -1 to hit.': {
        effects: [
          { bonus: 1, to: 'Intimidation' },
          { bonus: -1, to: 'attack rolls' },
        ],
      },
      'A bad knock (-1 attack rolls).': { effects: [{ bonus: -1, to: 'attack rolls' }] },
      '-2 mental rolls': { effects: [{ bonus: -2, to: 'mental rolls' }] },
      'Ranged attacks -2 to hit.': { effects: [{ bonus: -2, to: 'Ranged attacks' }] },
      'Take -1 to Persuasion but get a +1 to Stealth.': {
        effects: [
          { bonus: -1, to: 'Persuasion' },
          { bonus: 1, to: 'Stealth' },
        ],
      },
      '-1 to hit, 3 days': { effects: [{ bonus: -1, to: 'attack rolls' }], duration: '3 days' },
      'Saves against fear are made with a -2 penalty.': { effects: [{ bonus: -2, to: 'Saves against fear' }] },
      'Your melee attacks deal 2 less damage.': { effects: [{ bonus: -2, to: 'damage of melee attacks' }] },
      'It shows, imposing a -2 penalty on Persuasion and granting a +2 bonus on Intimidation.': {
        effects: [
          { bonus: -2, to: 'Persuasion' },
          { bonus: 2, to: 'Intimidation' },
        ],
      },
      'Your AC is 1 lower.': { effects: [{ bonus: -1, to: 'AC' }] },
      'You are deafened for 1 hour and permanently take a -2 to Perception.': {
        effects: [{ bonus: -2, to: 'Perception' }],
      },
      'Lower your AC by 2.': { effects: [{ bonus: -2, to: 'AC' }] },
      'Your AC is reduced by 1.': { effects: [{ bonus: -1, to: 'AC' }] },
    },
    leaves: [
      '-2 to Strength.',
      '-3 CON, daily Constitution saves',
      '-1 to your Dexterity score.',
      'Add +5 to your next roll on this table.',
      '+2 to enemy attacks.',
      'You are poisoned | Once mended: You have a -1 penalty to Stealth.',
      '-1 to one skill.',
    ],
  },
];

import { pattern } from '../pattern.ts';
import type { Phrase } from '../phrase.ts';
import { SPAN } from '../spans.ts';

/** The parts that a body can be without. */
export const PART = pattern`eyes?|ears?|arms?|hands?|legs?|foot|feet|fingers?|thumb|toes?|nose|tongue|voice|smell
  |taste`;
/** One of those, or a part that a roll or the DM will name. */
export const ANY_PART = pattern`${PART}|limbs?|appendages?|digits?|extremity|body part`;

export const GRAVE_HARM = pattern`\b(?:broke|(?<!lucky )break|crack|fractur|shatter|crush|sever(?!e\b|ely|al)|mangl
  |maim|mutilat|disfigur|cripple|scar(?!e\b|ed)|lost|missing|destroy|ruin|gouge)`;
/** Harm that outlasts a stun. */
export const LASTING_HARM = pattern`${GRAVE_HARM}|\b(?:smash|torn|tear|punctur|pierced|ruptur|dislocat|internal|teeth
  |tooth)`;

export const NAMES_A_HURT = pattern`${LASTING_HARM}|\b(?:concuss|bleed|bruis|cut|gash|burn|sprain|black eye|limp|welt
  |bump|lump|mark)`;

const WHICH = pattern`(?:(?:an?|one|[1-5]|two|three|four|several|some|couple|few|\dd\d|both|your|its|the|that|this
  |of|left|right|or|random|entire|whole|dominant|main|off|sword|weapon|shield|little|index|ring|big
  |affected)[ -]){0,5}`;
const PARTS = pattern`${WHICH}(?<part>${ANY_PART}(?:(?:,? or |/|, )${WHICH}${ANY_PART}){0,3})\b`;
/** After a part that is the whole of what is lost, unlike a "hand axe" or an "eye for detail". */
const WHOLE = pattern`(?=$|[.,;:!)]| ?[(§–—]| -| (?:and|at|above|below|from|to|in|on|with|entirely|completely
  |of \w+(?: \w+'s)? choice|permanently|forever|for good|outright|unless|if)\b)`;
const ONLY_A_PIECE = pattern`\b(?:part|piece|tip|bit|chunk|half|some|most|skin|feeling|hair|nail|top|control)
  [ ](?:of|in|on|from) (?:\w+ ){0,3}${ANY_PART}`;
const LATER = pattern`\b(?:in|after|within) ${SPAN}`;
/** "The nerves in your arm are severed", but not "your sense of smell is lost". */
const IS_WHERE = pattern`(?:\b(?:in|on|from|to|around|at|off|under|behind|or) §|(?<!sense )§of |§or )`;
const NOT_YET = pattern`\b(?:will|would|may|can|nearly|almost|feels?|seems?|looks?|as (?:if|though)|like|treat
  |counts?|partially|partly|temporarily|already|eventually|after which|avoid(?:s|ed)?|for each|(?:danger|risk) of
  |without(?! warning))\b[^,;]{0,30}$|\b(?:attacker|opponent|foe|mount|ally|escapes?|(?:or|before|means) you) $
  |\b(?:as|of) an? $|${LATER},? (?:you )?$`;
const GONE = pattern`severed|amputated|lost|missing|gone|(?:cut|torn|ripped|chopped|hacked|sliced|lopped|bitten|blown
  |burn(?:ed|t)|scorched|sheared) (?:clean |cleanly )?(?:off|away)|(?:gouged|put|torn|ripped|plucked|cut) (?:out
  |from (?:its socket|your body))|gouged
  |burn(?:ed|t) to ash|hewn from your body|(?:comes?|falls?|drops?) (?:clean |right )?off`;
const IS = pattern`(?:is|are|was|(?:has|have) been|gets?|becomes?|hangs?|goes)
  (?: (?:now|considered|permanently|completely|cleanly|entirely|rendered)){0,2}`;

const isSo = (before: string, matched: string) =>
  !IS_WHERE.test(`${before.slice(-10).replaceAll('§', ' ')}§${matched}`) &&
  !ONLY_A_PIECE.test(before.slice(-20) + matched) &&
  !NOT_YET.test(before.slice(-50));
/** After "is", one of two: "one of your eyes is". */
const oneOrBoth = (part: string, words: string) =>
  /\b(?:one|1|an?|either) of\b/i.test(words) ? part.replace(/s$/i, '').replace(/feet/i, 'foot') : part;

const HARM = pattern`injur(?:y|ies)|wounds?|trauma|harm|damage|effects?|consequences?|penalt(?:y|ies)|ill effects
  |(?<=suffers? no )adverse effects?`;
const LASTING = pattern`lasting|lingering|permanent|long[- ]term|serious|real|further|additional|extra`;

export const BODY_PHRASES: Phrase[] = [
  {
    name: 'a part lost',
    cue: pattern`${ANY_PART}|missing|severed|amputated|lost|off`,
    ways: [
      pattern`\b(?:loses?|losing|lost|loss of|missing|severed|amputated|dismembered,?|gouged(?: out)?|severs?
        |severing|amputates?|costs you|(?<=\b(?:blow|blade|attack|strike) )takes|(?:cut|tear|rip|chop|hack|slice|lop
        |bite|take|shear)s? off
        |(?:gouge|put|tear|rip|take)s? out) ${PARTS}${WHOLE}`,
      pattern`\b${PARTS} (?:${IS} (?:(?:\w+ ){1,5}and (?:is )?)?|permanently )?${GONE}${WHOLE}`,
      pattern`\b(?:(?:cut|tear|rip|chop|hack|slice|lop|bite|take|shear|blow)s?|(?:chopp|ripp|hack|slic|lopp|shear)ed
        |torn|bitten|blown) ${PARTS} (?:clean )?off${WHOLE}`,
      pattern`\b(?<part>it) [^.§]{0,100}\bis considered (?:missing|lost)(?=\.?$)`,
      pattern`^(?<part>${ANY_PART}) (?:loss|amputation)$`,
      pattern`\b${PARTS} (?:${IS} )?destroyed`,
      pattern`^destroyed ${PARTS}$`,
      pattern`^(?:(?<part>arm|hand|leg|foot|ear|nose|finger) off)$`,
      pattern`\b(?<part>it|they) (?:[^,§]{0,40} and )?${IS} (?:missing|severed|amputated|lost|(?:cut|torn) off)
        ${WHOLE}`,
      pattern`^(?<part>)missing(?=\.?$)`,
    ],
    means({ part = '' }, { matched, before, after }) {
      // One can lose one's voice, or one's feet, and soon find them again.
      const isFigure =
        /voice|smell|taste/i.test(part) || /\blos\w+ your feet/i.test(matched) || /^ (?:out )?from under/i.test(after);
      const isOnlyHurt = /goug|(?:put|take)s? out/i.test(matched) && !/eye|tongue/i.test(part);
      const isLater = after.search(LATER) === 1;
      const isOneOfSeveral = /^, (?:[a-z]+,? ){1,2}or |^ \([^()]{1,20}\),? or /i.test(after);
      const lost = oneOrBoth(part || 'it', before.slice(-12) + matched);
      return (
        !isFigure &&
        !isOnlyHurt &&
        !isLater &&
        !isOneOfSeveral &&
        isSo(before, matched) && { loss: { condition: 'missing', part: lost } }
      );
    },
    reads: {
      'Severed thumb | ': { place: 'thumb', condition: 'missing' },
      'Gouged eye | Duration: 2d6 days': { place: 'eye', duration: '2d6 days' },
      'Lost eye | You are blind in one eye.': { place: 'eye', condition: 'missing' },
      "You lose a finger of the DM's choice.": { place: 'finger', condition: 'missing' },
      'You lose a couple of toes.': { place: 'toe', condition: 'missing' },
      'Destroyed foot | ': { place: 'foot', condition: 'missing' },
      'Missing eye or limb | ': { condition: 'missing' },
      'Limb permanently lost.': { condition: 'missing' },
      'Your hand is burned to the bone and lost.': { place: 'hand', condition: 'missing' },
      'Ear torn off | ': { place: 'ear', condition: 'missing' },
      'The cogs take hold. Lose your left hand — the miller keeps it.': { place: 'left hand', condition: 'missing' },
      'Your left or right hand is missing.': { place: 'hand', condition: 'missing' },
      'You lose a hand or an arm.': { place: 'arm', condition: 'missing' },
      'You lose a limb or a finger.': { condition: 'missing' },
      'You lose an arm or a leg.': { condition: 'missing' },
      'The axe lops off your foot at the ankle.': { place: 'foot', condition: 'missing' },
      'The wheel has torn your hand clean off.': { place: 'hand', condition: 'missing' },
      'Your ear comes loose. It rolls away, out of reach, and is considered missing.': {
        place: 'ear',
        condition: 'missing',
      },
      'Your arm is missing. You faint for 1 hour.': { place: 'arm', condition: 'missing' },
      'Lose a foot | Your speed is reduced by 10 feet.': {
        place: 'foot',
        condition: 'missing',
        standardEffects: false,
        effects: [{ speed: -10 }],
      },
      'Lose an eye | -3 WIS.': { place: 'eye', condition: 'missing', standardEffects: false },
    },
    leaves: [
      'Your hand is not missing.',
      'Your hand is nearly severed.',
      'The tip of your ear is missing.',
      'Your hand is missing a nail.',
      'Treat the hand as lost until you have shaken some life into it.',
      'You narrowly avoid losing a finger.',
      'Without a healer you lose the hand.',
      'You lose your footing.',
      'The blow takes out your legs.',
      'It needs a splint, or you lose the hand.',
      'The next time you suffer this, you lose the arm.',
      'You lose a leg (DC 15 Con save negates).',
      'Roll a d6. Odd: you lose an arm. Even: you lose a leg.',
      'It costs 1 gp for each finger that hand is missing.',
      'The blow takes your legs from under you.',
      'Your attacker loses an eye.',
      'You lose an eye (50%) or an ear (50%).',
      'You lose your hand axe.',
      'Make a DC 12 Dexterity save or lose a finger.',
      'Make a DC 13 Con save. Fail: you lose the eye.',
      'Roll a d4. 1-2: lose an eye. 3-4: lose an ear.',
      'Severed tendon | ',
      'The nerves in your arm are severed.',
      'The tendons of your hand are severed.',
      'It works as a missing arm.',
      'A limb is torn off, twisted or numb.',
      'Sight blurred or one eye lost.',
      'You lose the foot in 3 days.',
      'The DM picks one of these. You lose an eye. You lose an ear.',
    ],
  },
  {
    name: 'a lost part that magic restores',
    cue: /lost|missing|severed/i,
    ways: [
      pattern`(?<=\b(?:restores?|regrows?|replaces?) (?:the|your) )(?:lost|missing|severed) (?<part>${ANY_PART})\b`,
    ],
    means: ({ part = '' }) => ({ loss: { condition: 'missing', part, isImplied: true } }),
    reads: {
      'Withered hand | The regenerate spell can regrow the lost limb.': {
        place: 'hand',
        condition: 'missing',
        treatment: { magic: { spells: ['regenerate'] } },
      },
    },
    leaves: ['Nothing can restore your lost youth.'],
  },
  {
    name: 'a part out of use',
    cue: /nonfunctional|use|unusable|disabled|incapac|sight|vision|hearing|blind|deaf|sense/i,
    ways: [
      pattern`\b${PARTS} (?:${IS} |in )?(?:\w+,? and |(?:\w+ ){1,5}and is )?(?:nonfunctional|useless(?! for [a-z]{4})
        |unusable|disabled|incapacitated)`,
      pattern`\b(?:${PARTS}|it) (?:${IS} \w+ and )?(?:cannot|can't|can no longer) be used(?=[.;,]|$| §| until)`,
      pattern`\b(?<part>it|they|which) (?:[^,§]{0,40} and )?${IS} (?:\w+ and )?
        (?:nonfunctional|useless(?! for [a-z]{4}))`,
      pattern`\blos(?:es?|t) (?:the |all )?use of ${PARTS}`,
      pattern`(?<=^|you )(?:cannot|can't|can no longer) use ${PARTS}(?: for anything| at all)?(?=\.?$| §)`,
      pattern`\b(?:nonfunctional|(?:loses? (?:the |all )?(?:sight|vision|hearing)|(?:blind|deaf)(?:e?n?ed)?) in)
        [ ]${PARTS}`,
      pattern`\b(?:loses?|lost) your sense of (?<part>smell|taste)(?=[.!]?$)`,
      pattern`(?<!(?<!\band )\b(?:is|are|becomes?) )nonfunctional|(?<=\band )useless(?! for [a-z]{4})`,
    ],
    means: ({ part = 'it' }, { matched, before }) =>
      isSo(before, matched) && {
        loss: { condition: 'nonfunctional', part: oneOrBoth(part, before.slice(-12) + matched) },
      },
    reads: {
      'Both ears are non-functional.': { place: 'both ears', condition: 'nonfunctional' },
      'One of your eyes is nonfunctonal.': { place: 'eye', condition: 'nonfunctional' },
      'A beam pins your right leg. It is nonfunctional.': { place: 'right leg', condition: 'nonfunctional' },
      'You lose the use of one arm for 2 hours.': { place: 'arm', condition: 'nonfunctional', duration: '2 hours' },
      'Your arm is nonfunctional. You faint for 1 hour.': { place: 'arm', condition: 'nonfunctional' },
      'Your hand is black, badly swollen, and nonfunctional.': { place: 'hand', condition: 'nonfunctional' },
      'Your sense of smell is nonfunctional.': { place: 'sense of smell', condition: 'nonfunctional' },
      'Your arm is broken and cannot be used until it heals.': { place: 'arm', condition: 'nonfunctional' },
      'That hand cannot be used.': { place: 'hand', condition: 'nonfunctional' },
      'Left leg incapacitated | ': { place: 'left leg', condition: 'nonfunctional' },
      'You cannot use that arm.': { place: 'arm', condition: 'nonfunctional' },
      'Leg useless 1d4 rounds.': { place: 'leg', condition: 'nonfunctional', duration: '1d4 rounds' },
      'You are blind in your left eye.': { place: 'left eye', condition: 'nonfunctional' },
      'You permanently lose your sense of smell.': { place: 'sense of smell', condition: 'nonfunctional' },
    },
    leaves: [
      'Your arm is bruised and your shield is nonfunctional.',
      'Your hand drops your weapon. It is nonfunctional.',
      'You cannot use that hand to hold a shield.',
      'On a failed save, your leg is nonfunctional.',
      'Your arm is useless until the fight ends.',
      'Your arm is useless. Feeling returns at the end of the fight.',
    ],
  },
  {
    name: 'a place',
    ways: [pattern`^location: (?<location>[a-z ]{3,30})\.?$`],
    means: ({ location }) => ({ location: location?.toLowerCase() }),
    reads: { 'Location: Left knee': { place: 'left knee' } },
    leaves: ['Location: anywhere'],
  },
  {
    name: 'a scar',
    ways: [pattern`\bscar(?:s|red|ring)?\b(?! (?:chart|table))`],
    means: (_, { matched, before, section }) =>
      (section === 'name' || /^scars?$/i.test(matched) || /^permanent $/i.test(before)) &&
      !/\b(?:without|may|surgery|re-?roll|result|or (?:gain|take|get)|into|(?:it|this) to|but leaves?)\b/i.test(
        before,
      ) && { scar: true },
    reads: { 'It leaves a thin scar.': { scar: true }, 'Ugly scar | It has no effect.': { scar: true } },
    leaves: [
      'It leaves no scar.',
      'It may leave a scar.',
      'A heal spell reduces this to a small scar.',
      'Next time, reroll any Minor Scar.',
    ],
  },
  {
    name: 'a second wind',
    cue: /gain|recover/i,
    ways: [
      pattern`^(?:you )?(?:immediately )?(?:regains?|recovers?) (?=\d\S* (?:hit points?|hp)\b
        (?! (?:less|fewer|per|each|every)))`,
    ],
    means: () => ({ harmless: true }),
    reads: { 'Second wind | You regain 1d4 hit points and stand up.': { duration: 'instant' } },
    leaves: [
      'You regain 2 hit points less from any cure.',
      'You regain no hit points from resting.',
      'Cracked crown | You regain 1 hit point.',
    ],
  },
  {
    name: 'unhurt',
    cue: /\bn[oe]|n't|un[ahis]|without|escape|avoid|recover|scratch|flesh|close call|harmless|safe|spared|miss|fine|ok|right|shrug/i,
    ways: [
      pattern`(?<=^|[,:;(–—-] ?|\b(?:but|and|with|suffers?|takes?|sustains?|receives?|gains?|have|there (?:is|are)
        |leaves?|leaving|does|(?<=\band )has) )no (?:(?:${LASTING}|mechanical|game) ){0,2}(?<harm>${HARM})
        (?: (?:is )?(?:sustained|suffered|taken|done|occurs|results|this time|at all))?(?=$|[.,;:!)]| [–—(-]
        |(?<=injury) and\b)`,
      pattern`(?:you(?:'re| are| is| escapes?| emerges?| walks? away| gets? away| comes? (?:out|through|away)
        | remains?) |^|\b(?:otherwise|but) )(?:\w+ly )?(?:unhurt|unharmed|unaffected(?! by)|uninjured|unscathed
        |not (?:injured|hurt|harmed))\b`,
      pattern`\byou aren't (?:hurt|injured|harmed)\b|\bbut (?:you )?are otherwise fine`,
      pattern`\b(?:do(?:es)? not|don't|doesn't) (?:suffer|sustain|gain|receive|take|get) (?:an?|any) (?:${LASTING} )?
        (?:injury|injuries|wound)`,
      pattern`\b(?:escapes?|avoids?|recovers?|(?:comes?|gets?|walks?) (?:through|away|off|out)(?= without))
        [ ](?:without )?(?:an? |any )?(?:${LASTING} )?(?:injury|wound|harm)\b|\b(?:without|not) (?:even )?a scratch
        |\b(?:glances?|bounces?|skitters?) (?:off )?harmlessly|\bnone the worse|\bspared (?:an?y? )?(?:${LASTING} )?
        (?:injury|harm)|\bno worse for (?:the )?wear`,
      pattern`(?<=\bbut )nothing (?:much |remarkable |special )?happens(?=[.!]?$)`,
      pattern`^(?:nothing(?: (?:bad |else |much |remarkable |special )?happens(?: to you)?|, you [a-z ]{1,24})?
        |nothing serious|fully recovered
        |near miss
        |close call|lucky escape|(?:just|only|'?tis but|merely) a (?:scratch|flesh wound)
        |(?:an? )?(?:full|complete) recovery
        |(?:i'm\W* ){1,2}(?:fine|okay|ok|al+ ?right)|you shrugs? it off
        |you(?:'re| are| is) (?:[a-z]+,? but otherwise )?(?:fine|okay|ok|al+ ?right))(?=[.!]?$|;| [–—-])`,
      pattern`^(?<harm>none|nothing(?: extra| more)?)\.?$`,
      pattern`^(?<bare>no result|fine|safe|spared|miss)[.!]?$`,
    ],
    means({ harm = '', bare }, { matched, section }) {
      if (section !== 'name' && (section !== 'text' || bare)) return undefined;
      // "No effect" under a bruise says only that the bruise is harmless.
      const isHarmless =
        section === 'text' && /effect|damage|penalt|^no(?:ne|thing)/i.test(harm) && !LASTING.test(matched);
      return isHarmless ? { harmless: true } : { unhurt: true };
    },
    reads: {
      'No injury | ': { duration: 'instant' },
      'Unscathed | No effect.': { duration: 'instant' },
      'Nothing happens | The stones roll past you.': { duration: 'instant' },
      'Close call | You walk away miraculously unharmed.': { duration: 'instant' },
      'Flesh wound | It stings, but leaves no lasting damage.': { duration: 'instant' },
      'You are rattled but otherwise fine.': { duration: 'instant' },
      "You don't suffer a lasting injury.": { duration: 'instant' },
      'Just a scratch | Nothing to worry about.': { duration: 'instant' },
      'Miss | The blow glances off harmlessly.': { duration: 'instant' },
      'Flesh wound | It bleeds but does no lasting harm.': { duration: 'instant' },
      'Lucky | No mechanical effect.': { duration: 'instant' },
      'Close shave | An inch lower and it would have been shattered. No injury.': { duration: 'instant' },
      'You wince, but nothing much happens.': { duration: 'instant' },
      'Swept | You are knocked prone and drop your weapon.': { duration: 'instant' },
      'Brutal | Take an extra 2d6 damage, and be pushed back 10 feet.': { duration: 'instant' },
      'Nick | None.': { duration: 'instant' },
      'Lucky | No effect.': { duration: 'instant' },
    },
    leaves: [
      'Bruise | No effect.',
      'Cracked crown | No lasting effect.',
      'On a success, you are unharmed.',
      'Close call | Lose 1 point of Constitution.',
      'Limp | Treatment: None',
      'Just a scratch | You take 1d4 damage each turn until it is bound.',
      'No lasting damage, but you gain one level of exhaustion.',
      'Magic has no effect.',
      'Cracked crown | You fall prone.',
      'Hamstrung | The blade slices a tendon. You fall prone.',
      'Frail | Critical hits knock you prone.',
      'Nothing obvious happens.',
      'Wobbly | You fall prone whenever you run.',
      'Frail | You take double damage from fire.',
      'Clumsy | You are prone to stumbling.',
      'Rattled | You fall prone and gain a level of exhaustion.',
    ],
  },
];

import { pattern } from '../pattern.ts';
import type { Phrase } from '../phrase.ts';
import { isOnClock, SPAN, spanOf, UNIT } from '../spans.ts';

const WHO = pattern`you|it|the \w+`;
const REST = pattern`(?:(?:(?:${WHO})(?:'ve)?[ ]|(?<=\bor ))(?:ha(?:ve|s) |next )?(?:finish(?:es|ed)?|completes?d?
  |takes?n?|had|gets?)
  [ ]|(?:finishing|completing|taking|the end of) )?(?:(?:an?|one|1|your|the) )?(?:next |full )?
  (?<rest>short or (?:a )?long|long or short|short/long|short|long)[ -]rest
  (?:(?<=\b(?:1|one) \w+ rest)s)?\b`;
const TIME = pattern`(?:about |around |the next |(?:a period|the course) of |an? (?:base )?(?:recovery|healing) (?:time
  |period) of )?(?<span>${SPAN})`;

const timeOf = ({ span, rest }: Record<string, string | undefined>) =>
  rest ? (/short/i.test(rest) ? 'short rest' : 'long rest') : spanOf(span);

const SENSE = pattern`sight|vision|hearing|voice`;
const ENDS = pattern`\b(?:(?:heal|mend|end|clear)(?:s|ed)?|(?:fade|resolve|subside|cure|remove|close)[sd]?|knits?
  |recovers?|pass(?:es)?|disappears?|wears? off|go(?:es)? (?:away|down)|gets? (?:better|over it)|gone
  |returns? to normal|grows? back
  |(?<=\b(?:${SENSE}|feeling) )returns?|(?<=\bfever )breaks|regains? your ${SENSE})
  (?: up| away| on (?:its|their|it's) own| by (?:itself|themselves)| itself| naturally| fully| completely| normally
  | automatically){0,2}`;

const UNTREATED = pattern`\b(?:untreated|without (?:treatment|surgery))\b`;
const NOT_TREATED = pattern`${UNTREATED}|(?:\bnot|n't|\bunless(?: it is| you)?)
  [ ](?:treated|saved|operated on|(?:receive|get) (?:treatment|surgery))
  |\bsurgery (?:is not|isn't) (?:performed|done|attempted|completed)`;
const FOR_GOOD = pattern`(?<!(?:not|n't|never) (?:be )?)\b(?:lost|lose(?! \d+ |\S+ (?:hit|hp))|missing|falls? off
  |amputated)\b
  |\b(?:(?:beyond|past) (?:saving|repair|help)|permanent(?:ly)?(?! (?:\w+ )?scar)|for good|forever)\b`;

/** Sentences whose length of time belongs to something other than the injury. */
const TIMES_SOMETHING_ELSE = pattern`^(?:at the (?:start|beginning|end) of )?(?:each|every)\b
  |\b(?:each|every|per) (?:day|night|morning)\b|\b(?:up to|only §|more than|longer than|breath|spell lasts
  |dormant|after (?:each|every)|bandages?|sleep|(?<!(?:n't|not) )concentrate|(?:this|that|so|feature|ability|trait
  |benefit) again|can only \w+ for
  |then (?:reduced|halved|permanently))\b
  |^(?!(?:the|this|it|your?|an?) )[a-z][^,]{2,50} (?:leave|make|stun|deafen|blind|daze|cause|render)s? you\b`;

export const TIME_PHRASES: Phrase[] = [
  {
    name: 'a deadline',
    cue: /treat|surgery|saved|operated|deadline|within/i,
    ways: [
      pattern`(?<harm>${NOT_TREATED}) (?:for|within|with|in|after) (?:more than )?${TIME}`,
      pattern`\bafter ${TIME},? (?<harm>${UNTREATED})`,
      pattern`(?<=(?<harm>${UNTREATED}).{0,60} )(?:in|after|within) ${TIME}`,
      pattern`\bmust be treated within ${TIME}`,
      pattern`(?<=(?<harm>(?:\bnot|n't|\bunless you) (?:treated|magically healed|receives?
        |gets?))\b[^,.]{0,60} )within ${TIME}`,
      pattern`(?<=(?<!\bif\b.{0,60})\bsurgery(?: \(dc ?\d{1,2}\))?(?: must be \w{1,12})? )within ${TIME}`,
      pattern`^deadline: (?:within )?${TIME}`,
    ],
    means({ harm, span }, { words }) {
      const deadline = spanOf(span);
      return (!harm || FOR_GOOD.test(words)) && isOnClock(deadline) && { deadline };
    },
    reads: {
      'If untreated for 3 days the limb is lost.': { condition: 'nonfunctional', deadline: '3 days' },
      'The foot is lost unless treated within 6 hours.': {
        place: 'foot',
        condition: 'nonfunctional',
        deadline: '6 hours',
      },
      "Your ear is nonfunctional, and if it isn't treated in [[1d4]] days it is missing.": {
        place: 'ear',
        condition: 'nonfunctional',
        deadline: '1d4 days',
      },
      'If it is not treated with a DC 18 Medicine check within 2 days, it is past saving.': {
        deadline: '2 days',
        treatment: { check: { dc: 18 } },
      },
      "If it isn't treated in 3 days it is past saving, and magical healing can't help.": { deadline: '3 days' },
      'It must be treated within an hour.': { deadline: '1 hour' },
    },
    leaves: [
      'If untreated for 2 hours, you faint.',
      'It must be treated within 3 rounds.',
      'It must be treated within a day.\nTreatment: A short rest rubbing it.',
      'Unless you get help within 1 hour it may leave a permanent scar.',
    ],
  },
  {
    name: 'a treatment that shortens it',
    cue: /\bby\b|\boff\b/i,
    ways: [pattern`\bby (?<=\b(?:reduc|shorten|cut|lessen|speed).{0,64})${TIME}`, pattern`\btakes? ${TIME} off\b`],
    means({ span }) {
      const shortens = spanOf(span);
      return shortens && { shortens };
    },
    reads: {
      'It lasts 2d6 days. A DC 12 Medicine check cuts that by 1d4 days.': {
        duration: '2d6 days',
        treatment: { check: { dc: 12, result: 'shorten', by: '1d4 days' } },
      },
    },
    leaves: ['A DC 12 Medicine check shortens it by 1d4 days.'],
  },
  {
    name: 'a healing time',
    cue: pattern`${UNIT}|rest`,
    ways: [
      pattern`${ENDS} (?:in|after|within|over) ${TIME}(?: ha(?:ve|s) passed| pass(?:es)?)?(?! (?:of|without|spent)\b)`,
      pattern`${ENDS} (?:after|with|by|when|if|once|upon|on|at|following) ${REST}`,
      pattern`${ENDS} when ${REST} ends`,
      pattern`${ENDS} ${TIME} later`,
      pattern`\brecovery (?:in|after) ${TIME}`,
      pattern`(?<=^(?:this|it|th(?:e|is) effect) )${ENDS} at the (?<turn>end|start) of your next turn`,
      pattern`\buntil (?:it |fully )?(?:heals|healed) \(${TIME}\)`,
      pattern`\b(?:(?<!the )lasts?|lasting|persists?|remains?(?= for| until)) (?:(?:for )?${TIME}
        |until (?:after )?${REST})`,
      pattern`(?:\b(?:takes?|needs?|requires?) )?${TIME} (?:(?:for (?:it|the \w+) )?to (?:fully )?(?:heal|recover|mend
        |knit|resolve|fade)
        |(?:of )?(?:natural )?(?:healing|recovery)(?: time)?\b)`,
      pattern`(?<!\b(?:after|until) (?:an?|the) (?:\w+ )?)\b(?:recovery|healing)(?:, which|,? and then| then)? (?:time
        |period|takes)(?: of| is)? ${TIME}`,
      pattern`^after (?:${TIME}|${REST}),? (?:it|they|this|(?:the |your )?\w+) (?:will |is |are )?
        (?:${ENDS}|good as new)(?=\.?$)`,
      pattern`\buntil (?:it|the \w+) heals, which takes ${TIME}`,
      pattern`^${REST}(?=[^,]{0,50} (?:ends|cures|heals|removes|(?:will|is enough to) (?:end|cure|heal|remove
        |fix)) (?:it|this|the)\b)`,
    ],
    means(groups, { words, before }) {
      const lasts = groups.turn ? '1 round' : timeOf(groups);
      const isTried = /\b(?:test|save|throw|roll|chance|try|attempt)\b[^.]{0,30} to $/i.test(before.slice(-50));
      return lasts && !isTried && !TIMES_SOMETHING_ELSE.test(words) && { lasts };
    },
    reads: {
      'It lasts 1d4 + 1 hours.': { duration: '1d4+1 hours' },
      'It clears up by itself in three days.': { duration: '3 days' },
      'The bone takes 3d4 weeks to heal.': { duration: '3d4 weeks' },
      'Pass a DC 11 Dexterity save. If you fail, your jaw snaps. This injury ends after a recovery time of 9 days.': {
        duration: '9 days',
      },
      'Takes 4 weeks to heal, half that with a DC 15 Medicine check.': { duration: '4 weeks' },
      'It heals in a week, though it stays crooked forever.': { duration: '1 week' },
      'Recovery: 2 weeks (1 week with bed rest)': { duration: '2 weeks', treatment: { rest: '1 week' } },
      'There is a 25% chance that a spell fails. You recover in 10 days.': { duration: '10 days' },
      'A DC 15 Medicine check halves the time. The wound closes after a week.': { duration: '1 week' },
      'After three days the shoulder is good as new.': { duration: '3 days' },
      'Heals naturally in: 1 week': { duration: '1 week' },
      'Your speed is halved. The ringing passes in 1 minute.': { effects: [{ speed: 'half' }] },
      'Black eye | The swelling goes down in 3 days.': { place: 'eye', duration: '3 days' },
      'Your speed is halved. This ends at the end of your next turn.': {
        effects: [{ speed: 'half' }],
        duration: '1 round',
      },
      'It can be cured by magic or 7 days of natural healing.': {
        duration: '7 days',
        treatment: { magic: { healing: 1 } },
      },
      'It takes 3 weeks for the bone to mend.': { duration: '3 weeks' },
      'It fades over the course of 2d4 days.': { duration: '2d4 days' },
      'It lasts 1d4 days unless healed magically.': { duration: '1d4 days', treatment: { magic: { healing: 1 } } },
      'Your hearing returns after 1d4 hours.': { duration: '1d4 hours' },
      'It heals in 10 days, 5 if treated.': { duration: '10 days' },
      'Make a DC 11 Dex save. On a failure your speed is halved. Heals in a week.': { duration: '1 week' },
      'It heals after 3 long rests.': { duration: '3 days' },
      "It is gone after a night's sleep.": { duration: 'long rest' },
      'You mumble until it heals (6 weeks).': { duration: '6 weeks' },
      'Ugly scar | The wound heals in a week, leaving a scar.': { scar: true },
      'Out for 5 minutes; full recovery in two to four days.': { duration: '1d3+1 days' },
      'You are blind in one eye. You have -2 to attacks, which goes away after 6 months.': {
        place: 'eye',
        condition: 'nonfunctional',
      },
      'After a tenday, it fades.': { duration: '10 days' },
      'This ends when you take a short rest.': { duration: 'short rest' },
      'A short rest by a fire ends it.': { duration: 'short rest' },
      'A DC 12 Medicine check cures it. Otherwise it lasts 1d4 hours.': {
        duration: '1d4 hours',
        treatment: { check: { dc: 12 } },
      },
      'It heals in 2 weeks, and lesser restoration cures it.': {
        duration: '2 weeks',
        treatment: { magic: { spells: ['lesser restoration'] } },
      },
      'You are poisoned for 1d4 hours, which lesser restoration ends.': {
        duration: '1d4 hours',
        treatment: { magic: { spells: ['lesser restoration'] } },
      },
      'Cure wounds ends it, or it heals on its own in twenty-one days.': {
        duration: '21 days',
        treatment: { magic: { spells: ['cure wounds'] } },
      },
    },
    leaves: [
      'It lasts [[1d6]] x 10 minutes.',
      "It doesn't heal in a week.",
      'Make a save each morning. If you fail, it lasts 1d4 hours.',
      'Roll Might to recover after 1d6 days.',
      'You learn to bear it after a recovery time of 40 days.',
      'Until 40 days have passed, you hobble. Even after that, your speed is reduced by 5 feet.',
      'You forget the last 1d4 days.',
      'It ends after a long rest and a DC 12 Wisdom save.',
      'You gain two levels of exhaustion, one of which ends after a long rest.',
      'It heals in 14 days minus your Constitution modifier.',
      'It lasts until you finish a long rest and the thorn is drawn.',
      'Snapped bone | The swelling goes down in 3 days.',
      'It heals in 1 week, though the limp is permanent.',
      'After 3 rounds, your heart stops.',
      'It lasts 1 day per point of damage.',
      'Once splinted, it heals in 6 weeks.',
      'It heals in 6 days, provided you stay abed.',
      'Treatment: Medicine roll, then 1 day recovery',
      'With proper care it heals in 6 weeks.',
      'You lose a point of Strength. The bleeding ends after 1 minute.',
    ],
  },
  {
    name: 'how long an effect goes on',
    cue: pattern`${UNIT}|rest|action`,
    ways: [
      pattern`\b(?:for|spends? the next) ${TIME}`,
      pattern`\buntil (?:after )?${REST}(?: ends|, when (?:it|the \w+) ${ENDS}(?=\.?$))?`,
      pattern`\buntil ${TIME} ha(?:s|ve) passed`,
      pattern`\b(?:(?:until|to) (?:the )?(?:end|start|beginning) of (?:(?:your|the|the \w+'s) )?next
        [ ](?:turn|round)|(?:for|on|during) (?:your |the )?next (?:turn|round)|until (?:your )?next turn
        |(?:loses?|miss(?:es)?|skips?) (?:your )?next (?:turn|action))`,
      pattern`(?<=(?:advantage (?:to|on)|-\d) [^,.]{1,80}[a-z] )(?<! (?:of|in|after|within|every|each|than|next|last
        |first|past) )(?=\d)${TIME}(?=\.?$)`,
      pattern`(?<=(?:advantage|-\d|speed)[^.]{0,80}(?:,| [–—-]) )${TIME}(?=\.?$)`,
      pattern`\((?<!(?:medicine|surgery|rest|heal|treat|cure).{0,80})(?:${TIME}|${REST})\)(?=\.?$)`,
      pattern`(?<=\b(?:stunned|dazed|unconscious|knocked out|blinded|deafened|paraly[sz]ed|incapacitated|poisoned
        |nauseated|frightened|useless|unusable|nonfunctional),? )${TIME}`,
    ],
    means(groups, { words, before }) {
      const during = groups.span || groups.rest ? timeOf(groups) : '1 round';
      return (
        during &&
        !TIMES_SOMETHING_ELSE.test(words) &&
        !/\b(?<!\bfrom [\w ]{0,20})(?:rest|resting|only) $/i.test(before) && { during }
      );
    },
    reads: {
      'You wheeze for [[1d6]] days.': { duration: '1d6 days' },
      "You can't whistle for a week.": { duration: '1 week' },
      'You shake until you finish a long rest.': { duration: 'long rest' },
      '-1 to Stealth (1d4 days)': { effects: [{ bonus: -1, to: 'Stealth' }], duration: '1d4 days' },
      "You can't be magically healed for 1d6 turns.": { duration: '1d6 rounds' },
      'You sweat for 2 days. It can only be cured by greater restoration.': {
        treatment: { magic: { spells: ['greater restoration'] } },
      },
      'You are blinded for 1 round, and your nose is broken.': {},
      '-1 initiative 1d3 days': { effects: [{ bonus: -1, to: 'initiative' }], duration: '1d3 days' },
      'Disadvantage on Stealth 2d4 days': { effects: [{ disadvantage: 'Stealth' }], duration: '2d4 days' },
      'This lasts until you have had 3 long rests.': { duration: '3 days' },
      'Three scars cross your chest. They ache for 2 days.': { scar: true },
      'You are paralyzed for 1d4 minutes. You have disadvantage on Stealth.': {
        effects: [{ disadvantage: 'Stealth' }],
      },
      '-1 on Stealth for the next hour.': { effects: [{ bonus: -1, to: 'Stealth' }], duration: '1 hour' },
      'You are unconscious for 1d4 hours and have disadvantage on Stealth for 1 week.': {
        effects: [{ disadvantage: 'Stealth' }],
        duration: '1 week',
      },
      'You faint for 1 hour. When you wake you are groggy.': { duration: '1 hour' },
      'You reel for 1 round. You ache for 2 days.': { duration: '2 days' },
      'The blow rings your helm. You are stunned for 1 round, and drop what you hold.': { duration: '1 round' },
      'Pierced calf | It sinks into your leg. Your speed drops by 10 feet for 1d8 rounds.': {
        effects: [{ speed: -10 }],
        duration: '1d8 rounds',
      },
      'You gain nothing from a short rest for 3 days.': { duration: '3 days' },
      'You may not cast spells for 3 days.': { duration: '3 days' },
      'You itch for 2 days. You sneeze for 3 hours.': { duration: '2 days' },
      'You retch for 1 round, and have disadvantage on saves for 1d2 rounds.': {
        effects: [{ disadvantage: 'saves' }],
        duration: '1d2 rounds',
      },
      'You are stunned for 1 round. Everyone who sees it winces.': { duration: '1 round' },
      'You are deafened for 1d4 hours, and thereafter have disadvantage on Stealth until you receive a heal spell.': {
        effects: [{ disadvantage: 'Stealth' }],
        treatment: { magic: { spells: ['heal'] } },
      },
      'You are stunned for 1 round. Your hit point maximum is reduced by 5 until you receive magical healing.': {
        treatment: { magic: { healing: 1 } },
      },
      'The creature faints for 2 rounds. When it wakes, it has disadvantage on Stealth until it finishes a long rest.':
        {
          effects: [{ disadvantage: 'Stealth' }],
          duration: 'long rest',
        },
      'You mumble until you \ufb01nish a long rest, when the swelling goes down.': { duration: 'long rest' },
      'No actions on next turn.': { duration: '1 round' },
      'You reel until the end of your next turn.': { duration: '1 round' },
      'Your speed is halved for 1 round. You have disadvantage on Stealth.': {
        effects: [{ disadvantage: 'Stealth' }],
      },
    },
    leaves: [
      'You are stunned for 1 round, and your face sets lopsided.',
      'You are knocked out for 1d4 hours. You can never again make a fist.',
      'You faint for 1 minute. When you wake, you have a lisp.',
      'You sink into a coma for 3 days. When you wake, your Wisdom is reduced by 1.',
      'You lose 1d4 Wisdom. You babble for 2 hours.',
      'You can no longer whistle. Your mouth throbs for a week.',
      'You are abed for 2 days. Afterwards you walk with a limp.',
      'You are feverish for 3 days, after which you lose the hand.',
      'Casting a spell leaves you dizzy for 1 round.',
      'You can only run for 3 rounds.',
      'You are poisoned for 24 hours. Your liver never fully recovers.',
      'It aches.\nDM tip: The joke wears off after 2 weeks.',
      'You are blinded for 1 hour. Thereafter you take a penalty to spot things.',
      'This is permanent unless cured. Our paladin grumbled for three weeks.',
      'You gasp for 1d6 rounds before dying.',
      'Spite keeps you alive for 1 round.',
      'You stumble on for 1d3 rounds. Afterwards: dead.',
      'Cracked cheekbone | You are stunned for 1 round.',
      'Make a DC 12 Constitution save or be stunned for 1 minute.',
      'If you run, you fall and will limp for a day.',
      'You must rest for 8 hours.',
      'Once you wake from a long rest, you are dizzy for 1 hour.',
      "You can't use a shield. You are in shock for 1 hour.",
      'You are abed for 2 weeks. You will always limp.',
      'When you see fire, you panic. You are frightened for 1 minute.',
      'Loud noises deafen you for 1 minute.',
      'The venom lies dormant for 3 days.',
      'You are stiff for 1 hour after each long rest.',
      'You mumble until you finish a long rest, when it becomes permanent.',
      'You reel for 10 minutes, and mumble for the rest of the day.',
      'You are poisoned for 8 hours. Your lost Strength returns after a long rest.',
      'It stings for a day or two.',
      "You can shrug off one blow. You can't do so again until you finish a long rest.",
      'Hot broth relieves it until your next long rest.',
      'You itch for 1d4 days. You sneeze for 2 days.',
      'Your voice is permanently hoarse. You cough for 1 hour.',
    ],
  },
  {
    name: 'as long as the injury, which goes without saying',
    cue: /til|while|long as|lasts|persists|remains/i,
    ways: [
      pattern`\b(?:until|till) (?:(?:it|this|they|you|(?:the|this|your) \w+)(?:'s|'re| is| are| has been| gets?)? )?
        (?:fully |properly )?(?:heals?|healed|cured|treated|mended|stitched|recovers?|recovered|recovery|restored
        |removed|repaired|fixed)\b
        (?! (?:up )?(?:by|with|using|via))`,
      pattern`\b(?:while|(?:for )?as long as|that) (?:it|(?:the|this) \w+) (?:lasts|persists|remains|heals)`,
      pattern`\b(?:while|(?:for )?as long as) (?:(?:you (?:have|suffer(?: from)?)|suffering(?: from)?) (?:this
        |the) (?:injury|wound)
        |(?:you are |it is )?(?:so )?(?:injured|wounded|concussed|scarred|disfigured|maimed|crippled|unhealed|healing
        |recovering)(?=,|\.?$| you))`,
    ],
    means: (_, { after }) => ({ goesWithoutSaying: true, ...(/^ (?:\(|or\b)/.test(after) && { cures: true }) }),
    reads: {
      'Until the wound is healed, your speed is halved.': { effects: [{ speed: 'half' }] },
      'While you have this injury, your speed is halved.': { effects: [{ speed: 'half' }] },
      'Your speed is halved until it heals in 3 days.': { effects: [{ speed: 'half' }], duration: '3 days' },
      'It takes a week to heal, during which your speed is halved.': {
        effects: [{ speed: 'half' }],
        duration: '1 week',
      },
    },
    leaves: ['Until the moon is full, your speed is halved.', 'While mounted, your speed is halved.'],
  },
];

/** These come last, and take what no other phrase has. */
export const BARE_TIME_PHRASES: Phrase[] = [
  {
    name: 'a time by itself',
    cue: pattern`${UNIT}|rest|instant|immediate`,
    ways: [TIME, pattern`\b${REST}`, pattern`^(?<instant>instant(?:aneous)?|immediate)\.?$`],
    means(groups, { before, section }) {
      const wait = groups.instant ? section === 'duration' && 'instant' : timeOf(groups);
      return wait && !/(?:\d|\bto|[x×*]) $/.test(before) && { wait };
    },
    reads: {
      'Duration: D6 days': { duration: '1d6 days' },
      'Duration: 4 weeks (1 week with a DC 15 Medicine check)': {
        duration: '4 weeks',
        treatment: { check: { dc: 15, result: 'heal', after: '1 week' } },
      },
      'It aches.\nHeals: 48h': { duration: '48 hours' },
      'Recovery: 6 weeks (3 with a splint)': { duration: '6 weeks' },
      'Usual recovery rule: 1d4 days or 2 uses of a kit.': { duration: '1d4 days' },
      'Duration: Instant': { duration: 'instant' },
      'You are stunned for 1 round.\nRecovery: 2 weeks': { duration: '2 weeks' },
      'Duration: 1-4 days': { duration: '1d4 days' },
      'Duration: 2–3 weeks': { duration: '1d2+1 weeks' },
      'Treatment: Lesser restoration or a long rest': {
        duration: 'long rest',
        treatment: { magic: { spells: ['lesser restoration'] } },
      },
    },
    leaves: [
      'You age [[1d10]] years.',
      'Duration: 4-1 days',
      'Duration: 1d6 x 10 minutes',
      'Treatment: 3 days in a temple',
      'It aches.\nTreat within: 24 hours',
      'It aches.\nTime to treat: 1 hour',
    ],
  },
  {
    name: 'for good',
    ways: [
      pattern`\b(?:permanent(?:ly)?|forever|for good|for life|for the rest of your (?:life|days)
        |never again|will always|from now on|never regain|never (?:fully|quite) (?:recovers?|heals?)
        |indefinite(?:ly)?)\b(?!: no\b)`,
    ],
    // A scar can stay when the injury has healed.
    means: (_, { before, matched, words }) =>
      !/^ (?:\w+ )?scar/i.test(words.slice(before.length + matched.length)) && { permanent: true },
    reads: {
      'You cough for 2 days.\nDuration: Permanent': {},
      'It heals in 2 weeks, leaving a permanent scar.': { duration: '2 weeks' },
    },
    leaves: ['You stammer forever, and sweat for a day.'],
  },
];

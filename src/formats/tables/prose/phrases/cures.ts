import { LIMITS } from '../../../../engine/limits.ts';
import type { SurgeryKind } from '../../../../engine/tables/schema.ts';
import { knownSpells } from '../../../spells.ts';
import { matchesOf, pattern } from '../pattern.ts';
import type { Phrase } from '../phrase.ts';
import { isInDays, isOnClock, NUMBER, numberOf, SPAN, spanOf, UNIT } from '../spans.ts';

const DC = pattern`dc:? ?\d{1,2}(?!\d| ?\+(?! (?:an? )?(?:healer's )?kit))`;
/** A DC that comes after what it is for: "Surgery (DC 17)", "a Medicine check at DC 12". */
const THEN_DC = pattern`(?: skill)?(?: checks?| roll)?[ (:,–—-]{0,3}(?:(?:at|of|with|against|vs\.?) (?:an? )?)?
  (?:${DC}|dc of \d{1,2})\)?`;

export function dcIn(words: string): number | undefined {
  const dc = Number(/dc:? ?(?:of |is )?(\d+)/i.exec(words)?.[1]);
  return dc >= 1 && dc <= LIMITS.dc ? dc : undefined;
}

const KIND = pattern`save[- ](?:the )?(?:sense|limb)|amputation`;
const OPERATION = pattern`(?:general |${KIND} )?surgery(?: to ${KIND})?|${KIND}`;
/** Any word will do before the bracket, since "Wisdom" is often misspelt. */
const MEDICINE = pattern`(?:[a-z]{3,12} ?\(|wisdom |\()?medicine\b\)?`;
const DENIED_BEFORE = pattern`\b(?:no|not even an?) $|(?:not|n't|never) be \w{1,12} (?:by|with) (?:an? )?$`;
const DENIED_AFTER = pattern`^\)?(?: check)? (?:cannot|can't|won't|doesn't|does not|will not|fails|does nothing
  |has no)\b`;

/** A name of several words can only be the spell. The rest are those of other editions and books. */
const LONG_NAMES = [...knownSpells().keys()].filter((name) => name.includes(' ')).sort((a, b) => b.length - a.length);
const SURE_SPELL = pattern`${LONG_NAMES.join('|')}|(?:minor|major) restoration|power word heal
  |heal (?:minor|major|lesser|greater) [a-z]+
  |(?:cure|remove) (?:disease|blindness|deafness)|cure (?:light|moderate|serious|critical) wounds|neutralize poison
  |lay on hands|(?<!\b(?:to|will|can|not|you|they|it|may|must|(?<!short |casting )of) )regenerat(?:e|ion)(?! \d| in\b
  | after\b| over\b)`;
/** These are everyday words too, so they need a spell's company. */
const SPELL = pattern`\b(?:${SURE_SPELL}|heal|wish|restoration|resurrection|revivify|goodberry|regenerate)\b`;
const SPELLS = pattern`\b(?!(?=heal|wish)(?<=\b(?:to|will|can|not|you|they|it|may|must|wounds|\w+(?<!^on)ly) ))${SPELL}
  (?: spell)?(?:(?: \(\w+\))?(?:,? (?:or|and) |, |/)(?:an? |the )?${SPELL}(?! (?:it|the|this|in|on|after|naturally)\b)
  (?: spell)?){0,8}`;
const NOT_A_NAME = pattern`\b(?:healing|level|same|this|that|next|first|following|appropriate|right|any|an?|the|of|or
  |and|similar|other|powerful|restorative|curative|magic|magical)\b`;

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth'.split(' ');
const LEVEL = pattern`(?:[1-9](?:st|nd|rd|th)?|${ORDINALS.join('|')})\+?(?: or (?:higher|above))?[- ](?:level|lvl)
  |(?:spell )?(?:level|lvl\.?) [1-9]\b`;
const HEALING = pattern`magic(?:al)? healing|^healing(?= (?:of|from \w+ of) \d\w\w[- ]level)|(?:healing|cure) spells?
  |healing magic|(?:curative|restorative) (?:magic
  |spells?)
  |regains? (?:any )?(?:hit points|hp) (?:from|by|through) (?:an? |any )?(?:spell|magic)(?!al)
  |magical(?:ly)? (?:healed|cured|restored|means)|(?:healed|cured) magically
  |(?<=\buntil [^.]{0,80}you )regains? (?:any )?hit points(?=\.?$)|(?<=\bspells? [^.]{0,40})that (?:restores?
  |heals?) (?:hit points|hp)`;

/** These come first, since they hold a length of time. */
export const SLOW_CURE_PHRASES: Phrase[] = [
  {
    name: 'days of rest',
    cue: /rest|recuperat|downtime|bed|feet/i,
    ways: [
      pattern`(?<span>${SPAN})'?s? (?:(?:of |spent |in |with )?(?:doing )?
        (?:nothing but |uninterrupted |complete |total |full |strict |continuous )?(?:bed ?)?rest(?:ing)?\b
        (?: in bed)?|(?:of |spent )?recuperat\w+|of downtime(?: spent recuperating)?|in bed|off your feet)`,
      pattern`(?<!(?:short|long) )\b(?:bed ?)?rest(?:s|ing)?(?: in bed)?(?: for|:|,| [–—-])? \(?(?<span>${SPAN})\)?
        (?:,? (?:and )?doing nothing else)?`,
    ],
    means({ span }, { section }) {
      const wait = spanOf(span);
      return isInDays(wait) ? { rest: wait } : section === 'duration' && wait && { wait };
    },
    reads: {
      'It mends after 2 weeks of bed rest.': { treatment: { rest: '2 weeks' } },
      'It heals if you get magical healing or if you spend six days doing nothing but resting.': {
        treatment: { magic: { healing: 1 }, rest: '6 days' },
      },
      'Treatment: a week of downtime, reducible to 3 days by a healer': { treatment: { rest: '1 week' } },
      'It heals after [[1d4]] weeks of rest.': { treatment: { rest: '1d4 weeks' } },
      'Treatment: rest for 3 days': { treatment: { rest: '3 days' } },
    },
    leaves: ['After 3 days of rest you can walk again, though badly.'],
  },
  {
    name: 'one check in a span',
    cue: /medicine|check/i,
    ways: [
      pattern`\b(?:at least )?(?<span>${SPAN}) apart`,
      pattern`\b(?:once (?:every|each|per|an?)|(?:at most|no more than) (?:one|once) (?:every|per|an?)|every|each|per)
        [ ](?<span>${SPAN}|${UNIT}\b|dawn|morning|night|evening)`,
      /\bdaily\b/i,
      pattern`\b(?:once )?(?:per|each|every|after each) (?<span>long|short) rest`,
    ],
    means({ span = 'day' }, { before, words }) {
      const every = spanOf(span.replace(/dawn|morning|night|evening|long/i, 'day'));
      const isOfCheck =
        /\bmedicine\)?(?: checks?)?,? $/i.test(before) ||
        (/medicine|check/i.test(words) &&
          !/\b(?:(?:save|saving throw)(?! or an? dc)|(?:\d|takes?) [^.]{0,20}damage|loses?|hit points?)\b/i.test(
            words,
          ));
      return isOfCheck && (isOnClock(every) ? { every } : { retry: true });
    },
    reads: {
      'Tend the nerve damage with a DC 12 Medicine check once every day. Three successes cure it.': {
        treatment: { check: { dc: 12, successes: 3, every: '1 day' } },
      },
      'A DC 12 Medicine check cures it. The check can be made once per hour.': {
        treatment: { check: { dc: 12, every: '1 hour' } },
      },
    },
    leaves: ['A DC 12 Medicine check each day for a week cures it.'],
  },
];

export const CURE_PHRASES: Phrase[] = [
  {
    name: 'a surgery',
    cue: /dc/i,
    ways: [
      pattern`\b${DC}\)? ?${OPERATION}`,
      pattern`\b${OPERATION}${THEN_DC}`,
      pattern`\bsurgery (?:by|from) (?:[a-z]+ ){1,3}\(${DC}\)`,
      pattern`\b(?:surgery|surgical(?:ly)?)\b(?:(?!\bor\b)[^.§]){0,100}?(?:${DC} ${MEDICINE}|medicine\)?${THEN_DC})`,
    ],
    means(_, { matched, before, after }) {
      const dc = dcIn(matched);
      const kind = KIND.exec(matched)?.[0]
        .toLowerCase()
        .replace(/ (?:the )?/, '-') as SurgeryKind | undefined;
      return (
        dc &&
        !DENIED_BEFORE.test(before.slice(-40)) &&
        !DENIED_AFTER.test(after) && { surgery: { dc, ...(kind && { kind }) } }
      );
    },
    reads: {
      'Surgery (DC 17) mends it.': { treatment: { surgery: { dc: 17 } } },
      'Cure: surgery, DC 12.': { treatment: { surgery: { dc: 12 } } },
      'Treatment: Surgery\nDC: 14': { treatment: { surgery: { dc: 14 } } },
      'Save-sense sugery at DC 18.': { treatment: { surgery: { dc: 18, kind: 'save-sense' } } },
      'Amputation (DC 10). Or else a DC19 save limb surgery.': {
        treatment: { surgery: { dc: 19, kind: 'save-limb' } },
      },
      "It won't close without a DC 15 surgery. Magic can't cure this.": { treatment: { surgery: { dc: 15 } } },
      'Surgery takes an hour and a DC 16 Wisdom (Medicine) check.': { treatment: { surgery: { dc: 16 } } },
    },
    leaves: ["Surgery (DC 15) won't help.", 'Surgery (DC 99) might do.'],
  },
  {
    name: 'one try at surgery',
    cue: /one|1|single|once/i,
    ways: [
      pattern`\b(?:only|just|gets?|allows?|have) (?:one|1|a single) (?:check|attempt|try|roll|chance)`,
      pattern`\b(?:one|1|single) (?:check|attempt|try|roll)(?: only|, ever)
        |\b(?:attempted|tried) (?:only )?once\b(?! a )`,
    ],
    means: (_, { words }) => !/\b(?:medicine|per|each|every)\b/i.test(words) && { once: true },
    reads: {
      'DC 16 General Surgery. The surgeon gets only one attempt.': { treatment: { surgery: { dc: 16, once: true } } },
    },
    leaves: ['You get only one try at anything.'],
  },
  {
    name: 'several successes',
    cue: /succe|passed|checks|medicine/i,
    ways: [
      pattern`\b(?<count>${NUMBER}) (?:total |such )?(?:success(?:es)?\b
        |(?:successful|passed)(?: (?:medicine )?checks| treatments|(?= dc| medicine| wisdom| §)))`,
      pattern`\b(?<count>${NUMBER})(?= ${DC} ${MEDICINE} checks)`,
      pattern`\b(?<count>${NUMBER}) ${MEDICINE} check successes`,
      pattern`\b(?:succe\w+|passed|made) (?<count>${NUMBER}) times`,
      pattern`\b(?<count>${NUMBER}) checks (?:have )?(?:succeed(?:ed)?|(?:are |been )?passed)`,
      pattern`\bon (?<count>${NUMBER}) (?:separate|different) (?<daily>days)`,
      pattern`(?<=medicine\)?(?: checks?)? )\(?[x×] ?(?<count>\d{1,2})\b\)?`,
      pattern`\b(?<count>\d{1,2}) ?[x×](?= dc| medicine)`,
    ],
    means({ count = '', daily }, { words }) {
      const successes = numberOf(count);
      return (
        successes >= 1 &&
        successes <= 100 &&
        !/consecutive|in a row|\bsav(?:e|ing)\b(?! dc)/i.test(words) && { successes, ...(daily && { every: '1 day' }) }
      );
    },
    reads: {
      'A DC 14 Medicine check on three separate days cures it.': {
        treatment: { check: { dc: 14, successes: 3, every: '1 day' } },
      },
      'Treatment: Two passed DC 13 Medicine checks, no more than one a day.': {
        treatment: { check: { dc: 13, successes: 2, every: '1 day' } },
      },
      'Treatment: DC 12 Medicine x3': { treatment: { check: { dc: 12, successes: 3 } } },
      'Four passed DC 12 Medicine checks cure it.': { treatment: { check: { dc: 12, successes: 4 } } },
      'A friend can clean it each dawn with a DC 14 Medicine check. The rot clears after five successes.': {
        treatment: { check: { dc: 14, successes: 5, every: '1 day' } },
      },
    },
    leaves: [
      'A DC 12 Medicine check cures it at the fifth success.',
      'A DC 12 Medicine check treats it for the day.',
      'A DC 15 Medicine check treats it. It takes three successes in a row.',
      'Make a DC 12 Constitution save each day. After three successes, it heals.',
    ],
  },
  {
    name: 'a Medicine check',
    cue: /medicine/i,
    ways: [
      pattern`\b${DC}\)? ${MEDICINE}(?: skill)?(?: checks?| roll)?`,
      pattern`(?:\b[a-z]{3,12} ?\()?\bmedicine\)?${THEN_DC}(?: check)?`,
    ],
    means(_, { matched }) {
      const check = dcIn(matched);
      return check && { check };
    },
    reads: {
      'A DC 12 Medicine check cures it.': { treatment: { check: { dc: 12 } } },
      'Spurting | Treatment: A DC 16 Medicine check staunches the bleeding.': { treatment: { check: { dc: 16 } } },
      'Once per long rest, a DC 18 Medicine check can heal this.': { treatment: { check: { dc: 18, every: '1 day' } } },
      'A DC 15 Medicine check is needed to set it well; otherwise it aches. It heals in 6 weeks.': {
        duration: '6 weeks',
      },
      'It can be reset with a DC 12 Medicine check.': { treatment: { check: { dc: 12 } } },
      'It heals on a long rest + Medicine DC 14.': { treatment: { check: { dc: 14, result: 'mend' } } },
      'Medicine DC 12 + kit closes it.': { treatment: { check: { dc: 12 } } },
      'Heal DC: 14': { treatment: { check: { dc: 14 } } },
      'Lose a toe | Treatment: First aid (DC 15)': {
        place: 'toe',
        condition: 'missing',
        treatment: { check: { dc: 15 } },
      },
      'Lose a toe | You bleed.\nTreatment: DC 15 Medicine check': { place: 'toe', condition: 'missing' },
      'Medicine DC 12.': { treatment: { check: { dc: 12 } } },
      'Treatment: Medicine check\nDC: 11': { treatment: { check: { dc: 11 } } },
      'Make a Wisdom (Medicine) check (DC 13). On a success it closes.': { treatment: { check: { dc: 13 } } },
      'Medicine DC 12 sets it; gone when the next long rest ends.': {
        treatment: { check: { dc: 12, result: 'mend' } },
      },
      'After a DC 13 Medicine check it heals in 2 weeks.': {
        treatment: { check: { dc: 13, result: 'heal', after: '2 weeks' } },
      },
      'A DC 13 Medicine check sets the bone. It heals in 1d4 weeks.': {
        treatment: { check: { dc: 13, result: 'heal', after: '1d4 weeks' } },
      },
    },
    leaves: [
      'A DC 12 Medicine check sets the bone, allowing you to move at half speed.',
      'Without a DC 12 Medicine check it heals crooked.',
      'A DC 12 Medicine check stops it from getting worse.',
      'A DC 12 Medicine check removes the ache until the next fight.',
      'A DC 12 Medicine check reveals the cause.',
      'A DC 12 Medicine check must put it back before it can be healed.',
      'A DC 12 Medicine check cures it, provided you have a surgeon.',
      'A DC 12 Medicine check stops the wound from festering.',
      'Treatment: Splint (Medicine DC 12), then rest',
      'A DC 15 Medicine check halves the time that it takes to heal.',
      'You die unless stabilised with a DC 17 Medicine check.',
      'Shattered pelvis | A DC 12 Medicine check stops the bleeding.',
      'If it becomes infected, a DC 12 Medicine check cures that.',
    ],
  },
  {
    name: 'another try',
    cue: /again|re-?attempt|retr|repeat/i,
    ways: [pattern`\b(?:re-?attempt(?:ed)?|retr(?:y|ied)|repeat(?:ed)?|(?:try|tried|attempted) again)\b`],
    means: (_, { words }) =>
      /check|medicine/i.test(words) && !/surgery|\bsav(?:e|ing)\b/i.test(words) && { retry: true },
    reads: {
      'Treatment - DC 14 Wisdon (Medecine). The check can be retried.': {
        treatment: { check: { dc: 14, retry: true } },
      },
    },
    leaves: ['You must repeat every check.'],
  },
  {
    name: 'a dose',
    cue: /dose|potion|antitoxin/i,
    ways: [
      pattern`\b(?:an?|one|1) dose of (?<of>(?:[a-z'-]{2,20} ){0,2}?
        (?:medicine|antitoxin|antidote|antivenom|salve|tonic|potion))`,
      pattern`(?<=^|\b(?:an?|any|or) )(?<of>healing potion|potion of (?:\w+ )?healing|antitoxin)\b`,
    ],
    means: ({ of }) => ({ dose: of }),
    reads: {
      'A dose of strong medicine cures it.': { treatment: { dose: { of: 'strong medicine' } } },
      'Cure: healing potion': { treatment: { dose: { of: 'healing potion' } } },
    },
    leaves: ['A dose of medicine dulls the pain.', 'A healing potion heals you, but the bone stays broken.'],
  },
  {
    name: 'spells by name',
    ways: [
      SPELLS,
      pattern`\b(?:the|an?) (?<unknown>(?:[a-z']{3,14} ){1,3})spell\b(?! slot)`,
      pattern`\b(?<kind>any spell (?:or effect )?that [^§]{3,40}?)(?= (?:will|also) (?:also )?end)`,
    ],
    means({ unknown, kind }, { matched, before, after, section, words }) {
      // A spell that afflicts is no cure.
      if (
        /\b(?:effects? of|affected by|benefits? of|as (?:if )?by|under|as) (?:the |an? )?$/i.test(before.slice(-24)) &&
        !/such as (?:the |an? )?$/i.test(before.slice(-12))
      )
        return undefined;
      if (kind) return !HEALING.test(kind) && { spells: [kind.toLowerCase()] };
      if (unknown) return !NOT_A_NAME.test(unknown) && { spells: [unknown.trim().toLowerCase()] };
      const spells = matchesOf(SPELL, matched).map(([name]) =>
        name.toLowerCase().replace('regeneration', 'regenerate'),
      );
      const isSpell =
        spells.length > 1 ||
        SURE_SPELL.test(before.slice(-6) + matched + after.slice(0, 7)) ||
        / spell/i.test(matched) ||
        /\b(?:such as|like|cast(?:s|ing(?: of)?)?|spell|short of) $/i.test(words.slice(0, before.length).slice(-12)) ||
        (/(?:^|\bonly )(?:an? )?$/i.test(before) && /^ (?:can|cures|ends|removes) /.test(after)) ||
        (section === 'treatment' && /(?:^|\bor |, )$/.test(before.slice(-4)) && /^(?:\.?$|,| or\b)/.test(after));
      return isSpell && { spells };
    },
    reads: {
      'Lesser Restoration ends it.': { treatment: { magic: { spells: ['lesser restoration'] } } },
      'Treatment: the heal spell or regenerate.': { treatment: { magic: { spells: ['heal', 'regenerate'] } } },
      'Only magic like Heal, Wish or greater restoration can remove it.': {
        treatment: { magic: { spells: ['heal', 'wish', 'greater restoration'] } },
      },
      'Cure wounds, cast at 3rd level or higher, closes it.': {
        treatment: { magic: { spell: 'cure wounds cast at level 3' } },
      },
      'Calm emotions suppresses it until your next long rest.': {
        treatment: { magic: { spells: ['calm emotions'], result: 'suspend' } },
      },
      'Remove curse, Heal Minor Ills or Wish ends it, or you succeed at a DC 14 save.': {
        treatment: { magic: { spells: ['remove curse', 'heal minor ills', 'wish'] } },
      },
      'Requires greater restoration.': { treatment: { magic: { spells: ['greater restoration'] } } },
      "Needs greater restoration, a bandage won't do.": { treatment: { magic: { spells: ['greater restoration'] } } },
      'Healing requires lesser restoration.': { treatment: { magic: { spells: ['lesser restoration'] } } },
      'Treatment: Lesser restoration, or a DC 12 Medicine check on three consecutive days': {
        treatment: { magic: { spells: ['lesser restoration'] } },
      },
      'Nothing short of regenerate will bring it back.': { treatment: { magic: { spells: ['regenerate'] } } },
      'A week of rest will fix it, as will lesser restoration.': {
        treatment: { magic: { spells: ['lesser restoration'] }, rest: '1 week' },
      },
      'Cure: Regenerate only': { treatment: { magic: { spells: ['regenerate'] } } },
      'Regenerate can grow it back.': { treatment: { magic: { spells: ['regenerate'] } } },
      'You drop things, only a wish can undo it.': { treatment: { magic: { spells: ['wish'] } } },
      'It will not heal naturally, and requires a heal spell.': { treatment: { magic: { spells: ['heal'] } } },
      'Lesser restoration cures it, as do two days of rest.': {
        treatment: { magic: { spells: ['lesser restoration'] }, rest: '2 days' },
      },
      'Unless you receive lesser restoration within 3 days, it becomes permanent.': {
        deadline: '3 days',
        treatment: { magic: { spells: ['lesser restoration'] } },
      },
      'Dispel magic (DC 13) ends it.': { treatment: { magic: { spells: ['dispel magic (DC 13)'] } } },
      'Regenerate makes it grow again.': { treatment: { magic: { spells: ['regenerate'] } } },
      'Permanent unless magically restored.': { treatment: { magic: { spells: ['restoring magic'] } } },
      'A cleric who casts regenerate restores the body part.': { treatment: { magic: { spells: ['regenerate'] } } },
      'Treatment: Remove curse lifts it': { treatment: { magic: { spells: ['remove curse'] } } },
      'It takes 10 days of rest before it heals.': { treatment: { rest: '10 days' } },
      'Treatment: Regenerate (500 gp)': { treatment: { magic: { spells: ['regenerate'] } } },
      'Heal cures it.': { treatment: { magic: { spells: ['heal'] } } },
      'Only wish can undo it.': { treatment: { magic: { spells: ['wish'] } } },
      'The knit bone spell mends it.': { treatment: { magic: { spells: ['knit bone'] } } },
    },
    leaves: [
      'Not even greater restoration ends it.',
      "It can't be cured by cure wounds or by lesser restoration.",
      'Lesser restoration ends the pain for 1 hour, at least.',
      'You wish it would heal.',
      'Treatment: Remove curse quiets it.',
      'Treatment: Your hit points return with greater restoration.',
      'Treatment: Greater restoration removes the exhaustion.',
      'Treatment: Lesser restoration clears your head, but does not cure the rot.',
      'Rot | Treatment: Lesser restoration ends the fever, but not the rot.',
      'Remove curse followed by any magical healing ends it.',
      'You suffer the effects of the slow spell until it is removed.',
      'Each casting of cure wounds removes one week.',
    ],
  },
  {
    name: 'any healing spell',
    cue: /magic|spell|healing|regain/i,
    ways: [
      pattern`\b${HEALING}`,
      pattern`(?:^any |(?<=\bor )(?:any )?)healing(?=\.?$|,| or\b| (?:will|can|ends|cures|removes)\b)
        |^healing(?= (?:cures|ends|removes) )|(?<=\b(?:receiv(?:es?|ing)|gets?) )(?:any )?healing(?=[.,;]|$| or\b)`,
      pattern`(?<=^|^(?:any|only) |\()magic(?=\.?$| (?:can |will )?(?:cure|heal|end|mend)s? (?:it|this)| or\b)`,
      pattern`(?<=\b(?:cured|healed|heals|removed|or|instantly|immediately) (?:by |with |through )?)magic(?=[.,;)]|$
        | or\b)`,
    ],
    // "Healing that cures disease" is not just any.
    means: (_, { matched, after }) =>
      !/^ (?:(?:that|which) (?!(?:is|you|restores|heals)\b)|capable of|able to|strong enough|powerful enough)/i.test(
        after,
      ) && {
        healing: true,
        ...(/healed|cured|restored/i.test(matched) && { cures: true }),
      },
    reads: {
      'It aches until you receive magical healing.': { treatment: { magic: { healing: 1 } } },
      "You can't whistle until you receive magical healing.": { treatment: { magic: { healing: 1 } } },
      'Your hit point maximum is reduced by half until you receive magical healing or 3 days of rest.': {
        treatment: { magic: { healing: 1 }, rest: '3 days' },
      },
      'You lose 2 hit points a round until you receive magical healing.': { treatment: { magic: { healing: 1 } } },
      'You shake until you finish a long rest or get magical healing.': {
        duration: 'long rest',
        treatment: { magic: { healing: 1 } },
      },
      'Any healing spell removes the limp, but not the memory.': { treatment: { magic: { healing: 1 } } },
      'Lose an arm | Magical healing closes the wound, but only regenerate restores the arm.': {
        place: 'arm',
        condition: 'missing',
        treatment: { magic: { spells: ['regenerate'] } },
      },
      'You limp until you receive healing or take a long rest.': {
        duration: 'long rest',
        treatment: { magic: { healing: 1 } },
      },
      'Cure: Magical healing, DC 12 Medicine, 5 days of rest': {
        treatment: { check: { dc: 12 }, magic: { healing: 1 }, rest: '5 days' },
      },
      'It heals if you get magical healing, or on its own in two weeks.': {
        duration: '2 weeks',
        treatment: { magic: { healing: 1 } },
      },
      'It ends when you regain hit points from a spell.': { treatment: { magic: { healing: 1 } } },
      'Until you receive magical healing, your blows deal half damage.': { treatment: { magic: { healing: 1 } } },
      'Cure: Magical healing / 2 months': { duration: '2 months', treatment: { magic: { healing: 1 } } },
      '10 days rest or magic healing': { treatment: { magic: { healing: 1 }, rest: '10 days' } },
      'Magical healing that ends poison, such as lesser restoration, cures it.': {
        treatment: { magic: { spells: ['lesser restoration'] } },
      },
      'Magical healing: Yes': { treatment: { magic: { healing: 1 } } },
      'It heals after 30 points of magical healing.': {
        treatment: { magic: { spells: ['30 points of magical healing'] } },
      },
    },
    leaves: [
      "Magic can't cure this.",
      'Magical healing restores half as many hit points.',
      'Magical healing has no effect on you.',
      'Magical healing fails to close the wound.',
      'It is too deep to be healed by magical healing.',
      'If you receive magical healing within the hour, it heals.',
      'It aches.\nCannot be healed by: Magical healing',
      'It reopens if healed by magic.',
      'Magical healing closes the skin but not the bone.',
      'You die within the hour unless you receive magical healing.',
    ],
  },
  {
    name: "a spell's level",
    cue: /level|lvl/i,
    ways: [pattern`\b(?:at least )?(?:an? )?${LEVEL}(?:\+| (?:or|and) (?:higher|above|greater|more|up|better))?`],
    means(_, { matched, before, after, section, words }) {
      // "1 level of exhaustion", and "4 levels of magical healing", count something else.
      if (/^s\b|^ of (?!(?:a |the )?(?:spell|magic|heal|cure))/i.test(after)) return undefined;
      const named =
        Number(/\d/.exec(matched)?.[0]) || ORDINALS.findIndex((word) => matched.toLowerCase().includes(word)) + 1;
      const level = Math.min(named + Number(/\b(?:above|higher than) $/i.test(before)), 9);
      return (section === 'treatment' || /spell|magic|cast|heal|cure|restoration|regenerat/i.test(words)) && { level };
    },
    reads: {
      'Healing magic of 5th level or higher, such as heal, mends it.': { treatment: { magic: { healing: 5 } } },
      'Any spell of 3rd level or higher that restores hit points closes it.': { treatment: { magic: { healing: 3 } } },
      'Needs a healing spell cast with a 3rd-level slot or higher.': { treatment: { magic: { healing: 3 } } },
      'Cure: Healing spell, 4th level or above': { treatment: { magic: { healing: 4 } } },
      'Healed by magic?: Yes (3rd+)': { treatment: { magic: { healing: 3 } } },
      'A healing spell above 3rd level cures it.': { treatment: { magic: { healing: 4 } } },
      'Cure: Regenerate (7th level)': { treatment: { magic: { spell: 'regenerate cast at level 7' } } },
      'Cure: Cure Wounds (2nd level+)': { treatment: { magic: { spell: 'cure wounds cast at level 2' } } },
      'Cure: a level 3+ healing spell, or lesser restoration': {
        treatment: { magic: { spells: ['lesser restoration'], healing: 3 } },
      },
    },
    leaves: [
      "You can't cast spells of 3rd level or higher.",
      'Treatment: What cures a fever removes 1 level of weariness.',
    ],
  },
  {
    name: 'nothing else cures it',
    cue: /not|n't|never|unless|short of/i,
    ways: [
      pattern`\b(?:cannot|can't|won't|will not|does not|doesn't|never) (?:be |(?:start|begin) to )?
        (?:heal|cure|remove|restore|mend|close|end)\w{0,2}(?: naturally| on its own)?,?
        [ ](?:except|unless|until|without|other than)\b`,
      /(?<=\bpermanent,? )(?:unless|short of)\b/i,
      pattern`\bnothing (?:short of|but|less than|except)\b`,
    ],
    means: (_, { matched, words }) =>
      (!/^nothing/i.test(matched) ||
        /\b(?:cure|heal|restore|remove|mend|fix|bring|repair|undo|end|help)s?\b/i.test(words)) && {
        cures: true,
      },
    reads: {
      'Permanent unless you get greater restoration.': { treatment: { magic: { spells: ['greater restoration'] } } },
      'It cannot be healed except by greater restoration.': {
        treatment: { magic: { spells: ['greater restoration'] } },
      },
    },
    leaves: ['You think of nothing but lesser restoration.'],
  },
];

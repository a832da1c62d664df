import type { Entry } from '../draft.ts';
import { pattern } from './pattern.ts';
import { asYouIn } from './person.ts';
import { respell } from './spelling.ts';

/** Where in a result a sentence stands. An `aside` is a column that may mean anything, and an `option` one of several to choose from. */
export type Section = 'name' | 'text' | 'treatment' | 'duration' | 'aside' | 'option';

export interface Sentence {
  /** Respelt, and said of "you", for phrases to match. */
  words: string;
  /** As the preview quotes it. */
  quote: string;
  section: Section;
}

/** A line that stops at one of these words was only wrapped. */
const LINE_END =
  / \| |(?<=[.!?]) ?(?=\([A-Z][a-z ]{1,24}: [^()]*\.)|(?<=\.\)) (?=[A-Z])|\n(?<!\b(?:an?|the|your|and|or|by|of|for|in|on|to|with|after|every|spend|DC)\n(?!• |[^:\n]{1,30}: ))/;
const BREAK = pattern`(?<=[.!?;])(?<!\b(?:vs|pg?|e\.g|i\.e|lvl|max|min)\.) (?!(?<=\bft\. )[a-z(])`;
/** A forgotten full stop, or a forgotten space after one. These go by the capital. */
const SLIP = /(?<=[a-z)]) (?=If )|(?<=[a-z)]{2}\.)(?=[A-Z][a-z])|(?<=\bft\.) (?=[A-Z])/;

/** A label is known by its key word, wherever that stands: "Cure", "Heals naturally in", "Also fixed by". */
const TREATMENT = pattern`^(?:treatments?|cured?(?: by)?|remedy|healing|healed by|recovery|to heal) ?(?:[:.–—-]+(?: |$)
  |:|$)
  |^(?:(?!(?:on|after|if|once|when|until|unless|your?|the|this|it|time|not?|never|cannot) )\w+ ){0,2}
  (?:(?:treat|cur(?=[ei])|heal(?!th|er)|recover|remed|resol|remov|fix)\w*|magic|spell)
  (?: (?:by|with|in|it|naturally|magic(?:ally)?|required|needed|(?:method|rule|option|requirement|condition
  |note)s?)){0,2}
  \??: `;
const DURATION = pattern`^(?:duration|lasts|(?:healing|recovery|heal) time|time to heal|how long
  |heals(?: in)?) ?[:–—-]+ ?`;
const EFFECT = pattern`^(?:(?:game|mechanical|in-game|lasting|lingering|ongoing|side|injury|combat|stat|gameplay
  |long[- ]term|persistent|physical|mental|wound) )?
  (?:effects?|description|details|penalty|penalties|mechanics|rules?|results?|consequences?|impairments?|drawbacks?
  |symptoms?|conditions?|notes?|impact|modifiers?|debuffs?|hindrances?|handicaps?|disabilit(?:y|ies)|downsides?
  |detriments?|lasting|long[- ]term|ongoing|afflictions?|limitations?|until (?:healed|cured)|while [a-z ]{3,20}) ?: ?`;
const OTHER_LABEL = /^\p{Lu}[\p{L} ()/-]{1,30}(?:\([^()]{1,100}\))?: /u;
const OPTION = pattern`^• |^(?:[dg]m(?:'s)? )?(?:tip|advice|example|variant):|^(?:if|on an?|fail|success|untreated
  |critical)\b[^.:]{0,24}:`;

/** "(Deadly: The eye is lost.)" */
const OTHER_CASE = pattern`^\([a-z ]{2,25}: `;

/** One of several that a roll, or the place of the wound, decides between. */
const BRANCH = pattern`^(?:odd|even|arm|leg|hand|foot|head|torso|minor|major)s?(?::| [-–—]) `;

/** What comes of a roll belongs with the sentence that calls for it. */
const FOLLOW_UPS = [
  [
    pattern`\b(?:save|saving throw)\b`,
    pattern`^(?:on an? fail|if (?:you|it) fails?\b|if (?:the save (?:is )?)?fail|(?:a )?failure\b|fail:)`,
  ],
  [
    pattern`\bmedicine\b`,
    pattern`^(?:(?:on |upon |with |if )?(?:an? )?success(?:ful)?\b(?! dc)
      |if (?:you|they|it|the check) (?:succeeds?|pass(?:es)?|is successful)
      |(?:if|once|after|when) (?:it is |being |so |properly |successfully ){0,2}
      (?:set|splinted|treated|stitched|tended)\b|(?:it|the \w+) (?:will )?then\b|then\b|afterwards?\b|healing then\b)`,
  ],
] as const;

/** The name is the first sentence: in a terse table it may be the only one. */
export function sentencesOf({ name, text }: Entry): Sentence[] {
  const spelt = respell(name);
  // A clipped name is whole in the text, and might be cut short of its "if".
  const isRepeated = name.endsWith('…') || respell(text.slice(0, 2 * name.length + 20)).startsWith(spelt);
  const asYou = asYouIn(`${name} ${text}`);
  const title = isRepeated && name.length > 30 ? '' : spelt;
  const first: Sentence = { words: asYou(title), quote: title, section: 'name' };
  const sentences = [first];
  const isNamedByEffect = /^your? /i.test(first.words);
  let section: Section = 'text';
  let isInBracket = false;
  for (const [index, line] of withDcInPlace(text.split(LINE_END).map(respell)).entries()) {
    // Only a treatment runs on over several lines.
    if (section !== 'treatment') section = 'text';
    // Other columns come after the effect, so a label on the first line is the author's own.
    if (
      (index || isNamedByEffect) &&
      OTHER_LABEL.test(line) &&
      !line.startsWith(name) &&
      !/^(?:You|Afterwards|Then|Speed: )/.test(line)
    )
      section = 'aside';
    isInBracket ||= OTHER_CASE.test(line) && ![TREATMENT, DURATION, EFFECT].some((label) => label.test(line.slice(1)));
    const isOption = isInBracket || OPTION.test(line);
    isInBracket &&= !line.includes(')');
    for (const labelled of line.split(BREAK).flatMap((piece) => piece.split(SLIP))) {
      if (TREATMENT.test(labelled)) section = 'treatment';
      if (DURATION.test(labelled)) section = 'duration';
      if (EFFECT.test(labelled)) section = 'text';
      const quote = labelled.replace(TREATMENT, '').replace(DURATION, '').replace(EFFECT, '');
      const [words, last] = [asYou(quote), sentences.at(-1) as Sentence];
      if (FOLLOW_UPS.some(([roll, follows]) => follows.test(words) && roll.test(last.words))) {
        last.words += ` ${words}`;
        last.quote += ` ${quote}`;
      } else if (words) sentences.push({ words, quote, section: isOption ? 'option' : section });
    }
  }
  const branches = sentences.filter(({ words, section }) => section !== 'name' && BRANCH.test(words));
  if (branches.length > 1) for (const branch of branches) branch.section = 'option';
  return sentences;
}

const DC_CELL = pattern`^(?:(?<of>treat(?:ment)?|cure|heal(?:ing)?|medicine|recovery|check|save) )?dc: (?:dc ?)?
  (?<dc>\d{1,2})\.?$`;
const CHECK_WITHOUT_DC = pattern`\b(?:surgery|amputation|medicine\)? (?:check|roll)|(?<=: )medicine(?=\.?$))`;
const FIRST_AID = pattern`\b(?:splint|stitch|sutur|bandag|set\b|first aid|healer's kit|cauteri)`;

/** A column of DCs gives its figure to the treatment, or else to the one roll in the text that lacks it. */
function withDcInPlace(lines: string[]): string[] {
  const cell = lines.find((line) => DC_CELL.test(line));
  const { of = '', dc } = DC_CELL.exec(cell ?? '')?.groups ?? {};
  if (!dc) return lines;
  const others = lines.filter((line) => line !== cell);
  const open = others.filter((line) => !/\bdc ?\d/i.test(line));
  const give = (line: string | undefined, to: RegExp, words = `$& (DC ${dc})`) =>
    line === undefined ? undefined : others.map((one) => (one === line ? one.replace(to, words) : one));
  const inText = (roll: RegExp) =>
    give(
      open.findLast((line) => roll.test(line)),
      roll,
    );
  if (/save/i.test(of)) return inText(/\b(?:saving throw|save)\b/i) ?? lines;
  const firstAid = open.find((line) => TREATMENT.test(line) && FIRST_AID.test(line));
  return (
    inText(CHECK_WITHOUT_DC) ??
    give(firstAid, FIRST_AID, `DC ${dc} Medicine check, $&`) ??
    (of && !/check/i.test(of) ? [...others, `Treatment: DC ${dc} Medicine check`] : undefined) ??
    inText(/\b(?:saving throw|save)\b/i) ??
    lines
  );
}

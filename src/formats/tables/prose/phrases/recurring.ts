import { highest, lowest, parseFormula, showFormula } from '../../../../engine/dice.ts';
import { DICE } from '../../draft.ts';
import { pattern } from '../pattern.ts';
import type { Phrase } from '../phrase.ts';
import { isOnClock, NUMBER, numberOf, SPAN, spanOf, UNIT } from '../spans.ts';
import { ABILITY } from '../targets.ts';
import { dcIn } from './cures.ts';
import { IS, LOWERED, senseLost } from './hindrances.ts';

const SAVE = pattern`dc ?\d{1,2} ${ABILITY} (?:saving throw|save)
  |${ABILITY} (?:saving throw|save),? \(?(?:(?:at|of|vs\.?|against|with an?) )?dc:? ?\d{1,2}\)?`;
const MAKE = pattern`(?:you )?(?:(?:must|needs? to|ha(?:ve|s) to|first) ){0,2}
  (?:makes?|succeeds?(?: on| at| in)?|pass(?:es)?|rolls?) an?`;
const ACT = pattern`(?:act|(?:(?:take|use|perform|make)s?|taking|using) (?:an?|any|your) action|an? action
  |(?:any|each) action
  |acting)(?:(?:,|,? or) (?:an? )?(?:bonus action|reaction)){0,2}(?: (?:in|during) (?:combat|a fight|battle))?`;
const ON_FAILURE = pattern`(?:,? or(?: else)?|, otherwise|,(?= losing .{0,30} on a fail)
  |(?: after)?[.;,] (?:on an? fail\w{0,3}(?: save| saving throw)?
  |if you fails?(?: (?:the|this) (?:save|saving throw))?|(?:a )?failure means)[,:]?)`;
const LOSE_ACTION = pattern` (?:you )?(?:(?:loses?|losing|wastes?|forfeits?) (?:(?:your|the|that) )?(?:action|turn)
  (?: or reaction)?(?: on a fail\w{0,3}(?: save)?)?
  |lose it(?=\.?$)|(?:the|your|that) action is (?:lost|wasted)
  |(?:do nothing|(?:can't|cannot) (?:act|take (?:an? |any )?actions?)))
  (?:,? (?:and|&) (?:you )?(?:(?:can't|cannot|(?:be|are) unable to) (?:use|take) (?:any )?
  |your )?reactions?)?
  (?: until (?:the (?:start|beginning|end) of )?your next turn| (?:for )?(?:that|this) (?:turn|round))?`;

const MAX_HP = pattern`(?:(?:hit ?points?|hp) max(?:imum)?|max(?:imum|\.)? (?:hit ?points?|hp|health)(?: total)?)`;
const AMOUNT = pattern`(?<amount>${DICE}|${NUMBER})(?: (?:hit )?points?| ?hp)?`;
const PERIOD = pattern`(?:(?:for |at |after (?=\w+ long)|at dawn |at the (?:end|start) of )?(?:every|each)|per|a)
  [ ](?<period>${SPAN}|${UNIT}\b|dawn|morning|night|long rest)(?: at dawn)?|(?<daily>daily)`;

const DASH = pattern`(?:after|when(?:ever)?|if) (?:you )?(?:(?:us(?:e|es|ing)|tak(?:e|es|ing))
  [ ](?:(?:the|a) dash action|dash\b)|(?:a )?dash(?:es|ing)?)`;

export const RECURRING_PHRASES: Phrase[] = [
  {
    name: 'a save to act',
    cue: /sav/i,
    ways: [
      pattern`\b(?:(?:when(?:ever)?|(?:each|every|any) ?time|if|before) (?:you )?
        (?:(?:attempts?|tr(?:y|ies)|wants?|can) (?:to )?)?${ACT}
        |(?:at the (?:start|beginning) of|on) (?:each of )?(?:your|each|every) turns?(?: in combat)?
        |(?:each|every) (?:turn|round)(?: (?:in|of) combat)?),? ${MAKE} (?<save>${SAVE})${ON_FAILURE}${LOSE_ACTION}`,
      pattern`\b(?:(?:in order )?to|before(?: you(?: can)?)?) ${ACT},? ${MAKE} (?<save>${SAVE})
        (?:${ON_FAILURE}${LOSE_ACTION}|(?=\.?$))`,
      pattern`(?:${MAKE} )?(?<save>${SAVE}) (?:(?:in order )?to|before(?: you(?: can)?)?) ${ACT}
        (?:${ON_FAILURE}${LOSE_ACTION}|(?=\.?$|, (?!(?:or|but|unless|if|when|except)\b)))`,
      pattern`(?:${MAKE} )?(?<save>${SAVE})(?:/| per | each | every
        [ ]| at the (?:start|beginning) of (?:each|every)(?: of your)? )turns?${ON_FAILURE}${LOSE_ACTION}`,
      pattern`(?:${MAKE} )?(?<save>${SAVE}) (?:when(?:ever)?|each time)(?: you)?
        [ ](?:attempt(?:s|ing)? (?:to )?|tr(?:y|ies|ying) to )?${ACT}${ON_FAILURE}${LOSE_ACTION}`,
    ],
    means({ save = '' }) {
      const ability = ABILITY.exec(save)?.[0].slice(0, 3).toLowerCase() as 'con';
      const saveToAct = dcIn(save);
      return saveToAct && { recurs: true, effects: [ability === 'con' ? { saveToAct } : { saveToAct, ability }] };
    },
    reads: {
      'Any time you try an action in a fight, roll a DC 13 Con save. If you fail, you lose that action.': {
        effects: [{ saveToAct: 13 }],
      },
      'Before acting, pass a Wisdom saving throw (DC 11).': { effects: [{ saveToAct: 11, ability: 'wis' }] },
      'Whenever you act, make a DC 9 Con save or lose your action and gasp until your next turn.': {
        effects: [{ saveToAct: 9 }],
      },
      'When you take an action, bonus action, or reaction, make a DC 12 Con save or lose it.': {
        effects: [{ saveToAct: 12 }],
      },
      "At the start of your turn, make a DC 8 Con save. On a failure, you can't take actions that turn.": {
        effects: [{ saveToAct: 8 }],
      },
      'Whenever you act, make a DC 8 Con save, losing your action on a failure.': { effects: [{ saveToAct: 8 }] },
      'DC 10 Con save before each action, otherwise the action is wasted.': { effects: [{ saveToAct: 10 }] },
      'Make a Con save (DC12) when trying to act. If you fail, lose your action until your next turn.': {
        effects: [{ saveToAct: 12 }],
      },
      'DC 12 Constitution save to act.': { effects: [{ saveToAct: 12 }] },
    },
    leaves: [
      'When you jump, make a DC 11 Dexterity save or land on your back.',
      'Whenever you take an action in combat, make a DC 11 Constitution save or lose 1d6 hit points.',
      'When you attempt a reaction, make a DC 12 Constitution save. On a failure, you lose your reaction.',
      'When you attempt an action in the rain, make a DC 12 Constitution save or lose your action.',
      'In cold weather, make a DC 12 Constitution save to act.',
    ],
  },
  {
    name: 'falling after a Dash',
    cue: /dash/i,
    ways: [
      pattern`${MAKE} (?<save>${SAVE}) or falls? prone ${DASH}`,
      pattern`(?:you )?\bfalls? prone ${DASH}`,
      pattern`${DASH},? (?:you )?falls? prone`,
      pattern`${MAKE} (?<save>${SAVE}) ${DASH}(?:${ON_FAILURE}|,| and(?=.{0,20} on a fail)) (?:you )?fall(?:s
        |ing)? prone
        (?: on a fail\w{0,3}(?: save)?)?`,
      pattern`${DASH},? ${MAKE} (?<save>${SAVE})${ON_FAILURE} (?:you )?falls? prone`,
    ],
    means: ({ save }) => ({
      recurs: true,
      effects: [{ text: save ? `After a Dash, make a ${save} or fall prone.` : 'Fall prone after a Dash.' }],
    }),
    reads: {
      'Whenever you Dash, you fall prone.': { effects: [{ text: 'Fall prone after a Dash.' }] },
      'Pass a DC 9 Dex save or fall prone after you Dash. Your speed is halved.': {
        effects: [{ text: 'After a Dash, make a DC 9 Dex save or fall prone.' }, { speed: 'half' }],
      },
      'Pass a DC 9 Dex save after dashing. On a failure, fall prone.': {
        effects: [{ text: 'After a Dash, make a DC 9 Dex save or fall prone.' }],
      },
    },
    leaves: ['You no longer fall prone after a Dash.'],
  },
  {
    name: 'max HP lost each period',
    cue: /max/i,
    ways: [
      pattern`${MAX_HP}${IS} ${LOWERED} by ${AMOUNT} ${PERIOD}`,
      pattern`\b(?:reduce|lower|decrease)s? (?:your )?${MAX_HP} by ${AMOUNT} ${PERIOD}`,
      pattern`${MAX_HP}:? -${AMOUNT} ${PERIOD}`,
      pattern`^${PERIOD},? (?:you )?(?:loses?|remove|subtract) ${AMOUNT} (?:(?:from|of) )?(?:your )?${MAX_HP}(?=\.?$
        | until)`,
      pattern`(?:\b(?:lose|sap|drain|cost)s? (?:you )?|(?<!\w)-)${AMOUNT} (?:(?:from|of|to) )?
        (?:your )?${MAX_HP} ${PERIOD}`,
      pattern`^${PERIOD}(?: (?:that )?(?:it|the \w+) (?:persists|lasts|remains|(?:goes|is|remains) untreated))?,?
        [ ](?:your ${MAX_HP}${IS} ${LOWERED} by|(?:it )?(?:reduce|lower)s? your ${MAX_HP} by) ${AMOUNT}
        (?=\.?$| until)`,
    ],
    means({ amount = '', period = 'day' }) {
      const dice = /d\d/i.test(amount) ? parseFormula(amount.toLowerCase()) : undefined;
      const maxHpLoss = dice ? showFormula(dice) : numberOf(amount);
      const every = spanOf(period.replace(/dawn|morning|night|long rest/i, 'day'));
      const isLoss = dice ? lowest(dice) >= 0 && highest(dice) > 0 : Number(maxHpLoss) > 0;
      return isLoss && every && isOnClock(every) && { effects: [{ maxHpLoss, every }] };
    },
    reads: {
      'Your hit point maximum falls by 2 for every 12 hours that it festers.': {
        effects: [{ maxHpLoss: 2, every: '12 hours' }],
      },
      'Every hour, remove 1HP from your maximum HP.': { effects: [{ maxHpLoss: 1, every: '1 hour' }] },
      'Lose 1d4 max HP a day until it is treated.': { effects: [{ maxHpLoss: '1d4', every: '1 day' }] },
      'Each day it goes untreated, your max HP drops by 2.': { effects: [{ maxHpLoss: 2, every: '1 day' }] },
      '-1 max HP/day until stitched': { effects: [{ maxHpLoss: 1, every: '1 day' }] },
      'At each dawn, your hit point maximum goes down by 3.': { effects: [{ maxHpLoss: 3, every: '1 day' }] },
      'Your max HP drops by 2 after every long rest.': { effects: [{ maxHpLoss: 2, every: '1 day' }] },
      'Each dawn, your maximum hit points drop by one.': { effects: [{ maxHpLoss: 1, every: '1 day' }] },
    },
    leaves: [
      'You lose 1 hit point every hour.',
      'Your hit point maximum is reduced by 5.',
      'Your max HP is reduced by 2 per level.',
      'Your max HP drops by 1 each round.',
      'If it gets wet, your max HP drops by 1 each day.',
    ],
  },
  {
    name: 'death at no max HP, which always holds',
    cue: /die/i,
    ways: [pattern`^(?:if|when|should) (?:your ${MAX_HP}|it|this) (?:\w+ ){1,3}(?:0|zero),? you dies?`],
    means: () => ({ goesWithoutSaying: true }),
    reads: { 'If your max HP reaches 0, you die.': {} },
    leaves: ['If your max HP reaches 5, you faint.'],
  },
  {
    name: 'the other of a pair',
    cue: /blind|deaf/i,
    ways: [
      pattern`\bif (?:you )?(?:ha(?:ve|s) )?(?:no (?:\w+ )?(?:eyes|ears) (?:left|remaining)
        |los[et]s? (?:both|all) (?:of )?(?:your )?(?:eyes|ears)|both (?:eyes|ears) (?:are )?(?:lost|gone)
        |this happens twice|los[et]s? (?:your|the) (?:other|second|last|remaining) (?:eye|ear))[^,§]{0,40},?
        [ ](?:you(?:'re| are| is| become| go) )?(?:permanently )?(?<state>blind|deaf)(?:e?n?ed)?`,
      pattern`\b(?<state>blind|deaf)(?:e?n?ed)? if (?:you ha(?:ve|s) )?
        (?:no (?:eyes|ears) (?:left|remain)|both (?:eyes |ears )?are lost)`,
    ],
    means: ({ state = '' }) => ({ both: [senseLost(state)] }),
    reads: {
      'Lose an eye | -2 to ranged attacks. If you lose the other eye, you go blind.': {
        place: 'eye',
        condition: 'missing',
        standardEffects: false,
        effects: [{ bonus: -2, to: 'ranged attacks' }],
        both: [{ text: 'Blinded.' }],
      },
    },
    leaves: ['If you have no eyes left, you are blinded.'],
  },
];

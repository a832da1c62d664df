import { describe, expect, test } from 'vitest';
import { changeAid } from '../../src/engine/aids.ts';
import { maxHp } from '../../src/engine/character.ts';
import { listedSurgery } from '../../src/engine/surgery/terms.ts';
import { DAY, HOUR } from '../../src/engine/time.ts';
import { methodsFor } from '../../src/engine/treatment.ts';
import { World } from './world.ts';

function having(...injuries: [name: string, location?: string][]) {
  const world = new World();
  for (const [name, location] of injuries) world.hurt(name, location);
  return world;
}

const saveToAct = (dc: number) =>
  `To act in combat, make a DC ${dc} Constitution save. Failing costs the action, and reactions until your next turn starts.`;

test.each([
  [1, 1, 'Eye', 17, []],
  [2, 2, 'Arm or hand', 15, []],
  [3, 3, 'Foot or leg', 13, []],
  [4, 4, 'Festering wound', undefined, ['dose']],
  [5, 7, 'Internal injury', 14, []],
  [8, 10, 'Broken ribs', undefined, ['check']],
  [11, 13, 'Horrible scar', 16, []],
  [14, 16, 'Limp', 12, ['dose']],
  [17, 20, 'Minor scar', undefined, []],
])('%i to %i is %s: surgery DC %s, other treatments %j', (low, high, name, dc, methods) => {
  for (let d20 = low; d20 <= high; d20++) {
    const injury = new World().rollClassic([d20], 'left');
    expect(injury?.rule.name).toBe(name);
    expect(injury && listedSurgery(injury)).toEqual(dc && { dc, kind: 'general' });
    expect(injury && methodsFor(injury)).toEqual(methods);
  }
});

describe('while it lasts', () => {
  test('an eye hinders ranged attacks and Perception by sight', () => {
    expect(having(['Eye', 'left']).effects).toEqual(['Disadvantage on ranged attacks and on Perception by sight.']);
  });

  test('both eyes blind', () => {
    expect(having(['Eye', 'left'], ['Eye', 'right']).effects).toEqual(['Blinded.']);
  });

  test('an arm leaves one hand to hold things', () => {
    expect(having(['Arm or hand', 'left']).effects).toEqual(['Hold one object at a time, and nothing two-handed.']);
  });

  test('both arms leave none', () => {
    expect(having(['Arm or hand', 'left'], ['Arm or hand', 'right hand']).effects).toEqual(['Can hold nothing.']);
  });

  test('a leg halves speed, needs a cane, and hinders Dashing and balance', () => {
    expect(having(['Foot or leg', 'left']).effects).toEqual([
      'Needs a cane or crutch to walk.',
      'Fall prone after a Dash.',
      'Walking speed is halved.',
      'Disadvantage on Dexterity checks to balance.',
    ]);
  });

  test('a prosthesis removes only the need for a cane', () => {
    const world = new World();
    const leg = world.hurt('Foot or leg', 'left');
    const before = world.effects;
    changeAid(world, world.brann, leg, 'prosthesis');
    expect(world.effects).toEqual(before.filter((effect) => !effect.includes('cane')));
  });

  test('both legs leave only crawling', () => {
    expect(having(['Foot or leg', 'left'], ['Foot or leg', 'right']).effects).toEqual(['Prone, and can only crawl.']);
  });

  test('an internal injury takes a DC 15 save to act, and broken ribs a DC 10', () => {
    expect(having(['Internal injury']).effects).toEqual([saveToAct(15)]);
    expect(having(['Broken ribs']).effects).toEqual([saveToAct(10)]);
  });

  test('together they take one save, at DC 15', () => {
    expect(having(['Broken ribs'], ['Internal injury']).effects).toEqual([saveToAct(15)]);
  });

  test('a horrible scar hinders Persuasion and helps Intimidation', () => {
    expect(having(['Horrible scar']).effects).toEqual(['Disadvantage on Persuasion.', 'Advantage on Intimidation.']);
  });

  test('a limp costs 5 ft, and a DC 10 save after a Dash', () => {
    expect(having(['Limp']).effects).toEqual([
      'After a Dash, make a DC 10 Dexterity save or fall prone.',
      'Walking speed is 5 ft lower.',
    ]);
  });

  test('with a limp and a leg, the 5 ft come off before halving', () => {
    expect(having(['Foot or leg', 'left'], ['Limp']).effects).toContain('Walking speed is 5 ft lower, then halved.');
  });

  test('a minor scar does nothing', () => {
    expect(having(['Minor scar']).effects).toEqual([]);
  });
});

describe('limits', () => {
  test('the side is chosen at random', () => {
    expect([1, 2].map((side) => new World().rollClassic([1, side])?.location)).toEqual(['left eye', 'right eye']);
  });

  test.each([1, 2, 3])('a %i can be had twice, once a side, and the third is a lucky escape with no reroll', (d20) => {
    const world = new World();
    world.rollClassic([d20], 'right');
    expect(world.rollClassic([d20])?.location).toMatch(/^left /);
    expect(world.rollClassic([d20])).toBeUndefined();
    expect(world.last('InjuryEscaped')?.why).toBe('at its limit');
  });

  test.each(['left', 'both eyes'])('an Eye on the left, after one at "%s", is a lucky escape', (location) => {
    expect(having(['Eye', location]).rollClassic([1], 'left')).toBeUndefined();
  });

  test.each([5, 8, 11, 14, 17])('a %i is had once', (d20) => {
    const world = new World();
    world.rollClassic([d20]);
    world.rollClassic([d20]);
    expect(world.injuries).toHaveLength(1);
  });

  test('a cured injury can come again', () => {
    const world = new World();
    world.propose(world.hurt('Limp'));
    world.operate([20, 1]);
    expect(world.rollClassic([14])?.status).toBe('active');
  });

  test('surgery cures one eye at a time', () => {
    const world = having(['Eye', 'left']);
    world.propose(world.hurt('Eye', 'right'));
    world.operate([20, 1]);
    expect(world.injuries).toEqual(['Eye (left)']);
  });
});

describe('a festering wound', () => {
  test('takes 1 max HP every 24 hours', () => {
    const world = having(['Festering wound']);
    world.wait(DAY - 1);
    expect(maxHp(world.brann)).toBe(40);
    world.wait(1);
    expect(maxHp(world.brann)).toBe(39);
  });

  test('stacks, each on its own timer', () => {
    const world = having(['Festering wound'], ['Festering wound']);
    world.wait(6 * HOUR);
    world.hurt('Festering wound');
    world.wait(18 * HOUR);
    expect(maxHp(world.brann)).toBe(38);
    world.wait(6 * HOUR);
    expect(maxHp(world.brann)).toBe(37);
  });

  test('is cured by a dose and then a long rest, which gives back what it took', () => {
    const world = new World();
    const wound = world.hurt('Festering wound');
    world.wait(3 * DAY);
    world.treat(wound, 'dose');
    expect([wound.status, maxHp(world.brann)]).toEqual(['active', 37]);
    world.rest('long');
    expect([wound.status, maxHp(world.brann)]).toEqual(['healed', 40]);
  });

  test('a dose treats one wound, and takes no time', () => {
    const world = having(['Festering wound']);
    world.treat(world.hurt('Festering wound'), 'dose');
    expect(world.brann.clock).toBe(0);
    world.rest('long');
    expect(world.injuries).toEqual(['Festering wound']);
  });
});

test.each([
  [7, []],
  [6, ['Broken ribs']],
])('ribs set at DC 12 are gone after a long rest: %i + 5 leaves %j', (d20, left) => {
  const world = new World();
  world.treat(world.hurt('Broken ribs'), 'check', [d20]);
  world.rest('short');
  expect(world.effects).toEqual([saveToAct(10)]);
  world.rest('long');
  expect(world.injuries).toEqual(left);
});

test('a dose suspends a limp until the next long rest ends, and another does so again', () => {
  const world = new World();
  const limp = world.hurt('Limp');
  world.treat(limp, 'dose');
  world.rest('short');
  expect(world.effects).toEqual([]);
  world.rest('long');
  expect(world.effects).toContain('Walking speed is 5 ft lower.');
  world.treat(limp, 'dose');
  expect(world.effects).toEqual([]);
});

import { expect, test } from 'vitest';
import { LIMITS } from '../../../src/engine/limits.ts';
import { eyeSurgery } from '../world.ts';

const ANY = LIMITS.maxHp;

function afterAMiss() {
  const table = eyeSurgery({ medicine: 'proficient' });
  table.world.operate([10, 1]);
  return table;
}

test.each([
  ['7 learns nothing', 7, 0, 0, ANY],
  ['8 learns that they are dying', 8, 0, 0, 0],
  ['9 learns only that they are not', 9, 15, 1, ANY],
  ['10 learns that it is 15 or less', 10, 15, 1, 15],
  ['14 learns only that it is more', 14, 16, 16, ANY],
  ['15 learns that it is not above half', 15, 20, 16, 20],
  ['19 learns only that it is above half', 19, 21, 21, ANY],
  ['20 learns the figure', 20, 21, 21, 21],
])('of a patient who came in with 40, a total of %s', (_, total, present, least, most) => {
  const { world, brann, mira } = afterAMiss();
  brann.trauma = 40 - present;
  world.assess(mira, total - 5);
  expect(world.last('PatientAssessed')?.assessment).toMatchObject({ total, least, most });
});

test('it takes a failed round', () => {
  const { world, mira } = eyeSurgery();
  expect(() => world.assess(mira, 10)).toThrow('after a failed round');
});

test('it takes proficiency in Medicine, and is never the patient', () => {
  const { world, brann } = afterAMiss();
  expect(() => world.assess(world.add('Pip'), 10)).toThrow("isn't proficient");
  expect(() => world.assess(brann, 10)).toThrow('is the patient');
});

test('each character assesses once a round', () => {
  const { world, surgery } = afterAMiss();
  const [odo, una] = [world.addSurgeon('Odo'), world.addSurgeon('Una')];
  world.assess(odo, 1);
  world.assess(una, 1);
  expect(() => world.assess(odo, 1)).toThrow('already assessed');
  world.operate([10, 1]);
  world.assess(odo, 1);
  expect(surgery.rounds.map(({ assessments }) => assessments.length)).toEqual([2, 1]);
});

test('a surgeon who assesses has disadvantage on the next check alone', () => {
  const { world, surgery, mira } = afterAMiss();
  world.assess(mira, 10);
  world.operate([20, 10, 1]);
  world.operate([10, 1]);
  expect(surgery.rounds.map(({ check }) => check.mode)).toEqual(['normal', 'disadvantage', 'normal']);
});

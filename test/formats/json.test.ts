import { expect, test } from 'vitest';
import { Refusal } from '../../src/engine/refusal.ts';
import { readJson } from '../../src/formats/json.ts';

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

test('reads JSON, with or without a byte-order mark', () => {
  expect(readJson('\ufeff{"a": [1]}')).toEqual({ a: [1] });
});

test('broken JSON is refused with its line and cause', () => {
  expect(() => readJson('{\n"a": 1,\n}')).toThrow(/isn't valid JSON at line 3: .*property name/);
  expect(() => readJson('')).toThrow(Refusal);
});

test('64 levels of nesting are allowed, and 65 are not', () => {
  expect(JSON.stringify(readJson(nested(64)))).toBe(nested(64));
  expect(() => readJson(nested(65))).toThrow(/more than 64 levels/);
});

test('brackets in a string are not nesting', () => {
  const text = `\\"${'['.repeat(100)}`;
  expect(readJson(JSON.stringify([text]))).toEqual([text]);
});

import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../src/engine/limits.ts';
import type { TableSet } from '../../../src/engine/tables/schema.ts';
import { validateSet } from '../../../src/engine/tables/validate.ts';
import { tablesFile } from '../../../src/formats/tables/write.ts';
import { read, refusalOf } from './reading.ts';

function setOf(tables: number, results: number, fields: (at: number) => object): TableSet {
  const table = (number: number) => ({
    name: `T${number}`,
    dice: `d${results}`,
    results: Array.from({ length: results }, (_, at) => ({
      roll: at + 1,
      name: 'Plaie à l’œil',
      ...fields(at),
    })),
  });
  return validateSet({ name: 'Ours', tables: Array.from({ length: tables }, (_, number) => table(number)) });
}

const noise = (seed: number) => createHash('shake256', { outputLength: 1500 }).update(`${seed}`).digest('base64');

describe('an export reads back equal', () => {
  test.for<[string, () => TableSet, string]>([
    ['a compendium', () => setOf(16, 20, () => ({ text: 'word '.repeat(120) })), 'yaml'],
    ['short results that would be too many YAML tokens', () => setOf(20, 1000, () => ({ name: 'Cut' })), 'json'],
    [
      'short lines that YAML would indent past 1 MB',
      () => setOf(1, 180, () => ({ effects: [{ text: 'a\n'.repeat(400) }] })),
      'json',
    ],
    ['the most results', () => setOf(50, 1000, () => ({ treatment: { surgery: { dc: 9 } } })), 'json.gz'],
  ])('%s', async ([, make, expected]) => {
    const set = make();
    const { extension, data } = await tablesFile(set);
    expect(extension).toBe(expected);
    expect(data.length).toBeLessThanOrEqual(LIMITS.tableUploadBytes);
    expect(read(data).set).toEqual(set);
  });
});

test.for<[string, () => TableSet]>([
  ['zipped', () => setOf(1, 1000, (at) => ({ text: noise(at) }))],
  ['unzipped', () => setOf(3, 1000, () => ({ text: 'word '.repeat(700) }))],
])('a set that would pass the limit when %s is refused, with other ways out', async ([, make]) => {
  await expect(tablesFile(make())).rejects.toThrow('a table at a time, or use /campaign export');
});

test('a zipped file is refused past 8 MB, when cut short, and when it is no export', () => {
  const json = JSON.stringify(setOf(1, 4, () => ({})));
  const zipped = (bytes: number) => gzipSync(json + ' '.repeat(bytes - Buffer.byteLength(json)));
  expect(refusalOf(zipped(LIMITS.unzippedTableBytes))).toBeUndefined();
  expect(refusalOf(zipped(LIMITS.unzippedTableBytes + 1))).toContain('more than 8 MB');
  expect(refusalOf(gzipSync(json).subarray(0, 40))).toContain('cut short');
  expect(refusalOf(gzipSync('d4,name\n1-4,Cut'))).toContain("isn't valid JSON");
  expect(refusalOf(gzipSync('null'))).toContain('no “tables”');
});

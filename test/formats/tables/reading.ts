import type { Result } from '../../../src/engine/tables/schema.ts';
import { readTables, type TablesRead } from '../../../src/formats/tables/read.ts';
import { refusalFrom } from '../../support/refusal.ts';

export const read = (file: string | Buffer): TablesRead => readTables(Buffer.from(file), 'Ours');

/** The results of the file's first table. */
export const resultsOf = (file: string | Buffer): Result[] => read(file).set.tables[0]?.results ?? [];

export const refusalOf = (file: string | Buffer): string | undefined => refusalFrom(() => read(file));

export const lines = (count: number, line: (number: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index + 1)).join('\n');

import { Refusal } from '../../../src/engine/refusal.ts';
import type { Result } from '../../../src/engine/tables/schema.ts';
import { readTables, type TablesRead } from '../../../src/formats/tables/read.ts';

export const read = (file: string | Buffer): TablesRead => readTables(Buffer.from(file), 'Ours');

/** The results of the file's first table. */
export const resultsOf = (file: string | Buffer): Result[] => read(file).set.tables[0]?.results ?? [];

/** Why a file is refused, or undefined if it is accepted. Any other error is a bug, and is thrown. */
export function refusalOf(file: string | Buffer): string | undefined {
  try {
    read(file);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

export const lines = (count: number, line: (number: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index + 1)).join('\n');

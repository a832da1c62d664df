export type Maybe<T> = T | false | null | undefined | 0 | '';

/** Drops what is falsy, so that an optional item can be written `condition && item`. */
export const present = <T>(items: Maybe<T>[]): T[] => items.filter(Boolean) as T[];

export const chunked = <T>(items: readonly T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));

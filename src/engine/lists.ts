export type Maybe<T> = T | false | null | undefined | 0 | '';

export const present = <T>(items: Maybe<T>[]): T[] => items.filter(Boolean) as T[];

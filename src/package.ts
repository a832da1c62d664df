import { fileURLToPath } from 'node:url';

/** A file that ships with the package, whether this runs from `src` or from `dist`. */
export const packaged = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

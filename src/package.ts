import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const ROOT = dirname(createRequire(import.meta.url).resolve('#package'));

/** A file that ships with the package, whether this runs from `src` or from a bundle in `dist`. */
export const packaged = (path: string): string => join(ROOT, path);

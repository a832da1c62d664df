import { drawBodyMap } from './draw.ts';
import type { Mark } from './marks.ts';

process.on('message', async (marks: Mark[]) => process.send?.(await drawBodyMap(marks)));

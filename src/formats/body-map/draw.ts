import sharp from 'sharp';
import type { Mark } from './marks.ts';
import { bodySvg } from './svg.ts';

// No picture is drawn twice and each is small, so a cache or more threads would only hold memory.
sharp.cache(false);
sharp.concurrency(1);

/** The body map as a PNG. It has few colours, so a palette loses nothing and spares a phone's data. */
export const drawBodyMap = (marks: readonly Mark[]): Promise<Buffer> =>
  sharp(Buffer.from(bodySvg(marks)))
    .removeAlpha()
    .png({ palette: true, effort: 1, dither: 0 })
    .toBuffer();

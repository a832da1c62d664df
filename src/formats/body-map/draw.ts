import type { Mark } from './marks.ts';
import { bodySvg } from './svg.ts';

let loading: ReturnType<typeof loadSharp> | undefined;

/** No picture is drawn twice and each is small, so a cache or more threads would only hold memory. */
async function loadSharp() {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  sharp.concurrency(1);
  return sharp;
}

/** The body map as a PNG. */
export async function drawBodyMap(marks: readonly Mark[]): Promise<Buffer> {
  loading ??= loadSharp();
  const sharp = await loading;
  return sharp(Buffer.from(bodySvg(marks)))
    .removeAlpha()
    .png()
    .toBuffer();
}

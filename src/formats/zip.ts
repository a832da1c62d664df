import { gunzipSync } from 'node:zlib';
import { refuse } from '../engine/refusal.ts';

export const isGzip = (bytes: Buffer): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** The bot zips its own UTF-8. Detecting that, or joining chunks, would each hold the whole text over again. */
export function unzipped(bytes: Buffer, limit: number): string {
  try {
    return gunzipSync(bytes, { maxOutputLength: limit, chunkSize: limit + 1 }).toString();
  } catch (error) {
    const cause =
      error instanceof RangeError
        ? `unzips to more than ${limit / 2 ** 20} MB, which is the limit`
        : "is damaged: it is cut short, or can't be unzipped";
    return refuse(`That file ${cause}. Upload an export as the bot sent it.`);
  }
}

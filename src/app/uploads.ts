import { Refusal, refuse } from '../engine/refusal.ts';

const DOWNLOAD_TIMEOUT_MS = 30_000;

/** A file attached to a command. */
export interface Upload {
  name: string;
  size: number;
  url: string;
}

/** Fetches an upload, judging it by its declared size, and again while reading. */
export async function download({ size, url }: Upload, limit: number): Promise<Buffer> {
  const tooLarge = () =>
    refuse(
      `That file is over ${limit / 2 ** 20} MB. The limit is 1 MB for tables, and 10 MB for sheets and campaigns. Upload a smaller one.`,
    );
  if (size > limit) tooLarge();
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of response.body ?? []) {
      received += chunk.length;
      if (received > limit) tooLarge();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse("Discord didn't hand over that file. Attach it again.");
  }
}

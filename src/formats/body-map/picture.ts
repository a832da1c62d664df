import QuickLRU from 'quick-lru';
import { oneAtATime, WorkerProcess } from '../worker-process.ts';
import type { Mark } from './marks.ts';

const IDLE_MS = 60_000;
const TIMEOUT_MS = 10_000;
const HEAP_MB = 64;

const recent = new QuickLRU<string, Buffer>({ maxSize: 16 });
const inTurn = oneAtATime();
let painter: WorkerProcess<readonly Mark[], Buffer> | undefined;
let idle: NodeJS.Timeout | undefined;

function dismiss(): void {
  painter?.stop();
  painter = undefined;
}

/**
 * The body map as a PNG. Sheets are looked at now and then, and the image library is large, so it lives in a worker
 * that leaves after a quiet minute.
 */
export function bodyMapPicture(marks: readonly Mark[]): Promise<Buffer> {
  const key = JSON.stringify(marks);
  return inTurn(async () => {
    const picture = recent.get(key) ?? (await paint(marks));
    recent.set(key, picture);
    return picture;
  });
}

async function paint(marks: readonly Mark[]): Promise<Buffer> {
  clearTimeout(idle);
  painter ??= new WorkerProcess('dist/formats/body-map/worker.js', HEAP_MB);
  try {
    return await painter.ask(marks, TIMEOUT_MS);
  } catch (error) {
    dismiss();
    throw error;
  } finally {
    idle = setTimeout(dismiss, IDLE_MS).unref();
  }
}

import { type ChildProcess, fork } from 'node:child_process';
import { Refusal } from '../../engine/refusal.ts';
import { packaged } from '../../package.ts';
import type { Answer, Job, Parts } from './jobs.ts';

const TIMEOUT_MS = 10_000;
const HEAP_MB = 256;

let queue: Promise<unknown> = Promise.resolve();

/** Reads an upload in a worker, one upload at a time, and hands over each part as it comes. */
export function parseUpload<Kind extends keyof Parts>(
  job: Job<Kind>,
  take: (part: Parts[Kind]) => unknown,
): Promise<void> {
  const turn = queue.then(() => parseNow(job, take as (part: unknown) => unknown));
  queue = turn.catch(() => {});
  return turn;
}

/** For the kinds that come in one part. */
export async function parseWhole<Kind extends 'tables' | 'sheets'>(job: Job<Kind>): Promise<Parts[Kind]> {
  const parts: Parts[Kind][] = [];
  await parseUpload(job, (part) => parts.push(part));
  return parts[0] as Parts[Kind];
}

async function parseNow(job: Job, take: (part: unknown) => unknown): Promise<void> {
  const worker = fork(packaged('dist/formats/upload/worker.js'), {
    execArgv: [`--max-old-space-size=${HEAP_MB}`],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    // It reads strangers' files, and has no use for the token.
    env: { ...process.env, DISCORD_TOKEN: undefined },
  });
  try {
    for (let message: Job | 'next' = job; ; message = 'next') {
      const answer = await exchange(worker, message);
      if ('refusal' in answer) throw new Refusal(answer.refusal);
      if ('bug' in answer) throw Object.assign(new Error('The upload worker failed'), { stack: answer.bug });
      await take(answer.part);
      if (answer.isLast) return;
    }
  } finally {
    worker.kill('SIGKILL');
  }
}

function exchange(worker: ChildProcess, message: Job | 'next'): Promise<Answer> {
  let timer: NodeJS.Timeout;
  return new Promise<Answer>((resolve, reject) => {
    timer = setTimeout(resolve, TIMEOUT_MS, {
      refusal: 'That file took more than 10 seconds to read, which is the limit. Try a smaller or simpler one.',
    });
    worker.once('message', resolve).once('error', reject);
    worker.once('exit', (code) => {
      if (code === 1) resolve({ bug: 'The upload worker could not start. Has the project been built?' });
      else
        resolve({
          refusal: `That file needs more than ${HEAP_MB} MB of memory to read, which is the limit. Try a smaller or simpler one.`,
        });
    });
    worker.send(message);
  }).finally(() => {
    clearTimeout(timer);
    worker
      .removeAllListeners('message')
      .removeAllListeners('exit')
      .removeAllListeners('error')
      .on('error', () => {});
  });
}

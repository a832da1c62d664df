import { type ChildProcess, fork } from 'node:child_process';
import { packaged } from '../package.ts';

/** The worker gave no answer. */
export class WorkerLost extends Error {
  constructor(readonly why: 'timeout' | 'killed' | 'failed') {
    super(`The worker was lost: ${why}`);
  }
}

/**
 * A process that answers one message at a time. Unlike a thread, it can run out of memory, or crash in native code,
 * without taking the bot with it, and it gives back every byte when it stops.
 */
export class WorkerProcess<Message extends object | string, Answer> {
  readonly #child: ChildProcess;

  constructor(script: string, heapMb: number) {
    this.#child = fork(packaged(script), {
      execArgv: [`--max-old-space-size=${heapMb}`, '--max-semi-space-size=4'],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      // It works on strangers' input, and has no use for the token.
      env: { ...process.env, DISCORD_TOKEN: undefined },
    });
    // An idle worker mustn't keep the bot from exiting. It ends by itself when the bot does.
    this.#child.on('error', () => {}).unref();
    this.#child.channel?.unref();
  }

  ask(message: Message, timeoutMs: number): Promise<Answer> {
    const child = this.#child;
    let timer: NodeJS.Timeout;
    return new Promise<Answer>((resolve, reject) => {
      const lose = (why: WorkerLost['why']) => reject(new WorkerLost(why));
      timer = setTimeout(lose, timeoutMs, 'timeout');
      child.once('message', (answer) => resolve(answer as Answer));
      child.once('exit', (code) => lose(code === 1 ? 'failed' : 'killed'));
      child.send(message, (error) => error && lose('failed'));
    }).finally(() => {
      clearTimeout(timer);
      child.removeAllListeners('message').removeAllListeners('exit');
    });
  }

  stop(): void {
    this.#child.kill('SIGKILL');
  }
}

/** Runs tasks one after another, whether or not the earlier ones failed. */
export function oneAtATime(): <T>(task: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const turn = last.then(task);
    last = turn.catch(() => {});
    return turn;
  };
}

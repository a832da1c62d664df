/** Everything that the bot has in hand, so that it can finish before it stops. */
export class Tasks {
  isStopping = false;
  readonly #running = new Set<Promise<void>>();
  readonly #timers = new Set<NodeJS.Timeout>();

  constructor(private readonly onError: (error: unknown) => void) {}

  run(task: () => unknown): void {
    if (this.isStopping) return;
    // Being async, this turns a task's throw into a rejection.
    const attempt = async () => {
      await task();
    };
    const running: Promise<void> = attempt()
      .catch(this.onError)
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
  }

  later(milliseconds: number, task: () => unknown): void {
    if (this.isStopping) return;
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      this.run(task);
    }, milliseconds);
    this.#timers.add(timer);
  }

  every(milliseconds: number, task: () => unknown): void {
    this.#timers.add(setInterval(() => this.run(task), milliseconds));
  }

  async idle(): Promise<void> {
    while (this.#running.size) await Promise.all(this.#running);
  }

  /** Takes on nothing more. */
  stop(): void {
    this.isStopping = true;
    for (const timer of this.#timers) clearTimeout(timer);
  }
}

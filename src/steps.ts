/** Work that can be paused between steps. Each step yields roughly how many rows it loaded, if any. */
export type Steps<T> = Generator<number | undefined, T>;

/** Takes every step at once. */
export function finish<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

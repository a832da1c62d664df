/** Dice that show the faces a test has queued, and after those the same pseudo-random run every time. */
export class ScriptedDice {
  readonly queue: number[] = [];
  /** Queued faces that the die they met can't show. */
  readonly misfits: string[] = [];
  #state: number;

  constructor(private readonly seed = 20) {
    this.#state = seed;
  }

  readonly roll = (faces: number): number => {
    const face = this.queue.shift();
    if (face === undefined) return this.#next(faces);
    if (face < 1 || face > faces) this.misfits.push(`${face} on a d${faces}`);
    return face;
  };

  reset(): void {
    this.queue.length = 0;
    this.misfits.length = 0;
    this.#state = this.seed;
  }

  /** Park and Miller's generator. */
  #next(faces: number): number {
    this.#state = (this.#state * 48_271) % 0x7fff_ffff;
    return (this.#state % faces) + 1;
  }
}

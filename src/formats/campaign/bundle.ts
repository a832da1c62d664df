import { promisify } from 'node:util';
import { constants, createGzip, type Gzip } from 'node:zlib';
import { LIMITS } from '../../engine/limits.ts';

/** Room for the end of the file. */
const SLACK = 4096;
const BATCH_BYTES = 256 * 1024;

/** A file to attach, written in pieces. It turns to gzip once it would pass the upload limit. */
export class Bundle {
  #plain: Buffer[] = [];
  #zipped: Buffer[] = [];
  #gzip: Gzip | undefined;
  #written = 0;
  #waiting = 0;
  #zippedBytes = 0;

  constructor(private readonly limit: number) {}

  /** Whether the file could take this text, and still be uploaded and imported. */
  hasRoomFor(text: string): boolean {
    const bytes = Buffer.byteLength(text) + SLACK;
    const upload = this.#gzip ? this.#zippedBytes + this.#waiting + bytes : 0;
    return this.#written + bytes <= LIMITS.unzippedBytes && upload <= this.limit;
  }

  /** Gives a promise to await when it has zipping to do. */
  write(text: string): Promise<void> | undefined {
    const bytes = Buffer.from(text);
    this.#plain.push(bytes);
    this.#written += bytes.length;
    this.#waiting += bytes.length;
    const isDue = this.#written > this.limit && this.#waiting >= Math.min(BATCH_BYTES, this.limit / 16);
    return isDue ? this.#zip(constants.Z_SYNC_FLUSH) : undefined;
  }

  /** Undefined if it came out too large after all. */
  async finish(name: string): Promise<{ name: string; data: Buffer } | undefined> {
    if (this.#written <= this.limit) return { name, data: Buffer.concat(this.#plain) };
    await this.#zip(constants.Z_FINISH);
    const fits = this.#written <= LIMITS.unzippedBytes && this.#zippedBytes <= this.limit;
    return fits ? { name: `${name}.gz`, data: Buffer.concat(this.#zipped) } : undefined;
  }

  async #zip(flush: number): Promise<void> {
    this.#gzip ??= createGzip().on('data', (chunk: Buffer) => {
      this.#zipped.push(chunk);
      this.#zippedBytes += chunk.length;
    });
    const gzip = this.#gzip;
    gzip.write(Buffer.concat(this.#plain.splice(0)));
    this.#waiting = 0;
    await promisify((done: () => void) =>
      flush === constants.Z_FINISH ? gzip.on('end', done).end() : gzip.flush(flush, done),
    )();
  }
}

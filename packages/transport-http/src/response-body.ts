import { Readable } from "node:stream";

/** A response's body. Most have arrived whole by the time they are read, and never need a stream. */
export class ResponseBody {
  readonly #flow: { pause(): void; resume(): void };
  readonly #cancel: (reason: unknown) => void;
  #chunks: Buffer[] = [];
  #stream: Readable | undefined;
  #failure: Error | undefined;
  #isEnded = false;
  #isDiscarded = false;

  constructor(flow: { pause(): void; resume(): void }, cancel: (reason: unknown) => void) {
    this.#flow = flow;
    this.#cancel = cancel;
  }

  /** All of it, if it has arrived and no stream was asked for. */
  get whole(): Buffer[] | undefined {
    return this.#isEnded && !this.#stream ? this.#chunks : undefined;
  }

  get stream(): Readable {
    if (this.#stream) return this.#stream;
    const stream = new Readable({
      read: () => this.#flow.resume(),
      destroy: (error, done) => {
        this.#cancel(error);
        done(error);
      },
    });
    this.#stream = stream.on("error", () => {});
    for (const chunk of this.#chunks.splice(0)) stream.push(chunk);
    if (this.#isEnded) stream.push(null);
    if (this.#failure) stream.destroy(this.#failure);
    return stream;
  }

  push(chunk: Buffer): void {
    if (this.#isDiscarded) return;
    if (!this.#stream) this.#chunks.push(chunk);
    else if (!this.#stream.push(chunk)) this.#flow.pause();
  }

  end(): void {
    this.#isEnded = true;
    this.#stream?.push(null);
  }

  /** Lets the rest arrive unread, which keeps the socket for the next request. */
  discard(): void {
    this.#isDiscarded = true;
  }

  destroy(error?: Error): void {
    this.#failure ??= error;
    this.#stream?.destroy(error);
    this.#cancel(error);
  }
}

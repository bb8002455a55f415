import type { ServerEntry } from "../entry.js";
import { messageOf, RollcallError, toRollcallError } from "../errors.js";
import { type AbortWatch, Latch } from "../latch.js";
import { settlesWithin, unlessAborted } from "../time.js";
import type { Connection, JsonRpcMessage, OpenContext, SendOptions, Transport } from "../transport.js";

/** What `SendOptions` is made from. */
export interface Sending extends Omit<SendOptions, "signal"> {
  signal: Latch;
}

const POLITE_CLOSE_MS = 3000;
const HURRIED_CLOSE_MS = 2000;
/** How long an abandoned `open` gets to wind down before the run goes on without it. */
const LATE_OPEN_MS = 1000;

/** Guards one connection of any transport: it is closed exactly once, in bounded time, even if it opens too late. */
export class Link {
  readonly #lifetime = new Latch();
  readonly #opening: Promise<Connection>;
  readonly #warn: OpenContext["onWarning"];
  #connection: Connection | undefined;
  #closing: Promise<void> | undefined;

  constructor(transport: Transport, entry: ServerEntry, context: Omit<OpenContext, "signal">) {
    this.#warn = context.onWarning;
    const open = async (): Promise<Connection> => {
      const connection = await transport.open(entry, this.#lifetime.attachTo(context));
      if (typeof connection?.send !== "function" || typeof connection.close !== "function") {
        throw new RollcallError(
          "protocol-error",
          `The transport ${transport.name} returned no { send, close } from open`,
        );
      }
      return (this.#connection = connection);
    };
    this.#opening = open().catch((error: unknown) => Promise.reject(toRollcallError(error, "unreachable")));
    this.#opening.catch(() => {});
  }

  get connection(): Connection | undefined {
    return this.#connection;
  }

  async opened(signal: AbortWatch): Promise<void> {
    await unlessAborted(this.#opening, signal);
  }

  async send(
    message: JsonRpcMessage,
    protocolVersion: string | undefined,
    { signal: latch, headers, repeatable, deadline }: Sending,
  ): Promise<void> {
    const connection = this.#connection ?? (await this.#opening);
    if (this.#closing) return;
    const signal = latch.signalFor(connection, "send");
    await connection.send(message, { protocolVersion, signal, headers, repeatable, deadline });
  }

  /** Never rejects. `hurry` means that nobody has time for a polite goodbye. */
  close(hurry: AbortWatch): Promise<void> {
    return (this.#closing ??= this.#connection ? this.#closeOpen(this.#connection, hurry) : this.#abandon());
  }

  async #closeOpen(connection: Connection, hurry: AbortWatch): Promise<void> {
    const now = new Latch();
    if (hurry.aborted) now.abort(CLOSED);
    const closed = (async () => connection.close({ signal: now.signalFor(connection, "close") }))().catch(
      (error: unknown) => {
        this.#warn("close-failed", `The transport failed to close: ${messageOf(error)}`);
      },
    );
    if (hurry.aborted || !(await settlesWithin(closed, POLITE_CLOSE_MS, hurry))) {
      now.abort(CLOSED);
      if (!(await settlesWithin(closed, HURRIED_CLOSE_MS))) {
        this.#warn("close-failed", "The transport did not finish closing. Something of it may still run.");
      }
    }
    this.#lifetime.abort(CLOSED);
  }

  async #abandon(): Promise<void> {
    this.#lifetime.abort(CLOSED);
    const released = this.#opening.then((late) => this.#closeOpen(late, this.#lifetime));
    await settlesWithin(released, LATE_OPEN_MS);
  }
}

/** One reason for all: the default would capture a stack for each of thousands of servers. */
export const CLOSED = new RollcallError("exited", "The connection is closed");

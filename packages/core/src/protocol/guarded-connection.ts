import type { ServerEntry } from "../entry.js";
import { messageOf, RollcallError, toRollcallError } from "../errors.js";
import { LazyAbortController } from "../lazy-abort-controller.js";
import { settlesWithin, unlessAborted } from "../time.js";
import type { Connection, JsonRpcMessage, OpenContext, SendOptions, Transport } from "../transport.js";

const POLITE_CLOSE_MS = 3000;
const HURRIED_CLOSE_MS = 2000;
/** How long an abandoned `open` gets to wind down before the run goes on without it. */
const LATE_OPEN_MS = 1000;

/** The reason for every ordinary close. It is shared because making an error for each server captures a stack. */
export const CLOSED = new RollcallError("exited", "The connection is closed");

/** Wraps one connection of any transport, so that it is closed exactly once, in bounded time, even if it opens late. */
export class GuardedConnection {
  readonly #lifetime = new LazyAbortController();
  readonly #opening: Promise<Connection>;
  readonly #warn: OpenContext["onWarning"];
  #connection: Connection | undefined;
  #closing: Promise<void> | undefined;

  constructor(transport: Transport, entry: ServerEntry, context: Omit<OpenContext, "signal">) {
    this.#warn = context.onWarning;
    this.#opening = this.#open(transport, entry, Object.assign(this.#lifetime.asOptions(), context));
    // A failure is reported by `opened`, which nobody may be waiting for any more.
    this.#opening.catch(() => {});
  }

  /** The transport's own connection, once it is open. */
  get connection(): Connection | undefined {
    return this.#connection;
  }

  async opened(signal: AbortSignal): Promise<void> {
    await unlessAborted(this.#opening, signal);
  }

  /** As the transport's own `send`: it may throw, and gives nothing if the message is out already. */
  send(message: JsonRpcMessage, options: SendOptions): void | Promise<void> {
    if (!this.#connection) return this.#opening.then(() => this.send(message, options));
    if (!this.#closing) return this.#connection.send(message, options);
  }

  /** Never rejects. Once `hurry` aborts, the transport is told to skip its goodbye. */
  close(hurry: AbortSignal | undefined): Promise<void> {
    this.#closing ??= this.#connection ? this.#closeOpen(this.#connection, hurry) : this.#abandonOpening();
    return this.#closing;
  }

  async #open(transport: Transport, entry: ServerEntry, context: OpenContext): Promise<Connection> {
    let connection: Connection;
    try {
      connection = await transport.open(entry, context);
    } catch (error) {
      throw toRollcallError(error, "unreachable");
    }
    if (typeof connection?.send !== "function" || typeof connection.close !== "function") {
      throw new RollcallError(
        "protocol-error",
        `The transport ${transport.name} returned no { send, close } from open`,
      );
    }
    this.#connection = connection;
    return connection;
  }

  async #closeOpen(connection: Connection, hurry: AbortSignal | undefined): Promise<void> {
    const closeNow = new LazyAbortController();
    if (hurry?.aborted) closeNow.abort(CLOSED);
    const closed = this.#callClose(connection, closeNow);
    const closedPolitely = !hurry?.aborted && (await settlesWithin(closed, POLITE_CLOSE_MS, hurry));
    if (!closedPolitely) {
      closeNow.abort(CLOSED);
      if (!(await settlesWithin(closed, HURRIED_CLOSE_MS))) {
        this.#warn("close-failed", "The transport did not finish closing. Something of it may still run.");
      }
    }
    this.#lifetime.abort(CLOSED);
  }

  async #callClose(connection: Connection, closeNow: LazyAbortController): Promise<void> {
    try {
      await connection.close(closeNow.asOptions());
    } catch (error) {
      this.#warn("close-failed", `The transport failed to close: ${messageOf(error)}`);
    }
  }

  async #abandonOpening(): Promise<void> {
    this.#lifetime.abort(CLOSED);
    const released = this.#opening.then((late) => this.#closeOpen(late, this.#lifetime.signal));
    await settlesWithin(released, LATE_OPEN_MS);
  }
}

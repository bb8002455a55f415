import type { ServerEntry } from "./entry.js";
import { messageOf, RollcallError } from "./errors.js";
import { isRecord } from "./json.js";
import { unlessAborted } from "./time.js";
import type { Transport } from "./transport.js";

/** The members that we need of a transport for the official SDK, version 1 or 2. */
export interface SdkTransport {
  start(): Promise<void>;
  send(message: never, options?: never): Promise<void>;
  close(): Promise<void>;
  onmessage?: unknown;
  onclose?: unknown;
  onerror?: unknown;
  setProtocolVersion?: ((version: string) => void) | undefined;
}

export interface SdkBridgeOptions {
  name: string;
  supports: (server: ServerEntry) => boolean;
  /** Makes a new, unstarted transport. It may be called more than once for one server. */
  create: (server: ServerEntry) => SdkTransport | Promise<SdkTransport>;
}

/** The SDK's HTTP errors carry a status, which tells a refusal from a failure. */
function withHttpStatus(error: unknown): unknown {
  if (!isRecord(error)) return error;
  const status = [error.status, error.code].find((each) => typeof each === "number" && each >= 400 && each < 600);
  if (typeof status !== "number") return error;
  return new RollcallError(status === 401 || status === 403 ? "auth-required" : "http-error", messageOf(error), {
    status,
  });
}

/** Adapts a transport that was written for the official SDK. */
export function fromSdkTransport({ name, supports, create }: SdkBridgeOptions): Transport {
  return {
    name,
    supports,
    async open(server, { signal, onMessage, onClose, onDiagnostic }) {
      const inner = await create(server);
      inner.onmessage = (message: unknown) => onMessage(message);
      inner.onclose = () => onClose();
      inner.onerror = (error: unknown) => onDiagnostic(`${messageOf(error)}\n`);
      const close = (): Promise<void> => inner.close().catch(() => {});
      const starting = signal.aborted ? Promise.resolve() : inner.start();
      try {
        await unlessAborted(starting, signal);
      } catch (error) {
        inner.onclose = undefined;
        await close();
        // A start that was under way may open something after that.
        if (signal.aborted) void starting.then(close, () => {});
        throw withHttpStatus(error);
      }
      return {
        async send(message, { protocolVersion, headers, signal: requestSignal }) {
          if (protocolVersion) inner.setProtocolVersion?.(protocolVersion);
          const options = message.id === undefined ? { headers } : { headers, requestSignal };
          await inner
            .send(message as never, options as never)
            .catch((error: unknown) => Promise.reject(withHttpStatus(error)));
        },
        close: () => inner.close(),
      };
    },
  };
}

import { pipeline, type Readable, type Transform } from "node:stream";
import { RollcallError } from "@mcp-rollcall/core";
import type { Dispatcher } from "undici";
import { ResponseBody } from "./response-body.js";
import type { Lease } from "./pools.js";

export interface HttpRequest {
  method: "GET" | "POST" | "DELETE";
  url: URL;
  headers: Record<string, string>;
  body?: string;
}

export interface HttpResponse {
  status: number;
  url: URL;
  /** Names in lower case, repeated values joined. */
  headers: Record<string, string | undefined>;
  cookies: string[];
  /** The variable that sets a proxy for this URL, for the report of a failure. */
  proxyVariable: string | undefined;
  /** As it came over the network. Read it through `decompressed`, discard it or destroy it. */
  body: ResponseBody;
}

export type Cancel = (reason: unknown) => void;

/** One request and its response. Until its last byte, it can be cancelled through `signal` or `active`. */
export function exchange(
  { dispatcher, proxyVariable }: Lease,
  { method, url, headers, body }: HttpRequest,
  active: Set<Cancel>,
  signal: AbortSignal | undefined,
): Promise<HttpResponse> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    let controller: Dispatcher.DispatchController | undefined;
    let stream: ResponseBody | undefined;
    let failure: Error | undefined;

    const finish = (): void => {
      signal?.removeEventListener("abort", onAbort);
      active.delete(cancel);
    };
    const cancel: Cancel = (reason) => {
      if (!active.has(cancel)) return;
      finish();
      failure = reason instanceof Error ? reason : new Error("The request was cancelled");
      reject(failure);
      stream?.destroy(failure);
      controller?.abort(failure);
    };
    const onAbort = (): void => cancel(signal?.reason);
    active.add(cancel);
    signal?.addEventListener("abort", onAbort);

    dispatcher.dispatch(
      { origin: url.origin, path: url.pathname + url.search, method, headers, body },
      {
        onRequestStart(given) {
          if (failure) given.abort(failure);
          else controller = given;
        },
        onResponseStart(given, status, received) {
          if (status < 200) return;
          stream = new ResponseBody(given, cancel);
          resolve({
            status,
            url,
            proxyVariable,
            headers: joinRepeated(received),
            cookies: [received["set-cookie"] ?? []].flat(),
            body: stream,
          });
        },
        onResponseData: (_, chunk) => stream?.push(chunk),
        onResponseEnd() {
          finish();
          stream?.end();
        },
        onResponseError(_, error) {
          // Bytes that came before the failure may hold the whole reply, so the reader gets its turn first.
          if (stream) setImmediate(cancel, error);
          else cancel(error);
        },
      },
    );
  });
}

function joinRepeated(received: Record<string, string | string[] | undefined>): HttpResponse["headers"] {
  const headers: HttpResponse["headers"] = {};
  for (const [name, value] of Object.entries(received)) {
    headers[name] = Array.isArray(value) ? [...new Set(value)].join(", ") : value;
  }
  return headers;
}

const MAX_CODINGS = 3;

/** The body's chunks, with any content encoding undone. */
export function decompressed(response: HttpResponse): AsyncIterable<Buffer> | Buffer[] {
  const { whole } = response.body;
  return whole && !response.headers["content-encoding"] ? whole : decoded(response);
}

async function* decoded({ body, headers }: HttpResponse): AsyncGenerator<Buffer> {
  let { stream } = body;
  const codings = (headers["content-encoding"] ?? "").toLowerCase().split(/\s*,\s*/);
  for (const coding of codings.reverse().slice(0, MAX_CODINGS)) {
    if (!/^(?:x-gzip|gzip|deflate|br|zstd|compress)$/.test(coding)) continue;
    const decoder = await decoderFor(coding, stream);
    if (decoder) stream = pipeline(stream, decoder, () => {});
  }
  yield* stream as AsyncIterable<Buffer>;
}

async function decoderFor(coding: string, stream: Readable): Promise<Transform | undefined> {
  const zlib = await import("node:zlib");
  const start = await peek(stream);
  const first = start?.[0];
  const lenient = { finishFlush: zlib.constants.Z_SYNC_FLUSH };
  // A proxy may have decompressed the body and left the header.
  if (first === undefined || /^(?:\{"\w\w|event:|data:)/.test(start?.toString("latin1", 0, 6) ?? "")) return undefined;
  if (coding.endsWith("gzip")) return first === 0x1f ? zlib.createGunzip(lenient) : undefined;
  // "deflate" means zlib's wrapping, which some servers leave out.
  if (coding === "deflate") return (first & 0x0f) === 8 ? zlib.createInflate(lenient) : zlib.createInflateRaw(lenient);
  if (coding === "br") return zlib.createBrotliDecompress({ finishFlush: zlib.constants.BROTLI_OPERATION_FLUSH });
  stream.destroy();
  throw new RollcallError("protocol-error", `The reply is compressed with ${coding}, which we did not offer`);
}

/** The first chunk, left in the stream. */
async function peek(stream: Readable): Promise<Buffer | undefined> {
  for (;;) {
    const chunk = stream.read() as Buffer | null;
    if (chunk) {
      stream.unshift(chunk);
      return chunk;
    }
    if (stream.destroyed) return undefined;
    await new Promise<void>((resolve) => {
      const wake = (): void => {
        stream.off("readable", wake).off("close", wake);
        resolve();
      };
      stream.on("readable", wake).on("close", wake);
    });
  }
}

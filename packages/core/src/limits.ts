import { RollcallError } from "./errors.js";

export interface Limits {
  /** One message, after decompression. */
  messageBytes: number;
  /** The estimated memory of all pages of one list. */
  listingBytes: number;
  pages: number;
  /** Nesting of one message. The default keeps every recursive step far from the stack limit. */
  depth: number;
}

const MIB = 1024 * 1024;

export const DEFAULT_LIMITS: Readonly<Limits> = {
  messageBytes: 64 * MIB,
  listingBytes: 96 * MIB,
  pages: 1000,
  depth: 256,
};

export const DEFAULT_TIMEOUT = 30_000;

const formatSize = (bytes: number): string => (bytes % MIB === 0 ? `${bytes / MIB} MiB` : `${bytes} bytes`);

const MESSAGES: Record<keyof Limits, (limit: number) => string> = {
  messageBytes: (limit) => `The server sent more than ${formatSize(limit)} without finishing a message`,
  listingBytes: (limit) => `The list is larger than ${formatSize(limit)}`,
  pages: (limit) => `The list has more than ${limit} pages`,
  depth: (limit) => `A message is nested more than ${limit} levels deep`,
};

export function limitExceeded(name: keyof Limits, limits: Limits): RollcallError {
  return new RollcallError("limit-exceeded", MESSAGES[name](limits[name]), {
    hint: `If that is as it should be, raise the limit: --limit ${name}=N, or the limits option.`,
  });
}

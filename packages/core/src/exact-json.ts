// Apart from json.ts, so that a listing does not load the library.
import { parse } from "lossless-json";
import { keepSource, sourceOf } from "./lenient-json.js";

/** Every integer beyond 2^53 has at least 16 digits. */
const LONG_INTEGER = /(?:^|[\s:,[])-?\d{16}/;

/** A quick test that spares most texts a second parse. It may also match inside a string. */
function mayHoldLargeInteger(text: string): boolean {
  return LONG_INTEGER.test(text);
}

/** A number, or a bigint for an integer that a number could round. */
export function exactNumber(text: string): number | bigint {
  const number = Number(text);
  return Number.isSafeInteger(number) || !/^[+-]?\d+$/.test(text) ? number : BigInt(text);
}

/** As `JSON.parse`, but an integer beyond `Number.MAX_SAFE_INTEGER` is a bigint. `stringifyJson` writes it back. */
export function parseJson(text: string): unknown {
  // The built-in parser decides what is JSON, and words the error.
  const value: unknown = JSON.parse(text);
  if (!mayHoldLargeInteger(text)) return value;
  return parse(text, undefined, { parseNumber: exactNumber, onDuplicateKey: ({ newValue }) => newValue });
}

/** A message from `parseMessage`, with the integers that it rounded as bigints. Any other is given back as it is. */
export function withExactIntegers(message: unknown): unknown {
  const source = sourceOf(message);
  return source !== undefined && mayHoldLargeInteger(source) ? keepSource(parseJson(source), source) : message;
}

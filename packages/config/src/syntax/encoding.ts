import { isUtf8 } from "node:buffer";

export interface Encoding {
  name: "utf8" | "utf16le" | "utf16be" | "latin1";
  hasBom: boolean;
}

const BOM = "\ufeff";

function encodingOf(bytes: Buffer): Encoding["name"] {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf16be";
  return isUtf8(bytes) ? "utf8" : "latin1";
}

/** Windows PowerShell and Notepad save UTF-16, byte order marks and code pages. `encode` gives the same bytes back. */
export function decode(given: Uint8Array): { text: string; encoding: Encoding } {
  const bytes = Buffer.from(given.buffer, given.byteOffset, given.length);
  const name = encodingOf(bytes);
  const evenBytes = (): Buffer => Buffer.from(bytes.subarray(0, bytes.length & ~1));
  const text = name === "utf16be" ? evenBytes().swap16().toString("utf16le") : bytes.toString(name);
  const hasBom = text.startsWith(BOM);
  return { text: hasBom ? text.slice(1) : text, encoding: { name, hasBom } };
}

export function encode(text: string, { name, hasBom }: Encoding): Uint8Array {
  const whole = hasBom ? BOM + text : text;
  return name === "utf16be" ? Buffer.from(whole, "utf16le").swap16() : Buffer.from(whole, name);
}

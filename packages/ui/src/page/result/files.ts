const MAX_STEM_LENGTH = 60;
const KEEP_ADDRESS_MS = 60_000;

/** Only types that run nothing when they are opened. Any other is saved as `.txt` or `.bin`. */
const EXTENSIONS = new Map([
  ["application/gzip", "gz"],
  ["application/json", "json"],
  ["application/pdf", "pdf"],
  ["application/zip", "zip"],
  ["audio/mpeg", "mp3"],
  ["audio/ogg", "ogg"],
  ["audio/wav", "wav"],
  ["image/gif", "gif"],
  ["image/jpeg", "jpg"],
  ["image/png", "png"],
  ["image/webp", "webp"],
  ["text/markdown", "md"],
  ["video/mp4", "mp4"],
]);

/** The type without its parameters, or `""` if it is none. It is safe inside a data URI. */
export function plainTypeOf(mimeType: string): string {
  return /^\s*([\w.+-]+\/[\w.+-]+)\s*(?:;|$)/.exec(mimeType)?.[1]?.toLowerCase() ?? "";
}

/** The server chose the URI, so the name takes only letters and digits from its last segment, and not its extension. */
export function fileNameFor(uri: string, type: string): string {
  const segment = uri.split(/[?#]/, 1).join("").split(/[/\\]/).at(-1) ?? "";
  const words = segment
    .slice(0, MAX_STEM_LENGTH)
    .replace(/\.[^.]*$/, "")
    .match(/[\p{L}\p{N}_]+/gu);
  const extension = EXTENSIONS.get(type) ?? (type.startsWith("text/") ? "txt" : "bin");
  return `${words?.join("-") ?? "result"}.${extension}`;
}

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Gives `undefined` unless the bytes are text, in the type's charset or else in UTF-8. */
export function textIn(bytes: Uint8Array, mimeType: string): string | undefined {
  const charset = /charset="?([\w-]+)/i.exec(mimeType)?.[1] ?? "utf-8";
  try {
    const text = new TextDecoder(charset, { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

export function saveFile(content: BlobPart, name: string): void {
  const link = document.createElement("a");
  // With the server's type, the address could be opened as a document of the page's own origin.
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}

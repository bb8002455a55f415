import type { JsonObject, ServerEntry } from "@mcp-rollcall/core";
import { isRecord } from "@mcp-rollcall/core/internal";
import type { KeyEdit } from "../editing/checked-edit.js";
import { ConfigError } from "../error.js";
import type { Dialect } from "../hosts/dialect.js";
import type { OpenConfig } from "../reading/config.js";
import type { ConfigDocument } from "../syntax/document.js";
import type { KeyPath } from "../syntax/syntax.js";

/** The part of an entry that says where its server is, and the edits that are planned for it. Paths start there. */
export class AddressSite {
  readonly edits: KeyEdit[] = [];
  readonly notes: string[] = [];
  readonly dialect: Dialect;
  /** As written, with any proxy. */
  readonly entry: ServerEntry;
  readonly raw: JsonObject;
  readonly document: ConfigDocument;
  readonly #path: KeyPath;

  constructor(
    config: OpenConfig,
    readonly name: string,
  ) {
    this.dialect = config.dialect;
    this.document = config.document as ConfigDocument;
    this.entry = config.servers[name] ?? {};
    const site = config.sites.get(name);
    if (!site) throw this.refusal("it is not an entry of this file");
    const { transport } = site.raw;
    this.raw = isRecord(transport) ? transport : site.raw;
    this.#path = isRecord(transport) ? [...site.path, "transport"] : site.path;
  }

  refusal(reason: string, hint?: string): ConfigError {
    return new ConfigError(`"${this.name}" is left as it is: ${reason}`, { file: this.document.file, hint });
  }

  /** The keys that have a value. */
  keysAmong(keys: readonly string[]): string[] {
    return keys.filter((key) => this.raw[key] !== undefined && this.raw[key] !== null);
  }

  /** A value's text in the file, before any edit. */
  textAt(path: KeyPath): string | undefined {
    const span = this.document.parsed.span([...this.#path, ...path]);
    return span && this.document.text.slice(span.valueStart, span.end);
  }

  /** The blank space that starts the line of a key, before any edit. */
  indentAt(path: KeyPath): string {
    const start = this.document.parsed.locate([...this.#path, ...path]);
    const before = this.document.text.slice(Math.max(0, start - 200), start);
    return /(?<=^|[\r\n])[ \t-]*(?=[^\r\n]*$)/.exec(before)?.[0].replaceAll("-", " ") ?? "";
  }

  edit(path: KeyPath, change: Omit<KeyEdit, "file" | "path">): void {
    this.edits.push({ file: this.document.file, path: [...this.#path, ...path], ...change });
  }

  remove(...path: KeyPath): void {
    this.edit(path, {});
  }

  /** Gives a key's place to another. */
  replace(key: string, newKey: string, change: Pick<KeyEdit, "value" | "spelling">): void {
    this.edit([key], { renamedTo: newKey });
    this.edit([newKey], change);
  }
}

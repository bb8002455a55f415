import type { VariableSyntax } from "../hosts/dialect.js";

export interface Reference {
  kind: "env" | "editor" | "input" | "file";
  name: string;
  syntax: VariableSyntax;
  fallback?: string;
  /** As written. */
  text: string;
}

const EDITOR_NAMES = /^(?:workspaceFolder(?:Basename|:.*)?|workspaceRoot|userHome|pathSeparator|\/|cwd)$/;
const CANDIDATE = /\$\$(?=\{)|\$\{\{[^{}]*\}\}|\$\{(?:[^{}]|\$\{[^{}]*\})*\}|\{(?:env|file):[^{}]+\}|\$[A-Za-z_]\w*/g;

function classify(text: string): Omit<Reference, "text"> | undefined {
  const double = /^\$\{\{\s*(secrets|inputs)\.(\S+?)\s*\}\}$/.exec(text);
  if (double) return { kind: double[1] === "secrets" ? "env" : "input", name: double[2] ?? "", syntax: "double" };
  const braces = /^\{(env|file):(.+)\}$/.exec(text);
  if (braces) return { kind: braces[1] === "env" ? "env" : "file", name: braces[2] ?? "", syntax: "braces" };
  if (!text.startsWith("${")) return { kind: "env", name: text.slice(1), syntax: "bare" };

  const inner = text.slice(2, -1);
  if (EDITOR_NAMES.test(inner)) return { kind: "editor", name: inner.replace(/:.*/, ""), syntax: "editor" };
  if (inner.startsWith("input:")) return { kind: "input", name: inner.slice(6), syntax: "input" };
  if (inner.startsWith("user_config.")) return { kind: "input", name: inner.slice(12), syntax: "plain" };
  const [, prefix, name, fallback] = /^(env:)?([A-Za-z_][\w()]*)(?::-(.*))?$/s.exec(inner) ?? [];
  return name === undefined ? undefined : { kind: "env", name, fallback, syntax: prefix ? "env" : "plain" };
}

/** Replaces each reference for which `valueOf` has a value. Values are not searched again. `$${` stands for `${`. */
export function substitute(
  text: string,
  valueOf: (reference: Reference) => string | undefined,
  escapes = false,
): string {
  if (!text.includes("$") && !text.includes("{")) return text;
  return text.replace(CANDIDATE, (written) => {
    if (written === "$$") return escapes ? "$" : written;
    const reference = classify(written);
    return (reference && valueOf({ ...reference, text: written })) ?? written;
  });
}

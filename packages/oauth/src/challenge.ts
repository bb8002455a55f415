import type { Challenge } from "@mcp-rollcall/transport-http";

export function parameterOf(
  challenge: Challenge | undefined,
  name: "scope" | "error" | "resource_metadata",
): string | undefined {
  const parameters = [...(challenge?.header ?? "").matchAll(/([\w-]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,]+))/g)];
  const [, , quoted, bare] = parameters.find(([, key]) => key?.toLowerCase() === name) ?? [];
  return (quoted ?? bare) || undefined;
}

export const wantsMoreScope = (challenge: Challenge | undefined): boolean =>
  parameterOf(challenge, "error") === "insufficient_scope";

export const scopesOf = (...scopes: (string | undefined)[]): string[] => [...new Set(scopes.join(" ").match(/\S+/g))];

/** What a grant is stored under: the server's URL without the parts that may hold keys. */
export function storeKeyOf(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/$/, "");
}

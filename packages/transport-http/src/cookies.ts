/** The cookies of one connection. It only ever talks to one origin, so domains and paths do not matter. */
export class CookieJar {
  readonly #cookies = new Map<string, string>();

  /** Returns the values that it stored. */
  store(setCookies: readonly string[]): string[] {
    return setCookies.flatMap((line) => {
      const [, name, value = ""] = /^\s*([^=;\s]+)\s*=\s*([^;]*)/.exec(line) ?? [];
      if (!name) return [];
      const maxAge = /;\s*max-age=(-?\d+)/i.exec(line)?.[1];
      const expires = Date.parse(/;\s*expires=([^;]+)/i.exec(line)?.[1] ?? "");
      const isExpired = maxAge === undefined ? expires < Date.now() : Number(maxAge) <= 0;
      if (isExpired) this.#cookies.delete(name);
      else this.#cookies.set(name, value.trim());
      return value;
    });
  }

  header(configured: string | undefined): string | undefined {
    if (this.#cookies.size === 0) return configured;
    const pairs = [...this.#cookies].map(([name, value]) => `${name}=${value}`);
    const kept = (configured?.split(/;\s*/) ?? []).filter((pair) => !this.#cookies.has(pair.replace(/=.*/s, "")));
    return [...kept, ...pairs].join("; ");
  }
}

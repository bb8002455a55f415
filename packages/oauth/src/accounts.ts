import { resolve } from "node:path";
import type { ServerEntry } from "@mcp-rollcall/core";
import { storeKeyOf } from "./challenge.js";
import type { Flow, Grant, Owner } from "./types.js";

type Lookup = Pick<Flow, "url" | "owner" | "settings" | "signal">;

export interface StoredLogin {
  key: string;
  grant: Grant;
}

/** Only an entry of a config file has a name that lasts from one run to the next. */
export function ownerOf({ source, name: listedName }: ServerEntry): Owner | undefined {
  const key = source?.path?.at(-1);
  const name = typeof key === "string" ? key : listedName;
  return source?.file && typeof name === "string" ? { name, file: resolve(source.file) } : undefined;
}

const ownKeyOf = (url: string, { name }: Owner): string => `${storeKeyOf(url)}#${name}`;

/** Two names for one URL in one file stand for two accounts. */
const areSiblings = (a: Owner | undefined, b: Owner | undefined): boolean =>
  a !== undefined && a.file === b?.file && a.name !== b.name;

/** The entry's own login, or else the one that all users of its URL share. */
export async function findLogin({ url, owner, settings: { store } }: Lookup): Promise<StoredLogin | undefined> {
  const keys = owner ? [ownKeyOf(url, owner), storeKeyOf(url)] : [storeKeyOf(url)];
  for (const key of keys) {
    const grant = await store.get(key);
    if (grant && !areSiblings(owner, grant.owner)) return { key, grant };
  }
  return undefined;
}

/**
 * Stores a login, and gives the one that it replaced. The first login at a URL is the shared one.
 * A login never replaces that of an entry with another name.
 */
export async function saveLogin({ url, owner, settings, signal }: Lookup, grant: Grant): Promise<Grant | undefined> {
  const { store } = settings;
  async function put(key: string, value: Grant, mayReplace?: (current: Grant) => boolean): Promise<Grant | undefined> {
    let found: Grant | undefined;
    const change = (current: Grant | undefined): Promise<Grant> => {
      found = current;
      return Promise.resolve(current && mayReplace?.(current) === false ? current : value);
    };
    await store.update(key, change, { signal });
    return found;
  }

  if (!owner) {
    const displaced = await put(storeKeyOf(url), grant);
    return displaced?.owner ? put(ownKeyOf(url, displaced.owner), displaced) : displaced;
  }
  const owned = { ...grant, owner };
  if (!(await store.get(ownKeyOf(url, owner)))) {
    const isOurs = (current: Grant): boolean => current.owner?.name === owner.name;
    const shared = await put(storeKeyOf(url), owned, isOurs);
    if (!shared || isOurs(shared)) return shared;
  }
  return put(ownKeyOf(url, owner), owned);
}

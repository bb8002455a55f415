import type { Prompt, Resource, ResourceTemplate } from "../definitions.js";
import { messageOf } from "../errors.js";
import { isRecord } from "../json.js";
import type { Client } from "../protocol/client.js";
import type { Deadline } from "../time.js";
import { listAll, type ListKind } from "./paging.js";

export interface OtherLists {
  resources: Resource[];
  resourceTemplates: ResourceTemplate[];
  prompts: Prompt[];
}

export const INCLUDE_NAMES = ["resources", "prompts"] as const;
export type IncludeName = (typeof INCLUDE_NAMES)[number];

const KINDS: Record<keyof OtherLists, ListKind> = {
  resources: { method: "resources/list", key: "resources", id: "uri", capability: "resources" },
  resourceTemplates: {
    method: "resources/templates/list",
    key: "resourceTemplates",
    id: "uriTemplate",
    capability: "resources",
  },
  prompts: { method: "prompts/list", key: "prompts", id: "name", capability: "prompts" },
};

export function keysIncluded(include: readonly IncludeName[] = []): (keyof OtherLists)[] {
  return (Object.keys(KINDS) as (keyof OtherLists)[]).filter((key) =>
    include.some((name) => name === KINDS[key].capability),
  );
}

/** A server that does not declare the capability is not asked: some never answer a method that they lack. */
export async function listOther<Key extends keyof OtherLists>(
  client: Client,
  key: Key,
  deadline: Deadline,
): Promise<OtherLists[Key]> {
  const kind = KINDS[key];
  const all = client.greeting?.capabilities[kind.capability] ? await listAll(client, kind, deadline) : [];
  const valid = all.filter((item) => isRecord(item) && typeof item[kind.id] === "string");
  if (valid.length < all.length)
    client.diagnostics.warn(
      `invalid-${key}`,
      `${all.length - valid.length} of the ${key} have no ${kind.id}, and are left out.`,
    );
  return client.diagnostics.secrets.maskData(valid) as OtherLists[Key];
}

/** A list that fails becomes a warning and has no key. */
export async function listIncluded(
  client: Client,
  include: readonly IncludeName[] | undefined,
): Promise<Partial<OtherLists>> {
  const lists: Partial<OtherLists> = {};
  for (const key of keysIncluded(include)) {
    try {
      const items = await client.deadline().run((deadline) => listOther(client, key, deadline));
      Object.assign(lists, { [key]: items });
    } catch (error) {
      client.diagnostics.warn(`${key}-failed`, `The ${key} could not be listed: ${messageOf(error)}`);
    }
  }
  return lists;
}

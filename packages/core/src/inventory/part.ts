import { toInventory } from "./inventory.js";
import type { Inventory, ServerResult } from "./types.js";

/** Some servers of an inventory. `names` maps the name that each gets to the name that it has. */
export function partOf(inventory: Inventory, names: Map<string, string>): Inventory {
  const { status, tools, servers, prompts, resourceTemplates } = inventory;
  const results = [...names]
    .filter(([, key]) => Object.hasOwn(status, key))
    .map(([name, key]) => {
      const listed = status[key] === "connected" ? tools[key] : undefined;
      return { name, status: status[key], server: servers[key], tools: listed } as ServerResult;
    });
  const renamed = <List>(lists: Record<string, List>): Record<string, List> => {
    const byKey = new Map(Object.entries(lists));
    return Object.fromEntries(
      [...names].flatMap(([name, key]) => {
        const list = byKey.get(key);
        return list ? [[name, list]] : [];
      }),
    );
  };
  return {
    ...toInventory(results),
    ...(prompts && { prompts: renamed(prompts) }),
    ...(resourceTemplates && { resourceTemplates: renamed(resourceTemplates) }),
  };
}

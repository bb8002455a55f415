import { listMcpTools } from "../../packages/cli/dist/index.js";
import { codes, names } from "./servers.js";

/** Lists one entry, and flattens its part of the inventory. */
export async function listOne(entry, options = {}) {
  const { tools, status, servers } = await listMcpTools({ one: entry }, options);
  return { ...servers.one, status: status.one, tools: tools.one, names: names(tools.one), codes: codes(servers.one) };
}

import { takeInventory } from "../src/index.js";

export const HELLO = { protocolVersion: "2025-11-25", capabilities: { tools: {} } };
export const tool = (name, more = {}) => ({ name, description: "", inputSchema: {}, ...more });
export const refuse = (code, message, data?) => ({ error: { code, message, data } });

/** Lists a server that exists only as `methods`. Each gives a result, `{ error }`, or nothing for silence. */
export async function listScripted(methods, options = {}) {
  const sent = [];
  let opens = 0;
  const handlers = { initialize: () => HELLO, "tools/list": () => ({ tools: [tool("a")] }), ...methods };
  const transport = {
    name: "scripted",
    supports: () => true,
    open(_, context) {
      const life = ++opens;
      return {
        async send(message) {
          sent.push(message);
          if (message.id === undefined || !message.method) return;
          const handler = handlers[message.method] ?? (() => refuse(-32601, "Method not found"));
          const outcome = await handler(message.params ?? {}, { ...context, id: message.id, life, sent });
          if (outcome !== undefined)
            context.onMessage({ jsonrpc: "2.0", id: message.id, ...(outcome?.error ? outcome : { result: outcome }) });
        },
        close() {},
      };
    },
  };
  const { tools, servers } = await takeInventory({ one: {} }, { transports: [transport], ...options });
  const codes = servers.one.warnings.map(({ code }) => code);
  return { ...servers.one, tools: tools.one, names: tools.one?.map(({ name }) => name), codes, sent, opens };
}

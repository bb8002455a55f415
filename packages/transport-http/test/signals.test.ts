import { takeInventory } from "@mcp-rollcall/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { http } from "../../../test/support/servers.js";
import { httpTransport } from "../src/index.js";

/** The HTTP transport inside another one, which changes the options of each message. */
function wrapped(change) {
  const inner = httpTransport();
  return {
    ...inner,
    async open(server, context) {
      const connection = await inner.open(server, context);
      return {
        send: (message, options) => connection.send(message, change(options)),
        close: (options) => connection.close(options),
      };
    },
  };
}

test("listing makes no AbortSignal for a server", async () => {
  const { url } = await http(({ response }) => void response.setHeader("mcp-session-id", "s1"));
  const signal = vi.spyOn(AbortController.prototype, "signal", "get");
  onTestFinished(() => signal.mockRestore());
  const { status } = await takeInventory({ a: { url }, b: { url } }, { transports: [httpTransport()] });
  expect([status, signal.mock.calls.length]).toEqual([{ a: "connected", b: "connected" }, 0]);
});

test("a wrapper gets a real signal, which aborts with the timeout", async () => {
  const { url } = await http(() => true);
  const signals = [];
  const transport = wrapped((options) => (signals.push({ ...options }.signal), options));
  await takeInventory({ a: { url, timeout: 500 } }, { transports: [transport] });
  expect(signals).toEqual([expect.any(AbortSignal)]);
  expect(signals[0].reason).toMatchObject({ code: "timeout" });
});

test.each([
  ["in a copy", (options, signal) => ({ ...options, signal })],
  ["in place", (options, signal) => Object.assign(options, { signal })],
  ["twice", (options, signal) => Object.assign(Object.seal(options), { signal: undefined }, { signal })],
  [
    "by a proxy",
    (options, signal) => new Proxy(options, { get: (target, key) => (key === "signal" ? signal : target[key]) }),
  ],
  ["in an heir", (options, signal) => Object.create(options, { signal: { value: signal } })],
])("a signal that is replaced %s is obeyed", async (_, replace) => {
  const own = new AbortController();
  const { url } = await http(() => (own.abort(new Error("The wrapper gave up")), true));
  const transports = [wrapped((options) => replace(options, own.signal))];
  const { servers } = await takeInventory({ a: { url } }, { transports });
  expect(servers.a.error.message).toContain("The wrapper gave up");
});

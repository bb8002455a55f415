import { connect } from "@mcp-rollcall/core";
import { expect, onTestFinished, test } from "vitest";
import { http } from "../../../test/support/servers.js";
import { fetchOnce, httpTransport } from "../src/index.js";

test("transports that are open at once each use the proxy of their own env", async () => {
  const server = await http();
  const proxy = await http();
  const handshakes = (each) => each.steps().filter((step) => step === "initialize").length;
  for (const env of [{}, { HTTP_PROXY: proxy.origin }, { HTTP_PROXY: proxy.origin, NO_PROXY: "127.0.0.1" }]) {
    const session = await connect({ url: server.url }, { transports: [httpTransport({ env })] });
    onTestFinished(() => session.close());
    expect(session.traits).toEqual({ carriesHeaders: true, isHttpPost: true });
  }
  expect([handshakes(server), handshakes(proxy)]).toEqual([2, 1]);

  await fetchOnce(server.url, {}, { env: { HTTP_PROXY: proxy.origin } });
  expect(proxy.requests.at(-1)).toMatchObject({ step: "GET", url: server.url });
});

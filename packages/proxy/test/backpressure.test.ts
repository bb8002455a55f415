import { describe, expect, test } from "vitest";
import { hostOf, until } from "./host.js";
import { flood, FLOOD_COUNT, httpPuppet, LATER, PUPPETS, stdioPuppet } from "./puppets.js";

const NOTE = "notifications/note";

/** Once the reader reads again, all that was written arrives. */
async function expectAllToArrive(reader, written) {
  expect(written).toBeLessThan(FLOOD_COUNT / 2);
  await until(() => reader.all(NOTE).length === written);
  return reader.all(NOTE).map(({ params }) => params.index);
}

const upTo = (count) => [...Array(count).keys()];

describe.concurrent.each(PUPPETS)("over %s", (_, puppet) => {
  test("a host that does not read holds the server back", async () => {
    const server = await puppet();
    const host = await hostOf(server);
    await host.request("ping");
    const stream = await until(server.stream);
    host.child.stdout.pause();
    const written = await flood(server, stream);
    host.child.stdout.resume();
    expect(await expectAllToArrive(host, written)).toEqual(upTo(written));
  });
});

test.concurrent("a stdio server that does not read holds the host back", async () => {
  const server = await stdioPuppet();
  const host = await hostOf(server);
  server.stream().pause();
  const written = await flood(host, host.child.stdin);
  server.stream().resume();
  expect(await expectAllToArrive(server, written)).toEqual(upTo(written));
});

test.concurrent("an HTTP server that does not read holds the host back", async () => {
  const server = await httpPuppet();
  const host = await hostOf(server);
  let resume;
  const resumed = new Promise((resolve) => (resume = resolve));
  server.intercept = () => resumed;
  const written = await flood(host, host.child.stdin);
  resume();
  expect(new Set(await expectAllToArrive(server, written))).toEqual(new Set(upTo(written)));
});

test.concurrent("one large call under way over HTTP does not keep its own cancellation out", async () => {
  const server = await httpPuppet({ methods: { "tools/call": () => LATER } });
  const host = await hostOf(server);
  host.send({ id: "large", method: "tools/call", params: { name: "echo", arguments: { file: "x".repeat(17e6) } } });
  await server.next("tools/call");
  host.send({ method: "notifications/cancelled", params: { requestId: "large" } });
  expect((await server.next("notifications/cancelled")).params.requestId).toBe("large");
});

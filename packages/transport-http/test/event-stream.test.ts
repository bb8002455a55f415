import { DEFAULT_LIMITS } from "@mcp-rollcall/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { EventReader } from "../src/event-stream.js";

test("any split of the bytes gives the events that were sent", () => {
  const ending = fc.constantFrom("\n", "\r\n", "\r");
  const values = fc.array(fc.jsonValue({ stringUnit: "grapheme" }), { minLength: 1 });
  fc.assert(
    fc.property(values, ending, fc.boolean(), fc.array(fc.nat(), { maxLength: 40 }), (results, end, isClosed, cuts) => {
      const texts = results.map((result) => JSON.stringify({ result }, null, 1));
      const stream = texts.map((text) => `: hello\n\nid: 1\ndata: ${text.replaceAll("\n", "\ndata: ")}\n`).join("\n");
      const bytes = Buffer.from(`\ufeff${stream}${isClosed ? "\n" : ""}`.replaceAll("\n", end));
      const seen = [];
      const reader = new EventReader(DEFAULT_LIMITS, ({ data }) => seen.push(data));
      const ends = [...cuts.map((cut) => cut % bytes.length).sort((a, b) => a - b), bytes.length];
      ends.forEach((at, index) => reader.push(bytes.subarray(ends[index - 1] ?? 0, at)));
      expect(reader.flush()).toBe(!isClosed);
      expect(seen).toEqual(texts);
    }),
  );
});

test("half an event is not delivered early", () => {
  const seen = [];
  const reader = new EventReader(DEFAULT_LIMITS, ({ data }) => seen.push(data));
  reader.push(Buffer.from('data: {"a":{}'));
  expect([reader.flush(), seen]).toEqual([false, []]);
});

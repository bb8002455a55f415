import fc from "fast-check";
import { expect, test } from "vitest";
import { partsOfResult, pointerTo, resolveLocalRef } from "../src/internal.js";

test("a result's parts leave out text that only repeats the structured content", () => {
  const content = [
    { type: "text", text: '{ "a": 1 }' },
    { type: "image", data: "AAAA", mimeType: "image/png" },
    { type: "resource", resource: { uri: "file:///a", text: "A" } },
    { type: "resource_link", uri: "file:///b" },
    7,
  ];
  expect(partsOfResult({ content, structuredContent: { a: 1 } })).toEqual([
    { kind: "binary", base64: "AAAA", mimeType: "image/png" },
    { kind: "resource", uri: "file:///a" },
    { kind: "text", text: "A" },
    { kind: "link", uri: "file:///b", name: "" },
    { kind: "unknown", value: 7 },
    { kind: "structured", value: { a: 1 } },
  ]);
});

test("a prompt's parts follow their role, and a result of no known form stays whole", () => {
  expect(partsOfResult({ messages: [{ role: "user", content: { text: "Hi" } }] })).toEqual([
    { kind: "role", role: "user" },
    { kind: "text", text: "Hi" },
  ]);
  expect(partsOfResult({ a: 1 })).toEqual([{ kind: "unknown", value: { a: 1 } }]);
});

test("a reference finds any key", () => {
  const finds = (key) => resolveLocalRef(pointerTo("#/$defs", key), { $defs: { [key]: 1 } }) === 1;
  fc.assert(fc.property(fc.string(), finds), { seed: 1 });
});

test.each([
  ["#/a%20b", 1],
  ["#/constructor", undefined],
  ["#anchor", undefined],
  ["other.json#/a b", undefined],
])("the reference %s gives %s", (reference, target) => {
  expect(resolveLocalRef(reference, { "a b": 1 })).toBe(target);
});

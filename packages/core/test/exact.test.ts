import fc from "fast-check";
import { expect, test } from "vitest";
import { argumentsFor } from "../src/index.js";
import { parseJson, partsOfResult, stringifyJson } from "../src/internal.js";

const seeded = { seed: 1, numRuns: 200 };
const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const text = { type: "string" };
const integer = { type: "integer" };

test("any JSON beside a 64-bit integer is written back as it was read", () => {
  const roundTrip = fc.property(fc.json(), fc.bigInt(-(2n ** 63n), 2n ** 64n), (json, id) => {
    const written = `{"id":${id},"__proto__":{"isLosslessNumber":true},"rest":${json}}`;
    expect(stringifyJson(parseJson(written))).toBe(written);
  });
  fc.assert(roundTrip, seeded);
  expect(parseJson("[9007199254740991,9007199254740993,0.5]")).toEqual([2 ** 53 - 1, 2n ** 53n + 1n, 0.5]);
});

test.each([
  ["allOf", { allOf: [object({ a: text }), object({ b: integer })] }],
  ["anyOf", { anyOf: [object({ a: text }), object({ c: text }, { required: ["c"] })] }],
  ["an encoded reference", object({ a: { $ref: "#/definitions/A%3CB%3E" } }, { definitions: { "A<B>": text } })],
  ["an anchor", object({ a: { $ref: "#zip" } }, { $defs: { z: { $anchor: "zip", ...text } } })],
  ["a cycle", { $ref: "#/$defs/n", $defs: { n: object({ a: text }, { allOf: [{ $ref: "#" }] }) } }],
  ["an optional model", object({ a: { anyOf: [{ $ref: "#/$defs/z" }, { type: "null" }] } }, { $defs: { z: text } })],
  ["a property's allOf", object({ a: { allOf: [{ minLength: 1 }, text] } })],
])("a type is found through %s", (_, schema) => {
  expect(argumentsFor(schema, [["a", "123"]])).toEqual({ a: "123" });
});

test("a discriminator chooses the branch of a union", () => {
  const branch = (kind, id) => object({ kind: { const: kind }, id }, { required: ["kind", "id"] });
  const schema = { oneOf: [branch("name", text), branch("row", integer)] };
  expect(argumentsFor(schema, Object.entries({ kind: "name", id: "7" })).id).toBe("7");
  expect(argumentsFor(schema, Object.entries({ kind: "row", id: "7" })).id).toBe(7);
  expect(() => argumentsFor(schema, [["kind", "row"]])).toThrow("Missing argument: id");
});

const partOf = (data) => partsOfResult({ content: [{ type: "image", data }] })[0];

test("each spelling of base64 gives the same bytes", () => {
  const sameBytes = fc.property(fc.uint8Array(), (bytes) => {
    const base64 = Buffer.from(bytes).toString("base64");
    const urlSafe = Buffer.from(bytes).toString("base64url");
    for (const data of [base64, urlSafe, `data:image/png;base64,${base64}`, base64.replace(/.{5}/g, "$&\r\n")]) {
      expect(partOf(data)).toEqual({ kind: "binary", base64, mimeType: "" });
    }
  });
  fc.assert(sameBytes, seeded);
});

test.each(["not an image", "b'QUJD'", "QUJDR", "QQ==QQ==", "a+b_", "data:text/plain,hi", "https://example.com/a.png"])(
  "%s is no base64",
  (data) => expect(partOf(data)).toMatchObject({ isMalformed: true, base64: "" }),
);

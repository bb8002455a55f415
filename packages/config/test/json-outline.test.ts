import fc from "fast-check";
import { expect, test } from "vitest";
import { JsonOutline } from "../src/syntax/json-outline.js";

test("a string ends at its closing quote, or with the text, however many escapes it has", () => {
  const part = fc.string({ unit: fc.constantFrom('"', "\\", "a", "\n") });
  fc.assert(
    fc.property(part, fc.constantFrom(1, 999, 2500), fc.nat(), (value, times, cut) => {
      const whole = JSON.stringify(value.repeat(times));
      expect(new JsonOutline(`${whole},"next"`).skipValue(0)).toBe(whole.length);
      const start = whole.slice(0, 1 + (cut % (whole.length - 1)));
      expect(new JsonOutline(start).skipValue(0)).toBe(start.length);
    }),
  );
});

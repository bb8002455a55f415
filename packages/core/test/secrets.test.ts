import { expect, test } from "vitest";
import { clip, Secrets } from "../src/index.js";

function mask(entry, text) {
  const secrets = new Secrets();
  secrets.addEntry(entry);
  return secrets.mask(text);
}

test.each([
  { env: { DB: "Server=h;Password=hunter22;" } },
  { env: { MYSQL_PWD: "hunter22" } },
  { env: { HEADERS: '{"Authorization":"Bearer hunter22"}' } },
  { command: ["x", "--token=hunter22"] },
  { command: ["x", "-e", "API_KEY=hunter22"] },
  { command: ["x", "--header", "X-Team: hunter22"] },
  { command: ["x", "postgres://me:hunter22@db/main"] },
  { headers: { Authorization: `Basic ${btoa("me:hunter22")}` } },
])("finds the secret of %j", (entry) => {
  expect(mask(entry, "got hunter22")).toBe("got ***");
});

test("leaves ordinary values alone", () => {
  const env = { PWD: "/home/me", TOKEN_FILE: "/home/me", MAX_TOKENS: "4096", AUTHOR: "someone" };
  expect(mask({ env }, "/home/me 4096 someone")).toBe("/home/me 4096 someone");
});

test("masks a secret that was clipped", () => {
  expect(mask({ env: { API_KEY: "correct horse battery" } }, clip("got correct horse battery", 20))).toBe("got ***");
});

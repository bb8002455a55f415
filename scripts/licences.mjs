import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FILE_NAME = "THIRD-PARTY-LICENCES.txt";

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence && license === "Unlicense") return `${name} ${version}\n\nIn the public domain, under the Unlicense.\n`;
  if (!licence) throw new Error(`${name} has no licence file to ship with the bundle`);
  return `${name} ${version}\n\n${readFileSync(join(folder, licence), "utf8")}`;
}

/** Writes the licence of each outside package among a bundle's `inputs`, and those of the `bundles` that it holds. */
export function writeLicences(outdir, inputs, bundles = []) {
  const folders = new Set(inputs.flatMap((file) => /.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(file) ?? []));
  const inherited = bundles.map((folder) => join(folder, FILE_NAME)).filter((file) => existsSync(file));
  const notices = [...[...folders].sort().map(noticeOf), ...inherited.map((file) => readFileSync(file, "utf8"))];
  if (notices.length > 0) writeFileSync(join(outdir, FILE_NAME), notices.join("\n\n"));
}

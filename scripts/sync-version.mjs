// Run after `changeset version`: carries the packages' version to the root and to the code.
import { readFileSync, writeFileSync } from "node:fs";

const { version } = JSON.parse(readFileSync("packages/core/package.json", "utf8"));
const replace = (file, pattern) => writeFileSync(file, readFileSync(file, "utf8").replace(pattern, version));

replace("package.json", /(?<="version": ")[^"]+/);
replace("packages/core/src/version.ts", /(?<= = ")[^"]+/);

import type { ServerEntry } from "@mcp-rollcall/core";
import { contextOf, type ContextOptions } from "../context.js";
import { ConfigError } from "../error.js";
import { maskerOf } from "../masking.js";
import { packageOf, type PackageReference } from "../package-reference.js";
import { tryResolve } from "../variables/resolve.js";
import { ask, type AskOptions } from "./pin-ask.js";

/** One word of a command, before and after pinning. They are equal if it was pinned already. */
export interface Pin {
  index: number;
  before: string;
  after: string;
}

const DIGEST = /sha256:[0-9a-f]{64}/;
const EXACT = {
  npm: /^v?\d+\.\d+\.\d+(?:-[\w.-]+)?(?:\+[\w.-]+)?$/,
  pypi: /^\d[\w.!+-]*$/,
  image: DIGEST,
};
/** The flags that change which version a runner finds. */
const NPM_FLAGS = /^--(?:registry|userconfig|@[\w.-]+:registry)$/;
const UV_FLAGS =
  /^(?:-[ifp]|--(?:index|index-url|default-index|extra-index-url|index-strategy|find-links|prerelease|resolution|exclude-newer|constraints?|overrides?|python|config-file))$/;
/** Only these of an entry's variables reach the package manager: others, such as NODE_OPTIONS, could run code. */
const REGISTRY_VARIABLE = /^(?:npm_config_(?:.+:)?registry|UV_(?:DEFAULT_INDEX|INDEX\w*|EXTRA_INDEX_URL))$/i;

/** Asks the package manager which version an entry's package or image stands for now. It starts no server. */
export async function pinOf(
  name: string,
  entry: ServerEntry,
  options: ContextOptions & { signal?: AbortSignal } = {},
): Promise<Pin> {
  const { command = [] } = entry;
  const found = packageOf(command);
  if (!found) {
    const hint = "Only a package that a runner such as npx or uvx starts, or an image, has a version to pin.";
    throw new ConfigError(`"${name}" runs no package or image from a registry`, { hint });
  }
  const { index, version = "", kind } = found;
  const before = command[index] ?? "";
  if (/[${]/.test(before)) throw new ConfigError(`"${name}" takes its package or version from a variable`);
  if (EXACT[kind].test(version)) return { index, before, after: before };

  const { cwd, env } = contextOf(options);
  const resolved = tryResolve(entry, options).entry;
  const registries = Object.entries(resolved.env ?? {}).filter(([key]) => REGISTRY_VARIABLE.test(key));
  const asking: AskOptions = {
    cwd: resolved.cwd ?? cwd,
    env: { ...env, ...Object.fromEntries(registries) },
    signal: options.signal,
    mask: maskerOf(resolved),
  };
  const runner = (resolved.command ?? command).slice(0, index);
  const pinned = await { npm: pinNpm, pypi: pinPypi, image: pinImage }[kind](found, runner, asking);
  return { index, before, after: found.prefix + pinned };
}

/** The flags among `words` that match, with their values. */
function flagsAmong(words: string[], wanted: RegExp): string[] {
  return words.flatMap((word, at) => {
    const [flag = ""] = word.split("=");
    if (!wanted.test(flag)) return [];
    return word.includes("=") ? [word] : words.slice(at, at + 2);
  });
}

const noVersion = (program: string, name: string): ConfigError =>
  new ConfigError(`${program} reported no version of ${name}`, { hint: "Check the name, and its tag or range." });

async function pinNpm({ name, version }: PackageReference, runner: string[], options: AskOptions): Promise<string> {
  if (runner.some((word) => /^--before\b/.test(word))) {
    throw new ConfigError(`npm does not report which version of ${name} --before selects`);
  }
  const versionsOf = async (wanted: string): Promise<string[]> => {
    const args = ["view", `${name}@${wanted}`, "version", "--json", ...flagsAmong(runner, NPM_FLAGS)];
    const words = (await ask("npm", args, options)).split(/[\s",[\]]+/).filter(Boolean);
    return words.every((word) => EXACT.npm.test(word)) ? words : [];
  };
  const matching = await versionsOf(version ?? "latest");
  // Within a range, npm prefers the version tagged latest, and then the highest.
  const [latest] = matching.length > 1 ? await versionsOf("latest") : [];
  const highest = matching.sort(compareVersions).at(-1);
  const chosen = latest && matching.includes(latest) ? latest : highest;
  if (!chosen) throw noVersion("npm", name);
  return `${name}@${chosen}`;
}

function compareVersions(one: string, other: string): number {
  // A release comes after its own prereleases.
  const keyOf = (version: string): string => (version.includes("-") ? version : `${version}-${"z".repeat(20)}`);
  return keyOf(one).localeCompare(keyOf(other), "en", { numeric: true });
}

async function pinPypi({ name, version }: PackageReference, runner: string[], options: AskOptions): Promise<string> {
  const range = version === undefined || version === "latest" ? "" : version.replace(/^(?=\d)/, "==");
  const quiet = ["--no-deps", "--no-header", "--no-annotate", "--color", "never"];
  const args = ["pip", "compile", "-", ...quiet, ...flagsAmong(runner, UV_FLAGS)];
  const answer = await ask("uv", args, options, `${name}${range}\n`);
  const chosen = /^[\w.-]+(?:\[[^\]]*\])?==(\d[\w.!+-]*)/m.exec(answer)?.[1];
  if (!chosen) throw noVersion("uv", name);
  return `${name}==${chosen}`;
}

/** Any tag can move, so an image is pinned by its digest. A local copy counts first, as it does for `run`. */
async function pinImage({ name, version }: PackageReference, runner: string[], options: AskOptions): Promise<string> {
  const program = runner.some((word) => /(?:^|[\\/])podman(?:\.exe)?$/i.test(word)) ? "podman" : "docker";
  const image = `${name}:${version ?? "latest"}`;
  const alwaysPulls = flagsAmong(runner, /^--pull$/).some((word) => word.endsWith("always"));
  const local = async (): Promise<string> => {
    const answer = await ask(program, ["image", "inspect", "--format", "{{json .RepoDigests}}", image], options);
    const repository = name.replace(/^docker\.io\/(?:library\/)?/, "");
    return answer.split(/[\s",[\]]+/).find((each) => `/${each}`.includes(`/${repository}@`)) ?? "";
  };
  const remote = (): Promise<string> =>
    ask(program, ["buildx", "imagetools", "inspect", "--format", "{{json .Manifest.Digest}}", image], options);
  let answer: string;
  if (program === "podman") answer = await local();
  else answer = await (alwaysPulls ? remote() : local().catch(remote));
  const digest = DIGEST.exec(answer)?.[0];
  if (digest) return `${name}@${digest}`;
  throw new ConfigError(`${program} reported no digest of ${image}`, {
    hint: "An image has one once it is in a registry.",
  });
}

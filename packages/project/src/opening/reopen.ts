// For a program that keeps a project open while its files change.
import { isDeepStrictEqual } from "node:util";
import { type Config, configAsWritten, readBytes, readConfig } from "@mcp-rollcall/config";
import { isSameServer } from "../allowlists.js";
import { pathIn } from "../options.js";
import type { ProjectState } from "../state.js";
import { loadState } from "./open.js";

/** The bytes that each config was last found to agree with, so that an unchanged file is not parsed again. */
const agreeing = new WeakMap<Config, Uint8Array>();

const withoutUndefined = (value: object): unknown => JSON.parse(JSON.stringify(value));

function hasChanged({ options }: ProjectState, config: Config, file: string): boolean {
  const { host, env, cwd } = options;
  try {
    const content = readBytes(pathIn(options, file));
    if (isDeepStrictEqual(content, agreeing.get(config))) return false;
    const { servers } = readConfig(file, { host, env, cwd, content });
    if (!isDeepStrictEqual(withoutUndefined(servers), withoutUndefined(configAsWritten(config).servers))) return true;
    agreeing.set(config, content);
    return false;
  } catch {
    return true;
  }
}

export function changedFiles(state: ProjectState): string[] {
  const files = state.configs.flatMap((config) => {
    const { file } = config;
    return file !== undefined && state.contents.has(config) && hasChanged(state, config, file) ? [file] : [];
  });
  return [...new Set(files)];
}

function runsNothingNew(config: Config, earlier: Config): boolean {
  return Object.entries(config.servers).every(
    ([name, entry]) => entry.enabled === false || isSameServer(entry, earlier.servers[name]),
  );
}

export async function reopen(state: ProjectState): Promise<ProjectState> {
  const approved = state.approved ?? state.configs.filter(({ file = "" }) => state.answers.get(file));
  const isApproved = (config: Config): boolean =>
    approved.some((earlier) => earlier.file === config.file && runsNothingNew(config, earlier));
  const unasked = { onTrust: undefined, onInput: undefined, onUnreadable: undefined, allowEmpty: true };
  return { ...(await loadState(state.target, { ...state.options, ...unasked }, isApproved)), approved };
}

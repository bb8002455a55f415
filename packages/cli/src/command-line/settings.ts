import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { checkRuleLevels, PROFILE_NAMES } from "@mcp-rollcall/audit";
import { ConfigError, readDocument } from "@mcp-rollcall/config";
import type { Severity } from "@mcp-rollcall/core";
import { isRecord, messageOf, nearest } from "@mcp-rollcall/core/internal";
import type { CheckOptions } from "../library/check.js";
import type { Flags } from "./flags.js";
import { commaList, wholeNumber } from "./values.js";

export interface Settings extends CheckOptions {
  failOn?: Severity;
}

const SETTINGS_NAME = "mcp-rollcall.settings.json";

const KEYS: Record<string, [wanted: string, fits: (value: unknown) => boolean]> = {
  rules: ["an object of rules and levels", (value) => isRecord(value) && Boolean(checkRuleLevels(value))],
  profiles: [
    `a list of ${PROFILE_NAMES.join(", ")}`,
    (value) => Array.isArray(value) && value.every((name) => PROFILE_NAMES.some((each) => each === name)),
  ],
  maxTokens: ["a number", (value) => typeof value === "number" && value >= 0],
  failOn: ["error, warning or info", (value) => value === "error" || value === "warning" || value === "info"],
};

function readSettings(file: string): Settings {
  const settings = readDocument(file);
  try {
    if (!isRecord(settings)) throw new Error("The settings must be an object");
    for (const [key, value] of Object.entries(settings)) {
      const [wanted, fits] = (Object.hasOwn(KEYS, key) && KEYS[key]) || [];
      const near = nearest(key, Object.keys(KEYS));
      if (!fits)
        throw new Error(
          `Unknown key "${key}". ${near ? `Did you mean "${near}"?` : `There are: ${Object.keys(KEYS).join(", ")}.`}`,
        );
      if (!fits(value)) throw new Error(`"${key}" must be ${wanted}`);
    }
    return settings;
  } catch (error) {
    throw new ConfigError(messageOf(error), { file });
  }
}

/** The settings file, which is looked for beside `near`, with the flags laid over it. */
export function settingsOf(flags: Flags, near: string | undefined): Settings {
  const beside = join(dirname(near ?? "."), SETTINGS_NAME);
  const file = flags.settings ?? (existsSync(beside) ? beside : undefined);
  const saved = file === undefined ? {} : readSettings(file);
  const given = (flags.rule ?? []).map((text) => /^(.*)=(\w*)$/s.exec(text)?.slice(1) ?? [text, ""]);
  return {
    rules: { ...saved.rules, ...checkRuleLevels(Object.fromEntries(given) as Record<string, string>) },
    profiles: flags.profile ? commaList("profile", flags.profile.join(), PROFILE_NAMES) : saved.profiles,
    maxTokens: wholeNumber("max-tokens", flags["max-tokens"], 0) ?? saved.maxTokens,
    failOn: (flags["fail-on"] as Severity | undefined) ?? saved.failOn,
    tokens: flags.tokens,
  };
}

import type { CapabilityName, ProtocolChoice } from "@mcp-rollcall/core";
import { CAPABILITY_NAMES, DEFAULT_LIMITS, INCLUDE_NAMES } from "@mcp-rollcall/core/internal";
import type { ListOptions } from "../library/list.js";
import { tracerOf } from "../render/trace.js";
import type { Invocation } from "./commands.js";
import { UsageError } from "./usage-error.js";

export function wholeNumber(flag: string, text: string | undefined, least = 1): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new UsageError(`--${flag} must be a whole number, ${least} or more, not ${JSON.stringify(text)}`);
}

/** The value is never quoted in the error, since it may be a secret. */
export function pairs(flag: string, texts: readonly string[] = [], separator = "="): [string, string][] {
  return texts.map((text) => {
    const at = text.indexOf(separator);
    if (at < 1) throw new UsageError(`--${flag} needs a name, "${separator}" and a value`);
    return [text.slice(0, at).trim(), text.slice(at + 1)];
  });
}

export function commaList<Choice extends string>(flag: string, text: string, choices: readonly Choice[]): Choice[] {
  const items = text.split(",").flatMap((item) => item.trim() || []);
  const stranger = items.find((item) => !choices.includes(item as Choice));
  if (stranger !== undefined)
    throw new UsageError(`--${flag} takes ${choices.join(", ")}, not ${JSON.stringify(stranger)}`);
  return items as Choice[];
}

/** The library's options for the flags that every connecting command shares. */
export function listOptionsOf({
  flags,
  signal,
  transports,
}: Invocation): ListOptions & { clientCapabilities?: CapabilityName[] } {
  const capabilities = flags["client-capabilities"];
  const limits = pairs("limit", flags.limit).map(([name, value]) => {
    commaList("limit", name, Object.keys(DEFAULT_LIMITS));
    return [name, wholeNumber(`limit ${name}`, value)] as const;
  });
  return {
    signal,
    transports,
    onTrace: tracerOf(flags),
    include: flags.include === undefined ? undefined : commaList("include", flags.include, INCLUDE_NAMES),
    inputs: Object.fromEntries(pairs("input", flags.input)),
    protocol: flags.protocol as ProtocolChoice | undefined,
    concurrency: wholeNumber("concurrency", flags.concurrency),
    settle: wholeNumber("settle", flags.settle, 0),
    limits: Object.fromEntries(limits),
    clientCapabilities:
      capabilities === undefined ? undefined : commaList("client-capabilities", capabilities, CAPABILITY_NAMES),
  };
}

import { fact } from "../../as-host/fact.js";
import type { ToolFacts, ToolIdentity } from "../../as-host/tools/facts.js";
import { sha1Digits } from "../../as-host/tools/naming.js";

const MAX_LENGTH = 64;
const KEPT_BEFORE_HASH = 55;

function modelName({ server, tool }: ToolIdentity): string {
  const raw = `${server}__${tool}`;
  const name = raw.replace(/[^\w-]+/g, "_");
  if (name === raw && name.length <= MAX_LENGTH) return name;
  return `${name.slice(0, KEPT_BEFORE_HASH)}_${sha1Digits(raw, 8)}`;
}

export const tools: ToolFacts = {
  names: fact(
    () => modelName,
    [
      "`SERVER__TOOL`. Each run outside `A-Za-z0-9_-` becomes one `_`. If that changes it, or over 64 characters: the first 55, `_` and 8 digits of a hash.",
      "source",
    ],
  ),
};

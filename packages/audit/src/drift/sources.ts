import type { Finding } from "@mcp-rollcall/core";
import { escapeInvisible, fingerprint } from "../canonical.js";
import type { ServerSource, Snapshot } from "../lockfile.js";
import { finding, type RuleId } from "../rules.js";

const LABELS = { npm: "the npm package", pypi: "the Python package", image: "the image", url: "the URL" };

function describeSource(source: ServerSource | null): string {
  if (!source) return "something that is no package, image or URL";
  return [LABELS[source.kind], source.name, source.version].filter(Boolean).join(" ");
}

/** A server is compared only if the older side records its source. It need not have listed. */
export function diffSources(older: Snapshot, newer: Snapshot): Finding<RuleId>[] {
  const recorded = new Map(Object.entries(older.sources ?? {}));
  return Object.entries(newer.sources ?? {}).flatMap(([server, after]) => {
    const before = recorded.get(server);
    if (!before || fingerprint(before) === fingerprint(after)) return [];
    const message = escapeInvisible(`It was ${describeSource(before)}, and is now ${describeSource(after)}`);
    return finding("source-changed", { server, message, before, ...(after && { after }) });
  });
}

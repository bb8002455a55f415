import type { Finding, Tool } from "@mcp-rollcall/core";
import { isRecord, pointerTo, preview } from "@mcp-rollcall/core/internal";
import { finding, type RuleId } from "../rules.js";
import { type Limit, LIMITS_AS_OF, type ProfileName, PROFILES } from "./profiles.js";
import { subschemasOf } from "./walk.js";

export interface Offer {
  server: string;
  tool: Tool;
}

export const sanitised = (name: string): string => name.replace(/[^\w-]/g, "_");

type Breach = Pick<Finding<RuleId>, "rule" | "message" | "path"> & { fix: string; severity?: "warning" };

function* breachesOf(limit: Limit, { server, tool }: Offer): Generator<Breach> {
  const { name, description, inputSchema } = tool;
  const schemaBreach = (path: string, message: string, fix: string): Breach => ({
    rule: "provider-schema",
    path,
    message,
    fix,
  });
  const prefixed = `mcp__${sanitised(server)}__${name}`;

  if (limit.kind === "name" && !limit.pattern.test(name)) {
    yield {
      rule: "provider-name",
      path: "/name",
      message: `names must match ${limit.pattern.source}`,
      fix: "Rename the tool, or filter it out.",
    };
  } else if (limit.kind === "name" && !limit.pattern.test(prefixed)) {
    const message = `with a host's prefix the name has ${prefixed.length} characters, and must match ${limit.pattern.source}`;
    yield {
      rule: "provider-name",
      path: "/name",
      message,
      fix: "Give the server a shorter name.",
      severity: "warning",
    };
  } else if (limit.kind === "server-and-tool-name" && server.length + name.length > limit.most) {
    const message = `the names of server and tool have ${server.length + name.length} characters, and may have ${limit.most}`;
    yield { rule: "provider-name", path: "/name", message, fix: "Give the server a shorter name." };
  } else if (limit.kind === "description" && description.length > limit.most) {
    const message = `the description has ${description.length} characters, and more than ${limit.most} have been cut or refused`;
    yield { rule: "provider-description", path: "/description", message, fix: "Shorten it." };
  } else if (limit.kind === "root-keywords") {
    for (const keyword of limit.keywords.filter((each) => each in inputSchema)) {
      yield schemaBreach(
        `/inputSchema/${keyword}`,
        `${keyword} is not taken at the root of a schema`,
        "Use a plain object there.",
      );
    }
  } else if (limit.kind === "property-name") {
    for (const key of Object.keys(isRecord(inputSchema.properties) ? inputSchema.properties : {}).filter(
      (each) => !limit.pattern.test(each),
    )) {
      yield schemaBreach(
        pointerTo("/inputSchema/properties", key),
        `the property ${preview(key)} must match ${limit.pattern.source}`,
        "Rename it.",
      );
    }
  } else if (limit.kind === "array-without-items") {
    for (const { schema, path } of subschemasOf(inputSchema, "/inputSchema")) {
      if ([schema.type].flat().includes("array") && schema.items === undefined)
        yield schemaBreach(path, "an array needs items", 'Add "items".');
    }
  } else if (limit.kind === "keywords") {
    const uses = subschemasOf(inputSchema, "/inputSchema").flatMap(({ schema, path }) =>
      limit.keywords.flatMap((keyword) => (keyword in schema ? { keyword, path } : [])),
    );
    const message = `some hosts use a schema subset without ${[...new Set(uses.map(({ keyword }) => keyword))].join(", ")}`;
    if (uses[0])
      yield schemaBreach(
        `${uses[0].path}/${uses[0].keyword}`,
        message,
        "Avoid these, or use a host that sends JSON Schema.",
      );
  }
}

export function lintForProfile(profile: ProfileName, offers: readonly Offer[]): Finding<RuleId>[] {
  return PROFILES[profile].flatMap((limit: Limit) => {
    const toFinding = ({ rule, message, fix, ...rest }: Breach): Finding<RuleId> =>
      finding(rule, {
        severity: limit.severity,
        ...rest,
        message: `${profile}: ${message}`,
        hint: `${fix} Source, as of ${LIMITS_AS_OF}: ${limit.source}`,
      });
    if (limit.kind === "tool-count") {
      const message = `${offers.length} tools are offered, and the limit is ${limit.most}`;
      return offers.length > limit.most
        ? toFinding({ rule: "provider-tool-count", message, fix: "Set allowlists, or switch servers off." })
        : [];
    }
    return offers.flatMap((offer) =>
      [...breachesOf(limit, offer)].map((breach) => ({
        ...toFinding(breach),
        server: offer.server,
        tool: offer.tool.name,
      })),
    );
  });
}

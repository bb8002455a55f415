import type { Finding, Inventory, JsonObject } from "@mcp-rollcall/core";
import { isRecord, pointerTo, preview } from "@mcp-rollcall/core/internal";
import { finding, type RuleId } from "../rules.js";
import { sanitised } from "./collisions.js";
import { type ConstructName, CONSTRUCTS } from "./constructs.js";
import { type Measure, measureOf } from "./measures.js";
import { type Limit, LIMITS_AS_OF, type ProfileName, PROFILES } from "./profiles.js";
import type { OfferedTool } from "./rule.js";
import { subschemasOf } from "./walk.js";

interface Violation {
  rule: RuleId;
  path?: string;
  message: string;
  fix: string;
  /** In place of the limit's own. */
  severity?: "warning";
}

const SHORTEN_SERVER_NAME = "Give the server a shorter name.";

const nameViolation = (message: string, fix: string): Violation => ({
  rule: "provider-name",
  path: "/name",
  message,
  fix,
});
const schemaViolation = (path: string, message: string, fix: string): Violation => ({
  rule: "provider-schema",
  path,
  message,
  fix,
});

function checkName(pattern: RegExp, { server, tool }: OfferedTool): Violation[] {
  if (!pattern.test(tool.name))
    return [nameViolation(`names must match ${pattern.source}`, "Rename the tool, or filter it out.")];
  const prefixed = `mcp__${sanitised(server)}__${tool.name}`;
  if (pattern.test(prefixed)) return [];
  const message = `with a host's prefix the name has ${prefixed.length} characters, and must match ${pattern.source}`;
  return [{ ...nameViolation(message, SHORTEN_SERVER_NAME), severity: "warning" }];
}

function checkCombinedName(maxLength: number, { server, tool }: OfferedTool): Violation[] {
  const length = server.length + tool.name.length;
  if (length <= maxLength) return [];
  const message = `the names of server and tool have ${length} characters, and may have ${maxLength}`;
  return [nameViolation(message, SHORTEN_SERVER_NAME)];
}

function checkDescription(maxLength: number, { length }: string): Violation[] {
  if (length <= maxLength) return [];
  const message = `the description has ${length} characters, and more than ${maxLength} have been cut or refused`;
  return [{ rule: "provider-description", path: "/description", message, fix: "Shorten it." }];
}

function checkRootKeywords(refused: string[], inputSchema: JsonObject): Violation[] {
  return refused
    .filter((keyword) => keyword in inputSchema)
    .map((keyword) =>
      schemaViolation(
        `/inputSchema/${keyword}`,
        `${keyword} is not taken at the root of a schema`,
        "Use a plain object there.",
      ),
    );
}

function checkPropertyNames(pattern: RegExp, { properties }: JsonObject): Violation[] {
  return Object.keys(isRecord(properties) ? properties : {})
    .filter((key) => !pattern.test(key))
    .map((key) =>
      schemaViolation(
        pointerTo("/inputSchema/properties", key),
        `the property ${preview(key)} must match ${pattern.source}`,
        "Rename it.",
      ),
    );
}

function checkArrayItems(inputSchema: JsonObject): Violation[] {
  return subschemasOf(inputSchema, "/inputSchema")
    .filter(({ schema }) => [schema.type].flat().includes("array") && schema.items === undefined)
    .map(({ path }) => schemaViolation(path, "an array needs items", 'Add "items".'));
}

/** All uses make one violation, at the place of the first. */
function checkKeywords(refused: string[], inputSchema: JsonObject): Violation[] {
  const uses = subschemasOf(inputSchema, "/inputSchema").flatMap(({ schema, path }) =>
    refused.filter((keyword) => keyword in schema).map((keyword) => ({ keyword, path })),
  );
  const [first] = uses;
  if (!first) return [];
  const used = new Set(uses.map(({ keyword }) => keyword));
  const message = `some hosts use a schema subset without ${[...used].join(", ")}`;
  return [
    schemaViolation(`${first.path}/${first.keyword}`, message, "Avoid these, or use a host that sends JSON Schema."),
  ];
}

function checkConstruct(name: ConstructName, inputSchema: JsonObject): Violation[] {
  const { find, message, fix } = CONSTRUCTS[name];
  const rule = name === "long-description" ? "provider-description" : "provider-schema";
  return subschemasOf(inputSchema, "/inputSchema").flatMap(({ schema, path }): Violation[] => {
    const keyword = find(schema);
    return keyword === undefined ? [] : [{ rule, path: pointerTo(path, keyword), message, fix }];
  });
}

function checkRootProperties({ properties }: JsonObject): Violation[] {
  if (properties !== undefined) return [];
  return [
    schemaViolation(
      "/inputSchema",
      "a schema without properties is refused, unless the host adds them",
      'Add "properties": {}.',
    ),
  ];
}

function checkEmptyDescription(description: string): Violation[] {
  if (description !== "") return [];
  const message = "an empty description is refused, unless the host leaves it out";
  return [{ rule: "provider-description", path: "/description", message, fix: "Write one." }];
}

function checkInstructions(maxLength: number, { length }: string): Violation[] {
  if (length <= maxLength) return [];
  const message = `the instructions have ${length} characters, and Claude Code cuts them at ${maxLength}`;
  return [{ rule: "provider-description", message, fix: "Shorten them." }];
}

function checkSize({ measure, most }: { measure: Measure; most: number }, tools: readonly OfferedTool[]): Violation[] {
  const size = tools.reduce((sum, { tool }) => sum + measureOf(measure, tool.inputSchema), 0);
  if (size <= most) return [];
  return [
    { rule: "provider-schema", message: `there are ${size} ${measure}, and the limit is ${most}`, fix: "Use fewer." },
  ];
}

function checkToolCount(maxTools: number, count: number): Violation[] {
  if (count <= maxTools) return [];
  const message = `${count} tools are offered, and the limit is ${maxTools}`;
  return [{ rule: "provider-tool-count", message, fix: "Set allowlists, or switch servers off." }];
}

function checkTool(limit: Limit, offered: OfferedTool): Violation[] {
  const { description, inputSchema } = offered.tool;
  switch (limit.kind) {
    case "name":
      return checkName(limit.pattern, offered);
    case "server-and-tool-name":
      return checkCombinedName(limit.most, offered);
    case "description":
      return checkDescription(limit.most, description);
    case "root-keywords":
      return checkRootKeywords(limit.keywords, inputSchema);
    case "property-name":
      return checkPropertyNames(limit.pattern, inputSchema);
    case "array-without-items":
      return checkArrayItems(inputSchema);
    case "keywords":
      return checkKeywords(limit.keywords, inputSchema);
    case "construct":
      return checkConstruct(limit.construct, inputSchema);
    case "root-without-properties":
      return checkRootProperties(inputSchema);
    case "empty-description":
      return checkEmptyDescription(description);
    case "schema-size":
      return checkSize(limit, [offered]);
    case "request-size":
    case "instructions":
    case "tool-count":
      return [];
  }
}

export function lintForProfile(
  profile: ProfileName,
  tools: readonly OfferedTool[],
  servers: Inventory["servers"],
): Finding<RuleId>[] {
  return PROFILES[profile].flatMap((limit: Limit) => {
    const toFinding = ({ rule, message, fix, ...rest }: Violation): Finding<RuleId> =>
      finding(rule, {
        severity: limit.severity,
        ...rest,
        message: `${profile}: ${message}`,
        hint: `${fix} Source, as of ${LIMITS_AS_OF}: ${limit.source}`,
      });
    if (limit.kind === "tool-count") return checkToolCount(limit.most, tools.length).map(toFinding);
    if (limit.kind === "request-size") return checkSize(limit, tools).map(toFinding);
    if (limit.kind === "instructions") {
      return Object.entries(servers).flatMap(([server, { instructions }]) =>
        checkInstructions(limit.most, instructions ?? "").map((violation) => ({ ...toFinding(violation), server })),
      );
    }
    return tools.flatMap((offered) =>
      checkTool(limit, offered).map((violation) => ({
        ...toFinding(violation),
        server: offered.server,
        tool: offered.tool.name,
      })),
    );
  });
}

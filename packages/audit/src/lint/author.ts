import type { Finding, JsonObject, Tool } from "@mcp-rollcall/core";
import { isRecord, pointerTo, preview, resolveLocalRef } from "@mcp-rollcall/core/internal";
import { finding, type RuleId } from "../rules.js";
import type { TokenEstimate } from "../tokens.js";
import type { OfferedTool } from "./rule.js";

const COSTLIEST_SHOWN = 3;

const hasDescription = (schema: unknown): boolean =>
  isRecord(schema) && typeof schema.description === "string" && schema.description.trim() !== "";

/** Generators may put the description on an alternative, or on the definition that a parameter refers to. */
function isDescribed(parameter: unknown, root: JsonObject): boolean {
  if (!isRecord(parameter)) return false;
  return [parameter, parameter.anyOf, parameter.oneOf, parameter.allOf].flat().some((schema) => {
    if (hasDescription(schema)) return true;
    return isRecord(schema) && typeof schema.$ref === "string" && hasDescription(resolveLocalRef(schema.$ref, root));
  });
}

function undescribedParameters({ inputSchema }: Tool): Finding<RuleId>[] {
  return Object.entries(isRecord(inputSchema.properties) ? inputSchema.properties : {})
    .filter(([, parameter]) => !isDescribed(parameter, inputSchema))
    .map(([name]) =>
      finding("undescribed-parameter", {
        path: pointerTo("/inputSchema/properties", name),
        message: `The parameter ${preview(name)} has no description`,
        hint: "Say what it means, and give its unit or an example.",
      }),
    );
}

function missingAnnotations({ annotations }: Tool): Finding<RuleId>[] {
  if (annotations?.readOnlyHint === true || typeof annotations?.destructiveHint === "boolean") return [];
  return [
    finding("missing-annotations", {
      path: "/annotations",
      message: "No annotation says whether the tool is destructive, so hosts assume that it is",
      hint: "Set readOnlyHint to true, or set destructiveHint.",
    }),
  ];
}

/** What makes tools harder to use, though no provider refuses it. */
export function lintForAuthor(tools: readonly OfferedTool[]): Finding<RuleId>[] {
  return tools.flatMap(({ server, tool }) =>
    [...undescribedParameters(tool), ...missingAnnotations(tool)].map((each) => ({ ...each, server, tool: tool.name })),
  );
}

/** Names the allowed tools of each server that cost the most tokens. */
export function findCostliestTools({ servers }: TokenEstimate): Finding<RuleId>[] {
  return Object.entries(servers).flatMap(([server, { tools, allowed }]) =>
    tools
      .filter(({ isAllowed }) => isAllowed)
      .slice(0, COSTLIEST_SHOWN)
      .map(({ name, tokens }) =>
        finding("costly-tool", {
          server,
          tool: name,
          message: `It costs an estimated ${tokens} tokens, ${Math.round((100 * tokens) / allowed)}% of the server's ${allowed}`,
          hint: "To save tokens, shorten this tool's description and schema first.",
        }),
      ),
  );
}

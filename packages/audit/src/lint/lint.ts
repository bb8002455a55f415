import type { Finding, Inventory, Tool } from "@mcp-rollcall/core";
import { headerParametersOf, preview } from "@mcp-rollcall/core/internal";
import { groupBy } from "../canonical.js";
import { finding, type RuleId } from "../rules.js";
import { describeHidden } from "./hidden.js";
import { PROFILE_NAMES, type ProfileName } from "./profiles.js";
import { lintForProfile, type Offer, sanitised } from "./providers.js";
import { lintSchema } from "./schemas.js";
import { forEachText, subschemasOf } from "./walk.js";

/** The tools of a server that reach the agent. */
export type Visible = (server: string, tools: Tool[]) => Tool[];

export interface LintOptions {
  profiles?: readonly ProfileName[];
  /** Collisions and providers' limits concern only these. By default, all. */
  visible?: Visible;
}

/** Most providers take no longer name, so hosts cut there. */
const LONGEST_PREFIXED_NAME = 64;
const HIDDEN_HINT = "A model reads these and people do not. Have them removed, and ask where they came from.";

export function lintInventory(
  { tools, servers }: Inventory,
  { profiles = [], visible = (_, all) => all }: LintOptions = {},
): Finding<RuleId>[] {
  const stranger = profiles.find((profile) => !PROFILE_NAMES.includes(profile));
  if (stranger) throw new RangeError(`There is no profile named "${stranger}". There are: ${PROFILE_NAMES.join(", ")}`);
  const listed = Object.entries(tools);
  const offers = listed.flatMap(([server, all]) => visible(server, all).map((tool) => ({ server, tool })));
  return [
    ...listed.flatMap(([server, all]) =>
      [...lintServer(all, servers[server]?.instructions)].map((each) => ({ ...each, server })),
    ),
    ...collisions(offers),
    ...[...new Set(profiles)].flatMap((profile) => lintForProfile(profile, offers)),
  ];
}

function* lintServer(tools: readonly Tool[], instructions: string = ""): Generator<Finding<RuleId>> {
  const hidden = describeHidden(instructions);
  if (hidden) yield finding("hidden-characters", { message: `The instructions have ${hidden}`, hint: HIDDEN_HINT });
  for (const [tool, { length }] of groupBy(tools, ({ name }) => name)) {
    if (length > 1)
      yield finding("duplicate-tool", {
        tool,
        path: "/name",
        message: `${length} tools have this name`,
        hint: "Give each its own name.",
      });
  }
  for (const tool of tools) for (const each of lintTool(tool)) yield { ...each, tool: tool.name };
}

function* lintTool(tool: Tool): Generator<Finding<RuleId>> {
  const { name, description, inputSchema, outputSchema } = tool;
  if (!/^[\w.-]{1,128}$/.test(name)) {
    yield finding("tool-name", {
      path: "/name",
      message: `The name ${preview(name)} is unusual`,
      hint: "Use 1 to 128 of A-Z, a-z, 0-9, _, - and the dot.",
    });
  }
  if (description.trim() === "") {
    yield finding("missing-description", {
      path: "/description",
      message: "The tool has no description",
      hint: "Say what it does and when to use it.",
    });
  }
  if (inputSchema.type !== "object") {
    const message = `The input schema has ${inputSchema.type === undefined ? "no type" : `the type ${preview(inputSchema.type)}`}`;
    yield finding("invalid-schema", {
      path: "/inputSchema/type",
      message,
      hint: 'The specification requires "type": "object". Strict clients lose the whole list.',
    });
  }
  yield* lintSchema(subschemasOf(inputSchema, "/inputSchema"));
  yield* lintSchema(subschemasOf(outputSchema, "/outputSchema"));
  for (const { path, message } of headerParametersOf(inputSchema).faults) {
    yield finding("invalid-header", {
      path: `/inputSchema${path}`,
      message,
      hint: "Mend or remove it. Until then, clients cannot call this tool over HTTP.",
    });
  }
  const hidden: Finding<RuleId>[] = [];
  forEachText(tool, "", (text, path) => {
    // A pattern names such characters in order to forbid them.
    const what = path.endsWith("/pattern") ? describeHidden(text.replace(/[\0-\uffff]/gu, "")) : describeHidden(text);
    if (what) hidden.push(finding("hidden-characters", { path, message: `The text has ${what}`, hint: HIDDEN_HINT }));
  });
  yield* hidden;
}

/** Each later holder of a name is reported once, against the first. */
function collisions(offers: readonly Offer[]): Finding<RuleId>[] {
  const found = new Map<Offer, Finding<RuleId>>();
  const report = (
    rule: RuleId,
    keyOf: (offer: Offer) => string,
    describe: (first: Offer, key: string) => string,
    hint: string,
  ): void => {
    for (const [key, [first, ...others]] of groupBy(offers, keyOf)) {
      for (const offer of others) {
        const { server, tool } = offer;
        if (!first || found.has(offer) || (first.server === server && first.tool.name === tool.name)) continue;
        found.set(
          offer,
          finding(rule, { server, tool: tool.name, path: "/name", message: describe(first, key), hint }),
        );
      }
    }
  };
  const sameAs = ({ server, tool }: Offer, key: string): string =>
    `This and ${preview(tool.name)} of ${preview(server)} both become ${preview(key)}`;
  const prefixed =
    (start: string, joint: string) =>
    ({ server, tool }: Offer): string =>
      sanitised(start + server + joint + tool.name).slice(0, LONGEST_PREFIXED_NAME);
  const hint = "Rename a server or a tool, or filter one of the two out.";

  report("prefixed-collision", prefixed("mcp__", "__"), sameAs, hint);
  report("prefixed-collision", prefixed("", "_"), sameAs, hint);
  report(
    "name-collision",
    ({ tool }) => tool.name,
    ({ server }) => `The server ${preview(server)} offers this name too`,
    "A host that adds no prefix keeps only one. Filter the other out.",
  );
  report("prefixed-collision", ({ tool }) => sanitised(tool.name), sameAs, hint);
  return [...found.values()];
}

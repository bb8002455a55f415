import type { Severity } from "@mcp-rollcall/core";

/** When the sources were last read. None of these limits was tried against a live provider. */
export const LIMITS_AS_OF = "2026-12-25";

export type Limit = (
  | { kind: "name" | "property-name"; pattern: RegExp }
  | { kind: "tool-count" | "description" | "server-and-tool-name"; most: number }
  | { kind: "root-keywords" | "keywords"; keywords: string[] }
  | { kind: "array-without-items" }
) & {
  /** An error needs the vendor's own word, or its error message, for a limit that holds whatever the host. */
  severity: Severity;
  source: string;
};

const GEMINI_SDK = "npm @google/genai 2.32.0, dist/genai.d.ts";
const VSCODE_SOURCE =
  "https://github.com/microsoft/vscode-copilot-chat/blob/1700547f76f4a154cb27130be5b522fb27906648/src/extension/tools/common/toolSchemaNormalizer.ts";

export const PROFILES = {
  openai: [
    {
      kind: "name",
      pattern: /^[\w-]{1,64}$/,
      severity: "error",
      source:
        "https://github.com/openai/openai-node/blob/05245b4f26fde03d6767b08b81f70d4378920958/src/resources/shared.ts",
    },
    { kind: "tool-count", most: 128, severity: "error", source: "https://github.com/zed-industries/zed/issues/32946" },
    {
      kind: "root-keywords",
      keywords: ["oneOf", "anyOf", "allOf", "enum", "not"],
      severity: "error",
      source: "https://github.com/langchain-ai/langchainjs/issues/9804",
    },
    { kind: "array-without-items", severity: "error", source: "https://github.com/ruvnet/ruflo/issues/1294" },
    {
      kind: "description",
      most: 1024,
      severity: "warning",
      source: "https://github.com/janwilmake/openapi-mcp-server/issues/23",
    },
  ],
  anthropic: [
    {
      kind: "name",
      pattern: /^[\w-]{1,128}$/,
      severity: "error",
      source: "https://platform.claude.com/docs/agents-and-tools/tool-use/define-tools",
    },
    {
      kind: "root-keywords",
      keywords: ["oneOf", "anyOf", "allOf"],
      severity: "error",
      source: "https://github.com/makenotion/notion-mcp-server/issues/341",
    },
    {
      kind: "property-name",
      pattern: /^[\w.-]{1,64}$/,
      severity: "error",
      source: "https://github.com/freee/freee-mcp/issues/35",
    },
    {
      kind: "description",
      most: 2048,
      severity: "warning",
      source: "https://github.com/anthropics/claude-code/issues/81268",
    },
  ],
  gemini: [
    { kind: "name", pattern: /^[A-Za-z_][\w.:-]{0,127}$/, severity: "error", source: GEMINI_SDK },
    {
      kind: "tool-count",
      most: 512,
      severity: "error",
      source: "https://github.com/google-gemini/gemini-cli/issues/19083",
    },
    { kind: "property-name", pattern: /^[A-Za-z_]\w{0,63}$/, severity: "warning", source: GEMINI_SDK },
    {
      kind: "keywords",
      keywords: ["$ref", "oneOf", "allOf", "const", "additionalProperties", "propertyNames", "exclusiveMinimum"],
      severity: "warning",
      source: GEMINI_SDK,
    },
  ],
  bedrock: [
    {
      kind: "name",
      pattern: /^[\w-]{1,64}$/,
      severity: "error",
      source: "https://docs.aws.amazon.com/bedrock/latest/APIReference/API_runtime_ToolSpecification.html",
    },
  ],
  vscode: [
    {
      kind: "tool-count",
      most: 128,
      severity: "error",
      source:
        "https://github.com/microsoft/vscode-docs/blob/00790a82159a6f15ef99287884ed06bc7c98de9a/docs/copilot/agents/agent-tools.md",
    },
    { kind: "array-without-items", severity: "error", source: VSCODE_SOURCE },
    {
      kind: "root-keywords",
      keywords: ["oneOf", "anyOf", "allOf", "not", "if"],
      severity: "warning",
      source: VSCODE_SOURCE,
    },
  ],
  cursor: [
    {
      kind: "server-and-tool-name",
      most: 59,
      severity: "error",
      source: "https://github.com/ComposioHQ/composio/issues/2788",
    },
    {
      kind: "tool-count",
      most: 40,
      severity: "warning",
      source: "https://github.com/modelcontextprotocol/.github/discussions/360",
    },
  ],
} satisfies Record<string, Limit[]>;

export type ProfileName = keyof typeof PROFILES;
export const PROFILE_NAMES = Object.keys(PROFILES) as ProfileName[];

import type { ToolFacts } from "../../as-host/tools/facts.js";

export const tools: ToolFacts = {};

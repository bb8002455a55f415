import { approximate } from "../../as-host/fact.js";
import type { ToolFacts } from "../../as-host/tools/facts.js";

export const tools: ToolFacts = {
  nameLimit: approximate(60, [
    "A tool is dropped if its name and the server's have over about 60 characters.",
    "issue",
  ]),
};

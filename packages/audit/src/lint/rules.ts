import { nameCollision, prefixedCollision } from "./collisions.js";
import { duplicateTool, hiddenCharacters, invalidHeader, missingDescription, toolName } from "./definitions.js";
import { unportablePattern } from "./patterns.js";
import { doubtfulSchema, invalidSchema } from "./schemas.js";

/** Every lint rule, in the order that a tool's findings are reported in. */
export const LINT_RULES = [
  duplicateTool,
  toolName,
  missingDescription,
  invalidSchema,
  doubtfulSchema,
  unportablePattern,
  invalidHeader,
  hiddenCharacters,
  prefixedCollision,
  nameCollision,
];

export { type DiffOptions, diffInventories } from "./drift/diff.js";
export { hasLockedInstructions, isLockedTool } from "./drift/unchanged.js";
export { diffLockfiles, diffSnapshots } from "./drift/snapshots.js";
export { toGithubAnnotations } from "./formats/github.js";
export { toMarkdown } from "./formats/markdown.js";
export { outlineOf, type ReportGroup, type ReportSection, titleOf } from "./formats/outline.js";
export { toSarif } from "./formats/sarif.js";
export { findCostliestTools } from "./lint/author.js";
export { headlineOf, summaryOf, type SummaryRow } from "./formats/summary.js";
export { type DiffLine, diffOf, isToldInFull } from "./formats/value-diff.js";
export { lintInventory, type LintOptions } from "./lint/lint.js";
export { LIMITS_AS_OF, PROFILE_NAMES, type ProfileName, PROFILES } from "./lint/profiles.js";
export {
  createLockfile,
  formatLockfile,
  isSnapshot,
  LOCKFILE_NAME,
  LockfileError,
  parseLockfile,
  parseSnapshot,
  sortedByName,
} from "./lockfile.js";
export type { LockedServer, Lockfile, LockOptions, ServerSource, Snapshot } from "./lockfile.js";
export {
  applyRuleLevels,
  checkRuleLevels,
  finding,
  hasFailed,
  type Level,
  type RuleId,
  type RuleLevels,
  RULES,
} from "./rules.js";
export { checkBudget, type Cost, estimateTokens, type ServerCost, type TokenEstimate } from "./tokens.js";
export type { Visible } from "./visible.js";

export type { ChangedLine } from "./allowlists/changed-lines.js";
export { type Pin, pinOf } from "./editing/pin.js";
export { planDenials } from "./allowlists/denials.js";
export { applyToolFilter, findStaleNames, type ToolFilter } from "./allowlists/filter.js";
export { staleAmong, wildcardPatterns } from "./allowlists/patterns.js";
export {
  type AllowlistPlan,
  type AllowlistRequest,
  applyAllowlist,
  planAllowlist,
  writeAllowlist,
} from "./allowlists/plan.js";
export { asHostConfig } from "./as-host/files/from-config.js";
export { readAsHost, type ReadAsHostOptions, readEveryHost } from "./as-host/files/read.js";
export { editsOfFixes } from "./as-host/fixes/edits.js";
export { type Fix, fixOf } from "./as-host/fixes/fixes.js";
export { type FindingWithRemedy, REMEDY } from "./as-host/fixes/remedy.js";
export type { HostConfig, HostServer } from "./as-host/host-config.js";
export { clientOf, type HostClient, refusedTransport } from "./as-host/protocol/client.js";
export type { ProtocolVerdict, Replies, StdoutLines } from "./as-host/protocol/hearing.js";
export { judgeReplies } from "./as-host/protocol/judge.js";
export { type HostKnowledge, HOSTS_WITH_FACTS, isAgentHost, knowledgeOf, nameOfHost } from "./as-host/knowledge.js";
export { type Difference, differencesOf, explainDifferences } from "./as-host/start/differences.js";
export { type HostLaunch, launchAsHost, type LaunchOptions } from "./as-host/start/launch.js";
export { type ListedServer, type OfferedTool, offerTools, type ToolOffer } from "./as-host/tools/offer.js";
export { type Context, contextOf, type ContextOptions, ownFile } from "./context.js";
export { configLocations, discoverConfigs } from "./discovery.js";
export type { DiscoverOptions, FoundConfig, Location } from "./discovery.js";
export { applyEdits, type EditPlan, type KeyEdit, planEdits, type PlanEditsOptions } from "./editing/plan.js";
export { type ConfigChoice, findEntry, type LocatedServer, placeForEntry, requireWritten } from "./editing/places.js";
export { editsToRemove, editsToSwitch, type ServerEdits } from "./editing/switches.js";
export { ConfigError, type ConfigErrorDetails, describePlace, type Place } from "./error.js";
export { HOSTS } from "./hosts/index.js";
export { maskerOf, writtenSecrets } from "./masking.js";
export { mergeConfigs, type Merged } from "./merge.js";
export { packageOf, type PackageReference } from "./package-reference.js";
export { type Config, parseMcpConfig, readConfig, type ReadOptions } from "./reading/config.js";
export { editFile, type EditOptions, replaceFile, type ReplaceOptions } from "./replace-file.js";
export type { ConfigFinding, ConfigRuleId } from "./rules.js";
export { type ServerSummary, summarise } from "./summary.js";
export { readDocument } from "./syntax/document.js";
export { decodeText, readBytes, readText } from "./syntax/read-file.js";
export { findingOfError, findingsOf } from "./validation/validate.js";
export type { ValidateOptions, Validation } from "./validation/validate.js";
export { findingsWithHost, validateConfig } from "./validation/with-host.js";
export { type InputRequest, missingInputs } from "./variables/inputs.js";
export { resolveEntry, type ResolveOptions, tryResolve } from "./variables/resolve.js";
export { entryFor } from "./editing/translate.js";
export { editsToUnwrap, editsToWrap, type WrapEdits, type WrapOptions } from "./wrapping/edits.js";
export {
  AS_WRITTEN,
  asWritten,
  configAsWritten,
  configBehindProxies,
  entryBehindProxy,
  withoutWrapperLists,
} from "./wrapping/see-through.js";

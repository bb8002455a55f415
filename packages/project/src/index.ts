// Opening a project.
export { NoConfigError, ProjectError, type ProjectErrorCode } from "./error.js";
export { type Discovery, findConfigs } from "./opening/discovery.js";
export type { ProjectOptions } from "./opening/open.js";
export type { ProjectServer } from "./opening/selection.js";
export { type ConfigContent, isUrl, type Target } from "./opening/targets.js";
export { addressOf, type TrustRequest } from "./opening/trust.js";
export type { CommonOptions, ConnectOptions, Context, ListOptions } from "./options.js";
export { loadPlugins } from "./plugins.js";
export { type AsHost, type OneServer, openProject, type Project } from "./project.js";

// One config or one server, in one call.
export { connect } from "./connecting/connect.js";
export { login, type LoginOptions, type LoginResult, logout, type LogoutResult } from "./connecting/login.js";
export { checkMcpConfig, listMcpTools, lockMcpConfig, streamMcpTools } from "./shortcuts.js";

// Checks and edits.
export { type AllowlistChoice, chooseTools, isSameServer, toolListsOf } from "./allowlists.js";
export { planToolChoice, type ToolChoice } from "./tool-choice.js";
export type { LockChange } from "./checking/changes.js";
export type { CheckReport, CheckRequest, PreparedCheck } from "./checking/check.js";
export { checkInventory, type CheckResult } from "./checking/findings.js";
export { checkListing, diffListings, type DiffReport, isListing, type ListingSource } from "./checking/listings.js";
export type { LockConfigOptions, LockReport, LockResult } from "./checking/lock.js";
export type { CheckOptions, SettingsOptions } from "./checking/settings.js";
export type { ProjectTokens } from "./checking/tokens.js";
export { validateConfigs, type ValidationReport } from "./checking/validate.js";

// Changing a config's servers.
export { applyEdits, type EditPlan } from "@mcp-rollcall/config";
export { ServerCheckError } from "./editing/add.js";
export { planServerEdit } from "./editing/plan.js";
export type { ServerEdit, ServerEditPlan } from "./editing/server-edit.js";
export { offerWrap } from "./editing/wrap.js";
export { entryOfSnippet } from "./editing/snippet.js";

// Serving a server to a host.
export type { ProxyNotice, ServeOptions } from "./proxying/serve.js";

// What each host gives its model.
export { doctor, type DoctorOptions } from "./doctor/doctor.js";
export { planFixes } from "./doctor/fixes.js";
export type { DoctorReport, HostExamination, OfferedTool, ServerExamination } from "./doctor/report.js";

// Exploring a server.
export { binarySaver, type SaveBinary } from "./exploring/binaries.js";
export { completeArgument, type TypedCompletion } from "./exploring/completions.js";
export { toCurlScript } from "./exploring/curl.js";
export { type ArgumentFault, checkArguments, checkOutput, type OutputCheck } from "./exploring/output-schema.js";
export { watchResource } from "./exploring/follow.js";
export {
  findNamed,
  parseJsonObject,
  pingRequest,
  prepareRequest,
  promptAsTool,
  signatureOf,
} from "./exploring/requests.js";
export type { PreparedRequest, RequestKind, TypedRequest } from "./exploring/requests.js";
export { expandTemplate, resolveUri, type TemplateVariable, templateVariables } from "./exploring/templates.js";
export { type WatchedList, type WatchEvent, watchLists, type WatchOptions } from "./exploring/watch-lists.js";
export { shellQuote } from "./shell-quote.js";

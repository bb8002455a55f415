export { ConfigError, type ConfigErrorDetails, describePlace, type Place } from "./error.js";
export { type Config, parseMcpConfig, readConfig, type ReadOptions } from "./reading/config.js";
export { resolveEntry, type ResolveOptions } from "./variables/resolve.js";

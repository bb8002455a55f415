export type { Backend } from "./backend.js";
export type { TypedServer } from "./protocol.js";
export { startUi, type Ui } from "./server.js";
export { backendOf, type BackendOptions } from "./project-backend.js";

import type { FileFacts } from "../../as-host/files/facts.js";

export const files: FileFacts = {};

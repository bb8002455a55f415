import type { ErrorCode } from "../errors.js";

/** For a failure about which its transport has nothing better to say. */
export const GENERAL_HINTS: Partial<Record<ErrorCode, string>> = {
  "invalid-config": "Mend this entry in the config.",
  timeout: "If the server is only slow, raise its timeout. --trace shows how far the exchange got.",
  "server-error": "The server itself reports this. Check its settings and its log.",
  "protocol-error": "--trace shows what the server sent.",
  unreachable: "Check that the server is running and that its address is right.",
  exited: "The server's own log should say why it left.",
};

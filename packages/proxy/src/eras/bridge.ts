import type { JsonObject, JsonRpcMessage } from "@mcp-rollcall/core";
import type { Relay } from "@mcp-rollcall/core/internal";
import type { Hello } from "../greeting.js";
import type { Host } from "../host.js";
import type { Request } from "../messages.js";
import type { ToolGate } from "../tool-gate.js";

export interface Ends {
  host: Host;
  relay: Relay;
  hello: Hello;
  gate: ToolGate;
}

/**
 * Carries what the policy has let through, between a host of one era and a server of the same or the other.
 * A method gives a promise while it holds its message. Such a promise never rejects.
 */
export interface Bridge {
  /** Whether a call must come with its tool's definition. */
  readonly needsDefinitions: boolean;
  request(request: Request, tool?: JsonObject): Promise<void> | undefined;
  cancel(notification: JsonRpcMessage): Promise<void> | undefined;
  /** A reply, or any other notification. */
  fromHost(message: JsonRpcMessage): Promise<void> | undefined;
  /** A request or a notification. */
  fromServer(message: JsonRpcMessage): void;
  announceToolChange(): void;
  /** Stops its timers. */
  close(): void;
}

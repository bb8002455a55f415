// Compiled, never run: what the official SDK's types describe must fit ours.
import type { Transport as SecondTransport } from "@modelcontextprotocol/client";
import type { Transport as FirstTransport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type * as Sdk from "@modelcontextprotocol/sdk/types.js";
import type { Implementation, JsonRpcMessage, SdkTransport, Tool } from "../../packages/core/dist/index.js";

export const tool = (theirs: Sdk.Tool & { description: string }): Tool => theirs;
export const identity = (theirs: Sdk.Implementation): Implementation => theirs;
export const message = (theirs: Sdk.JSONRPCMessage): JsonRpcMessage => theirs;
// @ts-expect-error A tool of ours always has a description.
export const undescribed = (theirs: Sdk.Tool): Tool => theirs;
export const first = (theirs: FirstTransport): SdkTransport => theirs;
export const second = (theirs: SecondTransport): SdkTransport => theirs;

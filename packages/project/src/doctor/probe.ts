import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type HostClient,
  type HostLaunch,
  judgeReplies,
  type ProtocolVerdict,
  type Replies,
} from "@mcp-rollcall/config";
import type { ConnectOptions, Root } from "@mcp-rollcall/core";
import { observeServer } from "@mcp-rollcall/core/internal";
import { stdioTransport } from "@mcp-rollcall/transport-stdio";
import { withDefaults } from "../connecting/defaults.js";
import type { CommonOptions, ListOptions } from "../options.js";
import { StdoutWatcher } from "./probe-stdout.js";

/** Our lenient listing of a server that was started as a host would, and the replies that it came from. */
export type Probe = Replies;

/** Core's options for connecting to `launch.entry` as the host would. The host's protocol and capabilities win. */
export function connectOptionsFor<Options extends CommonOptions>(
  launch: HostLaunch,
  client: HostClient,
  options: Options,
  onStdout?: (chunk: Uint8Array) => void,
): Options & ConnectOptions & { roots?: Root[] } {
  const folder = resolve(options.cwd ?? ".");
  // It stands before the built-in one, which would pass on our whole environment.
  const stdio = stdioTransport({ env: launch.inherited, cwd: folder, onStdout });
  return {
    ...withDefaults({ ...options, transports: [...(options.transports ?? []), stdio] }),
    protocol: client.protocol,
    opening: client.opening,
    clientCapabilities: client.capabilities,
    ...(client.capabilities.roots ? { roots: [{ uri: pathToFileURL(folder).href, name: basename(folder) }] } : {}),
    resolve(entry, onSecret) {
      for (const secret of launch.secrets) onSecret(secret);
      return entry;
    },
  };
}

/** Starts the server as the host would, lists it through all pages, and disconnects. A server's failure is data. */
export async function probe(
  name: string,
  launch: HostLaunch,
  client: HostClient,
  options: ListOptions & { timeout: number },
): Promise<Probe> {
  const watcher = new StdoutWatcher();
  const connectOptions = connectOptionsFor(launch, client, { ...options, include: client.include }, watcher.push);
  const observation = await observeServer(name, { ...launch.entry, timeout: options.timeout }, connectOptions);
  const { error } = observation.result.server;
  // A server that was started again for the other handshake has said everything twice.
  if (error?.output && observation.handshakes.length > 1)
    error.output = [...new Set(error.output.split("\n"))].join("\n");
  return { ...observation, stdout: watcher.lines };
}

/**
 * The tools that the host's client ends up with, before naming and filters. It can be `connected` although
 * `probe.result` failed, if that was on a page which the host never asks for.
 */
export function judgeProbe(host: string, probed: Probe): ProtocolVerdict {
  return judgeReplies(host, probed);
}

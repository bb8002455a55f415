import { clientOf, isAgentHost } from "@mcp-rollcall/config";
import { connect, RollcallError, type Session } from "@mcp-rollcall/core";
import { ProjectError } from "../error.js";
import type { ProjectServer } from "../opening/selection.js";
import type { ConnectOptions } from "../options.js";
import type { ProjectState } from "../state.js";
import { askConsent } from "./consent.js";
import { hostsOfProject } from "./hosts.js";
import { connectOptionsFor } from "./probe.js";
import { refusalOf } from "./verdict.js";

/** Opens a session with a server that is started as its host starts it. Its replies are not judged. */
export async function connectAsHost(
  state: ProjectState,
  picked: ProjectServer,
  options: ConnectOptions,
): Promise<Session> {
  const host = state.options.host ?? picked.config.host;
  if (!isAgentHost(host)) throw new ProjectError("no-host", `${picked.name} belongs to no host. Name one`);
  const { hosts, onTrust } = hostsOfProject(state, { ...options, host });
  const config = hosts.configs.find((each) => each.host === host);
  const server = config?.servers.find(({ name }) => name === picked.nameInConfig);
  if (!config || !server)
    throw new ProjectError("unknown-server", `${config?.name ?? host} does not read ${picked.name} here`);
  if (server.state !== "on")
    throw new ProjectError("server-disabled", `${config.name} does not start ${server.name}`, server.reason);

  const { candidates, declined } = await askConsent([{ ...config, servers: [server] }], { ...options, onTrust });
  const [candidate] = candidates;
  if (!candidate)
    throw new ProjectError("no-config", `${declined.get(server)} has a say in ${server.name}, and got no yes`);
  const [refusal] = refusalOf(candidate)?.findings ?? [];
  if (refusal) throw new RollcallError("invalid-config", refusal.message, { hint: refusal.hint });
  const { launch } = candidate;
  const client = clientOf(host, launch);
  // A way to answer would declare a capability that the host may lack.
  const answering = {
    onElicit: client.capabilities.elicitation ? options.onElicit : undefined,
    onSample: client.capabilities.sampling ? options.onSample : undefined,
  };
  const timeout = picked.entry.timeout;
  return connect(
    { ...launch.entry, timeout },
    { name: picked.name, ...connectOptionsFor(launch, client, { ...options, ...answering }) },
  );
}

import { resolveEntry } from "@mcp-rollcall/config";
import type { ConnectOptions } from "@mcp-rollcall/core";
import { httpTransport } from "@mcp-rollcall/transport-http";
import { stdioTransport } from "@mcp-rollcall/transport-stdio";

/** Core's options, all optional. `transports` are tried before stdio and HTTP. */
export interface CommonOptions extends Partial<ConnectOptions> {
  /** The host whose dialect a config file is in. */
  host?: string;
  /** Values for `${input:id}`. */
  inputs?: Record<string, string | undefined>;
}

export function withDefaults<Options extends CommonOptions>(options: Options): Options & ConnectOptions {
  const { transports = [], inputs } = options;
  return {
    ...options,
    transports: [...transports, stdioTransport(), httpTransport()],
    resolve: options.resolve ?? ((entry, onSecret) => resolveEntry(entry, { inputs, onSecret })),
  };
}

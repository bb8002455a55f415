import { resolveEntry } from "@mcp-rollcall/config";
import type { ConnectOptions } from "@mcp-rollcall/core";
import type { OAuthOptions } from "@mcp-rollcall/oauth";
import { httpTransport } from "@mcp-rollcall/transport-http";
import { stdioTransport } from "@mcp-rollcall/transport-stdio";
import { lazyCredentials } from "./credentials.js";

/** Core's options, all optional. `transports` are tried before stdio and HTTP. */
export interface CommonOptions extends Partial<ConnectOptions> {
  /** The host whose dialect a config file is in. */
  host?: string;
  /** Values for `${input:id}`. */
  inputs?: Record<string, string | undefined>;
  /** By default, stored logins are used and renewed, and none is started. `false` leaves them alone. */
  oauth?: Partial<OAuthOptions> | false;
}

export function withDefaults<Options extends CommonOptions>(options: Options): Options & ConnectOptions {
  const { transports = [], inputs, oauth } = options;
  return {
    ...options,
    transports: [
      ...transports,
      stdioTransport(),
      httpTransport({ credentials: oauth === false ? undefined : lazyCredentials(oauth) }),
    ],
    resolve: options.resolve ?? ((entry, onSecret) => resolveEntry(entry, { inputs, onSecret })),
  };
}

import { formatDuration } from "@mcp-rollcall/core/internal";
import type { VNode } from "preact";
import type { ServerView } from "../../protocol.js";
import { Login } from "../connect/login.js";
import { Bar, count, ProblemMessage, Status, textOf, tokensOf } from "../parts.js";
import { pathTo } from "../routes.js";

export function factsOf({ status, report, tools }: ServerView): string {
  if (status !== "connected" || !report) return textOf(report?.error?.code ?? report?.disabledReason);
  return [
    count(tools.length, "tool"),
    report.protocolVersion,
    report.transport,
    formatDuration(report.durationMs),
  ].join(" · ");
}

export const allowedTokensOf = ({ tools }: ServerView): number => tokensOf(tools.filter(({ isAllowed }) => isAllowed));

/** A server as it was listed here, whatever a host would make of it. `most` is the cost that fills the bar. */
export function ServerRow({ server, most }: { server: ServerView; most: number }): VNode {
  const total = tokensOf(server.tools);
  const allowed = allowedTokensOf(server);
  return (
    <li class="server">
      <a class="link" href={pathTo({ server: server.name })}>
        {textOf(server.name)}
      </a>
      <Status status={server.status} />
      <span class="quiet">{factsOf(server)}</span>
      {total > 0 && (
        <span class="cost">
          <Bar total={total} allowed={allowed} most={most} />
          {allowed < total && `${allowed.toLocaleString("en")} of `}
          {count(total, "token")}
        </span>
      )}
      {server.status === "failed" && <ProblemMessage problem={server.report?.error} />}
      <Login server={server} />
    </li>
  );
}

import type { Finding } from "@mcp-rollcall/core";
import { formatDuration } from "@mcp-rollcall/core/internal";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { ServerView } from "../protocol.js";
import { Bar, count, Effect, Findings, matcher, Paged, Status, textOf, tokensOf, ProblemMessage } from "./parts.js";

export type Go = (server?: string, tool?: string) => void;

export interface Checked {
  findings: Finding[];
  isLocked: boolean;
}

export function factsOf({ status, report, tools }: ServerView): string {
  if (status !== "connected" || !report) return textOf(report?.error?.code ?? report?.disabledReason);
  return [
    count(tools.length, "tool"),
    report.protocolVersion,
    report.transport,
    formatDuration(report.durationMs),
  ].join(" · ");
}

export function Overview({
  servers,
  checked,
  go,
}: {
  servers: ServerView[];
  checked: Checked | undefined;
  go: Go;
}): VNode {
  const costs = servers.map((server) => ({
    server,
    total: tokensOf(server.tools),
    allowed: tokensOf(server.tools.filter(({ isAllowed }) => isAllowed)),
  }));
  const most = costs.reduce((largest, { total }) => Math.max(largest, total), 0);
  const sum = (pick: (cost: (typeof costs)[number]) => number): string =>
    costs.reduce((all, cost) => all + pick(cost), 0).toLocaleString("en");
  const draw = ({ server, total, allowed }: (typeof costs)[number]): VNode => (
    <li key={server.name} class="server">
      <button class="link" onClick={() => go(server.name)}>
        {textOf(server.name)}
      </button>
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
    </li>
  );
  const figures = {
    "servers connected": `${sum(({ server }) => Number(server.status === "connected"))} of ${servers.length}`,
    "tools offered": sum(({ server }) => server.tools.length),
    "tokens, estimated": sum(({ total }) => total),
    "after allowlists": sum(({ allowed }) => allowed),
  };
  return (
    <>
      <h1>Overview</h1>
      <dl class="figures">
        {Object.entries(figures).map(([label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <section class="card">
        <Paged items={costs} label="Servers" empty="This config has no servers." draw={draw} />
      </section>
      <h2>
        Findings{" "}
        <span class="quiet">
          {checked && (checked.isLocked ? "compared with the lockfile" : "no lockfile, so no drift")}
        </span>
      </h2>
      <section class="card">
        {checked ? (
          <Findings findings={checked.findings.filter(({ rule }) => rule !== "server-failed")} />
        ) : (
          <p class="empty" role="status">
            Waiting for every server…
          </p>
        )}
      </section>
    </>
  );
}

export function Search({ servers, query, go }: { servers: ServerView[]; query: string; go: Go }): VNode {
  const hits = useMemo(
    () =>
      servers.flatMap(({ name, tools }) =>
        tools.filter(matcher(query)).map(({ definition }) => ({ server: name, definition })),
      ),
    [servers, query],
  );
  const draw = ({ server, definition }: (typeof hits)[number]): VNode => (
    <li class="hit">
      <button class="link mono" onClick={() => go(server, definition.name)}>
        {textOf(definition.name)}
      </button>
      <span class="badge">{textOf(server)}</span>
      <Effect tool={definition} />
      <span class="quiet clipped">{textOf(definition.description.slice(0, 300))}</span>
    </li>
  );
  return (
    <>
      <h1>
        <span role="status">{count(hits.length, "tool")} found</span>
      </h1>
      <section class="card">
        <Paged
          key={query}
          items={hits}
          label="Matching tools"
          empty="No tool's name or description has these words."
          draw={draw}
        />
      </section>
    </>
  );
}

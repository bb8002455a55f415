// One host's part of `doctor`'s report.
import type { Finding } from "@mcp-rollcall/core";
import type { HostExamination, OfferedTool, ServerExamination } from "@mcp-rollcall/project";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ServerView } from "../../protocol.js";
import { Login } from "../connect/login.js";
import { EditButton } from "../edits/edits.js";
import { FindingList } from "../findings/list.js";
import { Bar, count, Paged, Status, textOf, tokensOf } from "../parts.js";
import { pathTo } from "../routes.js";
import { servers } from "../store.js";

const offeredCountOf = (host: HostExamination): number =>
  Object.values(host.servers).reduce((sum, { offered }) => sum + offered.length, 0);

function describeOffer({ status, offered, withheld, isUncertain }: ServerExamination): string {
  if (status !== "connected") return isUncertain ? "here; the host may do better" : "";
  const all = count(offered.length + withheld.length, "tool");
  return withheld.length > 0 ? `${offered.length} of ${all}` : all;
}

function Offer({
  examination: { offered, withheld },
  view,
}: {
  examination: ServerExamination;
  view?: ServerView;
}): VNode {
  const [isOpen, setOpen] = useState(false);
  // A server may show a host tools that it did not list here.
  const listed = new Set(view?.tools.map(({ definition }) => definition.name));
  const draw = ({ name, modelName, tokens }: OfferedTool): VNode => (
    <li>
      <a class="link mono" href={view && listed.has(name) ? pathTo({ server: view.name, item: name }) : undefined}>
        {textOf(modelName ?? name)}
      </a>
      {modelName === null && <span class="quiet">the host's name for it is not known</span>}
      <span class="cost">{count(tokens, "token")}</span>
    </li>
  );
  const unticked = new Set(view?.tools.filter(({ isAllowed }) => !isAllowed).map(({ definition }) => definition.name));
  const drawNames = (reason: string, names: string[]): VNode | null =>
    names.length > 0 ? (
      <p class="quiet">
        {reason}: <code>{textOf(names.join(", "))}</code>
      </p>
    ) : null;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>What the model gets</summary>
      {isOpen && (
        <>
          <Paged items={offered} label="Tools that the model gets" empty="No tool reaches the model." draw={draw} />
          {drawNames(
            "Left out by the config",
            withheld.filter((name) => unticked.has(name)),
          )}
          {drawNames(
            "Not offered",
            withheld.filter((name) => !unticked.has(name)),
          )}
        </>
      )}
    </details>
  );
}

export function Host({ id, host, findings }: { id: string; host: HostExamination; findings: Finding[] }): VNode {
  const rows = Object.entries(host.servers).map(([name, examination]) => {
    const view = servers.value.find((each) => each.host === id && each.nameInConfig === name);
    const isReduced = view !== undefined && examination.withheld.length > 0;
    return { name, examination, view, total: Math.max(examination.tokens, isReduced ? tokensOf(view.tools) : 0) };
  });
  const most = rows.reduce((largest, { total }) => Math.max(largest, total), 0);
  const draw = ({ name, examination, view, total }: (typeof rows)[number]): VNode => {
    const { status, tokens, reason } = examination;
    const own = findings.filter(({ server }) => server === name);
    return (
      <li key={name} class="server">
        {view ? (
          <a class="link" href={pathTo({ server: view.name })}>
            {textOf(name)}
          </a>
        ) : (
          <strong>{textOf(name)}</strong>
        )}
        <Status status={status} />
        <span class="quiet">{describeOffer(examination)}</span>
        {status === "connected" && (
          <span class="cost">
            <Bar total={total} allowed={tokens} most={most} />
            {count(tokens, "token")}
          </span>
        )}
        {reason && own.length === 0 && <p class="quiet whole">{textOf(reason)}</p>}
        {own.length > 0 && (
          <div class="whole">
            <FindingList findings={own.map((finding) => ({ ...finding, server: undefined }))} />
            {own.some(({ isFixable }) => isFixable) && (
              <EditButton label="Fix" edit={{ action: "fix", host: id, name }} />
            )}
          </div>
        )}
        {status === "connected" && <Offer examination={examination} view={view} />}
        {view && <Login server={view} />}
      </li>
    );
  };
  const ofHost = findings.filter(({ server }) => server === undefined || !Object.hasOwn(host.servers, server));
  return (
    <section class="stack" aria-label={host.name}>
      <div>
        <h2>
          {host.name}{" "}
          <span class="quiet">
            {count(offeredCountOf(host), "tool")}, about {count(host.tokens, "token")}
          </span>
        </h2>
        <small class="mono">{textOf(host.files.join(", "))}</small>
      </div>
      {ofHost.length > 0 && (
        <div class="card">
          <FindingList findings={ofHost} />
        </div>
      )}
      <div class="card">
        <Paged items={rows} label={`Servers of ${host.name}`} empty="This host has no servers." draw={draw} />
      </div>
      {host.notKnown.length > 0 && <small>Not known for this host: {host.notKnown.join(", ")}.</small>}
    </section>
  );
}

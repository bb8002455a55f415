import type { VNode } from "preact";
import type { ServerView } from "../protocol.js";
import { act, useTask } from "./api.js";
import { Login } from "./connect/login.js";
import { ServerEdits } from "./edits/edits.js";
import { Findings, findingsOf } from "./findings/findings.js";
import { Inspect } from "./inspect/inspect.js";
import { factsOf } from "./overview/server-row.js";
import { ProblemMessage, Status, textOf } from "./parts.js";
import { navigate, pathTo, type Tab, TABS } from "./routes.js";
import { Tools } from "./tools/tools.js";

export const TAB_LABELS: Record<Tab, string> = {
  tools: "Tools",
  call: "Call",
  resources: "Resources",
  prompts: "Prompts",
  history: "History",
  log: "Log",
  findings: "Findings",
};

interface ServerPageProps {
  server: ServerView;
  tab: Tab;
  item?: string;
}

function TabContent({ server, tab, item }: ServerPageProps): VNode {
  if (server.status === "disabled") return <p class="card empty">This server is switched off, so it is not started.</p>;
  if (tab === "tools") return <Tools server={server} picked={item} />;
  if (tab === "findings") return <Findings server={server.name} />;
  return <Inspect server={server.name} tab={tab} item={item} />;
}

export function ServerPage(props: ServerPageProps): VNode {
  const { server, tab } = props;
  const { name, status, address, report, isTyped } = server;
  const task = useTask<void>();
  const findingCount = findingsOf(name)?.length ?? 0;
  const remove = (): void => task.run(act("removeTypedServer", { server: name }).then(() => navigate(pathTo())));
  return (
    <>
      <div class="line">
        <h1>{textOf(name)}</h1>
        <Status status={status} />
        <span class="quiet grow">{factsOf(server)}</span>
        {isTyped && <button onClick={remove}>Remove</button>}
        <button onClick={() => task.run(act("relist", { server: name }))}>List again</button>
      </div>
      <p class="quiet mono clipped" title={textOf(address)}>
        {textOf(address)}
      </p>
      <ProblemMessage problem={task.problem ?? (status === "failed" ? report?.error : undefined)} />
      <ServerEdits server={server} />
      <Login server={server} />
      <nav class="tabs server-tabs" aria-label="Tabs">
        {TABS.map((each) => (
          <a href={pathTo({ server: name, tab: each })} aria-current={each === tab && "page"}>
            {TAB_LABELS[each]}
            {each === "findings" && findingCount > 0 && ` (${findingCount})`}
          </a>
        ))}
      </nav>
      <TabContent {...props} />
    </>
  );
}

import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PageEvent, ServerView } from "../protocol.js";
import { act, listen, useTask } from "./api.js";
import { Inspect, type Live } from "./inspect.js";
import { type Checked, factsOf, type Go, Overview, Search } from "./overview.js";
import { Findings, Status, textOf, ProblemMessage } from "./parts.js";
import { Tools } from "./tools.js";

const MAX_LOG_LINES = 500;
const TABS = ["Tools", "Inspect", "Findings"] as const;

interface ServerProps {
  server: ServerView;
  tool: string | undefined;
  checked: Checked | undefined;
  inspect: VNode;
}

function Server({ server, tool, checked, inspect }: ServerProps): VNode {
  const { name, status, address, report } = server;
  const [tab, setTab] = useState<(typeof TABS)[number]>("Tools");
  const listing = useTask<void>();
  useEffect(() => setTab("Tools"), [tool]);
  const findings = checked?.findings.filter((finding) => finding.server === name) ?? [];
  const isListed = status === "connected" || server.tools.length > 0;
  return (
    <>
      <div class="line">
        <h1>{textOf(name)}</h1>
        <Status status={status} />
        <span class="quiet grow">{factsOf(server)}</span>
        {status !== "disabled" && (
          <button disabled={status === "pending"} onClick={() => listing.run(act("relist", { server: name }))}>
            List again
          </button>
        )}
      </div>
      <p class="quiet mono clipped" title={address}>
        {textOf(address)}
      </p>
      <ProblemMessage problem={listing.problem ?? (status === "failed" ? report?.error : undefined)} />
      {status === "disabled" ? (
        <p class="card empty">This server is switched off in its config, so it is not started.</p>
      ) : (
        <>
          <p class="tabs">
            {TABS.map((each) => (
              <button aria-pressed={each === tab} onClick={() => setTab(each)}>
                {each}
                {each === "Findings" && findings.length > 0 && ` (${findings.length})`}
              </button>
            ))}
          </p>
          <div class="stack" hidden={tab !== "Tools"}>
            {isListed ? (
              <Tools server={server} first={tool} />
            ) : (
              <p class="card empty">{status === "pending" ? "Listing…" : "No tools could be listed."}</p>
            )}
          </div>
          <div class="stack" hidden={tab !== "Inspect"}>
            {inspect}
          </div>
          {tab === "Findings" && (
            <section class="card">
              <Findings findings={findings} />
            </section>
          )}
        </>
      )}
    </>
  );
}

function App(): VNode {
  const [servers, setServers] = useState<ServerView[]>();
  const [checked, setChecked] = useState<Checked>();
  const [live, setLive] = useState<Live>({ lines: [] });
  const [isGone, setGone] = useState(false);
  const [place, setPlace] = useState<{ server?: string; tool?: string }>({});
  const [query, setQuery] = useState("");
  const go: Go = (server, tool) => {
    setPlace({ server, tool });
    setQuery("");
  };

  function apply(event: PageEvent): void {
    if (event.type === "hello") setServers(event.servers);
    if (event.type === "server")
      setServers((all) => all?.map((each) => (each.name === event.server.name ? event.server : each)));
    if (event.type === "findings") setChecked(event);
    if (event.type === "disconnected") setLive((now) => ({ ...now, ending: event.reason }));
    if (event.type !== "log") return;
    const { line } = event;
    setLive((now) => ({
      ...now,
      lines: [...now.lines.slice(1 - MAX_LOG_LINES), line],
      progress: line.kind === "progress" ? line.text : now.progress,
    }));
  }
  useEffect(
    () =>
      void listen((events) => events.forEach(apply))
        .catch(() => {})
        .then(() => setGone(true)),
    [],
  );

  const current = servers?.find(({ name }) => name === place.server);
  const isSearching = query.trim() !== "";
  return (
    <>
      <header>
        <strong>mcp-rollcall</strong>
        <input
          type="search"
          aria-label="Search all tools"
          placeholder="Search all tools"
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
      </header>
      <nav aria-label="Servers">
        <button aria-current={!current} onClick={() => go()}>
          Overview
        </button>
        {servers?.map(({ name, status, tools }) => (
          <button key={name} aria-current={name === current?.name} onClick={() => go(name)}>
            <span class={`dot ${status}`} role="img" aria-label={status} />
            <span class="clipped grow">{textOf(name)}</span>
            {tools.length > 0 && <span class="quiet">{tools.length}</span>}
          </button>
        ))}
      </nav>
      <main class="stack">
        {isGone && (
          <ProblemMessage
            problem={{
              message: "mcp-rollcall has stopped, so this page is out of date.",
              hint: "Run mcp-rollcall ui again, and open the new address.",
            }}
          />
        )}
        {!servers && !isGone && <h1>Loading…</h1>}
        {servers && isSearching && <Search servers={servers} query={query} go={go} />}
        <div class="stack" hidden={isSearching}>
          {servers && !current && <Overview servers={servers} checked={checked} go={go} />}
          {current && (
            <Server
              key={current.name}
              server={current}
              tool={place.tool}
              checked={checked}
              inspect={<Inspect server={current.name} live={live} setLive={setLive} />}
            />
          )}
        </div>
      </main>
    </>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);

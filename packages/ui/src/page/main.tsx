import { signal } from "@preact/signals";
import { render, type VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Problem } from "../protocol.js";
import { listen, NotAdmitted, redeemCode } from "./api.js";
import { Connect } from "./connect/connect.js";
import { Findings } from "./findings/findings.js";
import { Questions } from "./inspect/questions.js";
import { SearchBox, Sidebar } from "./navigation.js";
import { ConfigNotices } from "./overview/config-notices.js";
import { Overview } from "./overview/overview.js";
import { ProblemMessage, textOf } from "./parts.js";
import { type Route, useRoute } from "./routes.js";
import { ServerPage, TAB_LABELS } from "./server-page.js";
import { applyEvents, hasServerList, servers, setup } from "./store.js";
import { Search } from "./tools/search.js";
import { hasAnyUnsavedTicks } from "./tools/ticks.js";

const RESTART = "Run mcp-rollcall ui again, and open the new address.";
const STOPPED = { message: "mcp-rollcall has stopped, so this page is out of date.", hint: RESTART };
const NOT_ADMITTED = {
  message: "This address works once. It has been used in another browser, or belongs to an earlier run.",
  hint: RESTART,
};
const TITLES = { overview: "Overview", findings: "Findings", connect: "Connect", search: "Search" };

/** Why no more events will come. */
const ending = signal<Problem | undefined>(undefined);

function titleOf(route: Route): string {
  const parts = route.view === "server" ? [route.item, TAB_LABELS[route.tab], route.server] : [TITLES[route.view]];
  return textOf([...parts, "mcp-rollcall"].filter(Boolean).join(" · "));
}

function View({ route }: { route: Route }): VNode {
  switch (route.view) {
    case "overview":
      return servers.value.length === 0 && setup.value.canConnect ? <Connect /> : <Overview />;
    case "connect":
      return <Connect />;
    case "search":
      return <Search query={route.query} />;
    case "findings":
      return (
        <>
          <h1>Findings</h1>
          <Findings />
        </>
      );
    case "server": {
      const server = servers.value.find(({ name }) => name === route.server);
      if (!server) return <h1>There is no server named {textOf(route.server)}</h1>;
      return <ServerPage key={server.name} server={server} tab={route.tab} item={route.item} />;
    }
  }
}

/** Moves the focus to what has opened, unless the user is typing a search or it is still on a control of the view. */
function followWithFocus(main: HTMLElement, route: Route): void {
  if (route.view === "search" && document.activeElement instanceof HTMLInputElement) return;
  const item =
    route.view === "server" && route.item !== undefined ? main.querySelector<HTMLElement>("[data-item-heading]") : null;
  if (main.contains(document.activeElement)) {
    item?.scrollIntoView({ block: "nearest" });
    return;
  }
  const heading = item ?? main.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus();
}

function App(): VNode {
  const route = useRoute();
  const main = useRef<HTMLElement>(null);
  const title = titleOf(route);
  useEffect(() => {
    document.title = title;
    if (main.current) followWithFocus(main.current, route);
  }, [title]);
  return (
    <>
      <header>
        <button class="skip" onClick={() => main.current?.focus()}>
          Skip to the content
        </button>
        <strong>mcp-rollcall</strong>
        <SearchBox route={route} />
      </header>
      <Sidebar route={route} />
      <main ref={main} class="stack" tabIndex={-1}>
        <ProblemMessage problem={ending.value} />
        <ConfigNotices />
        <Questions />
        {hasServerList.value ? <View route={route} /> : !ending.value && <p class="empty">Loading…</p>}
      </main>
    </>
  );
}

async function follow(): Promise<void> {
  await redeemCode();
  ending.value = await listen(applyEvents).then(
    () => STOPPED,
    (error: unknown) => (error instanceof NotAdmitted ? NOT_ADMITTED : STOPPED),
  );
}

addEventListener("beforeunload", (event) => {
  if (!ending.value && hasAnyUnsavedTicks()) event.preventDefault();
});
render(<App />, document.getElementById("app") as HTMLElement);
void follow();

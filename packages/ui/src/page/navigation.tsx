import type { VNode } from "preact";
import { findingsOf } from "./findings/findings.js";
import { textOf } from "./parts.js";
import { CONNECT_PATH, navigate, pathTo, pathToSearch, type Route } from "./routes.js";
import { servers, setup } from "./store.js";
import { hasUnsavedTicks } from "./tools/ticks.js";

/** A search takes one step in the browser's history, however many keys were pressed. */
export function SearchBox({ route }: { route: Route }): VNode {
  const isSearching = route.view === "search";
  return (
    <input
      type="search"
      aria-label="Search all tools"
      placeholder="Search all tools"
      value={isSearching ? route.query : ""}
      onInput={({ currentTarget }) => navigate(pathToSearch(currentTarget.value), { replace: isSearching })}
    />
  );
}

export function Sidebar({ route }: { route: Route }): VNode {
  const current = route.view === "server" ? route.server : undefined;
  return (
    <nav class="sidebar" aria-label="Servers">
      <a href={pathTo()} aria-current={route.view === "overview" && "page"}>
        Overview
      </a>
      <a href={pathTo({ tab: "findings" })} aria-current={route.view === "findings" && "page"}>
        <span class="grow">All findings</span>
        <span class="quiet">{findingsOf()?.length || ""}</span>
      </a>
      {setup.value.canConnect && (
        <a href={CONNECT_PATH} aria-current={route.view === "connect" && "page"}>
          Add a server
        </a>
      )}
      {servers.value.map((server) => (
        <a key={server.name} href={pathTo({ server: server.name })} aria-current={server.name === current && "page"}>
          <span class={`dot ${server.status}`} role="img" aria-label={server.status} />
          <span class="clipped grow">{textOf(server.name)}</span>
          {hasUnsavedTicks(server) && <span class="badge warning">edited</span>}
          {server.tools.length > 0 && <span class="quiet">{server.tools.length}</span>}
        </a>
      ))}
    </nav>
  );
}

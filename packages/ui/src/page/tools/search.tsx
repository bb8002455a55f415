import type { VNode } from "preact";
import { count, Effect, matcher, Paged, textOf } from "../parts.js";
import { pathTo } from "../routes.js";
import { servers } from "../store.js";

export function Search({ query }: { query: string }): VNode {
  const matches = matcher(query);
  const hits = servers.value.flatMap(({ name, tools }) =>
    tools.filter(matches).map(({ definition }) => ({ server: name, definition })),
  );
  const pending = servers.value.filter(({ status }) => status === "pending");
  const draw = ({ server, definition }: (typeof hits)[number]): VNode => (
    <li class="hit">
      <a class="link mono" href={pathTo({ server, item: definition.name })}>
        {textOf(definition.name)}
      </a>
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
      {pending.length > 0 && <p class="quiet">Still waiting for {count(pending.length, "server")}.</p>}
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

import { effectOf } from "@mcp-rollcall/core/internal";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Actions, ServerView, ToolView } from "../protocol.js";
import { act, useTask } from "./api.js";
import { Bar, count, Dialog, Effect, Filter, matcher, Paged, textOf, tokensOf, ProblemMessage } from "./parts.js";
import { ToolDetails } from "./tool.js";

type Plan = ReturnType<Actions["plan"]>;

function Review({ file, plan, onClose }: { file: string; plan: Plan; onClose: (isSaved: boolean) => void }): VNode {
  const saving = useTask<void>();
  return (
    <Dialog title="The change to the file" onClose={() => onClose(false)}>
      <p class="quiet mono">{file}</p>
      <pre tabIndex={0} role="group" aria-label="Changed lines">
        {plan.advice ?? (plan.lines.length === 0 && "The file already says this.")}
        {plan.lines.map(({ sign, line, text }) => (
          <div class={sign === "+" ? "added" : "removed"}>{textOf(`${String(line).padStart(4)} ${sign} ${text}`)}</div>
        ))}
      </pre>
      {plan.note && <p>{plan.note}</p>}
      <ProblemMessage problem={saving.problem} />
      <p class="line end">
        <button onClick={() => onClose(false)}>Close</button>
        {plan.lines.length > 0 && (
          <button
            class="primary"
            disabled={saving.isBusy}
            onClick={() => saving.run(act("save", { id: plan.id }).then(() => onClose(true)))}
          >
            Save
          </button>
        )}
      </p>
    </Dialog>
  );
}

/** A server's tools, with its allowlist as ticks. */
export function Tools({
  server: { name, file, tools },
  first,
}: {
  server: ServerView;
  first: string | undefined;
}): VNode {
  const namesOf = (keep: (tool: ToolView) => boolean): Set<string> =>
    new Set(tools.filter(keep).map(({ definition }) => definition.name));
  const saved = useMemo(() => namesOf(({ isAllowed }) => isAllowed), [tools]);
  const [draft, setDraft] = useState<Set<string>>();
  const [isSaved, setSaved] = useState(false);
  const [query, setQuery] = useState("");
  const [picked, setPicked] = useState(first);
  const review = useTask<Plan>();
  useEffect(() => setPicked(first), [first]);
  const ticks = draft ?? saved;
  const ticked = tools.filter(({ definition }) => ticks.has(definition.name));
  const shown = useMemo(() => tools.filter(matcher(query)), [tools, query]);
  const current = tools.find(({ definition }) => definition.name === picked) ?? tools[0];
  const most = tools.reduce((largest, { tokens }) => Math.max(largest, tokens), 0);
  const choose = (names: Set<string>): void => {
    setDraft(names);
    setSaved(false);
  };
  const toggle = (tool: string): void =>
    choose(namesOf(({ definition }) => (definition.name === tool) !== ticks.has(definition.name)));

  if (!current) return <p class="card empty">This server has no tools.</p>;
  const draw = (tool: ToolView): VNode => {
    const { definition, tokens } = tool;
    const isTicked = ticks.has(definition.name);
    return (
      <li class={tool === current ? "tool current" : "tool"}>
        <input
          type="checkbox"
          aria-label={`Allow ${definition.name}`}
          checked={isTicked}
          onChange={() => toggle(definition.name)}
        />
        <button class="link mono clipped" aria-current={tool === current} onClick={() => setPicked(definition.name)}>
          {textOf(definition.name)}
        </button>
        <Effect tool={definition} />
        <span class="cost">
          <Bar total={tokens} allowed={isTicked ? tokens : 0} most={most} />
          {tokens.toLocaleString("en")}
        </span>
      </li>
    );
  };
  return (
    <>
      <div class="card padded line">
        <p role="status" class="grow">
          <strong>
            {ticked.length.toLocaleString("en")} of {count(tools.length, "tool")}
          </strong>{" "}
          · {tokensOf(ticked).toLocaleString("en")} of {count(tokensOf(tools), "token")}
          {isSaved && <span class="badge connected">saved</span>}
        </p>
        <button onClick={() => choose(namesOf(() => true))}>All</button>
        <button onClick={() => choose(new Set())}>None</button>
        <button onClick={() => choose(namesOf(({ definition }) => effectOf(definition) === "read-only"))}>
          Read-only
        </button>
        {file && (
          <button
            class="primary"
            disabled={!draft}
            onClick={() =>
              review.run(act("plan", { server: name, allowed: ticked.map(({ definition }) => definition.name) }))
            }
          >
            Review change
          </button>
        )}
      </div>
      <ProblemMessage problem={review.problem} />
      {file && review.value && (
        <Review
          file={file}
          plan={review.value}
          onClose={(isDone) => {
            review.reset();
            if (!isDone) return;
            setDraft(undefined);
            setSaved(true);
          }}
        />
      )}
      <div class="split">
        <section class="card scrolls" aria-label="Allowlist">
          <Filter label="Filter this server's tools" query={query} onChange={setQuery} />
          <Paged key={query} items={shown} label="Tools" empty="No tool matches." draw={draw} />
        </section>
        <ToolDetails key={current.definition.name} tool={current.definition} />
      </div>
    </>
  );
}

import { schemaOfPrompt } from "@mcp-rollcall/core/internal";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Catalogue, LogLine } from "../protocol.js";
import { act, useTask } from "./api.js";
import { CallForm, type FormProps, ReadForm } from "./forms.js";
import { Filter, Paged, textOf, ProblemMessage } from "./parts.js";

export interface Live {
  lines: LogLine[];
  progress?: string;
  /** Why the server left, if it did. */
  ending?: string;
}

type Kind = "Tools" | "Resources" | "Prompts";
interface Item {
  label: string;
  draw: (props: FormProps) => VNode;
}

const MARKS = { send: "→", receive: "←", http: "http", output: "stderr", log: "log", progress: "progress" };

function itemsOf(kind: Kind, { tools, resources, templates, prompts, isHttpPost }: Catalogue): Item[] {
  if (kind === "Resources") {
    return [...resources, ...templates].map((item) => ({
      label: textOf(item.uri ?? item.uriTemplate),
      draw: (props) => <ReadForm item={item} {...props} />,
    }));
  }
  const definitions =
    kind === "Tools"
      ? tools
      : prompts.map((prompt) => ({
          name: prompt.name,
          description: textOf(prompt.description),
          inputSchema: schemaOfPrompt(prompt),
        }));
  return definitions.map((tool) => ({
    label: textOf(tool.name),
    draw: (props) => <CallForm tool={tool} isPrompt={kind === "Prompts"} hasCurl={isHttpPost} {...props} />,
  }));
}

function Explorer({ catalogue, ...props }: FormProps & { catalogue: Catalogue }): VNode {
  const [kind, setKind] = useState<Kind>("Tools");
  const [query, setQuery] = useState("");
  const [picked, setPicked] = useState<string>();
  const items = itemsOf(kind, catalogue);
  const current = items.find(({ label }) => label === picked) ?? items[0];
  const draw = (item: Item): VNode => (
    <li class={item === current ? "current" : ""}>
      <button
        class="link mono clipped"
        title={item.label}
        aria-current={item === current}
        onClick={() => setPicked(item.label)}
      >
        {item.label}
      </button>
    </li>
  );
  return (
    <div class="split">
      <section class="card scrolls" aria-label="What the server offers">
        <p class="tabs">
          {(["Tools", "Resources", "Prompts"] as const).map((each) => (
            <button
              aria-pressed={each === kind}
              onClick={() => {
                setKind(each);
                setQuery("");
              }}
            >
              {each}
            </button>
          ))}
        </p>
        <Filter label="Filter by name" query={query} onChange={setQuery} />
        <Paged
          items={items.filter(({ label }) => label.toLowerCase().includes(query.toLowerCase()))}
          label={kind}
          empty={`No ${kind.toLowerCase()}.`}
          draw={draw}
        />
      </section>
      {current && (
        <section key={kind + current.label} class="card padded stack" aria-label="Request">
          {current.draw(props)}
        </section>
      )}
    </div>
  );
}

function Log({ lines }: Pick<Live, "lines">): VNode {
  const box = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  useLayoutEffect(() => {
    if (isFollowing.current) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [lines]);
  const onScroll = ({
    currentTarget: { scrollHeight, scrollTop, clientHeight },
  }: {
    currentTarget: HTMLElement;
  }): void => {
    isFollowing.current = scrollHeight - scrollTop - clientHeight < 40;
  };
  return (
    <div ref={box} class="card log mono" tabIndex={0} role="group" aria-label="Messages" onScroll={onScroll}>
      {lines.map(({ kind, text }) => (
        <p class={kind}>
          <span>{MARKS[kind]}</span>
          <span>{textOf(text)}</span>
        </p>
      ))}
    </div>
  );
}

export function Inspect({
  server,
  live,
  setLive,
}: {
  server: string;
  live: Live;
  setLive: (change: (live: Live) => Live) => void;
}): VNode {
  const connection = useTask<Catalogue>();
  const ping = useTask<{ method: string; ms: number }>();
  const catalogue = live.ending ? undefined : connection.value;
  const connect = (): void => {
    setLive(() => ({ lines: [] }));
    connection.run(act("connect", { server }));
  };
  const disconnect = (): void => {
    connection.reset();
    ping.reset();
    act("disconnect", {}).catch(() => {});
  };
  useEffect(() => {
    setLive(() => ({ lines: [] }));
    return disconnect;
  }, []);
  const { serverInfo, protocolVersion, instructions } = catalogue?.info ?? {};
  const unconnectedState = connection.isBusy ? "Connecting…" : "Connect to call tools, read resources and get prompts.";
  const state = catalogue
    ? `Connected to ${[serverInfo?.name, serverInfo?.version].join(" ")} · ${protocolVersion}`
    : unconnectedState;

  return (
    <>
      <div class="card padded line">
        <p role="status" class="grow">
          {textOf(state)}{" "}
          {ping.value && (
            <span class="badge connected">
              {ping.value.method} in {ping.value.ms} ms
            </span>
          )}
        </p>
        {catalogue && <button onClick={() => ping.run(act("ping", {}))}>Ping</button>}
        {catalogue || connection.isBusy ? (
          <button onClick={disconnect}>Disconnect</button>
        ) : (
          <button class="primary" onClick={connect}>
            Connect
          </button>
        )}
      </div>
      <ProblemMessage
        problem={connection.problem ?? ping.problem ?? (live.ending ? { message: live.ending } : undefined)}
      />
      {catalogue?.problems.map((message) => (
        <ProblemMessage problem={{ message }} />
      ))}
      {instructions && (
        <details class="card padded">
          <summary>Instructions</summary>
          <p class="prose">{textOf(instructions)}</p>
        </details>
      )}
      {catalogue && (
        <Explorer
          catalogue={catalogue}
          progress={live.progress}
          onStart={() => setLive((now) => ({ ...now, progress: undefined }))}
        />
      )}
      {live.lines.length > 0 && (
        <>
          <h2>Messages</h2>
          <Log lines={live.lines} />
        </>
      )}
    </>
  );
}

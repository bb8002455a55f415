import { useState } from "preact/hooks";
import type { Actions, PageEvent, Problem } from "../protocol.js";

const headers = { "x-token": new URLSearchParams(location.search).get("token") ?? "", "x-page": "" };

/** Resolves when the server has gone. */
export async function listen(onEvents: (events: PageEvent[]) => void): Promise<void> {
  const { body } = await fetch("/events", { headers });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
    const lines = next.value.split("\n");
    lines[0] = rest + (lines[0] ?? "");
    rest = lines.pop() ?? "";
    const events = lines.map((line) => JSON.parse(line) as PageEvent);
    for (const event of events) if (event.type === "hello") headers["x-page"] = event.page;
    onEvents(events);
  }
}

export async function act<Name extends keyof Actions>(
  name: Name,
  input: Parameters<Actions[Name]>[0],
): Promise<ReturnType<Actions[Name]>> {
  const response = await fetch(`/${name}`, { method: "POST", headers, body: JSON.stringify(input) });
  const { result, problem } = (await response.json()) as { result: ReturnType<Actions[Name]>; problem?: Problem };
  if (problem) throw Object.assign(new Error(problem.message), problem);
  return result;
}

export interface Task<Value> {
  isBusy?: boolean;
  value?: Value;
  problem?: Problem;
  run: (work: Promise<Value>) => void;
  reset: () => void;
}

/** The state of one action at a time. The outcome of an earlier one is dropped. */
export function useTask<Value>(): Task<Value> {
  const [state, setState] = useState<{ work?: Promise<Value>; value?: Value; problem?: Problem }>({});
  const run = (work: Promise<Value>): void => {
    const settle = (outcome: typeof state): void => setState((now) => (now.work === work ? outcome : now));
    setState({ work });
    work.then(
      (value) => settle({ value }),
      (problem: Problem) => settle({ problem }),
    );
  };
  return { ...state, isBusy: state.work !== undefined, run, reset: () => setState({}) };
}

// Uses the page's server as the page does, without a browser.
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { vi } from "vitest";

export async function clientOf(url) {
  const { origin, searchParams } = new URL(url);
  const post = async (path, input, headers = {}) =>
    (await fetch(origin + path, { method: "POST", headers, body: JSON.stringify(input) })).json();
  const headers = { "x-token": (await post("/session", { code: searchParams.get("code") })).result };
  const ask = (name, input = {}) => post(`/actions/${name}`, input, headers);

  /** Opens a stream, as a load of the page does. */
  async function load() {
    const events = [];
    const leaving = new AbortController();
    const { body } = await fetch(`${origin}/events`, { headers, signal: leaving.signal });
    createInterface({ input: Readable.fromWeb(body) })
      .on("line", (line) => events.push(JSON.parse(line)))
      .on("error", () => {});
    /** Waits until the latest news of a type, or of one server or call, fits. */
    const until = (type, fits, key?) => {
      const latest = () =>
        events
          .flatMap((event) => (type === "server" && event.servers) || (event.type === type ? [event[type]] : []))
          .findLast((each) => key === undefined || [each.id, each.name, each.server].includes(key));
      return vi.waitUntil(() => latest() && fits(latest()) && latest(), { timeout: 20_000, interval: 10 });
    };
    return { events, until, leave: () => leaving.abort() };
  }

  async function act(name, input?) {
    const { result, problem } = await ask(name, input);
    if (problem) throw new Error(problem.message);
    return result;
  }
  return { origin, headers, act, load, ...(await load()) };
}

export const state = (wanted) => (view) => (view.state ?? view.status) === wanted;

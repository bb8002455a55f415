import type { LoginView, PageEvent } from "../protocol.js";
import type { Hub } from "./hub.js";
import { notOffered, problemOf } from "./problem.js";
import type { Servers } from "./servers.js";

/** Logins that were started from the page. */
export class Logins {
  readonly #hub: Hub;
  readonly #servers: Servers;
  readonly #views = new Map<string, LoginView>();

  constructor(hub: Hub, servers: Servers) {
    this.#hub = hub;
    this.#servers = servers;
  }

  snapshot(): PageEvent[] {
    return [...this.#views.values()].map((login) => ({ type: "login", login }));
  }

  start(server: string): void {
    const { backend, signal } = this.#hub;
    this.#servers.get(server);
    if (!backend.login) throw notOffered("logins");
    if (this.#views.get(server)?.state === "waiting") return;
    this.#show({ server, state: "waiting" });
    const onAuthorize = (url: string): void => {
      // The page makes a link of it.
      if (!/^https?:\/\//i.test(url)) throw new Error("The address of the login is not http or https");
      this.#show({ server, state: "waiting", url });
    };
    const onDone = (): void => {
      this.#show({ server, state: "done" });
      this.#servers.list([server]);
    };
    const onFailed = (error: unknown): void => this.#show({ server, state: "failed", problem: problemOf(error) });
    this.#hub.track(backend.login(server, { signal, onAuthorize }).then(onDone, onFailed));
  }

  #show(login: LoginView): void {
    this.#views.set(login.server, login);
    this.#hub.send({ type: "login", login });
  }
}

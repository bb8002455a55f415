import type { VNode } from "preact";
import type { ServerView } from "../../protocol.js";
import { act, useTask } from "../api.js";
import { ProblemMessage } from "../parts.js";
import { logins } from "../store.js";

/** Shows for a server that asks for a login. The user opens the address, because a browser blocks a late pop-up. */
export function Login({ server: { name, report } }: { server: ServerView }): VNode | null {
  const starting = useTask<void>();
  const login = logins.value[name];
  if (login?.state === "waiting") {
    return (
      <p class="notice whole" role="status">
        Waiting for the login.{" "}
        {login.url && /^https?:\/\//i.test(login.url) && (
          <a href={login.url} target="_blank" rel="noreferrer">
            Open the login page at {new URL(login.url).host}
          </a>
        )}
      </p>
    );
  }
  if (report?.error?.code !== "auth-required") return null;
  return (
    <div class="stack whole">
      <ProblemMessage problem={starting.problem ?? login?.problem} />
      <p>
        <button class="primary" onClick={() => starting.run(act("login", { server: name }))}>
          Log in
        </button>
      </p>
    </div>
  );
}

import type { VNode } from "preact";
import type { FindingView } from "../../protocol.js";
import { count, textOf } from "../parts.js";
import { checked, servers } from "../store.js";
import { FindingList } from "./list.js";

/** What `check` found, for one server or for all. Undefined while there is no verdict. */
export function findingsOf(server?: string): FindingView[] | undefined {
  const verdict = checked.value;
  if (verdict.state === "pending" || servers.value.some(({ status }) => status === "pending")) return undefined;
  return verdict.findings.filter((finding) => server === undefined || finding.server === server);
}

/** Gives an all-clear only for servers that were checked. */
export function Findings({ server }: { server?: string }): VNode {
  const verdict = checked.value;
  const findings = findingsOf(server);
  if (verdict.state === "pending" || !findings) {
    return (
      <p class="card empty" role="status">
        No verdict yet: waiting for every server…
      </p>
    );
  }
  const concerned = servers.value.filter(({ name }) => server === undefined || name === server);
  const unchecked = concerned.filter(({ name, status }) => status === "failed" || verdict.unchecked.includes(name));
  const passed = concerned.filter((each) => each.status === "connected" && !unchecked.includes(each));
  return (
    <>
      {unchecked.length > 0 && (
        <p class="notice">
          No verdict on {textOf(unchecked.map(({ name }) => name).join(", "))}, whose tools could not be listed.
        </p>
      )}
      {findings.length > 0 && (
        <section class="card">
          <FindingList findings={findings} />
        </section>
      )}
      {findings.length === 0 && passed.length > 0 && (
        <p class="card empty">No findings in the {count(passed.length, "server")} checked.</p>
      )}
      <p class="quiet">
        {passed.length === 0 && "No server was checked."}
        {passed.length > 0 &&
          (verdict.isLocked ? "Compared with the lockfile." : "There is no lockfile, so drift is not checked.")}
      </p>
    </>
  );
}

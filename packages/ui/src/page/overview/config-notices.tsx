import type { VNode } from "preact";
import { act, useTask } from "../api.js";
import { ProblemMessage, textOf } from "../parts.js";
import { setup } from "../store.js";

/** Configs that have changed on disk, or cannot be used. It shows on every view. */
export function ConfigNotices(): VNode {
  const reloading = useTask<void>();
  const { changedFiles, problems } = setup.value;
  return (
    <>
      {changedFiles.length > 0 && (
        <>
          <p class="notice line" role="status">
            <span class="grow">
              Changed on disk: <code>{textOf(changedFiles.join(", "))}</code>. Reloading starts the servers that it
              names now.
            </span>
            <button class="primary" onClick={() => reloading.run(act("relist", {}))}>
              Reload
            </button>
          </p>
          <ProblemMessage problem={reloading.problem} />
        </>
      )}
      {problems.map((problem) => (
        <ProblemMessage problem={problem} />
      ))}
    </>
  );
}

import type { VNode } from "preact";
import type { PlanView } from "../../protocol.js";
import { act, useTask } from "../api.js";
import { Code, Dialog, ProblemMessage, textOf } from "../parts.js";

export function Review({
  plan,
  onSaved,
  onClose,
}: {
  plan: PlanView;
  onSaved: () => void;
  onClose: () => void;
}): VNode {
  const saving = useTask<void>();
  const changes = plan.changes.filter(({ lines }) => lines.length > 0);
  const save = (): void => saving.run(act("save", { id: plan.id }).then(onSaved).then(onClose));
  return (
    <Dialog title="The change to the config" onClose={onClose}>
      {changes.map(({ file, lines }) => (
        <>
          <p class="quiet mono">{textOf(file)}</p>
          <pre tabIndex={0} role="group" aria-label="Changed lines">
            {lines.map(({ sign, line, text }) => (
              <div class={sign === "+" ? "added" : "removed"}>
                {textOf(`${String(line).padStart(4)} ${sign} ${text}`)}
              </div>
            ))}
          </pre>
        </>
      ))}
      {plan.advice && <Code label="What to do">{plan.advice}</Code>}
      {!plan.advice && changes.length === 0 && <p>The config already says this.</p>}
      {plan.note && <p>{textOf(plan.note)}</p>}
      <ProblemMessage problem={saving.problem} />
      <p class="line end">
        <button onClick={onClose}>Close</button>
        {changes.length > 0 && (
          <button class="primary" disabled={saving.isBusy} onClick={save}>
            Save
          </button>
        )}
      </p>
    </Dialog>
  );
}

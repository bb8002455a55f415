// Controls that change a config. Each shows the change first.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PageEdit, PlanView, ServerView, TypedServer } from "../../protocol.js";
import { act, useTask } from "../api.js";
import { ProblemMessage } from "../parts.js";
import { setup } from "../store.js";
import { Review } from "../tools/review.js";

interface EditButtonProps {
  label: string;
  edit: PageEdit;
  disabled?: boolean;
  onSaved?: () => void;
}

export function EditButton({ label, edit, disabled, onSaved = () => {} }: EditButtonProps): VNode {
  const planning = useTask<PlanView>();
  const plan = (): void => planning.run(act("planEdit", edit));
  return (
    <>
      <button type="button" disabled={disabled} aria-busy={planning.isBusy} onClick={plan}>
        {label}
      </button>
      <ProblemMessage problem={planning.problem} />
      {planning.value && <Review plan={planning.value} onSaved={onSaved} onClose={planning.reset} />}
    </>
  );
}

function HostChoice({ label, onChange }: { label: string; onChange: (host: string) => void }): VNode {
  return (
    <select aria-label={label} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      <option value="">{label}…</option>
      {setup.value.hosts?.map(({ id, name }) => (
        <option value={id}>{name}</option>
      ))}
    </select>
  );
}

export function ServerEdits({ server: { name: server, status, file } }: { server: ServerView }): VNode | null {
  const [to, setTo] = useState("");
  if (!setup.value.hosts || file === undefined) return null;
  const isOff = status === "disabled";
  return (
    <div class="line">
      <EditButton label={isOff ? "Switch on" : "Switch off"} edit={{ action: isOff ? "enable" : "disable", server }} />
      <HostChoice label="Host to copy to" onChange={setTo} />
      <EditButton label="Copy" edit={{ action: "copy", server, to }} disabled={to === ""} />
    </div>
  );
}

export function AddToHost({ typed, onSaved }: { typed: TypedServer; onSaved: () => void }): VNode | null {
  const [name, setName] = useState("");
  const [to, setTo] = useState("");
  if (!setup.value.hosts) return null;
  return (
    <section class="card padded stack connect" aria-label="Add it to a host">
      <h2>Or add it to a host</h2>
      <label class="field">
        Name of the server
        <input value={name} onInput={({ currentTarget }) => setName(currentTarget.value)} />
      </label>
      <div class="line">
        <HostChoice label="Host to add to" onChange={setTo} />
        <EditButton label="Add" edit={{ action: "add", name, to, typed }} disabled={!name || !to} onSaved={onSaved} />
      </div>
    </section>
  );
}

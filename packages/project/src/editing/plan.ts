import {
  editsToRemove,
  editsToSwitch,
  editsToUnwrap,
  type LocatedServer,
  planEdits,
  type ServerEdits,
} from "@mcp-rollcall/config";
import type { ProjectOptions } from "../opening/open.js";
import { contextOf } from "../options.js";
import { planAdd } from "./add.js";
import { planCopy } from "./copy.js";
import { locateServer } from "./locate.js";
import { planPin } from "./pin.js";
import type { ServerEdit, ServerEditPlan } from "./server-edit.js";
import { planWrap } from "./wrap.js";

function planOf(edit: ServerEdit, options: ProjectOptions): ServerEditPlan | Promise<ServerEditPlan> {
  const context = contextOf(options);
  const server = (): LocatedServer => locateServer(edit, options);
  const planned = ({ edits, store, ...rest }: ServerEdits): ServerEditPlan => {
    const plan = planEdits(edits, { ...context, ...rest });
    for (const change of plan.changes) if (change.file === store) change.lines = [];
    return plan;
  };
  switch (edit.action) {
    case "add":
      return planAdd(edit, options);
    case "remove":
      return planned(editsToRemove(server(), context));
    case "enable":
    case "disable":
      return planned(editsToSwitch(server(), edit.action === "enable", context));
    case "copy":
      return planCopy(edit, options);
    case "pin":
      return planPin(edit, options);
    case "wrap":
      return planWrap(server(), edit, options);
    case "unwrap":
      return planned(editsToUnwrap(server(), context));
  }
}

/** Works out a change to a server in its host's own keys. It writes nothing: `applyEdits` does. */
export async function planServerEdit(edit: ServerEdit, options: ProjectOptions = {}): Promise<ServerEditPlan> {
  const plan = await planOf(edit, options);
  // No host is known for certain to take up every change while it runs.
  if (plan.changes.length > 0) plan.restart = "If the host is running, restart it to be sure that it takes this up.";
  return plan;
}

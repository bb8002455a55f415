import type { RuleId } from "@mcp-rollcall/audit";
import type { Finding, Inventory, ServerFailure } from "@mcp-rollcall/core";

const OUTPUT_LINES_SHOWN = 8;

/** A saved listing may lack any part of a failure. */
export function describeFailure(failure: Partial<ServerFailure> = {}): string {
  const { message = "The server failed", code = "no cause given", output } = failure;
  const lastLines = String(output).split("\n").slice(-OUTPUT_LINES_SHOWN).join("\n");
  return `${message} (${code}).${output ? ` Its last output:\n${lastLines}` : ""}`;
}

export function failuresOf({ status, servers }: Inventory): Finding<RuleId>[] {
  const failed = Object.keys(status).filter((server) => status[server] === "failed");
  return failed.map((server) => {
    const error = servers[server]?.error;
    const message = describeFailure(error ?? undefined);
    return {
      rule: "server-failed",
      severity: "error",
      message,
      server,
      ...(error?.hint && { hint: String(error.hint) }),
    };
  });
}

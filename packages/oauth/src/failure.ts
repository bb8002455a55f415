import { isRollcallError, RollcallError } from "@mcp-rollcall/core";
import { clip, isRecord, messageOf } from "@mcp-rollcall/core/internal";

export const authError = (message: string, hint?: string): RollcallError =>
  new RollcallError("auth-required", message, { hint });

export const oauthCodeOf = (error: unknown): string | undefined =>
  isRecord(error) && typeof error.errorCode === "string" ? error.errorCode : undefined;

/** Names the step that failed. A raw body is left out, since it may hold a token. */
export async function runStep<Value>(what: string, work: Promise<Value>): Promise<Value> {
  try {
    return await work;
  } catch (error) {
    if (isRollcallError(error))
      throw new RollcallError(error.code, `${what} failed: ${error.message}`, { hint: error.hint });
    const isMalformed = error instanceof SyntaxError || (isRecord(error) && Array.isArray(error.issues));
    const text = isMalformed
      ? "the answer is not what OAuth prescribes"
      : messageOf(error).replace(/Invalid OAuth error response.*/s, "no OAuth error");
    const code = oauthCodeOf(error);
    if (code === "server_error" || code === "temporarily_unavailable") {
      throw new RollcallError("http-error", `${what} failed: ${clip(text, 300)}`, {
        hint: "The authorization server is in trouble. Try again later.",
      });
    }
    throw Object.assign(authError(`${what} failed: ${clip(text, 300)}${code && code !== text ? ` (${code})` : ""}`), {
      errorCode: code,
    });
  }
}

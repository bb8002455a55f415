// An entry of its own, so that the bundled command shares this large vocabulary and carries no copy. It is not public.
import { countTokens as count } from "gpt-tokenizer/encoding/o200k_base";

export function countTokens(text: string, options?: { disallowedSpecial?: Set<string> }): number {
  return count(text, options);
}

import type { Dialect } from "./dialect.js";
import { generic } from "./generic.js";

export const DIALECTS: readonly Dialect[] = [generic];

export function dialectOf(id: string | undefined): Dialect | undefined {
  return DIALECTS.find((dialect) => dialect.id === id);
}

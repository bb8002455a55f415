// Written by scripts/sync-version.mjs.
export const VERSION: string = "0.0.0";

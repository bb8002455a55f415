#!/usr/bin/env node
import module from "node:module";

// Node 22 and later can keep compiled code between runs. It covers only the modules that are imported after this call.
(module as { enableCompileCache?: () => void }).enableCompileCache?.();

const { main } = await import("./command-line/main.js");
await main(process.argv.slice(2));

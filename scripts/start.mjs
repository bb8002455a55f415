// `npm start` lists the example config; `npm start -- ARGS` runs any command, in the folder where it was typed.
if (process.argv.length === 2) process.argv.push("list", "examples/mcp.json");
else process.chdir(process.env.INIT_CWD ?? ".");

await import("../packages/cli/dist/bin.cjs");

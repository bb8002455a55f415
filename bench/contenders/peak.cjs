// Preloaded into every contender, it notes the process's peak memory in kilobytes.
const { writeFileSync } = process.getBuiltinModule("node:fs");
process.on("exit", () => writeFileSync(process.env.PEAK_FILE, String(process.resourceUsage().maxRSS)));

import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,examples}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    onConsoleLog: (text) => !text.includes("oidc-provider WARNING"),
    reporters: ["default", "./test/support/count-reporter.js"],
  },
});

/* eslint-disable @typescript-eslint/no-require-imports */
// Each parser is loaded by the first file that needs it. Reading a config is synchronous, so `import()` will not do.
// This file is CommonJS because a plain `require` is the only lazy, synchronous load that bundlers can follow.
exports.loadDotenv = () => require("dotenv");
exports.loadJsonc = () => require("./jsonc-parser.cjs");
exports.loadToml = () => require("smol-toml");
exports.loadTomlSyntax = () => require("toml-eslint-parser");
exports.loadYaml = () => require("yaml");

/* eslint-disable @typescript-eslint/no-require-imports */
// The build folds jsonc-parser into this file. Its published main file is UMD, which breaks inside a user's bundle.
module.exports = require("jsonc-parser");

/* eslint-disable @typescript-eslint/no-require-imports */
// The build folds the library in, without its signal handlers. See STAND_INS in scripts/bundle.mjs.
module.exports = require("proper-lockfile");

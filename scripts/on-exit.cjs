// Stands in for signal-exit in a bundle: it runs the callback when the process exits, and handles no signal.
module.exports = (callback) => process.once("exit", callback);

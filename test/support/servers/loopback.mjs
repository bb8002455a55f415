// Preloaded into a server, it moves its listener to a free loopback port, and prints that port.
import { Server } from "node:net";

const { listen } = Server.prototype;
Server.prototype.listen = function (...args) {
  this.once("listening", () => console.log(`PORT=${this.address().port}`));
  return listen.call(this, 0, "127.0.0.1", ...args.filter((each) => typeof each === "function"));
};

export { checkTransport, type ContractCase, type Harness, type SetUp, transportContract } from "./testing/contract.js";
export { memoryTransport, type ScriptOptions, type ServerEnd, ScriptedServer, type Wire } from "./testing/server.js";

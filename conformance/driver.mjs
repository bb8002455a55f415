// The client that the conformance suite runs: it connects, and uses what the server offers, through the public API alone.
import { connect } from "../packages/cli/dist/index.js";

const { MCP_CONFORMANCE_CONTEXT = "{}", MCP_CONFORMANCE_PROTOCOL_VERSION: protocol } = process.env;
const { client_id: clientId, client_secret: clientSecret, toolCalls } = JSON.parse(MCP_CONFORMANCE_CONTEXT);

const session = await connect(process.argv.at(-1), {
  protocol,
  onElicit: () => ({ action: "accept" }),
  oauth: {
    clientId,
    clientSecret,
    clientMetadataUrl: "https://conformance-test.local/client-metadata.json",
    // The suite's authorization servers consent at once, so following the redirect stands in for a person.
    onAuthorize: async (url) => void (await fetch(url)),
  },
});

const SAMPLES = { string: "text", number: 2, integer: 2, boolean: true };
const sampleFor = ({ properties = {} }) =>
  Object.fromEntries(Object.entries(properties).map(([name, { type }]) => [name, SAMPLES[type]]));
const attempt = (request) => request.catch((error) => console.error(error.message));

try {
  const tools = await session.listTools();
  const calls = toolCalls ?? tools.map(({ name, inputSchema }) => ({ name, arguments: sampleFor(inputSchema) }));
  for (const call of calls) await attempt(session.callTool(call.name, call.arguments));
  for (const { uri } of (await attempt(session.listResources())) ?? []) await attempt(session.readResource(uri));
  for (const { name } of (await attempt(session.listPrompts())) ?? []) await attempt(session.getPrompt(name));
} finally {
  await session.close();
}

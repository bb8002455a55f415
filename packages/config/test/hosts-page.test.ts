import { join } from "node:path";
import { format } from "prettier";
import { expect, test } from "vitest";
import { ROOT } from "../../../test/support/run.js";
import { HOSTS, HOSTS_WITH_FACTS, isAgentHost, knowledgeOf, nameOfHost } from "../src/index.js";

const cell = (text) => text.replaceAll("|", "\\|");

function sectionOf(host) {
  const { checkedAgainst, sources, topics } = knowledgeOf(host);
  const known = topics.flatMap(({ topic, claims }) =>
    claims.map(([text, evidence], index) => `| ${index === 0 ? topic : ""} | ${cell(text)} | ${evidence} |`),
  );
  const gaps = topics.filter(({ claims }) => claims.length === 0).map(({ topic }) => topic);
  return [
    `## ${nameOfHost(host)}`,
    `\`--host ${host}\`. Checked against ${checkedAgainst}. Sources: ${sources.join("; ")}.`,
    ["| Topic | What it does | Evidence |", "| --- | --- | --- |", ...known].join("\n"),
    ...(gaps.length > 0 ? [`Not known: ${gaps.join("; ")}.`] : []),
  ].join("\n\n");
}

const others = HOSTS.filter((host) => isAgentHost(host) && !HOSTS_WITH_FACTS.includes(host)).map(nameOfHost);

const PAGE = `# What each host does

[\`doctor\`](doctor.md) treats a server as its host would. This page has the facts that it acts on, so that you can check a
verdict or look up why a host behaves as it does. It is made from the code.

The evidence is \`run\` if the host itself was seen to do it, and otherwise its \`source\`, its \`docs\` or an \`issue\` thread.
Where a topic is not known, \`doctor\` is as lenient as \`list\`. Of ${others.join(", ")}, only the
[config format](configs.md) is known.

"The SDK's list" is the variables that the official TypeScript SDK passes to a server: \`HOME LOGNAME PATH SHELL TERM USER\`, and
on Windows their like.

${HOSTS_WITH_FACTS.map(sectionOf).join("\n\n")}
`;

test("docs/hosts.md is what the hosts' facts say (vitest -u rewrites it)", async () => {
  const page = await format(PAGE, { parser: "markdown", printWidth: 120 });
  await expect(page).toMatchFileSnapshot(join(ROOT, "docs/hosts.md"));
});

// The replies that a host's client rejects.
import type { Tool } from "@mcp-rollcall/core";
import {
  compileFault,
  describeFault,
  type Exchange,
  type Fault,
  isRecord,
  OTHER_LISTS,
  type Path,
  pointerTo,
  preview,
  type ReplyRules,
  type Shape,
  TYPESCRIPT_SDK,
} from "@mcp-rollcall/core/internal";
import { type Hearing, type Remark, resultOf } from "./hearing.js";

const RULE = "host-rejects-reply";
const MAX_FAULTS_SHOWN = 5;

/** A fault, with the tool that has it. Its path is then within the tool. */
interface PlacedFault extends Fault {
  tool?: string;
}

const pointerOf = (path: Path): string => path.reduce<string>(pointerTo, "");

function remarkOn(consequence: string, fault: PlacedFault, more = 0): Remark {
  const { tool, path, isOptional } = fault;
  const subject = tool === undefined ? "" : `in the tool ${tool}, `;
  const rest = more > 0 ? ` (and ${more} more like it)` : "";
  return {
    rule: RULE,
    message: `${consequence}: ${subject}${describeFault(fault, "the result")}${rest}`,
    hint: `The server must correct ${path.join(".") || "the result"}${isOptional ? ", or leave it out" : ""}.`,
    ...(tool !== undefined && { tool, path: pointerOf(path) }),
  };
}

/** One remark for each field, since a server tends to make the same mistake in all of its tools. */
function remarksOn(consequence: string, faults: PlacedFault[]): Remark[] {
  const kinds = new Map<string, { first: PlacedFault; more: number }>();
  for (const fault of faults) {
    const key = fault.path.filter((step) => typeof step === "string").join("/");
    const kind = kinds.get(key);
    if (kind) kind.more++;
    else kinds.set(key, { first: fault, more: 0 });
  }
  return [...kinds.values()].slice(0, MAX_FAULTS_SHOWN).map(({ first, more }) => remarkOn(consequence, first, more));
}

function placed(fault: Fault, page: Exchange): PlacedFault {
  const [list, index, ...path] = fault.path;
  const { tools } = resultOf(page);
  const tool: unknown = list === "tools" && Array.isArray(tools) ? tools[Number(index)] : undefined;
  return isRecord(tool) && typeof tool.name === "string" ? { ...fault, tool: tool.name, path } : fault;
}

function faultsOf({ reply }: Exchange, envelope: Shape, result: Shape | undefined): Fault[] {
  if (!reply) return [{ path: ["id"], problem: "is not that of the request" }];
  return [...envelope(reply, []), ...(result?.(reply.result, []) ?? [])];
}

/** Where the host's rules are not known, it says what the commonest client would reject. */
function judge(hearing: Hearing, what: string, find: (rules: ReplyRules) => PlacedFault[]): void {
  const { host, facts } = hearing;
  const rules = facts.replies?.value;
  if (rules === "lenient") return;
  if (rules) {
    const remarks = remarksOn(`${host} rejects ${what}, and so gets no tool`, find(rules));
    for (const remark of remarks) hearing.fail(facts.replies, remark);
  } else {
    const remarks = remarksOn(
      `Strict clients reject ${what}, and whether ${host} does is not known`,
      find(TYPESCRIPT_SDK),
    );
    for (const remark of remarks) hearing.note("info", remark);
  }
}

export function judgeHandshake(hearing: Hearing, handshake: Exchange): void {
  judge(hearing, "the handshake", ({ envelope, handshake: shape, versions }) => {
    if (handshake.method !== "initialize") return faultsOf(handshake, envelope, undefined);
    const faults = faultsOf(handshake, envelope, shape);
    const { protocolVersion } = resultOf(handshake);
    if (typeof protocolVersion !== "string" || !versions || versions.includes(protocolVersion)) return faults;
    const problem = `is ${preview(protocolVersion, 40)}, not one of ${versions.join(", ")}`;
    return [...faults, { path: ["protocolVersion"], problem }];
  });
}

const isOfOutputSchema = ({ tool, path }: PlacedFault): boolean => tool !== undefined && path[0] === "outputSchema";

function firstCompileFault(tools: Tool[]): PlacedFault | undefined {
  for (const { name, outputSchema } of tools) {
    const fault = isRecord(outputSchema) ? compileFault(outputSchema) : undefined;
    if (fault) return { ...fault, tool: name, path: ["outputSchema", ...fault.path] };
  }
  return undefined;
}

export function judgePages(hearing: Hearing, pages: Exchange[]): void {
  const { host, facts } = hearing;
  // Such a host asks again without reading output schemas, if the first try failed over a shape or a reference.
  const asksAgain = facts.outputSchemas?.value === "all-but-references";
  const faultsOfPage = (page: Exchange, { envelope, toolList }: ReplyRules): PlacedFault[] =>
    faultsOf(page, envelope, toolList).map((fault) => placed(fault, page));

  judge(hearing, "the tool list", (rules) =>
    pages.flatMap((page) => faultsOfPage(page, rules)).filter((fault) => !(asksAgain && isOfOutputSchema(fault))),
  );

  if (facts.outputSchemas?.value === "none") return;
  for (const page of pages) {
    const fault = firstCompileFault(page.tools);
    if (!fault) continue;
    if (!facts.outputSchemas) {
      const consequence = `An output schema does not compile, and what ${host} does then is not known`;
      return hearing.note("info", remarkOn(consequence, fault));
    }
    if (asksAgain && (fault.path.at(-1) === "$ref" || faultsOfPage(page, TYPESCRIPT_SDK).some(isOfOutputSchema)))
      continue;
    return hearing.fail(
      facts.outputSchemas,
      remarkOn(`${host} cannot compile an output schema, and so gets no tool`, fault),
    );
  }
}

export function judgeOtherLists(hearing: Hearing): void {
  const { host, facts } = hearing;
  for (const list of facts.otherLists?.value ?? []) {
    const [fault] = OTHER_LISTS[list](hearing.seen.result[list] ?? [], [list]);
    const flaw =
      hearing.warning(`${list}-failed`) ??
      hearing.warning(`invalid-${list}`) ??
      (fault && `${describeFault(fault, list)}.`);
    if (!flaw || /method not found|-32601/i.test(flaw)) continue;
    hearing.fail(facts.otherLists, {
      rule: RULE,
      message: `${host} drops a server whose ${list} it cannot list, and so gets no tool. ${flaw}`,
      hint: `The server must answer ${list}/list with a valid list, or not declare the ${list} capability.`,
      isBeyondProxy: true,
    });
  }
}

/** The tools whose input schema the host can convert. */
export function convertibleTools(hearing: Hearing, tools: Tool[]): Tool[] {
  const shape = hearing.facts.inputSchemas?.value;
  return tools.filter(({ name, inputSchema }) => {
    const [fault] = shape?.(inputSchema, ["inputSchema"]) ?? [];
    const consequence = `${hearing.host} leaves out a tool whose input schema it cannot convert`;
    if (fault) hearing.note("error", { ...remarkOn(consequence, { ...fault, tool: name }), isBeyondProxy: true });
    return !fault;
  });
}

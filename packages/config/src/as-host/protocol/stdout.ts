import type { Hearing } from "./hearing.js";

const RULE = "host-stdout";
const HINT = "The server must write one JSON message on each line of stdout, and its logs to stderr.";

/** Warnings of a listing about what a client that parses stdout line by line cannot read. */
const UNREADABLE = ["shared-line", "framing", "invalid-json"];

export function judgeStdout(hearing: Hearing): void {
  const { host, facts, seen } = hearing;
  if (seen.result.server.transport !== "stdio") return;
  const remark = (message: string) => ({ rule: RULE, message, hint: HINT });

  const flaw = UNREADABLE.map((code) => hearing.warning(code)).find(Boolean);
  const noise = hearing.warning("noise");
  if (!facts.noise) {
    const oddity = flaw ?? noise;
    if (oddity) hearing.note("info", remark(`What ${host} does with odd output on stdout is not known. ${oddity}`));
  } else if (flaw) {
    hearing.fail(facts.noise, remark(`${host} cannot read a message on stdout, and so gets no tool. ${flaw}`));
  } else if (seen.lateNoise && facts.noise.value === "fatal-after-handshake") {
    hearing.fail(
      facts.noise,
      remark(`${host} drops a server that logs to stdout after the handshake. ${seen.lateNoise}`),
    );
  } else if (noise) {
    hearing.note("info", remark(`${host} skips this server's noise on stdout. ${noise}`));
  }
}

// The parts of Node's streams that the proxy uses, so that a program needs no types of Node to import it.

/** What the host writes, such as `process.stdin`. */
export interface HostInput {
  setEncoding(encoding: "utf8"): unknown;
  on(event: "data" | "end" | "error", listener: (chunk: string) => void): unknown;
  pause(): unknown;
  resume(): unknown;
  isPaused(): boolean;
  destroy(): unknown;
}

/** What the host reads, such as `process.stdout`. */
export interface HostOutput {
  readonly writableLength: number;
  write(text: string, onWritten?: () => void): boolean;
  on(event: "error", listener: () => void): unknown;
}

export interface HostStreams {
  input: HostInput;
  output: HostOutput;
}

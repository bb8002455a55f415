import { randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

const newSecret = (): string => randomBytes(24).toString("base64url");

function isSame(given: string, wanted: string): boolean {
  const a = Buffer.from(given);
  const b = Buffer.from(wanted);
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Decides who may use the server. An address can be seen in a list of processes, so its code works only once. */
export class Guard {
  readonly code: string = newSecret();
  readonly #token = newSecret();
  readonly #host: string;
  #isCodeUsed = false;

  constructor(host: string) {
    this.#host = host;
  }

  /** Why a request is not from our own origin, or `undefined` if it is. */
  refusalOf({ headers }: IncomingMessage): string | undefined {
    // Another name for this address is how DNS rebinding gets in.
    if (headers.host !== this.#host) return "Wrong host";
    if (headers.origin !== undefined && headers.origin !== `http://${this.#host}`) return "Wrong origin";
    return undefined;
  }

  /** Gives the token for the code, the first time only. */
  redeem(code: string): string | undefined {
    if (this.#isCodeUsed || !isSame(code, this.code)) return undefined;
    this.#isCodeUsed = true;
    return this.#token;
  }

  /** The token is in a header, which another site's form or link cannot send. */
  hasToken({ headers }: IncomingMessage): boolean {
    return isSame(String(headers["x-token"]), this.#token);
  }
}

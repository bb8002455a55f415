import { isWordLike, mapTexts, MASK, type Relay, type Secrets } from "@mcp-rollcall/core/internal";
import { type Mask, type Offer, offerOf, passesInstructions, type Policy } from "./policy.js";

export interface GateEvents {
  onListed(names: string[]): void;
  onWithheld(withheld: { added: string[]; changed: string[]; hasChangedInstructions: boolean }): void;
}

/** `lock` masks the secrets in a wrapped entry's `env`. The proxy only inherits those, so it tries with them, too. */
function masksOf(secrets: Secrets): Mask[] {
  const withInherited = (text: string): string => secrets.replace(text, (found) => (isWordLike(found) ? found : MASK));
  return [(value) => secrets.maskData(value), (value) => mapTexts(secrets.maskData(value), withInherited)];
}

/** Holds the policy and the server's latest tool list, and tells of what the lockfile withholds. */
export class ToolGate {
  /** Absent before the first listing, and once the list may have changed. */
  offer: Offer | undefined;
  readonly #relay: Relay;
  readonly #events: GateEvents;
  #policy: Policy;
  #listing: Promise<Offer> | undefined;
  #changes = 0;
  /** Hosts list again and again, and the same news is told once. */
  #lastReport = "";

  constructor(relay: Relay, policy: Policy, events: GateEvents) {
    this.#relay = relay;
    this.#policy = policy;
    this.#events = events;
  }

  get policy(): Policy {
    return this.#policy;
  }

  setPolicy(policy: Policy): void {
    this.#policy = policy;
    this.#lastReport = "";
    this.forget();
  }

  forget(): void {
    this.offer = undefined;
    this.#changes++;
  }

  /** Asks the server. Those who ask while a listing is under way share it. */
  list(): Promise<Offer> {
    this.#listing ??= this.#list().finally(() => (this.#listing = undefined));
    return this.#listing;
  }

  /** The server's instructions, unless they are withheld. */
  instructionsOf(sent: unknown): string | undefined {
    if (typeof sent !== "string") return undefined;
    if (passesInstructions(sent, this.#policy, masksOf(this.#relay.secrets))) return sent;
    this.#events.onWithheld({ added: [], changed: [], hasChangedInstructions: true });
    return undefined;
  }

  async #list(): Promise<Offer> {
    const changesBefore = this.#changes;
    const entries = await this.#relay.listTools();
    const offer = offerOf(entries, this.#policy, masksOf(this.#relay.secrets));
    if (this.#changes === changesBefore) this.offer = offer;
    this.#report(offer);
    return offer;
  }

  #report({ standings }: Offer): void {
    const report = JSON.stringify([...standings]);
    if (report === this.#lastReport) return;
    this.#lastReport = report;
    const names = [...standings.keys()];
    const added = names.filter((name) => standings.get(name) === "added");
    const changed = names.filter((name) => standings.get(name) === "changed");
    this.#events.onListed(names);
    if (added.length + changed.length > 0) this.#events.onWithheld({ added, changed, hasChangedInstructions: false });
  }
}

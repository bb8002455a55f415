const LONGEST_NAME = 200;

/** Edits between two words, where swapping neighbours counts as one. */
function distance(a: string, b: string): number {
  let [older, previous] = [[] as number[], Array.from({ length: b.length + 1 }, (_, index) => index)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (older[j - 2] ?? Infinity) : Infinity;
      const change = (previous[j - 1] as number) - (a[i - 1] === b[j - 1] ? 1 : 0);
      row[j] = 1 + Math.min(previous[j] as number, row[j - 1] as number, change, swap);
    }
    [older, previous] = [previous, row];
  }
  return previous[b.length] as number;
}

/** The name that `word` is most likely a slip for, if any is near enough. */
export function nearest(word: string, names: Iterable<string>): string | undefined {
  const plain = (text: string): string =>
    text
      .slice(0, LONGEST_NAME)
      .toLowerCase()
      .replace(/[-_\s.]/g, "");
  const wanted = plain(word);
  let allowed = Math.min(3, Math.max(1, Math.floor(wanted.length / 3.5)));
  let best: string | undefined;
  for (const name of names) {
    const candidate = plain(name);
    if (Math.abs(candidate.length - wanted.length) > allowed) continue;
    const edits = distance(wanted, candidate);
    if (edits <= allowed) [best, allowed] = [name, edits - 1];
  }
  return best;
}

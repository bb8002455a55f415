import type { VNode } from "preact";

export type Pair = [name: string, value: string];

interface PairsProps {
  legend: string;
  /** What one pair is called. */
  noun: string;
  pairs: Pair[];
  onChange: (pairs: Pair[]) => void;
}

/** Names and values. The values are hidden, since they are often secrets. */
export function Pairs({ legend, noun, pairs, onChange }: PairsProps): VNode {
  return (
    <fieldset class="stack">
      <legend>{legend}</legend>
      {pairs.map(([name, value], index) => (
        <p class="line pair">
          <input
            required
            class="mono"
            aria-label={`Name of ${noun} ${index + 1}`}
            placeholder="Name"
            value={name}
            onInput={({ currentTarget }) => onChange(pairs.with(index, [currentTarget.value, value]))}
          />
          <input
            type="password"
            autocomplete="off"
            class="mono"
            aria-label={`Value of ${noun} ${index + 1}`}
            placeholder="Value"
            value={value}
            onInput={({ currentTarget }) => onChange(pairs.with(index, [name, currentTarget.value]))}
          />
          <button
            type="button"
            aria-label={`Remove ${noun} ${index + 1}`}
            onClick={() => onChange(pairs.toSpliced(index, 1))}
          >
            Remove
          </button>
        </p>
      ))}
      <p>
        <button type="button" onClick={() => onChange([...pairs, ["", ""]])}>
          Add a {noun}
        </button>
      </p>
    </fieldset>
  );
}

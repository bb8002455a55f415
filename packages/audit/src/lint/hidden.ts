const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/gu;
const JOINING_SCRIPTS =
  "Arabic Syriac Nko Mongolian Devanagari Bengali Gurmukhi Gujarati Oriya Tamil Telugu Kannada Malayalam Sinhala Myanmar Khmer Tibetan";
const JOINS = `[${JOINING_SCRIPTS.split(" ")
  .map((script) => `\\p{scx=${script}}`)
  .join("")}]`;

/** Uses of invisible characters that emoji and scripts need. Each match is one such character, or one whole flag. */
const LEGITIMATE_USES = new RegExp(
  [
    String.raw`\u{1f3f4}\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}`,
    String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})`,
    String.raw`(?<=\p{Extended_Pictographic})[\ufe0e\ufe0f]|(?<=[\d#*])\ufe0f(?=\u20e3)`,
    String.raw`(?<=${JOINS})[\u200c\u200d]`,
    String.raw`(?<=\p{sc=Han})[\ufe00-\ufe0f\u{e0100}-\u{e01ef}]|(?<=\p{sc=Mongolian})[\u180b-\u180f]`,
    String.raw`(?<=[\p{sc=Thai}\p{sc=Khmer}\p{sc=Lao}\p{sc=Myanmar}])\u200b`,
    String.raw`(?<=[\p{sc=Arabic}\p{sc=Hebrew}][^]{0,20})(?<![\u200e\u200f])[\u200e\u200f]|[\u200e\u200f](?=[\p{sc=Arabic}\p{sc=Hebrew}])`,
  ].join("|"),
  "gu",
);

/** The tag characters are an invisible copy of ASCII that starts here. */
const FIRST_TAG = 0xe0000;
const isTag = (point: number): boolean => point >= FIRST_TAG + 0x20 && point < FIRST_TAG + 0x7f;
const isBidi = (point: number): boolean => /[\u200e\u200f\u202a-\u202e\u2066-\u2069]/.test(String.fromCodePoint(point));

function kindOf(points: number[]): string {
  if (points.some(isTag)) return "tag";
  return points.some(isBidi) ? "bidirectional" : "invisible";
}

/** Says which characters of a text people cannot see, or gives `undefined` if there are none. */
export function describeHidden(text: string): string | undefined {
  if (text.search(INVISIBLE) < 0) return undefined;
  const points = (text.replace(LEGITIMATE_USES, "").match(INVISIBLE) ?? []).map(
    (character) => character.codePointAt(0) ?? 0,
  );
  if (points.length === 0) return undefined;
  const codes = [...new Set(points)]
    .slice(0, 4)
    .map((point) => `U+${point.toString(16).toUpperCase().padStart(4, "0")}`);
  const noun = points.length > 1 ? "characters" : "character";
  const summary = `${points.length} ${kindOf(points)} ${noun} (${codes.join(", ")})`;
  const tags = points.filter(isTag).slice(0, 300);
  if (tags.length === 0) return summary;
  const spelt = String.fromCodePoint(...tags.map((point) => point - FIRST_TAG));
  return `${summary}, which spell ${JSON.stringify(spelt)}`;
}

import type { JsonOutline } from "./json-outline.js";
import {
  bracketed,
  commentsIn,
  indentAt,
  indentUnit,
  lineStart,
  newlineOf,
  quote,
  splice,
  type Value,
} from "./layout.js";
import type { KeyPath } from "./syntax.js";

const COMMENT = /\/\/.*|\/\*[^]*?\*\//;
/** What may follow a member on its line: a trailing comma, and comments that belong to it. */
const LINE_REST = /^(?:[ \t]*(?:,|\/\/.*|\/\*.*?\*\/))*/;

export function setInJson(text: string, outline: JsonOutline, path: KeyPath, value: Value): string {
  const trail = outline.trail(path);
  const nearest = trail.at(-1);
  if (nearest && trail.length === path.length) {
    const old = text.slice(nearest.valueStart, nearest.end);
    const layout = {
      text,
      indent: indentAt(text, nearest.start),
      comments: commentsIn(old, COMMENT),
      isTall: /[\r\n]/.test(old) || undefined,
    };
    return splice(text, nearest.valueStart, nearest.end, bracketed(value, layout));
  }
  const [key = "", inner] = path.slice(trail.length).map(String);
  const added = inner === undefined ? value : { [inner]: value === true };
  const open = nearest?.valueStart ?? outline.skipTrivia(0);
  const last = outline.membersAt(path.slice(0, trail.length)).at(-1);
  const member = (indent: string, isTall?: boolean): string =>
    `${quote(key)}: ${bracketed(added, { text, indent, comments: [], isTall })}`;

  if (!last) {
    const [outer, newline] = [indentAt(text, open), newlineOf(text)];
    const indent = outer + indentUnit(text);
    return splice(
      text,
      open + 1,
      open + 1,
      newline + indent + member(indent) + (text[open + 1] === "}" ? newline + outer : ""),
    );
  }
  if (lineStart(text, last.start) <= open) return splice(text, last.end, last.end, `, ${member("", false)}`);

  const indent = indentAt(text, last.start);
  const comma = outline.skipTrivia(last.end);
  const hasTrailingComma = text[comma] === ",";
  const from = hasTrailingComma ? comma : last.end;
  const at = from + (LINE_REST.exec(text.slice(from, from + 10_000))?.[0].length ?? 0);
  const withMember = splice(
    text,
    at,
    at,
    newlineOf(text) + indent + member(indent, inner === undefined ? undefined : true) + (hasTrailingComma ? "," : ""),
  );
  return hasTrailingComma ? withMember : splice(withMember, last.end, last.end, ",");
}

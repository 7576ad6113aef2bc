import { isBranch } from "./parse_payload.ts";

/** The start of a value on one line. It looks at no more of the value than it shows. */
export function preview(value: unknown, room = 120): string {
  if (!isBranch(value)) {
    return typeof value === "string" && value.length > 48
      ? `${JSON.stringify(value.slice(0, 32))}…`
      : JSON.stringify(value);
  }
  const isList = Array.isArray(value);
  let text = "";
  for (const key in value) {
    if (text) text += ", ";
    if (text.length >= room) {
      text += "…";
      break;
    }
    text += (isList ? "" : `${key}: `) + preview(value[key], Math.min(room - text.length, room - 30));
  }
  return isList ? `[${text}]` : `{${text}}`;
}

import { closest, distance } from "fastest-levenshtein";
import type { JsonObject } from "../json/json_object.ts";
import type { Tool } from "../mcp/tool.ts";
import { fieldLine } from "./field_prose.ts";
import { formsOf, propertiesOf } from "./schema_tree.ts";

/** A validator's report gives each field's path on a line of its own, with the complaint indented below. */
const REPORTED_PATH = /^(\S+)\r?\n[ \t]+\S/gm;

/** Without one of these, a word like "transport" or "page" in an error is not the argument of that name. */
const COMPLAINT = /\b(?:requires?|required|missing|must|invalid|unknown|unsupported|exceeds?|provide)\b/i;

/** Upstream's own text on the arguments that its error names, or `undefined` when it names none. */
export function rejectionHelp(tool: Tool, errorText: string): string | undefined {
  const known = Object.keys(propertiesOf(tool.inputSchema));
  const reported = /\bvalidation errors?\b/.test(errorText)
    ? [...errorText.matchAll(REPORTED_PATH)].map(([, path]) => path!.split("."))
    : [];
  const paths = reported.length > 0 ? reported : mentioned(known, errorText).map((field) => [field]);
  const unknown = [...new Set(paths.map(([field]) => field!))].filter((field) => !known.includes(field));
  const meant = unknown.flatMap((field) => lookalikes(field, known)).map((field) => [field]);
  const lines = new Set([...paths, ...meant].flatMap((path) => proseAlong(path, tool.inputSchema)));
  const parts = [
    ...(unknown.length > 0 ? [unknownArgumentsText(tool, unknown)] : []),
    ...(lines.size > 0 ? ["Tutu's text on these arguments:", ...lines] : []),
  ];
  return parts.length > 0 ? parts.join("\n") : undefined;
}

function mentioned(known: readonly string[], errorText: string): readonly string[] {
  const complains = COMPLAINT.test(errorText);
  const words = [...errorText.matchAll(/(\w+)([=`]?)/g)]
    .filter(([, word, mark]) => complains || mark || word!.includes("_"))
    .map(([, word]) => word);
  return known.filter((field) => words.includes(field));
}

/** The arguments that a wrong name may have meant: `date` for `departure_date`, `adult` for `adults`. */
function lookalikes(name: string, known: readonly string[]): readonly string[] {
  const longer = known.filter((field) => field.split("_").includes(name));
  if (longer.length > 0 || known.length === 0) return longer.slice(0, 3);
  const nearest = closest(name, known);
  return distance(name, nearest) <= name.length / 3 ? [nearest] : [];
}

export function unknownArgumentsText({ name, inputSchema }: Tool, unknown: readonly string[]): string {
  const known = Object.keys(propertiesOf(inputSchema));
  return `${name} has no argument ${unknown.join(", ")}. It takes ${known.join(", ") || "none"}.`;
}

/** Steps that name no field are list indexes and the validator's labels for branches of a union. */
function proseAlong(path: readonly string[], root: JsonObject): string[] {
  const lines: string[] = [];
  const names: string[] = [];
  let forms = formsOf(root, root);
  for (const step of path) {
    const owner = forms.map(propertiesOf).find((properties) => Object.hasOwn(properties, step));
    if (!owner && names.length === 0) break;
    if (!owner) continue;
    names.push(step);
    forms = formsOf(owner[step], root);
    const text = forms.map((form) => form.description).find((text) => typeof text === "string");
    if (text) lines.push(fieldLine({ field: names.join("."), text }));
  }
  return lines;
}

import { isJsonObject, type JsonObject, tryParseJson } from "../json/json_object.ts";

/** What the agent says about its own values, by field. */
export interface Declarations {
  readonly sources: Record<string, string>;
  readonly assume: Record<string, string>;
}

export interface SplitArguments {
  /** What Tutu may see. */
  readonly arguments: JsonObject;
  readonly conversation?: string;
  readonly declarations: Declarations;
}

const MOST_DECLARATIONS = 32;
const LONGEST_NAME = 64;
const LONGEST_REASON = 300;

/** Takes the proxy's own arguments off a call, whatever they hold, so that none of them goes upstream. */
export function splitArguments(args: JsonObject): SplitArguments {
  const { conversation, _sources, _assume, ...rest } = args;
  const handle = typeof conversation === "string" ? conversation.trim() : "";
  return {
    arguments: rest,
    ...(handle === "" ? {} : { conversation: handle }),
    declarations: { sources: readDeclaration(_sources, "user"), assume: readDeclaration(_assume, "") },
  };
}

/** An object, or a list of field names, or either as JSON text. `implied` stands for a value that is no text. */
function readDeclaration(declared: unknown, implied: string): Record<string, string> {
  const value = typeof declared === "string" ? tryParseJson(declared) : declared;
  const entries: [unknown, unknown][] = Array.isArray(value)
    ? value.map((field) => [field, true])
    : Object.entries(isJsonObject(value) ? value : {});
  return Object.fromEntries(
    entries.slice(0, MOST_DECLARATIONS).flatMap(([field, text]) => {
      if (typeof field !== "string" || field === "" || text === null || text === false) return [];
      const reason = typeof text === "string" ? text.slice(0, LONGEST_REASON) : implied;
      return [[field.slice(0, LONGEST_NAME), reason]];
    }),
  );
}

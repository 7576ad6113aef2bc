import { canonicalJson } from "../../json/canonical_json.ts";
import type { JsonObject } from "../../json/json_object.ts";
import type { Tool, ToolCall } from "../../mcp/tool.ts";
import { essentialArguments, looseJson } from "./essential_arguments.ts";
import type { Recording } from "./recording.ts";

/** Finds the recording of a call. A catalog's defaults decide which calls are one, so a new catalog needs a new index. */
export class RecordingIndex {
  readonly #tools: ReadonlyMap<string, Tool>;
  /** Each list is in order of preference. */
  readonly #byCall = new Map<string, readonly Recording[]>();

  constructor(tools: readonly Tool[], recordings: readonly Recording[]) {
    this.#tools = new Map(tools.map((tool) => [tool.name, tool]));
    for (const recording of recordings) this.add(recording);
  }

  add(recording: Recording): void {
    const key = this.keyOf(recording.call);
    const others = (this.#byCall.get(key) ?? []).filter(({ file }) => file !== recording.file);
    this.#byCall.set(key, [...others, recording].sort(byPreference));
  }

  /** Of one day's recordings, the one spelled like the call wins: later calls were made from its refs. */
  find(call: ToolCall): Recording | undefined {
    const [best, ...others] = this.#byCall.get(this.keyOf(call)) ?? [];
    if (!best || others.length === 0) return best;
    const spelling = canonicalJson(call.arguments);
    const peers = [best, ...others.filter(({ recordedOn }) => recordedOn === best.recordedOn)];
    return peers.find((peer) => canonicalJson(peer.call.arguments) === spelling) ?? best;
  }

  all(): Recording[] {
    return [...this.#byCall.values()].flat();
  }

  /** One recording for each distinct call of a tool. */
  ofTool(name: string): Recording[] {
    return [...this.#byCall.values()].map(([best]) => best!).filter(({ call }) => call.name === name);
  }

  tool(name: string): Tool | undefined {
    return this.#tools.get(name);
  }

  essentials(call: ToolCall): JsonObject {
    return essentialArguments(call, this.tool(call.name));
  }

  keyOf(call: ToolCall): string {
    return `${call.name} ${looseJson(this.essentials(call))}`;
  }
}

/** The newest first, then a success before an error, then by file name. */
function byPreference(a: Recording, b: Recording): number {
  return (b.recordedOn ?? "").localeCompare(a.recordedOn ?? "") ||
    Number(a.result.isError ?? false) - Number(b.result.isError ?? false) || (a.file < b.file ? -1 : 1);
}

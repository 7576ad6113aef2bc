import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import { METHOD_NOT_FOUND, RpcError } from "../../mcp/rpc_error.ts";
import { isReadOnly } from "../../mcp/tool.ts";
import { payloadText } from "../../mcp/tool_result.ts";
import type { Upstream } from "../../upstream/port.ts";
import { LIST_FILES, LIST_KEYS, type ListMethod } from "../../upstream/replay/folder_meta.ts";
import { recordedRelay } from "../../upstream/replay/replay_relay.ts";
import { isServerFault } from "../../upstream/server_fault.ts";
import { defaultSearches, promptValues } from "./default_plan.ts";
import { followUps } from "./follow_ups.ts";
import type { PlannedCall } from "./planned_call.ts";
import { readList } from "./read_list.ts";
import type { Recorder } from "./recorder.ts";

/** These describe the server's process at one moment, and are no use to a traveller. */
const DEBUG_RESOURCES = "tutu://debug/";

/** A result that must not become a recording. */
export class UnfitResult extends Error {
  override readonly name = "UnfitResult";
}

/** One request to the server, and what follows from its answer. */
export interface Step {
  readonly label: string;
  /** Two steps with one key are one request. */
  readonly key: string;
  /** Why this step must not be sent. */
  readonly refusal?: string;
  /** Without it the rest cannot run. */
  readonly essential?: boolean;
  isRecorded(): boolean;
  /** Gives a remark for the progress line, if it has one. */
  record(): Promise<string | void>;
  next(): readonly Step[];
}

export interface Plan {
  /** The caller's own calls, in place of the default searches, playbooks, resources and prompts. */
  readonly calls?: readonly PlannedCall[];
  /** When the default trip starts. */
  readonly date: string;
  /** How many offers of each search get details, a seat map and a checkout link. */
  readonly follow: number;
}

interface Context extends Plan {
  readonly live: Upstream;
  readonly recorder: Recorder;
}

/** The first step. The catalog leads, since it says which tools exist and which may be recorded. */
export function catalogStep(context: Context): Step {
  const { live, recorder } = context;
  return {
    label: "catalog",
    key: "catalog",
    essential: true,
    isRecorded: (): boolean => Boolean(recorder.meta.tools_list && recorder.meta.server_info),
    record: async (): Promise<void> => await recorder.saveCatalog(await live.catalog()),
    next: (): Step[] => [
      ...(Object.keys(LIST_FILES) as ListMethod[]).map((method) => listStep(method, context)),
      ...(context.calls ?? defaultCalls(context)).map((call) => callStep(call, context)),
    ],
  };
}

function defaultCalls({ recorder, date }: Context): PlannedCall[] {
  const playbooks = (recorder.meta.tools_list ?? []).filter(({ name }) => name.endsWith("_instructions"))
    .map(({ name }) => ({ name, arguments: {}, scenario: "default" }));
  return offered([...playbooks, ...defaultSearches(date)], recorder);
}

/** A call that we thought of is dropped in silence when the server has no such tool. */
function offered(calls: readonly PlannedCall[], recorder: Recorder): PlannedCall[] {
  return calls.filter(({ name }) => isReadOnly(recorder.index.tool(name)));
}

function callStep({ scenario, ...call }: PlannedCall, context: Context): Step {
  const { live, recorder, follow } = context;
  const tool = recorder.index.tool(call.name);
  const refusal = tool ? "a tool that is not read-only is never recorded" : "the server has no such tool";
  return {
    label: [call.name, scenario].filter(Boolean).join(" "),
    key: recorder.index.keyOf(call),
    refusal: isReadOnly(tool) ? undefined : refusal,
    isRecorded: (): boolean => recorder.index.find(call) !== undefined,
    async record(): Promise<string | void> {
      const result = await live.callTool(call, { readOnly: true });
      const error = result.isError ? payloadText(result) ?? "an error with no text" : undefined;
      if (isServerFault(result)) throw new UnfitResult(error ?? "one mode of the search was down");
      const earlier = recorder.index.find(call);
      if (error !== undefined && earlier && !earlier.result.isError) {
        throw new UnfitResult(`the earlier success stays, and now Tutu says: ${error}`);
      }
      await recorder.saveCall(call, result, scenario);
      if (error !== undefined) return `Tutu rejected the call: ${error}`;
    },
    next(): Step[] {
      const recording = recorder.index.find(call);
      return offered(recording ? followUps(recording, follow) : [], recorder).map((next) =>
        callStep(next, context)
      );
    },
  };
}

function listStep(method: ListMethod, context: Context): Step {
  const { live, recorder } = context;
  const noneIfUnsupported = (error: unknown): JsonObject => {
    if (error instanceof RpcError && error.code === METHOD_NOT_FOUND) return { [LIST_KEYS[method]]: [] };
    throw error;
  };
  return {
    label: method,
    key: method,
    isRecorded: (): boolean => recorder.meta[LIST_FILES[method]] !== undefined,
    record: async (): Promise<void> =>
      await recorder.saveList(method, await readList(live, method).catch(noneIfUnsupported)),
    next(): Step[] {
      if (context.calls) return [];
      const items = objectsIn(recorder.meta[LIST_FILES[method]]?.[LIST_KEYS[method]]);
      if (method === "prompts/list") return items.flatMap((prompt) => promptSteps(prompt, context));
      return offered(items.flatMap(resourceCalls), recorder).map((call) => callStep(call, context));
    },
  };
}

function resourceCalls({ uri }: JsonObject): PlannedCall[] {
  if (typeof uri !== "string" || uri.startsWith(DEBUG_RESOURCES)) return [];
  return [{ name: "fetch_resource", arguments: { uri }, scenario: uri.replace(/^\w+:\/\//, "") }];
}

/** None for a prompt that requires something which the default trip does not say. */
function promptSteps(prompt: JsonObject, { live, recorder, date }: Context): Step[] {
  const values = promptValues(date);
  const required = objectsIn(prompt.arguments).filter(({ required }) => required).map(({ name }) => name);
  if (!required.every((name) => values.has(name))) return [];
  const params = {
    name: String(prompt.name),
    arguments: Object.fromEntries(required.map((name) => [name, values.get(name)])),
  };
  const label = `prompts/get ${params.name}`;
  return [{
    label,
    key: label,
    isRecorded: (): boolean =>
      recordedRelay("prompts/get", params, recorder.meta, recorder.index) !== undefined,
    record: async (): Promise<void> =>
      await recorder.savePrompt(params.name, params.arguments, await live.relay("prompts/get", params)),
    next: (): Step[] => [],
  }];
}

function objectsIn(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter(isJsonObject) : [];
}

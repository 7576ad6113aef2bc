import { isJsonObject, type JsonObject, tryParseJson } from "../../json/json_object.ts";
import { INVALID_PARAMS, RESOURCE_NOT_FOUND, RpcError } from "../../mcp/rpc_error.ts";
import { payloadText } from "../../mcp/tool_result.ts";
import type { RelayedMethod } from "../port.ts";
import { looseJson } from "./essential_arguments.ts";
import { type FolderMeta, LIST_FILES, LIST_KEYS } from "./folder_meta.ts";
import type { RecordingIndex } from "./recording_index.ts";

/** The recorded answer to a request for resources or prompts, if there is one. */
export function recordedRelay(
  method: RelayedMethod,
  params: JsonObject,
  meta: FolderMeta,
  index: RecordingIndex,
): JsonObject | undefined {
  if (method === "resources/read") {
    const resource = recordedResources(index).find(({ uri }) => uri === params.uri);
    return resource && { contents: [resource] };
  }
  if (method !== "prompts/get") return meta[LIST_FILES[method]];
  return meta.prompts_get?.prompts.find((prompt) => isSamePrompt(prompt, params))?.result;
}

/** As `recordedRelay`, but a list that was not recorded is made from what was, and a miss names what is there. */
export function replayRelay(
  method: RelayedMethod,
  params: JsonObject,
  meta: FolderMeta,
  index: RecordingIndex,
): JsonObject {
  const recorded = recordedRelay(method, params, meta, index);
  if (recorded) return recorded;
  const resources = recordedResources(index).map(({ uri, mimeType }) => ({ uri, name: uri, mimeType }));
  if (method === "resources/read") {
    const data = { uri: params.uri, recorded: resources.map(({ uri }) => uri) };
    throw new RpcError(
      RESOURCE_NOT_FOUND,
      "The proxy replays recordings, and has none of this resource.",
      data,
    );
  }
  if (method === "prompts/get") {
    const prompts = meta.prompts_get?.prompts.map(({ name, arguments: args }) => ({ name, arguments: args }));
    const message = "The proxy replays recordings, and has none of this prompt with these arguments.";
    throw new RpcError(INVALID_PARAMS, message, { recorded: prompts ?? [] });
  }
  return { [LIST_KEYS[method]]: method === "resources/list" ? resources : [] };
}

export function isSamePrompt(a: JsonObject, b: JsonObject): boolean {
  return a.name === b.name && looseJson(a.arguments ?? {}) === looseJson(b.arguments ?? {});
}

/** Tutu's `fetch_resource` tool serves the same resources, as `{uri, mime_type, content}`. */
function recordedResources(index: RecordingIndex): { uri: unknown; mimeType: unknown; text: string }[] {
  return index.ofTool("fetch_resource").flatMap(({ call, result }) => {
    const payload = result.isError ? undefined : tryParseJson(payloadText(result) ?? "");
    if (!isJsonObject(payload) || typeof payload.content !== "string") return [];
    return { uri: call.arguments.uri, mimeType: payload.mime_type ?? undefined, text: payload.content };
  });
}

import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import type { Profile } from "../../mcp/profile.ts";
import type { ToolCall } from "../../mcp/tool.ts";
import { type Handler, Reader, StepFailed } from "./reader.ts";
import type { Task } from "./tasks.ts";

/** What the direct run found, so that each profile makes the same calls and checks the same answer. */
export interface DirectRun {
  readonly tokens: number;
  readonly request: string;
  readonly search: ToolCall;
  readonly followUp?: ToolCall;
  readonly answer: string;
}

/** As Tutu's instructions have it: the domain's playbook, then the calls. */
export async function playDirect(tutu: Handler, task: Task, date: string): Promise<DirectRun> {
  await using reader = await Reader.open(tutu);
  const { request, search } = task.plan(date);
  const row = firstRow(await reader.read(search), search);
  const followUp = task.followUp?.(row, search);
  if (followUp) await reader.read(followUp);
  await reader.read({ name: `get_${task.domain}_instructions`, arguments: {} });
  return { tokens: reader.tokens, request, search, followUp, answer: answerFrom(row) };
}

/** As the proxy's instructions have it: assess, search, check. Resolves with the tokens read. */
export async function playProfile(
  proxy: Handler,
  profile: Profile,
  task: Task,
  { request, search, followUp, answer }: DirectRun,
): Promise<number> {
  await using reader = await Reader.open(proxy, new URLSearchParams({ ...profile }).toString());
  const lazy = profile.tools === "lazy";
  const send = (call: ToolCall): Promise<JsonObject> =>
    reader.read(lazy ? { name: "call_tool", arguments: { ...call } } : call);

  async function readWhole(call: ToolCall): Promise<JsonObject> {
    const payload = await send(call);
    let uri = heldBackUri(payload);
    while (uri) uri = heldBackUri(await send({ name: "fetch_resource", arguments: { uri } }));
    return payload;
  }

  if (lazy) await reader.read({ name: "find_tools", arguments: { query: task.domain } });
  await reader.read({
    name: "assess_request",
    arguments: { user_request: request, planned_calls: [{ tool: search.name, arguments: search.arguments }] },
  });
  const { ref } = firstRow(await readWhole(search), search);
  if (followUp) await readWhole(profile.results === "lean" ? { ...followUp, arguments: { ref } } : followUp);
  await reader.read({ name: "check_groundedness", arguments: { answer_text: answer } });
  return reader.tokens;
}

/** The lean profile's instructions have the model read what a result held back. */
function heldBackUri({ _more }: JsonObject): string | undefined {
  return typeof _more === "string" ? /proxy:\/\/\S+/.exec(_more)?.[0] : undefined;
}

function firstRow({ offers, hotels, variants }: JsonObject, search: ToolCall): JsonObject {
  const [row] = [offers ?? hotels ?? variants].flat();
  if (!isJsonObject(row)) throw new StepFailed(`${search.name}: nothing is on sale`);
  return row;
}

/** A check that passes lists no claims, so a longer draft would cost no more to read. */
function answerFrom(row: JsonObject): string {
  const { price } = isJsonObject(row.best_offer) ? row.best_offer : row;
  const link = row.search_results_url ?? row.checkout_url ?? "";
  return `Есть вариант за ${isJsonObject(price) ? price.amount : "?"} ₽: ${link}`;
}

import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import { recordsIn } from "../../json/records.ts";
import { type Profile, wayOf } from "../../mcp/profile.ts";
import type { ToolCall } from "../../mcp/tool.ts";
import { hostedChat } from "../hosted_chat.ts";
import { type Cost, type Handler, Reader, StepFailed } from "./reader.ts";
import type { Task } from "./tasks.ts";

/** What the direct run found, so that each profile makes the same calls and gives the same answer. */
export interface DirectRun {
  readonly cost: Cost;
  readonly request: string;
  readonly search: ToolCall;
  readonly followUp?: ToolCall;
  readonly answer: string;
}

const OFFERS_SHOWN = 3;

/** The least that an agent with no proxy can do: it reads none of the guides that Tutu's instructions call for. */
export async function playDirect(tutu: Handler, task: Task, date: string): Promise<DirectRun> {
  await using reader = await Reader.open(tutu);
  const { request, search } = task.plan(date);
  reader.hear(request);
  const rows = rowsIn(await reader.read(search), search);
  const followUp = task.followUp?.(rows[0], search);
  if (followUp) await reader.read(followUp);
  const answer = rows.slice(0, OFFERS_SHOWN).map(offerLine).join("\n");
  reader.write(answer);
  return { cost: reader.cost, request, search, followUp, answer };
}

/** A clean turn, as this profile's instructions have it. */
export async function playProfile(
  proxy: Handler,
  profile: Profile,
  task: Task,
  { request, search, followUp, answer }: DirectRun,
): Promise<Cost> {
  const way = wayOf(profile);
  const host = way === "host" ? hostedChat(proxy) : undefined;
  await using reader = await Reader.open(
    host?.fetch ?? proxy,
    new URLSearchParams({ ...profile }).toString(),
  );
  const lazy = profile.tools === "lazy";
  const send = (call: ToolCall): Promise<JsonObject> =>
    reader.read(lazy ? { name: "call_tool", arguments: { ...call } } : call);

  async function readWhole({ name }: ToolCall, args: JsonObject): Promise<JsonObject> {
    const payload = await send({ name, arguments: args });
    let uri = heldBackUri(payload);
    while (uri) uri = heldBackUri(await send({ name: "fetch_resource", arguments: { uri } }));
    return payload;
  }

  const words = { user_request: request };
  reader.hear(request);
  await host?.guard({ name: "assess_request", arguments: words });
  if (lazy) await reader.read({ name: "find_tools", arguments: { query: task.domain } });
  if (way === "tools") {
    const planned_calls = [{ tool: search.name, arguments: search.arguments }];
    await reader.read({ name: "assess_request", arguments: { ...words, planned_calls } });
  }
  const found = await readWhole(search, { ...search.arguments, ...way === "lean" ? words : {} });
  const [{ ref }, conversation] = [rowsIn(found, search)[0], found._conversation];
  if (followUp) {
    await readWhole(followUp, profile.results === "lean" ? { ref, conversation } : followUp.arguments);
  }
  const check = { name: "check_groundedness", arguments: { answer_text: answer, conversation } };
  await (host ? host.guard(check) : reader.read(check));
  reader.write(answer);
  return reader.cost;
}

/** The lean profile's instructions have the model read what a result held back. */
function heldBackUri({ _more }: JsonObject): string | undefined {
  return typeof _more === "string" ? /proxy:\/\/\S+/.exec(_more)?.[0] : undefined;
}

function rowsIn(
  { offers, hotels, variants }: JsonObject,
  search: ToolCall,
): readonly [JsonObject, ...JsonObject[]] {
  const [first, ...others] = recordsIn(offers ?? hotels ?? variants);
  if (!first) throw new StepFailed(`${search.name}: nothing is on sale`);
  return [first, ...others];
}

function offerLine(row: JsonObject): string {
  const { price } = isJsonObject(row.best_offer) ? row.best_offer : row;
  const time = (at: unknown): string => String(at).slice(11, 16);
  const what = row.name ?? `Отправление в ${time(row.departure_at)}, прибытие в ${time(row.arrival_at)}`;
  const link = row.search_results_url ?? row.checkout_url ?? "";
  return `- ${what}: от ${isJsonObject(price) ? price.amount : "?"} ₽. ${link}`;
}

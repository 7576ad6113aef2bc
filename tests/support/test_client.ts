import { tryParseJson } from "../../server/json/json_object.ts";
import type { Json } from "./shared.ts";

export type TestClient = ReturnType<typeof testClient>;

/** Wraps a connected SDK client of either major version. */
export function testClient(client: Json) {
  async function call(name: string, args: Json = {}) {
    const result: Json = await client.callTool({ name, arguments: args });
    const text: string = result.content[0]?.text ?? "";
    return { result, text, json: tryParseJson(text) as Json, isError: Boolean(result.isError) };
  }
  return {
    client,
    call,
    /** Calls with every argument vouched for, so that the gate lets it by. */
    vouch: (name: string, args: Json) =>
      call(name, {
        ...args,
        _sources: Object.fromEntries(Object.keys(args).map((field) => [field, "user"])),
      }),
    tools: async (): Promise<Json[]> => (await client.listTools()).tools,
    [Symbol.asyncDispose]: (): Promise<void> => client.close(),
  };
}

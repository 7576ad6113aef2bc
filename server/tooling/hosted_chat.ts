import type { JsonObject } from "../json/json_object.ts";
import type { ToolCall } from "../mcp/tool.ts";

type Handler = (request: Request) => Promise<Response>;

export interface HostedChat {
  /** For the model's MCP client: it puts each request in this chat. */
  readonly fetch: Handler;
  /** Runs `assess_request` or `check_groundedness` through `/v1`. */
  readonly guard: (call: ToolCall) => Promise<JsonObject>;
}

/** One chat of an application that runs the guards itself, on a proxy in this process. */
export function hostedChat(proxy: Handler): HostedChat {
  const id = crypto.randomUUID();
  const fetch: Handler = (request) => {
    request.headers.set("tutu-conversation", id);
    return proxy(request);
  };
  async function guard({ name, arguments: args }: ToolCall): Promise<JsonObject> {
    const response = await fetch(
      new Request(`http://127.0.0.1/v1/${name === "assess_request" ? "assess" : "check"}`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(args),
      }),
    );
    return await response.json();
  }
  return { fetch, guard };
}

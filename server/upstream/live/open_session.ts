// @ts-types="@modelcontextprotocol/sdk/client/index"
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
// @ts-types="@modelcontextprotocol/sdk/types"
import { McpError } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import type { JsonObject } from "../../json/json_object.ts";
import { RpcError } from "../../mcp/rpc_error.ts";
import { AttemptFailure } from "../attempt_failure.ts";
import type { UpstreamCatalog } from "../port.ts";
import { type Endpoint, PostTransport } from "./post_transport.ts";

/** Callers share a handshake, so a steady flow of them would keep a hung one alive for ever. */
const HANDSHAKE_TIMEOUT_MS = 15_000;
/** The longest delay that a timer takes. A call's time budget arrives through its signal. */
const NO_TIMEOUT = 2 ** 31 - 1;
const UNCHECKED = z.custom<{ whole?: JsonObject }>();

export interface Session extends Omit<UpstreamCatalog, "tools"> {
  isLost(): boolean;
  request(method: string, params: JsonObject, signal?: AbortSignal): Promise<JsonObject>;
  close(): Promise<void>;
}

/** An SDK client that has shaken hands with the server. */
export async function openSession(
  endpoint: Endpoint,
  version: string,
  signal?: AbortSignal,
): Promise<Session> {
  signal?.throwIfAborted();
  const transport = new PostTransport(endpoint);
  const client = new Client({ name: "tutu-mcp-proxy", version });
  // The protocol forbids cancelling `initialize`, so giving up means hanging up.
  const hangUp = (): void => void transport.close();
  const timer = setTimeout(hangUp, HANDSHAKE_TIMEOUT_MS);
  signal?.addEventListener("abort", hangUp);
  try {
    await client.connect(transport, { timeout: NO_TIMEOUT });
  } catch (error) {
    signal?.throwIfAborted();
    throw handshakeFailure(unwrap(error));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", hangUp);
  }

  const { name = "", version: serverVersion = "" } = client.getServerVersion() ?? {};
  return {
    server: { name, version: serverVersion },
    instructions: client.getInstructions() ?? "",
    isLost: (): boolean => transport.lost,
    async request(method, params, signal): Promise<JsonObject> {
      try {
        const carrier = await client.request({ method, params }, UNCHECKED, { signal, timeout: NO_TIMEOUT });
        const whole = carrier.whole!;
        // The client's handler stays reachable until a full collection, and must not keep the result with it.
        carrier.whole = undefined;
        return whole;
      } catch (error) {
        signal?.throwIfAborted();
        throw unwrap(error) ?? closedUnderCall(error);
      }
    },
    close: (): Promise<void> => transport.close(),
  };
}

/** What the transport meant by an error; `undefined` for the SDK's own. */
function unwrap(error: unknown): AttemptFailure | RpcError | undefined {
  const inner = error instanceof McpError ? error.data : error;
  return inner instanceof AttemptFailure || inner instanceof RpcError ? inner : undefined;
}

/** Whatever went wrong, the call itself has not been sent. */
function handshakeFailure(cause: AttemptFailure | RpcError | undefined): AttemptFailure {
  if (cause instanceof AttemptFailure) {
    return new AttemptFailure(cause.message, { ...cause.facts, mayHaveRun: false });
  }
  const facts = { retryable: true, mayHaveRun: false, cause };
  return new AttemptFailure("Tutu did not complete the MCP handshake.", facts);
}

function closedUnderCall(cause: unknown): AttemptFailure {
  const facts = { retryable: false, mayHaveRun: true, cause };
  return new AttemptFailure("The proxy closed its connection to Tutu before the answer came.", facts);
}

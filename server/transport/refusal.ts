const REFUSED = -32000;

export interface RefusalOptions {
  readonly code?: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly data?: unknown;
}

/** An HTTP error with a JSON-RPC body, which is the form whose message MCP clients show. */
export function refusal(status: number, message: string, options: RefusalOptions = {}): Response {
  const { code = REFUSED, headers, data } = options;
  return Response.json({ jsonrpc: "2.0", id: null, error: { code, message, data } }, { status, headers });
}

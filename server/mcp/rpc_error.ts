/** A JSON-RPC error that goes to the client with its own code, such as upstream's "unknown resource". */
export class RpcError extends Error {
  override readonly name = "RpcError";

  constructor(readonly code: number, message: string, readonly data?: unknown) {
    super(message);
  }
}

export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;
export const RESOURCE_NOT_FOUND = -32002;

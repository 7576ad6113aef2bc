export interface Peer {
  /** The client's IP address. */
  readonly address: string;
  /** The origin that the client knows this server by. */
  readonly origin: string;
}

/**
 * Who is asking. Each trusted reverse proxy appends the address that it saw to `X-Forwarded-For`, so the client's
 * is counted from the end: what stands before it, the client wrote itself.
 */
export function peerOf(request: Request, url: URL, remoteAddress: string, trustedProxies: number): Peer {
  const forwarded = trustedProxies > 0 ? request.headers.get("x-forwarded-for")?.split(",") : undefined;
  const address = (forwarded?.at(-trustedProxies) ?? forwarded?.[0])?.trim() || remoteAddress;
  // The scheme only shapes the links that this same client is given, so anyone's word for it will do.
  const secure = request.headers.get("x-forwarded-proto")?.startsWith("https");
  return { address, origin: secure ? `https://${url.host}` : url.origin };
}

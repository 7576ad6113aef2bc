export interface Peer {
  /** The client's IP address. */
  readonly address: string;
  /** Who takes turns with others and has limits: an API key or, with none, an address. */
  readonly client: string;
  /** The digest of its API key. */
  readonly key?: string;
  /** The origin that the client knows this server by. */
  readonly origin: string;
}

/**
 * Who is asking. Each trusted reverse proxy appends the address that it saw to `X-Forwarded-For`, so the client's
 * is counted from the end: what stands before it, the client wrote itself.
 */
export function peerOf(
  request: Request,
  url: URL,
  remoteAddress: string,
  trustedProxies: number,
  key?: string,
): Peer {
  const forwarded = trustedProxies > 0 ? request.headers.get("x-forwarded-for")?.split(",") : undefined;
  const address = (forwarded?.at(-trustedProxies) ?? forwarded?.[0])?.trim() || remoteAddress;
  // The scheme only shapes the links that this same client is given, so anyone's word for it will do.
  const secure = request.headers.get("x-forwarded-proto")?.startsWith("https");
  return {
    address,
    client: key ?? networkOf(address),
    key,
    origin: secure ? `https://${url.host}` : url.origin,
  };
}

/** An IPv6 client has a whole /64 to draw addresses from. */
function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).map((group) => parseInt(group, 16)).join(":");
}

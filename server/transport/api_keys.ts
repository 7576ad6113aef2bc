import type { Buffer } from "node:buffer";
import { createHash, timingSafeEqual } from "node:crypto";
import { refusal } from "./refusal.ts";

export const KEY_NEEDED = "This server takes an API key from its operator, and has no OAuth. " +
  "Set the header 'Authorization: Bearer <key>' in your client's settings for it.";

const sha256 = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Gives the digest of the request's key, if that is one of `keys`. Digests are of one length, whatever was sent. */
export function apiKeys(keys: readonly string[]): (request: Request) => string | undefined {
  const known = keys.map(sha256);
  return ({ headers }) => {
    const token = /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
    if (token === undefined) return undefined;
    const given = sha256(token);
    return known.filter((key) => timingSafeEqual(key, given))[0]?.toString("base64url");
  };
}

/** The challenge names no `resource_metadata`, which is what points a client to OAuth. */
export function keyRefusal({ headers }: Request): Response {
  const wrong = headers.has("authorization");
  const message = wrong ? `The API key is not one of this server's. ${KEY_NEEDED}` : KEY_NEEDED;
  const error = wrong ? ', error="invalid_token"' : "";
  return refusal(401, message, {
    headers: { "www-authenticate": `Bearer realm="tutu-mcp-proxy"${error}, error_description="${message}"` },
    data: { status: "unauthorized" },
  });
}

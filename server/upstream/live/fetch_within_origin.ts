export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

const MAX_REDIRECTS = 3;

/**
 * Follows only redirects that keep the method and the origin, such as `/mcp` to `/mcp/`. Any other comes back
 * as it is: a traveller's data goes to the configured server and nowhere else.
 */
export async function fetchWithinOrigin(fetch: Fetch, url: string, init: RequestInit): Promise<Response> {
  for (let followed = 0;; followed++) {
    const response = await fetch(url, { ...init, redirect: "manual" });
    if ((response.status !== 307 && response.status !== 308) || followed === MAX_REDIRECTS) return response;
    const location = response.headers.get("location");
    const target = location === null ? null : URL.parse(location, url);
    if (target?.origin !== new URL(url).origin) return response;
    await response.body?.cancel();
    url = target.href;
  }
}

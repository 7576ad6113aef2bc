/** The ceiling: it forwards bytes and reads none of them. */
const [upstream] = Deno.args;
const headers = { "content-type": "application/json" };

export default {
  async fetch(request: Request) {
    if (request.method !== "POST") return new Response("ok");
    const reply = await fetch(upstream!, { method: "POST", headers, body: await request.arrayBuffer() });
    return new Response(await reply.arrayBuffer(), { headers });
  },
};

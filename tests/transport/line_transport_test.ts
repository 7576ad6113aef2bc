import assert from "node:assert/strict";
import { LineTransport } from "../../server/transport/line_transport.ts";
import { readLines } from "../../server/transport/read_lines.ts";

const bytesOf = (text: string) => new TextEncoder().encode(text);

Deno.test("lines are whole however the bytes are cut, and an oversize one costs only itself", async () => {
  const byteByByte = [...bytesOf("поезд\n\nслишком длинная строка\nконец")].map((byte) =>
    Uint8Array.of(byte)
  );
  const lines = await Array.fromAsync(readLines(ReadableStream.from(byteByByte), 20));
  assert.deepEqual(lines, ["поезд", "", undefined, "конец"]);
});

Deno.test("bad lines are answered, and a request in flight is finished after the input ends", async () => {
  const input = '{broken\n{"a":1}\r\n{"jsonrpc":"2.0","id":7,"method":"x","params":{"n":9007199254740993}}\n';
  let output = "";
  const transport = new LineTransport(
    ReadableStream.from([bytesOf(input)]),
    new WritableStream({ write: (chunk) => void (output += new TextDecoder().decode(chunk)) }),
  );
  transport.onmessage = (message) =>
    void setTimeout(() =>
      transport.send({ jsonrpc: "2.0", id: 7, result: { echo: "params" in message && message.params } })
    );
  await transport.start();
  await transport.drained;
  const [broken, foreign, reply] = output.trim().split("\n");
  assert.deepEqual([JSON.parse(broken!).error.code, JSON.parse(foreign!).error.code], [-32700, -32600]);
  assert.match(reply!, /"n":9007199254740993/);
});

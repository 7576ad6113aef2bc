const NEWLINE = 0x0a;

/** The stream's lines. One that is longer than `mostBytes` is not held in memory and comes as `undefined`. */
export async function* readLines(
  input: ReadableStream<Uint8Array>,
  mostBytes: number,
): AsyncGenerator<string | undefined> {
  const decoder = new TextDecoder();
  let line = "";
  let bytes = 0;
  const take = (part: Uint8Array): void => {
    bytes += part.length;
    line = bytes > mostBytes ? "" : line + decoder.decode(part, { stream: true });
  };
  const finish = (): string | undefined => {
    const whole = line + decoder.decode();
    const fits = bytes <= mostBytes;
    [line, bytes] = ["", 0];
    return fits ? whole : undefined;
  };

  for await (const chunk of input) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      take(chunk.subarray(start, end));
      start = end + 1;
      yield finish();
    }
    take(chunk.subarray(start));
  }
  if (bytes > 0) yield finish();
}

import type { Log } from "../proxy/log.ts";

/** One JSON object a line, so that no text inside it can pass for a line of its own. */
export function jsonLog(write: (line: string) => void): Log {
  return (fields) => write(JSON.stringify({ time: new Date().toISOString(), ...fields }));
}

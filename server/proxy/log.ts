/** Takes one structured log line. It is never given a traveller's text, an argument or a handle. */
export type Log = (line: Readonly<Record<string, string | number | boolean | undefined>>) => void;

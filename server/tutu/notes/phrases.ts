const LONGEST_NAME = 60;
const MOST_NAMES = 5;

/** A name from Tutu or from the agent, kept to one short line so that it cannot pass for our own words. */
export function quoted(name: string): string {
  const line = name.slice(0, 4 * LONGEST_NAME).replace(/[\s\p{C}«»]+/gu, " ").trim();
  if (line.length <= LONGEST_NAME) return `«${line}»`;
  const letters = [...line];
  return `«${letters.slice(0, LONGEST_NAME).join("")}${letters.length > LONGEST_NAME ? "…" : ""}»`;
}

/** "a", "a and b", "a, b and c", and past `most` "a, b and 4 more". */
export function listed(items: readonly string[], most = MOST_NAMES): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** One of Tutu's own identifiers, such as a mode or a counter, which is shown bare when it looks like one. */
export function identifier(name: string): string {
  return /^\w{1,40}$/.test(name) ? name : quoted(name);
}

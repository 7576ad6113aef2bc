/// <reference lib="dom" />

type Preference = "language" | "theme";

/** A browser may deny storage to a local file or in a private window; a choice then lasts until the page closes. */
export function readPreference(name: Preference): string | undefined {
  try {
    return localStorage.getItem(`tutu-proxy.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keepPreference(name: Preference, value: string): void {
  try {
    localStorage.setItem(`tutu-proxy.${name}`, value);
  } catch {
    // See above.
  }
}

export function restoreTheme(): void {
  const theme = readPreference("theme");
  if (theme) document.documentElement.dataset.theme = theme;
}

export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
  keepPreference("theme", dataset.theme);
}

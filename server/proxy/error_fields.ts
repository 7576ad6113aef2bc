/** Where a bug happened, for the log. The message is left out, since it may quote a traveller's text. */
export function errorFields(error: unknown): { readonly error: string; readonly stack?: string } {
  if (!(error instanceof Error)) return { error: typeof error };
  const frames = error.stack?.replace(error.message, "").match(/^\s+at .*$/gm);
  return { error: error.name, stack: frames?.map((frame) => frame.trim()).join(" | ") };
}

/** One key for the spellings of an address that a browser treats alike. Any other change makes another link. */
export function linkKey(url: string): string {
  const bare = url.replaceAll("&amp;", "&").replaceAll(/\\(?=[&_()[\]])/g, "").replace(/^https?:\/\//, "");
  return bare.replaceAll(/(?:%[\dA-F]{2})+/gi, (escapes) => {
    try {
      // `decodeURI` keeps the escapes that change a query's meaning, such as %2B and %26.
      return decodeURI(escapes.toUpperCase().replaceAll("%3A", ":"));
    } catch {
      return escapes;
    }
  }).replace(/\/$/, "");
}

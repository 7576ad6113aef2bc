/** Whether JSON text nests deeper than `limit`. It reads the text, since such a value could overflow the stack. */
export function nestsDeeper(json: string, limit: number): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const char = json[index];
    if (inString) {
      if (char === "\\") index++;
      else if (char === '"') inString = false;
    } else if (char === '"') inString = true;
    else if (char === "}" || char === "]") depth--;
    else if ((char === "{" || char === "[") && ++depth > limit) return true;
  }
  return false;
}

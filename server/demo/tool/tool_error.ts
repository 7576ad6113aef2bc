/** A call that Tutu itself would refuse. It becomes a plain-text result with `isError`, as Tutu's errors are. */
export class ToolError extends Error {
  override readonly name = "ToolError";
}

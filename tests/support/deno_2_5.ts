/** The path of the oldest Deno that we support, which Deno Deploy runs, from its makers' npm package. */
export async function deno25() {
  const { success, stdout, stderr } = await new Deno.Command("npx", {
    args: ["-y", "deno@2.5", "eval", "--no-config", "console.log(Deno.execPath())"],
  }).output();
  if (!success) throw new Error(`npx could not get Deno 2.5: ${new TextDecoder().decode(stderr)}`);
  return new TextDecoder().decode(stdout).trim();
}

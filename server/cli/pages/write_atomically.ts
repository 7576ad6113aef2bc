/** A reader sees the old file or the new one, never a part. */
export async function writeAtomically(file: URL, text: string): Promise<void> {
  await Deno.mkdir(new URL(".", file), { recursive: true });
  const draft = new URL(`.${crypto.randomUUID()}.tmp`, file);
  try {
    await Deno.writeTextFile(draft, text);
    await Deno.rename(draft, file);
  } catch (error) {
    await Deno.remove(draft).catch(() => {});
    throw error;
  }
}

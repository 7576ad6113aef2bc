/// <reference lib="dom" />

/** Copies, and shows a tick on the button for a moment. */
export async function copyText(text: string, button: HTMLElement): Promise<void> {
  const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  if (!copied && !copyBySelection(text, button)) return;
  button.dataset.copied = "";
  setTimeout(() => delete button.dataset.copied, 1500);
}

/** A page served over plain HTTP from another machine has no clipboard API. */
function copyBySelection(text: string, button: HTMLElement): boolean {
  const field = Object.assign(document.createElement("textarea"), { value: text, className: "offscreen" });
  button.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}

/// <reference lib="dom" />

/** `/` moves the focus to the page's search field. */
export function bindSearchShortcut(): void {
  addEventListener("keydown", (event: KeyboardEvent) => {
    const field = document.querySelector<HTMLInputElement>("input[type=search]");
    if (event.key !== "/" || event.ctrlKey || event.metaKey || !field || event.target === field) return;
    event.preventDefault();
    field.focus();
  });
}

import type { VNode } from "preact";
import { useTexts } from "../texts/use_texts.ts";
import { copyText } from "./copy_text.ts";
import { Icon } from "./icon.tsx";

/** With no `text`, the docs page's script supplies the snippet beside the button. */
export function CopyButton({ text }: { readonly text?: string }): VNode {
  const t = useTexts();
  return (
    <button
      type="button"
      class="icon-button copy"
      aria-label={t.copy}
      title={t.copy}
      data-action={text === undefined ? "copy" : undefined}
      onClick={({ currentTarget }) => copyText(text ?? "", currentTarget)}
    >
      <Icon name="copy" />
      <Icon name="check" label={t.copied} />
    </button>
  );
}

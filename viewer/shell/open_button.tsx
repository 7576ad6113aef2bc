/// <reference lib="dom" />
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../components/icon.tsx";
import { useTexts } from "../texts/use_texts.ts";

export function OpenButton({ open }: { readonly open: (file: File) => void }): VNode {
  const t = useTexts();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        type="file"
        accept=".json,.html"
        hidden
        ref={picker}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) open(currentTarget.files[0]);
          currentTarget.value = "";
        }}
      />
      <button type="button" class="button" aria-label={t.open} onClick={() => picker.current?.click()}>
        <Icon name="open" />
        <span>{t.open}</span>
      </button>
    </>
  );
}

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useTexts } from "../texts/use_texts.ts";

const PAGE = 100;

/** The first rows of a long list, at least as far as `reach`, and a button for more. */
export function usePages<T>(rows: readonly T[], reach = 0): [shown: readonly T[], more: ComponentChildren] {
  const t = useTexts();
  const [asked, setAsked] = useState(PAGE);
  const count = Math.max(asked, reach + 1);
  return [
    rows.slice(0, count),
    rows.length > count && (
      <div key="more" class="empty">
        <button type="button" class="button" onClick={() => setAsked(count + PAGE)}>
          {t.more(rows.length - count)}
        </button>
      </div>
    ),
  ];
}

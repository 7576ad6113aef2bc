import type { VNode } from "preact";
import type { CallStep } from "../../server/report/trace_report.ts";
import type { Tone } from "../components/badge.tsx";
import { IconButton } from "../components/icon_button.tsx";
import { JsonTree } from "../json/json_tree.tsx";
import { useTexts } from "../texts/use_texts.ts";
import type { Fragment } from "./fragments.ts";
import { rowTitle } from "./row_title.ts";

export type RevealCall = (call: CallStep, pointers: readonly string[]) => void;

interface Props {
  readonly fragment: Fragment;
  readonly tone: Tone;
  readonly reveal?: RevealCall | undefined;
}

export function FragmentView({ fragment: { number, call, pointers, found }, tone, reveal }: Props): VNode {
  const t = useTexts();
  const absence = !call
    ? t.callMissing
    : call.result === undefined
    ? t.omitted[call.omitted ?? "not_kept"]
    : t.pointerMissing;
  return (
    <figure class={`fragment ${tone}`}>
      <figcaption>
        <span class="call-number" title={t.call(number)}>{number}</span>
        <code>{call?.tool || t.call(number)}</code>
        <span class="row-title">{rowTitle(found?.value)}</span>
        {call && reveal && (
          <IconButton
            icon="target"
            label={t.showInCall}
            onClick={() => reveal(call, pointers)}
          />
        )}
      </figcaption>
      {found
        ? (
          <JsonTree
            value={found.value}
            name={found.base.join("/") || undefined}
            marks={found.marks}
            excerpt
          />
        )
        : <p class="muted">{absence}</p>}
      <div class="pointers">
        {pointers.map((pointer, key) => pointer && <code key={key}>{pointer}</code>)}
      </div>
    </figure>
  );
}

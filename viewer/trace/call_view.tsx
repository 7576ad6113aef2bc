/// <reference lib="dom" />
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CallStep } from "../../server/report/trace_report.ts";
import { CopyButton } from "../components/copy_button.tsx";
import { Icon } from "../components/icon.tsx";
import { JsonTree } from "../json/json_tree.tsx";
import { parsePayload } from "../json/parse_payload.ts";
import { pointerPath } from "../json/pointer_path.ts";
import { preview } from "../json/preview.ts";
import { useTexts } from "../texts/use_texts.ts";
import { CallBadges } from "./call_badges.tsx";
import { CallSummary } from "./call_summary.tsx";
import { GateView } from "./gate_view.tsx";
import { planOf } from "./plan_of.ts";

/** The part of a result that the drawer asked to show. Each new one scrolls its call into view. */
export interface Revealed {
  readonly call: CallStep;
  readonly pointers: readonly string[];
}

interface Props {
  readonly call: CallStep;
  readonly results: readonly string[];
  readonly revealed: Revealed | undefined;
  /** For a query, the calls that the proxy made to answer it. */
  readonly pages?: readonly CallStep[];
  /** For such a page, how many of its offers passed. */
  readonly fitting?: number | undefined;
}

export function CallView(props: Props): VNode {
  const { call, results, revealed, pages = [] } = props;
  const [open, setOpen] = useState(false);
  const element = useRef<HTMLDivElement>(null);
  const isTarget = revealed?.call === call;
  useEffect(() => {
    if (revealed && [call, ...pages].includes(revealed.call)) setOpen(true);
  }, [revealed]);
  useEffect(() => {
    if (!open || !isTarget) return;
    element.current?.querySelector("button")?.focus({ preventScroll: true });
    (element.current?.querySelector("mark") ?? element.current)?.scrollIntoView({ block: "center" });
  }, [open, revealed]);
  const plan = useMemo(() => planOf(call, results), [call]);
  return (
    <div class="call card" ref={element} data-outcome={call.outcome}>
      <button type="button" class="call-head" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name="chevron" />
        <code>{call.tool || "tool_result_json"}</code>
        <CallBadges call={call} verdict={plan?.verdict} fitting={props.fitting} />
        {!open && !plan && (
          <span class="call-preview">{call.raw_arguments ?? preview(call.arguments, 200).slice(1, -1)}</span>
        )}
      </button>
      <CallSummary call={call} plan={plan} results={results} />
      {open && <CallBody {...props} />}
    </div>
  );
}

function CallBody({ call, results, revealed, pages = [] }: Props): VNode {
  const t = useTexts();
  const result = results[call.result ?? -1];
  const pointers = revealed?.call === call ? revealed.pointers : undefined;
  // A stopped call has no result to miss.
  const omitted = call.outcome === "stopped" ? undefined : call.omitted;
  const delivered = results[call.delivered ?? -1];
  return (
    <div class="call-body">
      <Part title={t.arguments} copy={call.raw_arguments ?? JSON.stringify(call.arguments)}>
        <JsonTree value={call.raw_arguments ?? call.arguments} />
      </Part>
      {call.gate && (
        <Part title={t.gate}>
          <GateView gate={call.gate} />
        </Part>
      )}
      {call.notes && Object.keys(call.notes).length > 0 && (
        <Part title={t.notes}>
          <JsonTree value={call.notes} depth={2} />
        </Part>
      )}
      {pages.length > 0 && (
        <Part title={t.queryPages}>
          <ol class="pages">
            {pages.map((page) => (
              <li key={page.number}>
                <span class="call-number">{page.number}</span>
                <CallView
                  call={page}
                  results={results}
                  revealed={revealed}
                  fitting={call.query?.pages.find((one) => one.call === page.number)?.fitting}
                />
              </li>
            ))}
          </ol>
        </Part>
      )}
      {(result !== undefined || omitted) && (
        <Part title={call.query ? t.queryAnswer : t.result} copy={result}>
          {result === undefined
            ? <p class="muted">{t.omitted[omitted!]}</p>
            : <Payload key={pointers?.join()} text={result} pointers={pointers} />}
        </Part>
      )}
      {delivered !== undefined && (
        <Part title={t.delivered} copy={delivered}>
          <Payload text={delivered} />
        </Part>
      )}
    </div>
  );
}

function Part(
  { title, copy, children }: { title: string; copy?: string | undefined; children: ComponentChildren },
): VNode {
  return (
    <section role="group" aria-label={title}>
      <header>
        <span class="eyebrow">{title}</span>
        {copy !== undefined && <CopyButton text={copy} />}
      </header>
      {children}
    </section>
  );
}

/** A result is parsed only when its call is opened: that keeps a large report quick. */
function Payload({ text, pointers }: { text: string; pointers?: readonly string[] | undefined }): VNode {
  const value = useMemo(() => parsePayload(text), [text]);
  return <JsonTree value={value} marks={pointers?.map(pointerPath)} depth={2} />;
}

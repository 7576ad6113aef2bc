/// <reference lib="dom" />
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CallStep } from "../../server/report/trace_report.ts";
import { Badge } from "../components/badge.tsx";
import { CopyButton } from "../components/copy_button.tsx";
import { Icon } from "../components/icon.tsx";
import { JsonTree } from "../json/json_tree.tsx";
import { parsePayload } from "../json/parse_payload.ts";
import { pointerPath } from "../json/pointer_path.ts";
import { preview } from "../json/preview.ts";
import { useTexts } from "../texts/use_texts.ts";
import { GateView } from "./gate_view.tsx";

interface Props {
  readonly call: CallStep;
  readonly results: readonly string[];
  /** Places in the result to open and mark. Each new list scrolls the call into view. */
  readonly revealed?: readonly string[] | undefined;
}

export function CallView({ call, results, revealed }: Props): VNode {
  const t = useTexts();
  const [open, setOpen] = useState(false);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => revealed && setOpen(true), [revealed]);
  useEffect(() => {
    if (!open || !revealed) return;
    element.current?.querySelector("button")?.focus({ preventScroll: true });
    (element.current?.querySelector("mark") ?? element.current)?.scrollIntoView({ block: "center" });
  }, [open, revealed]);
  const passed = call.gate?.outcome === "pass" ? call.gate : undefined;
  return (
    <div class="call card" ref={element} data-outcome={call.outcome}>
      <button type="button" class="call-head" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name="chevron" />
        <code>{call.tool || "tool_result_json"}</code>
        {call.outcome !== "ok" && (
          <Badge
            tone={call.outcome === "stopped" ? "info" : "bad"}
            icon={call.outcome === "stopped" ? "stop" : "alert"}
          >
            {t.callOutcome[call.outcome]}
          </Badge>
        )}
        {!!passed?.assumptions.length && <Badge tone="warn" icon="approx">{t.assumption}</Badge>}
        {!!passed?.vouched.length && <Badge tone="warn" icon="question">{t.vouched}</Badge>}
        {call.external && <Badge tone="warn" icon="alert">{t.external}</Badge>}
        <span class="call-cost">
          {[
            call.tokens && `${t.tokenCount(call.tokens)} ${t.tokens}`,
            call.duration_ms !== undefined && t.duration(call.duration_ms),
          ].filter(Boolean).join(" · ")}
        </span>
        {!open && (
          <span class="call-preview">{call.raw_arguments ?? preview(call.arguments, 200).slice(1, -1)}</span>
        )}
      </button>
      {open && <CallBody call={call} results={results} revealed={revealed} />}
    </div>
  );
}

function CallBody({ call, results, revealed }: Props): VNode {
  const t = useTexts();
  const result = results[call.result ?? -1];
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
      {(result !== undefined || call.omitted) && (
        <Part title={t.result} copy={result}>
          {result === undefined
            ? <p class="muted">{t.omitted[call.omitted!]}</p>
            : <Payload key={revealed?.join()} text={result} pointers={revealed} />}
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

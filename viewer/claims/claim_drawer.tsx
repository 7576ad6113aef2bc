import type { Ref, VNode } from "preact";
import type { Claim } from "../../server/report/grounding_report.ts";
import { Badge, type Tone } from "../components/badge.tsx";
import { IconButton } from "../components/icon_button.tsx";
import type { Texts } from "../texts/en.ts";
import { useTexts, wordFor } from "../texts/use_texts.ts";
import { STATUS_LOOKS } from "./claim_mark.tsx";
import { ExpectedValue } from "./expected_value.tsx";
import { FragmentView, type RevealCall } from "./fragment_view.tsx";
import { type Evidence, fragmentsOf } from "./fragments.ts";

/** Kinds that are a statement, not a value that a result holds. */
const STATEMENTS = ["superlative", "availability", "term", "comparison", "all_or_none"];

interface Props {
  readonly claims: readonly Claim[];
  readonly index: number;
  readonly evidence: Evidence;
  readonly select: (index: number) => void;
  readonly close?: () => void;
  readonly reveal?: RevealCall;
  readonly element?: Ref<HTMLElement>;
}

/** Why a claim has its status, and the fragments of results that show it. */
export function ClaimDrawer({ claims, index, evidence, select, close, reveal, element }: Props): VNode {
  const t = useTexts();
  const claim = claims[index]!;
  const look = STATUS_LOOKS[claim.status];
  const move = (by: number): void => select((index + by + claims.length) % claims.length);
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.metaKey) return;
    // What has the focus may be gone with this claim.
    (event.currentTarget as HTMLElement).focus();
    move(by);
  };
  const section = (title: string, sources: Claim["sources"] = [], tone: Tone): VNode | false =>
    sources.length > 0 && (
      <section>
        <h3>{title}</h3>
        {fragmentsOf(sources, evidence).map((fragment, key) => (
          <FragmentView key={key} fragment={fragment} tone={tone} reveal={reveal} />
        ))}
      </section>
    );
  return (
    <aside class="drawer" aria-label={t.drawer} tabIndex={-1} ref={element} onKeyDown={onKeyDown}>
      <header>
        <span class="eyebrow">{wordFor(t.kind, claim.kind)}</span>
        <span class="muted">{index + 1} / {claims.length}</span>
        <IconButton icon="left" label={t.previousClaim} onClick={() => move(-1)} />
        <IconButton icon="right" label={t.nextClaim} onClick={() => move(1)} />
        {close && <IconButton icon="cross" label={t.close} onClick={close} />}
      </header>
      <div class="drawer-body" key={index}>
        <div aria-live="polite">
          <h2 class={claim.text.length > 40 ? "long" : undefined}>{claim.text}</h2>
          <div class="row">
            <Badge {...look}>{t.status[claim.status]}</Badge>
            {claim.match && <Badge>{t.match[claim.match]}</Badge>}
            {claim.external && <Badge tone="warn" icon="alert">{t.external}</Badge>}
          </div>
          <p class="explanation">{explain(claim, t)} {claim.external && t.externalNote}</p>
        </div>
        <ExpectedValue claim={claim} evidence={evidence} />
        {section(sourcesTitle(claim, t), claim.sources, look.tone)}
        {section(t.expectedSource, claim.expected_sources, "good")}
      </div>
    </aside>
  );
}

function explain({ kind, status, match, reason }: Claim, t: Texts): string {
  if (status === "confirmed") {
    return STATEMENTS.includes(kind) ? t.statementNote : t.matchNote[match ?? "exact"];
  }
  return status === "unavailable" ? wordFor(t.reason, reason ?? "not_found") : t.statusNote[status];
}

function sourcesTitle({ status, match, reason }: Claim, t: Texts): string {
  if (match === "derived" || reason === "bad_arithmetic") return t.operands;
  if (status !== "unavailable") return t.claimSource;
  return reason === "other_offer" || reason === "wrong_role" ? t.realSource : t.resultSays;
}

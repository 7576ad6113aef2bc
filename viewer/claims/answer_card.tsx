import type { VNode } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { Claim, ClaimStatus } from "../../server/report/grounding_report.ts";
import type { AnswerStep } from "../../server/report/trace_report.ts";
import { Badge } from "../components/badge.tsx";
import { Icon } from "../components/icon.tsx";
import { useTexts, wordFor } from "../texts/use_texts.ts";
import { type ClaimChoice, ClaimChoiceContext, ClaimMark, STATUS_LOOKS } from "./claim_mark.tsx";
import { renderAnswer } from "./render_answer.tsx";
import { checkedCount, STANDING_LOOKS, standingOf } from "./standing.ts";

const MOST_FAULTS = 5;

export function AnswerCard(
  { answer, selected, select }: ClaimChoice & { readonly answer: AnswerStep },
): VNode {
  const t = useTexts();
  const { grounding } = answer;
  const body = useMemo(() => renderAnswer(answer.text, grounding.claims, grounding.unchecked_sentences), [
    answer,
  ]);
  const standing = standingOf(grounding);
  const look = STANDING_LOOKS[standing];
  const checked = checkedCount(grounding);
  const explanation = t.standingNote[standing];
  return (
    <ClaimChoiceContext.Provider value={{ selected, select }}>
      <section role="group" class={`answer card ${look.tone}`} data-standing={standing} aria-label={t.answer}>
        <header>
          <Icon name={look.icon} />
          <strong>{t.standing[standing]}</strong>
          {checked > 0 && <span class="tally">{t.confirmedOf(grounding.counts.confirmed, checked)}</span>}
          <Faults claims={grounding.claims} />
          {!!grounding.unchecked && (
            <p>
              <Badge tone="unchecked" icon="question" title={t.uncheckedNote}>
                {t.unchecked(grounding.unchecked)}
              </Badge>
            </p>
          )}
          {explanation && <p>{explanation}</p>}
          {grounding.missing_preambles?.map((preamble) => <blockquote key={preamble}>{preamble}</blockquote>)}
        </header>
        <div class="prose">{answer.text.trim() ? body : <p class="muted">{t.emptyAnswer}</p>}</div>
        {grounding.claims.length > 0 && <ClaimList claims={grounding.claims} />}
      </section>
    </ClaimChoiceContext.Provider>
  );
}

/** The first faults once more: in a long answer or a wide table they may be out of sight. */
function Faults({ claims }: { readonly claims: readonly Claim[] }): VNode | null {
  const t = useTexts();
  const { select } = useContext(ClaimChoiceContext);
  const faults = [...claims.entries()].filter(([, { status }]) => status === "unavailable");
  if (faults.length === 0) return null;
  return (
    <p class="row faults">
      {faults.slice(0, MOST_FAULTS).map(([index, { text }]) => (
        <button
          type="button"
          key={index}
          onClick={() => select(index)}
        >
          {text}
        </button>
      ))}
      {faults.length > MOST_FAULTS && t.more(faults.length - MOST_FAULTS)}
    </p>
  );
}

/** The legend, which opens into every claim: also one that another's mark covers. */
function ClaimList({ claims }: { readonly claims: readonly Claim[] }): VNode {
  const t = useTexts();
  const [open, setOpen] = useState(false);
  return (
    <footer>
      <button type="button" class="legend" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name="chevron" />
        {(Object.keys(STATUS_LOOKS) as ClaimStatus[]).map((status) => {
          const count = claims.filter((claim) => claim.status === status).length;
          return count > 0 && (
            <Badge key={status} {...STATUS_LOOKS[status]} plain>{t.status[status]}: {count}</Badge>
          );
        })}
      </button>
      {open && (
        <ul class="claim-list">
          {claims.map((claim, index) => (
            <li key={index}>
              <span class="muted">{wordFor(t.kind, claim.kind)}</span>
              <span>
                <ClaimMark claim={claim} index={index} first>{claim.text}</ClaimMark>
              </span>
            </li>
          ))}
        </ul>
      )}
    </footer>
  );
}

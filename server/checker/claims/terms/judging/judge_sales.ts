import type { EvidenceIndex } from "../../../evidence/evidence_index.ts";
import type { Verdict } from "../../claim.ts";
import { confirmedBy, contradictedBy, NOT_STATED } from "../../verdicts.ts";
import type { TermMention } from "../reading/read_terms.ts";
import type { Domain } from "../term.ts";
import type { Choice } from "./choice.ts";
import { type Proof, stanceOn } from "./stance.ts";

/** It is enough that one of the sales is as claimed. */
export function judgeSales(mention: TermMention, choice: Choice, index: EvidenceIndex): Verdict | undefined {
  const proofs = choice.sales.map((sale) => stanceOn(mention.term, sale, index));
  const known = proofs.filter((proof) => proof !== undefined);
  if (proofs.length === 0) return undefined;
  if (mention.holds) return judgePresence(mention, known, choice);
  const denying = known.filter(({ holds }) => holds === false);
  if (denying.length > 0) return confirmedBy(denying);
  if (
    known.length === 0 && mention.term.neverSilent &&
    choice.sales.every(({ subject }) => subject.domain === "hotel")
  ) return NOT_STATED;
  // One result's silence does not outweigh another's word on the same fare.
  const isRefuted = known.length > 0 && known.every(({ holds }) => holds) &&
    (choice.pinned || (known.length === proofs.length && !(mention.label && mention.term.ofRate)));
  return isRefuted ? contradictedBy(known) : undefined;
}

function judgePresence(
  mention: TermMention,
  known: readonly Proof[],
  { sales, pinned }: Choice,
): Verdict | undefined {
  const { term } = mention;
  const domains = sales.map(({ subject }) => subject.domain!);
  const agreeing = known.filter(({ holds, partly }) => holds || (partly && (!pinned || mention.possible)));
  if (agreeing.length > 0) return faultOfCost(mention, agreeing, domains[0]!) ?? confirmedBy(agreeing);
  const open = known.filter(({ holds, partly }) => holds === undefined && !partly);
  if (open.length > 0) return faultOfCost(mention, open, domains[0]!);
  const denying = known.filter(({ holds }) => holds === false);
  if (denying.length > 0) return contradictedBy(denying);
  // «Трансфер не входит в цену» does not say that there is one.
  return mention.cost === "paid" || domains.some((domain) => term.usualIn?.includes(domain))
    ? undefined
    : NOT_STATED;
}

/** A hotel's list has the pool and not its price; a fare says that it is refundable and not that all comes back. */
function faultOfCost(
  { term, cost }: TermMention,
  proofs: readonly Proof[],
  domain: Domain,
): Verdict | undefined {
  const isJudged = domain === "hotel"
    ? term.charged && cost
    : cost === "free" && (term.charged || term.condition === "refund");
  const priced = proofs.filter((proof) => proof.cost);
  if (!isJudged || priced.some((proof) => (proof.cost === "paid") === (cost === "paid"))) return undefined;
  return priced.length > 0 ? contradictedBy(priced) : cost === "paid" ? undefined : NOT_STATED;
}

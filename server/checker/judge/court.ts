import type { Language } from "../../language/text/detect_language.ts";
import type { Assumption } from "../../report/gate_verdict.ts";
import type { Setting } from "../binding/best_subjects.ts";
import type { Asked } from "../binding/request_focus.ts";
import type { Opening } from "../disclosure/opening.ts";
import type { Traveller } from "../traveller.ts";

/** All that a claim is judged by. */
export interface Court extends Setting {
  readonly traveller: Traveller;
  /** The offers that the traveller named. */
  readonly asked: Asked;
  /** The answer's language, in which expected values are written. */
  readonly language: Language;
  /** Month × 100 + day. */
  readonly today: number;
  readonly assumptions: readonly Assumption[];
  readonly opening: Opening;
}

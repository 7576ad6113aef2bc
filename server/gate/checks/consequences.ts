import { carrierNamed, carrierWithCode } from "../../language/lexicon/carriers.ts";
import type { FeatureKind, FeatureMention } from "../../traveller/feature.ts";
import type { Request } from "../../traveller/request.ts";

type Hint = Pick<FeatureMention, "kind" | "name" | "stance">;

const MEALS: readonly string[] = ["breakfast", "halfboard", "fullboard", "allinclusive", "lunch", "dinner"];
const RUSSIAN_RAILWAYS: readonly string[] = ["ФПК", "ДОСС"];

/** What follows from the features that were named: «купе» is a train, and «без питания» is a meal plan of its own. */
export function consequences({ features, vehicles, parties }: Request): Hint[] {
  const hints: Hint[] = [];
  const allow = (kind: FeatureKind, ...names: string[]): void => {
    for (const name of names) hints.push({ kind, name, stance: "unclear" });
  };
  const has = (kind: FeatureKind, name: string, stance = "wanted"): boolean =>
    features.some((feature) => feature.kind === kind && feature.name === name && feature.stance === stance);
  for (const { kind, name, stance } of features) {
    if (stance === "told") continue;
    if (kind === "seat") allow("mode", "railway");
    if (kind === "cabin" || (kind === "carrier" && carrierNamed(name)?.code)) allow("mode", "avia");
    if (kind === "carrier" && name === "РЖД" && stance === "wanted") allow("carrier", ...RUSSIAN_RAILWAYS);
    if (kind === "meal" && (name === "any" || name === "breakfast") && stance !== "wanted") {
      allow("meal", "nomeal");
    }
    if (
      kind === "meal" && name === "any" && stance === "wanted" && !MEALS.some((meal) => has("meal", meal))
    ) allow("meal", ...MEALS);
    if (kind === "meal" && name.endsWith("board") && stance === "wanted") allow("meal", "breakfast");
    if (name === "non_refundable" && stance === "refused") allow("terms", "free_cancellation");
    if (kind === "amenity" && name === "smoking" && stance === "refused") allow("amenity", "non_smoking");
  }
  if (has("meal", "breakfast") && has("meal", "dinner")) {
    allow("meal", "halfboard", ...has("meal", "lunch") ? ["fullboard"] : []);
  }
  if (has("meal", "allinclusive")) allow("meal", "breakfast");
  if (parties.some(({ children }) => children?.sure && children.count !== 0)) {
    allow("amenity", "kids", ...has("amenity", "pool") ? ["kids_pool"] : []);
  }
  for (const { kind, letters, refused } of vehicles) {
    if (kind) allow("mode", kind === "train" ? "railway" : "avia");
    const carrier = kind === "flight" && !refused ? carrierWithCode(letters) : undefined;
    if (carrier) allow("carrier", carrier.name);
  }
  return hints;
}

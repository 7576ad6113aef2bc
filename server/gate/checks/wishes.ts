import type { FeatureKind, FeatureMention } from "../../language/request/feature.ts";
import type { Message } from "../../language/request/read_message.ts";
import type { Request } from "../../language/request/request.ts";
import { carrierNamed, carrierWithCode } from "../../language/carriers.ts";

/** What the traveller said about the features of one kind. */
export interface Wishes {
  readonly wanted: ReadonlySet<string>;
  readonly refused: ReadonlySet<string>;
  /** Wanted, or made plausible by other words, or beside a negation that we cannot place. */
  readonly allowed: ReadonlySet<string>;
  /** Something was or may have been refused, so a list of all the rest is a fair filter. */
  readonly excludes: boolean;
  /** Each wanted one stands among words that we could not read, and those may be a refusal. */
  readonly mayBeRefused: boolean;
}

type Hint = Pick<FeatureMention, "kind" | "name" | "stance">;

const cache = new WeakMap<Request, Map<FeatureKind, Wishes>>();

export function wishesFor(request: Request, kind: FeatureKind): Wishes {
  const known = cache.get(request) ?? new Map<FeatureKind, Wishes>();
  const wishes = known.get(kind) ?? collect(request, kind);
  cache.set(request, known.set(kind, wishes));
  return wishes;
}

function collect(request: Request, kind: FeatureKind): Wishes {
  const hints = [...request.features, ...consequences(request)].filter((hint) =>
    hint.kind === kind && hint.name !== "*"
  );
  const names = (stance: Hint["stance"]): string[] =>
    hints.filter((hint) => hint.stance === stance).map(({ name }) => name);
  const refused = new Set(names("refused"));
  // «Плацкарт, но не боковушку» and «не лежачее, а купе» both want and refuse; only a clean refusal counts.
  const wanted = new Set(names("wanted"));
  for (const name of wanted) refused.delete(name);
  const plausible = names("unclear").filter((name) => !refused.has(name));
  const isDoubtful = request.features.some((feature) =>
    feature.kind === kind && feature.stance === "unclear" && !feature.implied
  );
  return {
    wanted,
    refused,
    allowed: new Set([...wanted, ...plausible]),
    excludes: names("refused").length > 0 || isDoubtful,
    mayBeRefused: wanted.size > 0 &&
      request.messages.every((message) =>
        message.features.every((feature) =>
          feature.kind !== kind || feature.stance !== "wanted" || isAmidUnread(message, feature)
        )
      ),
  };
}

const UNREAD_REACH = 4;

function isAmidUnread({ utterance, places }: Message, { first, next }: FeatureMention): boolean {
  for (let index = first - UNREAD_REACH; index < next + UNREAD_REACH; index++) {
    if (
      utterance.sameClause(index, first) && (index < first || index >= next) && places.isUnexplained(index)
    ) return true;
  }
  return false;
}

const MEALS: readonly string[] = ["breakfast", "halfboard", "fullboard", "allinclusive", "lunch", "dinner"];
const RUSSIAN_RAILWAYS: readonly string[] = ["ФПК", "ДОСС"];

/** What follows from the features that were named: «купе» is a train, and «без питания» is a meal plan of its own. */
function consequences({ features, vehicles, parties }: Request): Hint[] {
  const hints: Hint[] = [];
  const allow = (kind: FeatureKind, ...names: string[]): void => {
    for (const name of names) hints.push({ kind, name, stance: "unclear" });
  };
  const has = (kind: FeatureKind, name: string, stance = "wanted"): boolean =>
    features.some((feature) => feature.kind === kind && feature.name === name && feature.stance === stance);
  for (const { kind, name, stance } of features) {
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

import type { FeatureKind, FeatureMention } from "../../traveller/feature.ts";
import { phraseSet } from "../../language/text/phrase_table.ts";
import { hasUnreadWish } from "../../traveller/has_unread_wish.ts";
import type { Message } from "../../traveller/read_message.ts";
import type { Request } from "../../traveller/request.ts";
import { consequences } from "./consequences.ts";

/** What the traveller said about the features of one kind. */
export interface Wishes {
  readonly wanted: ReadonlySet<string>;
  readonly refused: ReadonlySet<string>;
  /** Wanted, or made plausible by other words, or beside a negation that we cannot place. */
  readonly allowed: ReadonlySet<string>;
  /** Named only in an aside. */
  readonly told: ReadonlySet<string>;
  /** Something was or may have been refused, so a list of all the rest is a fair filter. */
  readonly excludes: boolean;
  /** «хостел или что-то вроде»: the named ones are only examples. */
  readonly isOpenEnded: boolean;
  /** A demand on the place was made in words that we could not read, so one amenity may come from it. */
  readonly hasUnread: boolean;
  /** Each named one stands in an aside or among words that we could not read, and those may be a refusal. */
  readonly mayBeRefused: boolean;
}

const OR_SIMILAR = phraseSet(
  "или что|чего|типа|вроде|подобн*|похож*|аналог*, or similar|something|anything|equivalent",
);
const UNREAD_REACH = 4;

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
  const names = (stance: FeatureMention["stance"]): string[] =>
    hints.filter((hint) => hint.stance === stance).map(({ name }) => name);
  const refused = new Set(names("refused"));
  // «Плацкарт, но не боковушку» and «не лежачее, а купе» both want and refuse; only a clean refusal counts.
  const wanted = new Set(names("wanted"));
  for (const name of wanted) refused.delete(name);
  const plausible = names("unclear").filter((name) => !refused.has(name));
  const told = new Set(names("told"));
  const asked = request.messages.flatMap((message) =>
    message.features.filter((feature) =>
      feature.kind === kind && feature.stance === "wanted" && wanted.has(feature.name)
    )
      .map((feature) => ({ message, feature }))
  );
  const isDoubtful = request.features.some((feature) =>
    feature.kind === kind && feature.stance === "unclear" && !feature.implied
  );
  return {
    wanted,
    refused,
    allowed: new Set([...wanted, ...plausible]),
    told,
    excludes: names("refused").length > 0 || isDoubtful,
    isOpenEnded: kind !== "amenity" &&
      asked.some(({ message, feature }) => message.utterance.at(OR_SIMILAR, feature.next)),
    hasUnread: kind === "amenity" && request.messages.slice(-request.ownMessages).some(hasUnreadWish),
    mayBeRefused: asked.length + told.size > 0 &&
      asked.every(({ message, feature }) => isAmidUnread(message, feature)),
  };
}

function isAmidUnread({ utterance, places }: Message, { first, next }: FeatureMention): boolean {
  for (let index = first - UNREAD_REACH; index < next + UNREAD_REACH; index++) {
    if (
      utterance.sameClause(index, first) && (index < first || index >= next) && places.isUnexplained(index)
    ) return true;
  }
  return false;
}

/** Whom a statement with no figure is about: the offer that it names, «оба», «второй», or the one in hand. */
import { anyOf } from "../../../language/text/readers.ts";
import type { Subject } from "../../evidence/datum.ts";
import { hasCue } from "../../match/cues.ts";
import { overlap, type Span } from "../../match/mention.ts";
import type { Court } from "../claim.ts";
import { phraseIn } from "../terms/reading/terms_in.ts";
import type { Said, Shown } from "./discourse.ts";
import { unnamed } from "./focus.ts";
import { pointedAt } from "./pointed_at.ts";
import { type Pointer, pointerIn } from "./pointers.ts";
import { anyOfThem, areJoined, everyOne, referentOf, type Referents, type Scene } from "./referent.ts";
import { ofCarrier } from "./unshown.ts";

const RELATIVE = anyOf("где, куда, котор~, where, which");
const ONE_OF_THEM = anyOf("у него|нее, в нем|ней, отправляется|уходит|идет|приходит|прибывает он|она");
const RELATIVE_REACH = 4;

/** The offers of the wanted kind that a phrase is about. */
export function referentsOf(
  said: Said,
  phrase: Span,
  wanted: (subject: Subject) => boolean,
  court: Court,
): Referents {
  const scene = { said, court, wanted, fits: ({ subjects }: Shown) => subjects.some(wanted) };
  const own = ownOffers(said, phrase).filter(scene.fits);
  const here = own.filter((shown) => shown.named && overlap(shown, phrase));
  const before = own.filter(({ first }) => first < phrase.next);
  const earlier = pointerIn(said, {
    first: before.findLast(({ named }) => named)?.next ?? 0,
    next: phrase.next,
  });
  // One that closes an earlier phrase, as in «не входит ни в один из них», does not reach this one.
  const isOver = earlier?.kind === "all" && earlier.next <= phrase.first &&
    earlier.first > phraseIn(said.sentence, earlier).first + 2;
  const isOfOne = earlier?.kind === "all" && hasCue(ONE_OF_THEM, said.sentence.words, phrase);
  const pointer = isOver || (isOfOne && !earlier.ofFares) ? undefined : earlier;
  const found = here.length > 0
    ? namedIn(here, pointerIn(said, phrase), scene)
    : (pointer && !isOfOne ? pointedAt(pointer, before, scene) : undefined) ??
      { ...unnamed(before, own, phrase, scene), pointer };
  return {
    ...found,
    each: found.each.map((referent) => ({ ...referent, subjects: referent.subjects.filter(wanted) })),
  };
}

function namedIn(here: readonly Shown[], pointer: Pointer | undefined, scene: Scene): Referents {
  return (here.length === 1 ? everyOne(ofCarrier(here[0]!, pointer, scene), pointer) : undefined) ??
    { by: "name", each: areJoined(here) ? here.map(referentOf) : [anyOfThem(here)], pointer };
}

/** In a row that names several offers, a cell is about those of its own clause. */
function ownOffers({ shown, block, clauses, sentence }: Said, phrase: Span): Shown[] {
  // «Дешевле „Прибоя“, где завтрак включён».
  const isTakenUp = ({ next }: Shown): boolean =>
    phrase.first - next <= RELATIVE_REACH &&
    hasCue(RELATIVE, sentence.words, { first: next, next: phrase.first });
  const cell = block.form === "row" ? clauses.find((clause) => overlap(clause, phrase)) : undefined;
  return shown.filter((one) =>
    (!one.compared || isTakenUp(one)) &&
    (!cell || !one.named || cell.references.some((reference) => overlap(reference, one)))
  );
}

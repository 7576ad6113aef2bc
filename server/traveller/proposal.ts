import { anyOf, findFirst } from "../language/text/readers.ts";
import { tokenize } from "../language/text/tokenize.ts";

const PROPOSES = anyOf(
  "могу, можно|можем _? _? посмотреть|поискать|сдвинуть|взять|поехать|выехать|вернуться|лететь|улететь|перенести, предлага*, советую, " +
    "если хотите|хочешь, давайте|давай, i can|could|suggest, shall|should i",
);
const CLOSING_SENTENCES = 4;
const LONGEST = 600;

/** What an answer closes by asking or proposing, which is what a bare «да» accepts. */
export function proposalIn(answer: string): string {
  const sentences = answer.slice(-4 * LONGEST).replace(/https?:\/\/\S+|[*_|#]/g, " ").split(
    /(?<=[.!?])\s+(?=\P{Ll})|\n+/u,
  );
  return sentences.map((sentence) => sentence.trim()).filter((sentence) => /\p{L}/u.test(sentence)).slice(
    -CLOSING_SENTENCES,
  )
    .filter((sentence) => sentence.includes("?") || findFirst(PROPOSES, tokenize(sentence)))
    .join("\n").slice(-LONGEST);
}

import { findName, type TokenSpan } from "../language/text/find_name.ts";
import { isTypoOf } from "../language/text/is_typo_of.ts";
import { soundKey } from "../language/text/sound_key.ts";
import { type Token, tokenize } from "../language/text/tokenize.ts";
import { wordKey } from "../language/text/word_key.ts";
import { wordSet } from "./utterance.ts";

/** Words of a name that do not tell it from other names. */
const GENERIC = wordSet(
  "вокзал аэропорт город станция автовокзал область край республика курорт поселок остров пасс главный центр " +
    "airport station city airlines airways авиалинии авиакомпания транс экспресс",
);

const sounds = new WeakMap<Token, string>();

function soundOf(token: Token): string {
  let sound = sounds.get(token);
  if (sound === undefined) sounds.set(token, sound = soundKey(token.text));
  return sound;
}

const isLatin = (word: string): boolean => word.charCodeAt(0) < 0x400;

/**
 * Where a name stands: whole and in any case ending, or else as people mangle it: one word of it, a typo,
 * a clipped form («новосиб», «кзн») or the other alphabet. `isOpen` says which tokens may be such a form.
 */
export function findLoosely(
  tokens: readonly Token[],
  name: string,
  isOpen: (index: number) => boolean,
): TokenSpan[] {
  const whole = findName(tokens, name).filter(({ first, next }) => next - first > 1 || isOpen(first));
  if (whole.length > 0) return whole;
  const words = tokenize(name).filter(({ kind, text }) =>
    kind === "word" && text.length > 2 && !GENERIC.has(text)
  ).slice(0, 4);
  const spans: TokenSpan[] = [];
  tokens.forEach((token, index) => {
    if (token.kind !== "word" || token.text.length < 3 || !isOpen(index)) return;
    if (!words.some((word) => resembles(token, word))) return;
    const last = spans.at(-1);
    if (last && index - last.next <= 1 && tokens[index - 1]!.text.length !== 1) {
      spans[spans.length - 1] = { ...last, next: index + 1 };
    } else spans.push({ first: index, next: index + 1 });
  });
  return spans;
}

function resembles(said: Token, name: Token): boolean {
  if (isLatin(said.text) !== isLatin(name.text)) {
    const [a, b] = [soundOf(said), soundOf(name)];
    const [latin, russian] = isLatin(said.text) ? [a, name] : [b, said];
    const stem = soundKey(wordKey(russian.text));
    return a === b || (a.length > 3 && isTypoOf(a, b)) ||
      (stem.length > 3 && latin.startsWith(stem) && latin.length - stem.length < 4);
  }
  if (said.text[0] !== name.text[0] && said.text[1] !== name.text[1]) return false;
  const [a, b] = [wordKey(said.text), wordKey(name.text)];
  if (a === b || (a.length > 3 && b.length > 3 && isTypoOf(a, b))) return true;
  if (said.text.length > 4 && isTypoOf(said.text, name.text)) return true;
  return (a.length > 3 && name.text.startsWith(a)) || isInitialism(said.text, name.text);
}

function isInitialism(short: string, name: string): boolean {
  if (short.length > 4 || short[0] !== name[0] || /[аеиоуыэюяaeiouy]/.test(short.slice(1))) return false;
  let at = 0;
  return [...short].every((letter) => (at = name.indexOf(letter, at) + 1) > 0);
}

/** `deno task accuracy [FILE...]`: both guards over whole chats. With no file, over the sets in fixtures/chats. */
import { basename } from "node:path";
import { typedPath } from "../../server/tooling/typed_path.ts";
import { ownSets, readChats } from "./read_chats.ts";
import { MEASURES, type Outcome, scoreChat } from "./score_chat.ts";

function figures(outcomes: Outcome[]) {
  return MEASURES.map((name) => {
    const own = outcomes.filter(({ measure }) => measure === name);
    return `${name} ${own.filter(({ counts }) => counts).length}/${own.length}`;
  }).join(", ");
}

const all: Outcome[] = [];
const files = Deno.args.length > 0 ? Deno.args.map(typedPath) : ownSets();
for (const file of files) {
  const outcomes: Outcome[] = [];
  for (const chat of readChats(file)) outcomes.push(...await scoreChat(chat));
  for (const { mistake } of outcomes) if (mistake) console.log(`  ${mistake}`);
  console.log(`${basename(String(file))}: ${figures(outcomes)}`);
  all.push(...outcomes);
}
if (files.length > 1) console.log(`all: ${figures(all)}`);

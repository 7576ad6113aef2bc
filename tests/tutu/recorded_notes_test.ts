import assert from "node:assert/strict";
import { parseResult } from "../../server/tutu/parse_result.ts";
import { hasShared, type Json, type Recording, recordings } from "../support/shared.ts";
import { resultNotes } from "../../server/tutu/notes/result_notes.ts";

type Applies = (recorded: Recording, payload: Json) => boolean;

const named = (pattern: RegExp): Applies => ({ name }) => pattern.test(name);
const rows = (payload: Json): Json[] | undefined =>
  payload.meta && (payload.offers ?? payload.hotels ?? payload.variants);

/** Each note, and the recordings that hold its trap, told from the raw payload. No other note may appear. */
const TRAPS: [RegExp, Applies][] = [
  [/searched «Санкт-Петербург», not «Великий Новгород».*avia offers/, named(/other_city_answered/)],
  [/«Ростов» to mean «Ростов-на-Дону/, named(/homonym/)],
  [/name is also found in/, (_, { meta }) => Boolean(meta?.to?.also_named)],
  [/does not know «Заозёрск-Которого-Нет»/, named(/multitransport\/unknown_city/)],
  [/could not search avia and railway/, named(/thin_route/)],
  [/nothing on sale for this route and date in the modes/, named(/thin_route/)],
  [
    /^train_numbers removed all 48/,
    ({ arguments: args }, page) => args.train_numbers && rows(page)?.length === 0,
  ],
  [/spells the name «Аэрофлот»/, named(/unknown_carrier/)],
  [/2020-01-01 is in the past/, named(/past_date/)],
  [/past the end/, (_, page) => rows(page)?.length === 0 && page.meta.page > 1],
  [/^Page \d+ holds/, (_, page) => Boolean(rows(page)?.length) && (page.meta.has_more || page.meta.page > 1)],
  [/takes 850 min, not 655/, named(/v0_51_connections/)],
  [/adds both directions/, named(/round_trip/)],
  [/one seat, not for 2/, ({ arguments: args }, page) => args.passengers === 2 && rows(page)?.length !== 0],
  [/applied per night/, ({ arguments: args }, { hotels }) => args.price_max && hotels?.length > 0],
  [/^Seat map prices/, named(/^get_rail_seatmap/)],
  [/unlabelled child fares/, named(/^get_offer_details\/.*rail/)],
  [
    /offer_hash is rounded up/,
    (_, page) =>
      (rows(page) ?? []).flatMap((row) => row.variants ?? [])
        .some((fare) => fare.offer_hash?.startsWith("{") && !Number.isInteger(fare.price.amount)),
  ],
];

Deno.test("each recording gets the notes for its traps and no other", { ignore: !hasShared }, () => {
  const raised = new Set<RegExp>();
  for (const recorded of [...recordings(), ...recordings("field")].filter(({ result }) => !result.is_error)) {
    const result = parseResult({ ...recorded, text: recorded.result.text });
    const { _empty_result_note, _notes = [] } = resultNotes(result, { today: "2026-08-19" });
    const notes = [_empty_result_note ?? [], _notes].flat();
    const expected = TRAPS.filter(([, applies]) => applies(recorded, result.payload ?? {})).map(([note]) =>
      note
    );
    const report = `${recorded.name}:\n${notes.join("\n")}`;
    assert.equal(notes.length, expected.length, report);
    assert.equal(_empty_result_note !== undefined, rows(result.payload ?? {})?.length === 0, report);
    for (const pattern of expected) {
      assert.ok(notes.some((note) => pattern.test(note)), `${pattern} on ${report}`);
      raised.add(pattern);
    }
    for (const note of notes) assert.ok(note.length <= 200 && !/\. \p{Lu}/u.test(note), note);
  }
  assert.equal(raised.size, TRAPS.length);
});

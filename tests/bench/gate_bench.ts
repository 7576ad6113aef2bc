import { decide } from "../../server/gate/decide.ts";
import { NO_DECLARATIONS, said, search } from "../gate/probe.ts";

const REQUEST =
  "Поезд из Москвы в Казань 5 сентября, обратно 8-го, едем с женой, купе до 5 тысяч, без пересадок. ";
const call = search(
  "rail Москва>Казань 09-05 passengers=2 price_max=5000 seat_categories=[COMPARTMENT] direct_only=true",
);
const attempt = { call, declarations: NO_DECLARATIONS, repeated: false };
const alreadyRead = said(REQUEST);

Deno.bench("a request that was read before", { group: "one decision", baseline: true }, () => {
  decide(attempt, alreadyRead);
});

Deno.bench("a new request", { group: "one decision" }, () => {
  decide(attempt, said(REQUEST));
});

for (const length of [2_000, 20_000]) {
  const text = REQUEST.repeat(length / REQUEST.length);
  Deno.bench(`${length} characters`, { group: "length of the request", baseline: length === 2_000 }, () => {
    decide(attempt, said(text));
  });
}

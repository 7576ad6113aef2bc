import assert from "node:assert/strict";
import { readDuration } from "../../server/language/entities/read_duration.ts";
import { readTime } from "../../server/language/entities/read_time.ts";
import { tokenize } from "../../server/language/text/tokenize.ts";

Deno.test("a time is read on either clock", () => {
  const times = {
    "8:47": 527,
    "15:00:00": 900,
    "12:10 am": 10,
    "12 pm": 720,
    "3:05 p.m.": 905,
    "7 вечера": 1140,
    "2 часа ночи": 120,
    "24:00": 0,
  };
  for (const [text, minutes] of Object.entries(times)) {
    assert.equal(readTime(tokenize(text), 0)?.minutes, minutes, text);
  }
  for (const text of ["25:10", "8:70", "8:5", "8", "123:45"]) {
    assert.equal(readTime(tokenize(text), 0), undefined, text);
  }
});

Deno.test("a duration is read with the precision that it shows", () => {
  const durations = {
    "3ч 09м": [189, 1],
    "7 ч. 11 мин": [431, 1],
    "6h45": [405, 1],
    "8,5 часа": [510, 30],
    "8 часов": [480, 60],
    "1 день 2 часа": [1560, 60],
    "полтора часа": [90, 30],
    "5 hours and 38 minutes": [338, 1],
    "588 м": undefined,
  };
  for (const [text, expected] of Object.entries(durations)) {
    const reading = readDuration(tokenize(text), 0);
    assert.deepEqual(reading && [reading.minutes, reading.step], expected, text);
  }
});

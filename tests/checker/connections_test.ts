import { testAnswers } from "./check.ts";
import { avia, roundTrip } from "./sample_results.ts";

testAnswers([avia], {
  "a time is of the flight that it follows":
    "1. SU-14: {10:00¦14:40} → 11:25 ({1 ч 25 мин¦2 ч 15 мин})\n2. SU-6391: {14:40¦10:00} → {16:55¦11:25}",
  "a time is of the place that it is written with":
    "SU-14: вылет из Шереметьево в 10:00, прилёт в Пулково в {11:25¦16:55}.",
  "a journey goes by its first flight's number": "SU-14: {10:00¦14:40} → 16:55, в пути 6 ч 55 мин.",
  "a direction is not where a time happens":
    "SU-14 + SU-6391, Москва → Санкт-Петербург {10:00¦10:30} → 11:25.",
  "a wait runs from an arrival to a departure": "SU-14 в 10:00. Пересадка в Пулково: 11:25–{14:40¦14:10}.",
});

testAnswers([roundTrip], {
  "a duration is of the way whose times it follows": "- DP-312: 20:10–21:55, {1 ч 45 мин¦1 ч 35 мин}",
  "brackets go with the way before them":
    "Туда в 07:30 (прилёт 09:05), обратно в 20:10 (прилёт {21:55¦09:05}).",
  "a title names the way back": "- Out: 07:30–09:05 (1h35)\n- Back: 20:10–21:55 ({1h45¦1h35})",
  "a round trip's price may be halved":
    "DP-311 стоит 18 400 ₽ туда и обратно, {9 200 ₽¦9 700 ₽} в одну сторону.",
});

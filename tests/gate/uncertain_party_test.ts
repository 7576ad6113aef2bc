import { probe } from "./probe.ts";

const FLIGHT = ["Самолёт из Москвы в Казань 5 сентября", "avia Москва>Казань 09-05"] as const;
const STAY = ["Отель в Сочи с 10 по 14 сентября", "hotels Сочи 09-10 09-14"] as const;

probe(
  "a list of people is counted even where its words are unknown",
  FLIGHT,
  `
  $ для судьи и трёх его помощников | $ adults=4
  $ для нашего бухгалтера и юриста | $ adults=2
  $ для профессора, доцента и двух аспирантов | $ adults=4
  $. Летим я, жена, шурин и свояченица | $ adults=4
  $. Я, муж, его двоюродный брат и крёстная | $ adults=4
  $. Летят режиссёр, оператор и я | $ adults=3
  $. Невеста, я и ещё четверо | $ adults=6
  $. Именинник, я и ещё двое | $ adults=4
  $. Я, сестра и ещё 2 | $ adults=4
  $. Лечу с мужем и деверем | $ adults=3
  $. Лечу с двумя стажёрами | $ adults=3
  $. Везу троих практикантов | $ adults=4
  $. Мы с женой, сват и сватья | $ adults=4
  $. Я с женой и сын с невесткой | $ adults=4
  $. Прораб и четверо рабочих | $ adults=5
  $. Я, мама и её сиделка | $ adults=3
  $. Я, жена, золовка и сын 5 лет | $ adults=3 children=1
  $. Мы с мужем и ещё две пары | $ adults=6
  $. Я, двое коллег и переводчик | $ adults=4
  $. Я и трое коллег с жёнами | $ adults=7
  $. Мы с сестрой и наши мужья | $ adults=4
  $. Я и обе тёти | $ adults=3
  $. Трое взрослых и экскурсовод | $ adults=4
  $ я жена тесть и шурин | $ adults=4
  $. Наш квартет едет на конкурс | $ adults=4
  $. Two engineers and their supervisor | $ adults=3
  Flight from Moscow to Kazan on Sep 5 for me, my cousin and her roommate | $ adults=3
  Flight from Moscow to Kazan on Sep 5 for our CEO and two assistants | $ adults=3
`,
);

probe(
  "a list of people allows no more than it holds",
  FLIGHT,
  `
  $ для судьи и трёх его помощников | $ adults=6 | drop adults
  $. Летим я, жена, шурин и свояченица | $ adults=5 | adults=2
  $. Я, муж и зять | $ adults=4 | adults=3
  $. Я, муж и зять | $ adults=2 | adults=3
  $. Нас трое: я, муж и деверь | $ adults=4 | adults=3
  Здравствуйте, мы с женой. $ | $ adults=3 | adults=2
  $. Мы с женой и собака | $ adults=3 | adults=2
  $. Лечу с мужем и чемоданом | $ adults=3 | adults=2
  $. Я и жена, места рядом | $ adults=3 | adults=2
  $. Я и жена, отпуск короткий | $ adults=3 | adults=2
  $. Я, жена и сын 5 лет | $ adults=3 children=1 | adults=2
  $ на двоих с женой | $ adults=3 | adults=2
  $. Мы с женой, двое взрослых | $ adults=4 | adults=2
  $. Двое взрослых и ребёнок 5 лет | $ adults=3 children=1 | adults=2
  Добрый день, я с женой. $ | $ adults=3 | adults=2
  $. Я и муж, годовщина | $ adults=3 | adults=2
  $ для лечения и отдыха | $ adults=2 | drop adults
  $ для работы и отдыха | $ adults=4 | drop adults
`,
);

probe(
  "one child may be named by two kinships",
  FLIGHT,
  `
  Дед ждёт внука. $, я, жена и сын 4 лет | $ adults=2 children=1
  Везём племянницу знакомиться с тётей. $, мы с мужем и дочка, ей 7 месяцев | $ adults=2 infants=1
  $. Я, сын 6 лет и племянник 8 лет | $ adults=1 children=1 | children=2
  $. Мы с женой, с сыном и дочкой, 4 и 6 лет | $ adults=2 children=1 | children=2
  Дед ждёт внука. $, я, жена и сын 4 лет | $ adults=2 children=3 | children=2
  $. Сыну 5 лет, дочка тоже летит, и мы с женой | $ adults=2 children=2
`,
);

probe(
  "an age that a group shares makes children of it",
  FLIGHT,
  `
  Везу четверых воспитанников, им по восемь лет. $ | $ adults=1 children=4
  $. Я и 5 гимнасток, всем по 9 лет | $ adults=1 children=5
  $. Двое взрослых и три шахматиста 8 лет | $ adults=2 children=3
  $. Мы с мужем и тройняшки 6 лет | $ adults=2 children=3
  $. Я и трое семилеток | $ adults=1 children=3
  $. Двое взрослых и три шахматиста 8 лет | $ adults=2 children=4 | children=1
  $. Нас трое, сыну 8 лет | $ adults=1 children=3 | adults=2, children=1
`,
);

probe(
  "adult tickets may include a teenager's",
  FLIGHT,
  `
  Сыну 15, летим с ним. $, два взрослых билета | $ adults=2
  $. Детям 13 и 16 лет, так что четыре взрослых билета | $ adults=4
  Дочке 14 лет, лечу с ней. $, два полных билета | $ adults=2
  My son is 16. Flight from Moscow to Kazan on Sep 5, two adult tickets | $ adults=2
  $. Двое взрослых и сын 15 лет | $ adults=2 | adults=3
  $. Два взрослых билета, и сыну 5 лет | $ adults=2 | children=1
`,
);

probe(
  "an age belongs to whoever is named before it",
  STAY,
  `
  $ мы с женой и крестник крестнику семь лет нужен бассейн | $ adults=2 children_ages=[7]
  $ двое взрослых Мише четыре года едет с нами | $ adults=2 children_ages=[4]
  $ двое взрослых и егоза ей пять лет будет с нами | $ adults=2 children_ages=[5]
  $ двое взрослых Мише четыре года едет с нами | $ adults=2 children_ages=[6] | children_ages=4
  $ на двоих, мы уже пять лет никуда не ездили | $ adults=2 children_ages=[5] | drop children_ages
  $ на двоих, не были на море пять лет подряд | $ adults=2 children_ages=[5] | drop children_ages
  $ на двоих, работаю пять лет без отпуска | $ adults=2 children_ages=[5] | drop children_ages
  $ на двоих, работаем пять лет без отпуска | $ adults=2
`,
);

probe(
  "counted children may be grown up",
  FLIGHT,
  `
  $. Мы с женой и трое взрослых детей | $ adults=5
  $. Я и две дочери, 19 и 24 года | $ adults=3
  $. Мы с мужем и двое детей, 21 и 9 лет | $ adults=3 children=1
  $ двое взрослых детей нет | $ adults=3 | adults=2
  $. Нам 35 и 37 лет, двое взрослых и двое детей 4 и 6 лет | $ adults=2 children=2
  $. Я и две дочери, 9 и 4 года | $ adults=3 | adults=1, children=2
`,
);

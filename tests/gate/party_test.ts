import assert from "node:assert/strict";
import { namedParty } from "../../server/gate/named_party.ts";
import { probe, said } from "./probe.ts";

const HOTEL = ["отель в казани 10-12 сентября", "hotels Казань 09-10 09-12"] as const;
const TRIP = ["из москвы в сочи 5 сентября", "Москва>Сочи 09-05"] as const;

probe(
  "guests are counted however they are named",
  HOTEL,
  `
  $ на 2-х | $ adults=2
  $ на 2их | $ adults=2
  $ на троих | $ adults=3
  $ для четверых | $ adults=4
  $, 3 чел. | $ adults=3
  $ 2взр | $ adults=2
  $, нас 4 | $ adults=4
  $, нас будет пятеро | $ adults=5
  $, гостей: 3 | $ adults=3
  $, будем втроём | $ adults=3
  $, поеду сама | $ adults=1
  $, только для меня | $ adults=1
  $, одноместный номер | $ adults=1
  $, двухместный номер | $ adults=2
  $, едет один человек | $ adults=1
  $, я и жена | $ adults=2
  $ мне и моей девушке | $ adults=2
  $, я, муж и свекровь | $ adults=3
  $, еду с родителями | $ adults=3
  $, мы с мужем и его родителями | $ adults=4
  $, с двумя подругами | $ adults=3
  $, я и еще двое коллег | $ adults=3
  $, две пары | $ adults=4
  $, две пары, два номера | $ adults=2
  $ для мамы | $ adults=1
  $ для родителей | $ adults=2
  $ для мамы с папой | $ adults=2
  $, мы пара | $ adults=2
  $, еду с дочкой | $ adults=2
  $, с женой и сыном 19 лет | $ adults=3
  $, нас двое и мама | $ adults=3
  $, нас восемь | $ adults=4
  hotel in Kazan Sep 10-12, just me | $ adults=1
  hotel in Kazan Sep 10-12 for the three of us | $ adults=3
  hotel in Kazan Sep 10-12, me and my girlfriend | $ adults=2
  hotel in Kazan Sep 10-12, my husband and I | $ adults=2
  hotel in Kazan Sep 10-12, party of 4 | $ adults=4
  hotel in Kazan Sep 10-12 for a couple | $ adults=2
  $ на троих | $ adults=2 | adults=3
  $ на двоих | $ | adults=2
  $, еду один | $ adults=2 | adults=1
  $, с женой | $ adults=1 | adults=2
  $, с женой и тещей | $ adults=2 | adults=3
  $ на двоих, хотя нет, на троих | $ adults=2 | adults=3
  $, не на двоих, а на троих | $ adults=2 | adults=3
  $ на двоих, 4 звезды | $ adults=4 stars=[4] | adults=2
`,
);

probe(
  "guests that nobody counted go to the traveller",
  HOTEL,
  `
  $ | $ | ask adults
  $ | $ adults=1 | ask adults
  мне нужен $ | $ adults=1 | ask adults
  $, едем с друзьями | $ adults=4 | ask adults
  $ для всей семьи | $ adults=2 | ask adults
  $, еду к маме | $ adults=2 | ask adults
  $ на 2 ночи | $ adults=2 | ask adults
  $, 3 звезды | $ adults=3 stars=[3] | ask adults
  $ в 2 км от центра | $ adults=2 | ask adults
  $ до 5 тысяч | $ adults=5 | ask adults
  $, один номер | $ adults=1 | ask adults
`,
);

probe(
  "children are guests with ages",
  HOTEL,
  `
  $, 2 взрослых и ребенок 7 лет | $ adults=2 children_ages=[7]
  $, двое взрослых, двое детей 4 и 9 лет | $ adults=2 children_ages=[9,4]
  $, 2 взрослых + 2 детей (5 и 8) | $ adults=2 children_ages=[5,8]
  $, 2+1, ребенку 6 | $ adults=2 children_ages=[6]
  $, я с сыном, ему 10 | $ adults=1 children_ages=[10]
  $, с мужем и пятилетней дочкой | $ adults=2 children_ages=[5]
  $, с женой и детьми, старшему 12, младшей 3 | $ adults=2 children_ages=[12,3]
  $, с женой, сыну 7, дочке три года | $ adults=2 children_ages=[7,3]
  $, нас четверо, детям 3 и 11 | $ adults=2 children_ages=[3,11]
  $, семья из трех человек, ребенку 5 лет | $ adults=2 children_ages=[5]
  $ на двоих с ребенком 1,5 года | $ adults=2 children_ages=[1]
  $ на двоих и малыш 8 месяцев | $ adults=2 children_ages=[0]
  $, вдвоем с годовалым ребенком | $ adults=2 children_ages=[1]
  $, мы с женой и близнецы по 6 лет | $ adults=2 children_ages=[6,6]
  $, 2 взрослых, трое детей: 3, 7 и 12 лет | $ adults=2 children_ages=[3,7,12]
  $, 2 взрослых и 2 ребенка по 5 лет | $ adults=2 children_ages=[5,5]
  $, с женой, нам по 60 лет | $ adults=2
  $, с женой на 10 лет свадьбы | $ adults=2
  $ на двоих, без детей | $ adults=2
  $ на двоих, дети остаются у бабушки | $ adults=2
  hotel in Kazan Sep 10-12, 2 adults and a 5-year-old | $ adults=2 children_ages=[5]
  hotel in Kazan Sep 10-12, me and my 7 year old son | $ adults=1 children_ages=[7]
  hotel in Kazan Sep 10-12, two adults, two kids (4 and 10) | $ adults=2 children_ages=[4,10]
  $, 2 взрослых и ребенок 7 лет | $ adults=2 | children_ages=7
  $, 2 взрослых и ребенок 7 лет | $ adults=2 children_ages=[5] | children_ages=7
  $, 2 взрослых, дети 4 и 9 лет | $ adults=2 children_ages=[4] | children_ages=4,9
  $, нас трое, ребенку 5 лет | $ adults=3 | adults=2, children_ages=5
  $ на двоих | $ adults=2 children_ages=[5] | drop children_ages
  $, 2 взрослых и ребенок | $ adults=2 children_ages=[7] | ask children_ages
  $, с женой и двумя детьми | $ adults=2 | ask children_ages
  $, 2 взрослых и 2 детей | $ adults=2 children_ages=[2,2] | ask children_ages
`,
);

probe(
  "passengers are sorted into each search's own fields",
  TRIP,
  `
  $, нас трое | rail $
  $, нас трое | avia $ adults=1 children=0
  $, два билета | rail $ passengers=2
  $, 3 жд билета | rail $ passengers=3
  $, два плацкарта | rail $ passengers=2 seat_categories=[RESERVED_SEAT]
  $, две нижние полки | rail $ passengers=2
  $, с женой и сыном 5 лет | rail $ passengers=2; rail $ passengers=3
  $, с женой и сыном 5 лет | avia $ adults=2 children=1; bus $ adults=2 children=1
  $, с женой и сыном 14 лет | avia $ adults=3
  $, с женой и грудничком | avia $ adults=2 infants=1
  $, лечу с ребенком | avia $ adults=1 children=1
  $, 1 взрослый и 1 детский | bus $ adults=1 children=1
  $, 2 взрослых, ребенок и младенец | avia $ adults=2 children=1 infants=1
  $, двое взрослых и двое детей | avia $ adults=2 children=2
  $, с мужем, дочке полтора года | avia $ adults=2 infants=1
  Moscow to Sochi Sep 5, 2 adults, 1 child and 1 infant | avia $ adults=2 children=1 infants=1
  Moscow to Sochi Sep 5, two tickets | avia $ adults=2
  $ | rail $ passengers=2 | drop passengers
  $ | rail $ passengers=5 | drop passengers
  $ | avia $ children=1 | drop children
  $, нас трое | avia $ adults=2 | adults=3
  $, еду одна | bus $ adults=2 | adults=1
  $, с женой и сыном 5 лет | avia $ adults=3 | adults=2, children=1
  $, с женой и сыном 5 лет | avia $ adults=2 infants=1 | children=1, infants=0
  $, с женой и сыном 5 лет | bus $ adults=3 | adults=2, children=1
  $, с женой, дочке 8 месяцев | avia $ adults=2 children=1 | children=0, infants=1
  $, двое взрослых и двое детей | avia $ adults=2 children=1 | children=2
  $, нас трое, ребенку 5 лет | avia $ adults=3 | adults=2, children=1
`,
);

Deno.test("the named party counts children, and is unknown until somebody is named", () => {
  const size = (words: string): number | undefined => namedParty(said(words).turns);
  assert.equal(size("поезд в казань завтра"), undefined);
  assert.equal(size("едем вчетвером"), 4);
  assert.equal(size("с женой и сыном 5 лет"), 3);
  assert.equal(size("нас трое, ребенку 5 лет"), 3);
  assert.equal(size("на двоих // нет, на троих"), 3);
});

probe(
  "a headcount that is reached in steps",
  ["отель в сочи 10-14 сентября", "hotels Сочи 09-10 09-14"],
  `
  $, три супружеские пары | $ adults=6
  $ на одну | $ adults=1
  $ на двоих тысяч за пять | $ adults=2
  сыну 9 лет, он в школе, так что я одна. $ | $ adults=1
  еду с сыном, ему 9. $, я одна | $ adults=1 | children_ages=9
  $, я одна, ребёнку 9 лет | $ adults=1 | children_ages=9
  $ мне одной | $ adults=1
  $, нас с женой двое плюс её мама | $ adults=3
  $ на двоих, стой, тёща едет, итого три | $ adults=3
  $ на двоих, значит 5 ночей не выйдет | $ adults=2
  $ на двоих, дети в лагере | $ adults=2
  $, мы с женой и дочка 5 лет. Сын, которому 16, остаётся дома | $ adults=2 children_ages=[5]
  $, мы с женой и сын, ему 16, дочка остаётся дома | $ adults=2 children_ages=[16]
`,
);

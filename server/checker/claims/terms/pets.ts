import { ANY, type Term } from "./term.ts";

const SMALL = "мелк~|маленьк~|небольш~|карманн~";
const DOG = "собак~|пес|пса|псом";

function pet(name: string, words: Term["words"], more: Partial<Term>): Term {
  return { name, of: ANY, filters: ["pet_friendly"], companion: true, charged: true, words, ...more };
}

const PETS = pet("pets", {
  noun: "размещени~|проживани~ с животными|питомцами",
  act: `животн~, питом*, ${DOG}, pet, pets, dog, dogs`,
  yes: "pet|dog|cat friendly, пет френдли",
}, {
  kinds: ["small_pets", "large_dogs"],
  examples: {
    "В плацкарт с питомцами нельзя": false,
    "С животными не заселяют": false,
    "Возьмите для питомца воду": undefined,
  },
});

const SMALL_PETS = pet("small_pets", { act: `${SMALL} домашн~? животн~|питом*, small pet|pets|animals` }, {
  kindOf: PETS,
  implies: ["pets"],
});

/** A class of car or a hotel may take some animals and refuse others. */
export const ANIMALS: readonly Term[] = [
  PETS,
  SMALL_PETS,
  pet("cats", { act: "кошк~, кошек, кот~, котенк~, cat, cats" }, {
    kindOf: SMALL_PETS,
    implies: ["pets"],
    rivals: ["small_dogs", "large_dogs"],
  }),
  pet("small_dogs", {
    act:
      `${SMALL} ${DOG}|собачк~, ${DOG} до 3|4|5|6|7|8|10 кг, собачк~, такса|таксу|таксой, корги, шпиц~, йорк~, щен*, small dog|dogs`,
  }, {
    kindOf: SMALL_PETS,
    implies: ["pets"],
    rivals: ["cats", "large_dogs"],
    examples: { "Собачку в переноске в 2Р взять можно": true },
  }),
  pet("large_dogs", {
    act: `крупн~|больш~ ${DOG}, лабрадор~, овчарк~, хаски, ретривер~, large|big dog|dogs, labrador`,
  }, { kindOf: PETS, implies: ["pets"], examples: { "Крупных собак провозить запрещено": false } }),
];

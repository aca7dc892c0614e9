/** The sentences and tables that the lesson shows, and that its tests put to the model. */
import type { Params } from "../../public/fragment";
import { WORD_ORDER } from "../../widgets/compare/answer";

export type Specimen = {
  /** The name on its button. */
  name: string;
  a: string;
  b: string;
  word: string;
} & Params;

export const BANK: Specimen = {
  name: "Homonymy: bank",
  a: "We fished from the bank of the river",
  b: "The bank raised its interest rates",
  word: "bank",
};

export const WALK = "We walked along the river to the bank";

const GOING = {
  a: "I am going to the bank",
  b: "The waves broke on the shore",
  word: "bank",
  "word-b": "shore",
};

export const PASSAGES = {
  none: { name: "No passage", ...GOING },
  river: {
    name: "A river passage",
    ...GOING,
    context: "The river is low and the fish are biting, so bring the boat and the nets downstream.",
  },
  money: {
    name: "A money passage",
    ...GOING,
    context:
      "My savings are low and the loan is due, so bring the cash and the cheques to deposit.",
  },
} satisfies Record<string, Specimen>;

export const KINDS = {
  homonymy: BANK,
  polysemy: {
    name: "Polysemy: school",
    a: "The school was built of brick beside the playground",
    b: "The school hired teachers for its new students",
    word: "school",
  },
  topic: {
    name: "Topic only: horse",
    a: "The farmer fed his horse hay and oats",
    b: "The general rode his horse into battle",
    word: "horse",
  },
  control: {
    name: "Control: oxygen",
    a: "Blood carries oxygen from the lungs",
    b: "The lungs pass oxygen into the arteries",
    word: "oxygen",
  },
} satisfies Record<string, Specimen>;

export const FAILURES = {
  negation: {
    name: "Negation",
    a: "The medicine is safe for children",
    b: "The medicine is not safe for children",
    word: "",
  },
  antonyms: {
    name: "Antonyms",
    a: "Prices will increase",
    b: "Prices will decrease",
    word: "increase",
    "word-b": "decrease",
  },
  synonyms: {
    name: "Synonyms",
    a: "Prices will increase",
    b: "Prices will rise",
    word: "increase",
    "word-b": "rise",
  },
  order: { name: "Word order", ...WORD_ORDER },
  grammar: {
    name: "Part of speech",
    a: "They fish in the lake",
    b: "The fish in the lake",
    word: "fish",
  },
  likeness: {
    name: "False likeness",
    a: "Yesterday we photographed a banana",
    b: "Yesterday we photographed a volcano",
    word: "banana",
    "word-b": "volcano",
  },
} satisfies Record<string, Specimen>;

export const PIZZA: Specimen = {
  name: "Two pizzas",
  a: "I ate a pizza",
  b: "I ordered a pizza",
  word: "pizza",
};

export const LIMITS = {
  open: { ...BANK, name: "No clue", a: GOING.a },
  trap: { ...BANK, name: "A trap", b: "The bank near the river closes at five" },
} satisfies Record<string, Specimen>;

export const COMPOSERS = {
  add: { name: "Addition", ...WORD_ORDER, compose: "add" },
  rnn: { name: "RNN", ...WORD_ORDER, compose: "rnn" },
  gru: { name: "GRU", ...WORD_ORDER, compose: "gru" },
  lstm: { name: "LSTM", ...WORD_ORDER, compose: "lstm" },
  cnn: { name: "CNN", ...WORD_ORDER, compose: "cnn" },
} satisfies Record<string, Specimen>;

export const TOY_TOPICS = ["nature", "money", "sport"];

/** p(word | topic) in the toy model, for each of `TOY_TOPICS`. */
export const TOY_PROBABILITIES = {
  bank: [0.2, 0.4, 0],
  river: [0.5, 0, 0.1],
  loan: [0, 0.4, 0],
  goal: [0, 0.1, 0.5],
  water: [0.2, 0, 0.1],
  fund: [0.1, 0.1, 0],
  ball: [0, 0, 0.3],
};

/** The toy's vector for “bank” under each of `TOY_TOPICS`. */
export const TOY_BANK = [
  [3, 0],
  [0, 3],
  [1, 2],
];

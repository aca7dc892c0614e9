import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose } from "../support/example.js";
import { loadModel } from "../support/site.js";
import { MARGIN, scorer, textsOf } from "./claims.js";
import { importSource, printed } from "./support.js";

const { EXERCISES } = await importSource("site/lesson/exercises.ts");
const {
  BANK,
  COMPOSERS,
  FAILURES,
  KINDS,
  LIMITS,
  PASSAGES,
  PIZZA,
  TOY_BANK,
  TOY_PROBABILITIES,
  TOY_TOPICS,
} = await importSource("site/lesson/specimens.ts");
const model = await loadModel(undefined, { composers: ["lstm"] });
const clustered = await loadModel("clusters");
const toy = await loadModel("toy");

const score = scorer(model);

/** The name of the specimen that clearly scores highest or, with a sign of −1, lowest. */
function winner(specimens, sign = 1, by = model) {
  const signed = (specimen) => sign * scorer(by)(specimen);
  const [first, second] = specimens.toSorted((one, other) => signed(other) - signed(one));
  return signed(first) - signed(second) > MARGIN ? first.name : "too close to call";
}

const bankIn = (text, options) => toy.analyse(text, { method: "paper", ...options }).tokens.at(-1);

/** Whether each method finds one meaning in a pair. */
const CALLS_SAME = {
  "One vector": (pair) => score(pair, { method: "static" }) > 0.9999,
  Topics: (pair) => model.compare(...textsOf(pair), { method: "contextual" }).percentile > 0.4,
  Meanings: (pair) => model.verdict(...textsOf(pair)).verdict === "same",
};

/** Each exercise's answer, worked out from the model. */
const WORKINGS = {
  static: () => (score(BANK, { method: "static" }) > 0.9999 ? "It stays at 1.00" : "It falls"),
  alpha() {
    const share = (alpha) => model.analyse(BANK.a, { alpha }).topics[0].weight;
    return share(undefined) > 0.2 && share(5) < 0.08 ? "It falls below 10%" : "It does not";
  },
  draw() {
    const [first, second] = toy.trace("river bank").draws;
    assert.equal(TOY_TOPICS[first.drawn], "nature");
    assert.equal(toy.info().defaults.alpha, 0.1);
    return second.conditional[0].toFixed(2);
  },
  mix() {
    const { topics, preview } = bankIn("the river bank");
    assert.deepEqual(
      topics.map(({ topic, weight }) => [topic, weight.toFixed(1)]),
      [
        [0, "0.8"],
        [1, "0.1"],
        [2, "0.1"],
      ],
    );
    return `(${preview.map((component) => component.toFixed(1)).join(", ")})`;
  },
  passage: () => winner(Object.values(PASSAGES)),
  lowest: () => winner(Object.values(KINDS), -1),
  horse: () =>
    score(KINDS.topic) < score(KINDS.control) - MARGIN ? "Lower than the control" : "Not lower",
  antonyms: () => winner([FAILURES.antonyms, FAILURES.synonyms]),
  order: () => (score(FAILURES.order) > 0.9 + MARGIN ? "It stays above 0.9" : "It falls"),
  negation: () => (score(FAILURES.negation) > 0.8 + MARGIN ? "Above 0.8" : "Not above"),
  pizza: () =>
    Object.keys(CALLS_SAME)
      .filter((method) => CALLS_SAME[method](PIZZA) && !CALLS_SAME[method](BANK))
      .join(),
  trap: () =>
    Object.values(CALLS_SAME).every((callsSame) => callsSame(LIMITS.trap)) ? "None of them" : "One",
  network() {
    const [add, lstm] = [COMPOSERS.add, COMPOSERS.lstm].map((each) =>
      score(each, { method: "static" }),
    );
    assert.equal(printed(add), "1.00");
    return printed(lstm) !== "1.00" && lstm > MARGIN ? "Less than 1.00, but above 0" : "Not so";
  },
  clusters: () => winner(Object.values(KINDS), -1, clustered),
};

for (const [id, { answer, choices }] of Object.entries(EXERCISES)) {
  test(`the exercise “${id}” has the answer that the model gives`, () => {
    assert.equal(WORKINGS[id](), answer);
    assert.ok(choices.includes(answer));
  });
}

test("the toy's tables are the toy model's", () => {
  assert.deepEqual(toy.info().labels, TOY_TOPICS);
  for (const { id, words } of toy.topics()) {
    for (const [word, row] of Object.entries(TOY_PROBABILITIES)) {
      assertClose(words.find((each) => each.word === word)?.probability ?? 0, row[id], word);
    }
    assert.deepEqual(bankIn("bank", { topic: id }).preview, TOY_BANK[id]);
  }
});

/** What the lesson's text says of the model. The exercises' answers are in lesson.test.js. */
import { loadModel } from "../support/site.js";
import { checkClaims, MARGIN, read, scorer, textsOf } from "./claims.js";
import { importSource, mark } from "./support.js";

const { BANK, COMPOSERS, FAILURES, KINDS, LIMITS, PASSAGES, PIZZA, WALK } = await importSource(
  "site/lesson/specimens.ts",
);
const NETWORKS = ["rnn", "gru", "lstm", "cnn"];
const model = await loadModel(undefined, { composers: NETWORKS });
const [score, byClusters] = [model, await loadModel("clusters")].map(scorer);

const STATIC = { method: "static" };
const wordsOf = (neighbours) => neighbours.map(({ word }) => word);
const isNear = (word, other) => wordsOf(model.senses(word).neighbours).includes(other);
const nearBankIn = (text) =>
  wordsOf(model.neighbours(mark(text, "bank"), { method: "contextual" }));
const verdictOn = (pair) => model.verdict(...textsOf(pair)).verdict;
const bookIn = (text) => model.meanings(mark(text, "book")).meanings[0].partOfSpeech;
const rises = (values) => values.every((value, at) => at === 0 || value > values[at - 1] + MARGIN);

/** A row of the probes' table in the docs: one figure for each task. */
const probe = (row) =>
  read("docs/replication.md")
    .split("<!-- probes -->")[1]
    .split("\n")
    .find((line) => line.startsWith(`| ${row} |`))
    .split("|")
    .slice(2, -1)
    .map((cell) => Number.parseFloat(cell.replace("±", "")));

/** Its gain over one vector a word on each task, in units of the 95% interval. */
const gains = (row) =>
  probe(row).map(
    (figure, task) =>
      (figure - probe("one vector a word")[task]) / probe("95% interval of the first row")[task],
  );

checkClaims(
  ["topics", "meanings", "further", "exercises"].map((name) => `www/src/site/lesson/${name}.ts`),
  {
    "“River” ends up near “tributary”, and “loan” near “mortgage”": () =>
      isNear("river", "tributary") && isNear("loan", "mortgage"),
    "it is closest to the commonest use: money": () =>
      model.similarity("bank", "loan", STATIC) > model.similarity("bank", "river", STATIC),
    "A word can belong to several topics": () => model.senses("bank").senses.length > 2,
    "Add “for a loan” to the end of this sentence, and watch the word move from the river to the money":
      () => nearBankIn(WALK).includes("river") && nearBankIn(`${WALK} for a loan`).includes("loan"),
    "it moves the score only a little: by less than 0.2 here": () =>
      [PASSAGES.river, PASSAGES.money]
        .map((passage) => Math.abs(score(passage) - score(PASSAGES.none)))
        .every((move) => move > MARGIN && move < 0.2),
    "the two banks score far under the 1.00": () => score(BANK) < 0.6,
    "The two scores are less than 0.1 apart": () =>
      Math.abs(score({ ...BANK, word: "" }) - score({ ...BANK, word: "" }, STATIC)) < 0.09,
    "These four scores rise in the order of the list": () =>
      rises(Object.values(KINDS).map((pair) => score(pair))),
    "“The school has a brick roof and tall windows”, and the pair scores even lower than the two banks":
      () =>
        score({ ...KINDS.polysemy, a: "The school has a brick roof and tall windows" }) <
        score(BANK) - MARGIN,
    "“oxygen” still has more than one group": () => model.senses("oxygen").groups.length > 1,
    "A noun and a verb in the same topic share a vector": () => score(FAILURES.grammar) > 0.9,
    "the score is over 0.7, but with one vector a word it is under 0.2": () =>
      score(FAILURES.likeness) > 0.71 && score(FAILURES.likeness, STATIC) < 0.19,
    "repairs one kind of failure, but not negation, opposites or word order": () => {
      const named = (pair) => score(pair, { method: "meanings" });
      const { negation, antonyms, order } = FAILURES;
      return named(negation) > 0.8 && named(antonyms) > 0.7 && named(order) > 0.9;
    },
    "gives 1.00 to both pairs": () => [PIZZA, BANK].every((pair) => score(pair, STATIC) > 0.9999),
    "call both pairs a change of subject, and score them almost the same": () =>
      [PIZZA, BANK].every(
        (pair) => model.compare(...textsOf(pair), { method: "contextual" }).percentile < 0.2,
      ) && Math.abs(score(PIZZA) - score(BANK)) < 0.05,
    "call the pizzas the same, and the banks different": () =>
      verdictOn(PIZZA) === "same" && verdictOn(BANK) === "different",
    "“Pizza” has one meaning in the dictionary": () =>
      model.meanings("pizza").meanings.length === 1,
    "change the sentence to “She wrote a book about whales”, and another meaning lights up": () =>
      bookIn("Please book a room for two") === "verb" &&
      bookIn("She wrote a book about whales") === "noun",
    "the honest answer is “Can’t tell”": () =>
      model.verdict(...textsOf(LIMITS.open)).reason === "no-clue-a",
    "The model knows only that “river” is near": () => {
      const [, text] = textsOf(LIMITS.trap);
      return model
        .meanings(text)
        .meanings[0].cues.some(({ start, end }) => text.slice(start, end) === "river");
    },
    "Under “More”, see how little “not” contributes": () => {
      const { b, contributions, similarity } = model.compare(...textsOf(FAILURES.negation));
      return contributions.b[b.tokens.findIndex(({ word }) => word === "not")] < 0.05 * similarity;
    },
    "The same network runs once under each main topic": () =>
      score(COMPOSERS.lstm, { method: "paper" }) !== score(COMPOSERS.lstm, STATIC),
    "every network lowers their score at least as much as it lowers the dog’s": () =>
      NETWORKS.every(
        (compose) =>
          score({ a: "Today it rained", b: "It rained today", compose }, STATIC) <=
          score(COMPOSERS[compose], STATIC),
      ),
    "Both methods tell the two banks apart": () =>
      [score, byClusters].every((by) => by(BANK) < by(KINDS.control) - 0.2),
    "did no better than one vector a word on any task, beyond chance": () =>
      gains("topic senses").every((gain) => gain < 1),
    "did no better either, and were clearly worse on how related two sentences are": () =>
      gains("clustered senses").every((gain) => gain < 1) && gains("clustered senses")[4] < -1,
    "scored highest on all five, and clearly so on three": () => {
      const twice = gains("one vector, twice the dimension");
      const rivals = ["one vector a word", "topic senses", "clustered senses"].map(gains);
      const isBest = twice.every((gain, task) => rivals.every((rival) => gain > rival[task]));
      const isClear = (gain, task) => rivals.every((rival) => gain - rival[task] > 1);
      return isBest && twice.filter(isClear).length === 3;
    },
  },
);

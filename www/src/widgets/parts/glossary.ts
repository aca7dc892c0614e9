/** The terms that a reader can tap, in words that a first-year student knows. */
export const GLOSSARY = {
  vector:
    "A list of numbers that stands for a word or a sentence. Words that keep similar company in the corpus get similar lists.",
  cosine:
    "How closely two vectors point the same way: 1 for the same direction, about 0 for unrelated ones.",
  static:
    "The classic approach, as in word2vec: each word has one vector, whatever sentence it stands in.",
  topic:
    "A set of words that tend to turn up in the same passages, found by counting alone. Its label only sums up those words.",
  sense:
    "A group of uses of a word that the model found by counting, with no dictionary. It may be a meaning, or only a subject.",
  chance:
    "How likely it is that the word means the same in both sentences. Of pairs that get 90%, about nine in ten should.",
  context: "The words around a word.",
  meaning:
    "One of the things that a word can stand for, as a dictionary lists them. Meanings that are almost the same are joined here.",
  "part of speech": "The job of a word in a sentence: noun, verb, adjective or adverb.",
  cluster:
    "Uses of one word that have similar words around them. Each cluster gets a vector of its own, which is also called a prototype.",
  corpus: "The collection of texts from which the model learnt.",
  neighbours: "The words whose vectors have the highest cosine with this one.",
  composer: "The rule that turns the vectors of a sentence’s words into one vector.",
  gibbs:
    "A way to infer topics: visit each word in turn and redraw its topic at random, given the topics of the others.",
  alpha:
    "A head start that every topic gets. With a small alpha a text settles on a few topics; with a large one all topics stay nearly equal.",
  seed: "The number that fixes the random draws. The same seed gives the same result on every device.",
  sweep: "One visit to every word of the text.",
  chain: "One run of the sampler from a fresh start. Averaging several gives a steadier estimate.",
  "burn-in":
    "The first sweeps of a chain. They still depend on the start, so they are not averaged.",
  "stop word": "A very common word, such as “the”. It has a vector but no topic.",
  relevance:
    "How a topic’s words are ranked: at 1 by how common they are in the topic, at 0 by how exclusive they are to it.",
  spearman:
    "How well two lists agree on order: 1 for the same order, 0 for no relation, −1 for the reverse.",
  homonymy:
    "One spelling with unrelated meanings: the bank of a river, and the bank with your money.",
  polysemy: "One word with related meanings: a newspaper that you fold, and one that hires you.",
} as const;

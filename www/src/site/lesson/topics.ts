/** The chapters that lead from one vector a word to topics. A test puts each claim to the model. */
import { html } from "lit";
import { term } from "../../widgets/parts/term";
import { bench, single } from "./bench";
import { equation, exercise, grid } from "./blocks";
import {
  BANK,
  FAILURES,
  KINDS,
  PASSAGES,
  TOY_BANK,
  TOY_PROBABILITIES,
  TOY_TOPICS,
  WALK,
} from "./specimens";

const BY_TOPICS = { method: "contextual" };

export const start = () => html`
  <p class="lead">A computer cannot picture a river. But it can count which words are used together,
    and turn that into numbers.</p>
  <p>Give every word a ${term("vector")}: a list of numbers. Read millions of sentences. When two words
    are used among the same words, move their vectors a little closer. “River” ends up near “tributary”,
    and “loan” near “mortgage”. The ${term("cosine")} of two vectors then measures how alike two words are.</p>
  <p>This works very well, until a word means two things.</p>
  ${single("static", "compare", { ...BANK, method: "static", lock: "method", hide: "examples more" })}
  ${exercise("static")}
  <p>One vector must serve for every use of “bank”, so it is closest to the commonest use: money.
    Compare the ${term("neighbours")} of that one vector with those that the word could have in this
    sentence. The rest of the lesson shows how to get from the one to the other.</p>
  ${single("neighbours", "senses", { word: "bank", text: BANK.a, ...BY_TOPICS, hide: "map senses examples heading mode chips" })}`;

export const topics = () => html`
  <p class="lead">To read a word in its ${term("context")}, we need a short summary of that context. Here it is a
    mix of topics.</p>
  <p>A ${term("topic")} is a set of words that appear in the same passages. A method called LDA (latent
    Dirichlet allocation) finds topics in a ${term("corpus")} by counting, with no dictionary. A language model
    read their words afterwards, and gave them names. A word can belong to several topics: these are the
    topics of “bank”.</p>
  ${single("topics", "topics", { search: "bank" })}
  <p>Which topics is a new sentence about? ${term("gibbs", "Gibbs sampling")} finds out by guessing many
    times. It takes one word, forgets its topic, and draws a new one at random. The chance of each topic is
    in proportion to this:</p>
  ${equation(html`p(word | topic) × (count + alpha)`)}
  <p>The first part asks whether the topic often has this word. The second counts the sentence’s other
    words that have the topic, so the words come to agree. Press Step a few times, then Play.</p>
  ${single("sampler", "sampler", { text: BANK.a })}
  ${exercise("alpha")}`;

export const toy = () => html`
  <p class="lead">The real model has too many numbers to follow. This toy runs the same code with three
    topics, and vectors of two numbers. Take a pencil.</p>
  <div class="tables">
    ${grid(
      "p(word | topic)",
      ["Word", ...TOY_TOPICS],
      Object.entries(TOY_PROBABILITIES).map(([word, row]) => [word, ...row]),
    )}
    ${grid(
      "The vectors of “bank”",
      ["Topic", "Vector"],
      TOY_TOPICS.map((topic, at) => [topic, `(${TOY_BANK[at]?.join(", ")})`]),
    )}
  </div>
  ${exercise("draw")}
  <p>Check your answer with the sampler, which is stopped at that very draw.</p>
  ${single("draw", "sampler", { model: "toy", text: "river bank", step: "2", hide: "heading" })}
  <p>Now the main idea. A word has a vector for <em>each topic</em>, learnt from its uses under that
    topic. In a sentence, multiply each vector by the weight of its topic, and add them up:</p>
  ${equation(html`v(word | text) = Σ<sub>topic</sub> p(topic | text) × v(word, topic)`, "equation 3")}
  ${exercise("mix")}
  <p>Do the same for “the bank loan”, take the cosine of the two, and follow the steps below.</p>
  ${single("mix", "compare", {
    a: "the river bank",
    b: "the bank loan",
    word: "bank",
    model: "toy",
    method: "paper",
    more: "calculation",
    hide: "examples contributions settings",
  })}`;

export const compose = () => html`
  <p class="lead">A sentence’s vector is made from its words’ vectors. With topics, it is made from the
    right ones.</p>
  <p>Take any ${term("composer")} <i>f</i>; simple addition will do. Compose the sentence once under each
    topic, and average the results by the topic weights:</p>
  ${equation(html`v(text, topic) = <i>f</i>(v(word<sub>1</sub>, topic), …, v(word<sub>n</sub>, topic))`, "equation 1")}
  ${equation(html`v(text) = Σ<sub>topic</sub> p(topic | text) × v(text, topic)`, "equation 2")}
  <p>That is the method of the paper “Model-Free Context-Aware Word Composition” (An, Han and Sun, 2018).
    Polyseme’s method “Contextual” adds two things. Each word gets its own topic weights, from the words next
    to it. And a word that is compared alone is moved a little towards those words.
    Add “for a loan” to the end of this sentence, and watch the word move from the river to the money.</p>
  ${single("walk", "senses", { word: "bank", text: WALK, ...BY_TOPICS, hide: "examples neighbours senses mode" })}
  <p>Sometimes the sentence is not enough. Nothing in “I am going to the bank” says which bank, but the
    passage around it does. A passage changes the topic weights, but its words are not added to the sentence.
    So it moves the score only a little: by less than 0.2 here.</p>
  ${bench("passages", "compare", Object.values(PASSAGES), { ...BY_TOPICS, more: "1", hide: "examples contributions calculation beside" })}
  ${exercise("passage")}
  <p>Context helps most with single words. Below, the two banks score far under the 1.00 that one vector a
    word gives. Now tap “whole sentences”. The two scores are less than 0.1 apart, because the other words
    already say what each sentence is about.</p>
  ${single("whole", "compare", { ...BANK, ...BY_TOPICS, hide: "examples more" })}`;

export const kinds = () => html`
  <p class="lead">The score drops when the words around a word change. That does not always mean that its
    meaning has changed.</p>
  <ul>
    <li>${term("homonymy", "Homonymy")}: one spelling, with meanings that are not related.</li>
    <li>${term("polysemy", "Polysemy")}: related meanings, such as a building and the people who work in it.</li>
    <li><b>Topic only</b>: one meaning, in two subjects.</li>
    <li><b>Control</b>: one meaning, in one subject. It shows what “no change” scores.</li>
  </ul>
  ${bench("kinds", "compare", Object.values(KINDS), BY_TOPICS)}
  ${exercise("lowest")}
  ${exercise("horse")}
  <p>These four scores rise in the order of the list, but that is no rule. Change the first school to “The school
    has a brick roof and tall windows”, and the pair scores even lower than the two banks. The score measures a
    change of subject, not a change of meaning.</p>
  <p>So a topic is not a ${term("meaning")}. A word with one meaning appears in many topics. The model groups
    the topics whose vectors are very close, but “oxygen” still has more than one group. Try “bank” too, and ask
    of each group whether a dictionary would list it.</p>
  ${single("oxygen", "senses", { word: "oxygen", text: KINDS.control.a, ...BY_TOPICS, hide: "examples neighbours mode" })}`;

export const failures = () => html`
  <p class="lead">Topics know which words appear together, and nothing else. Here are four
    differences that they cannot see.</p>
  <ul>
    <li><b>Negation.</b> “Not” is only one more word in the sum.</li>
    <li><b>Antonyms</b> (opposites). They are used among the same words, so they get similar vectors.</li>
    <li><b>Word order.</b> Topics and sums do not know who did what to whom.</li>
    <li>${term("part of speech", "Part of speech")}. A noun and a verb in the same topic share a vector.</li>
  </ul>
  ${bench("failures", "compare", Object.values(FAILURES), BY_TOPICS)}
  ${exercise("negation")}
  ${exercise("antonyms")}
  ${exercise("order")}
  <p>This method can also see a likeness that is not there. It moves a word towards the words around it, so
    two unrelated words in the same sentence score high. Press “False likeness”: the score is over 0.7, but with
    one vector a word it is under 0.2.</p>
  <p>Now type a failure of your own above. The next chapter repairs one kind of failure, but not negation, opposites or word order.</p>`;

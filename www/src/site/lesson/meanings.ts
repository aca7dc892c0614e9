/** The chapter that goes on from topics to a dictionary. A test puts each claim to the model. */
import { html } from "lit";
import { term } from "../../widgets/parts/term";
import { single, withMethods } from "./bench";
import { equation, exercise } from "./blocks";
import { BANK, LIMITS, PIZZA } from "./specimens";

const PLAIN = { hide: "examples chips settings beside" };

export const meanings = () => html`
  <p class="lead">A topic is not a meaning. So keep the equation, and give it a better list: the
    meanings in a dictionary.</p>
  <p>Here are three methods, and two pairs. The two banks have different meanings. The two pizzas
    have the same meaning. A good method must get both pairs right.</p>
  ${withMethods("three", [PIZZA, { ...BANK, name: "Two banks" }], { ...PLAIN, method: "static" })}
  ${exercise("pizza")}
  <ul>
    <li><b>One vector</b> gives 1.00 to both pairs. It is wrong about the banks.</li>
    <li><b>Topics</b> call both pairs a change of subject, and score them almost the same. Eating and ordering
      are different subjects, but it is the same pizza.</li>
    <li><b>Meanings</b> call the pizzas the same, and the banks different.</li>
  </ul>
  <p>How does it work? A dictionary lists the ${term("meaning", "meanings")} of each word. Each meaning gets a
    ${term("vector")}, made from the words of its definition and of related entries. Then equation 3 is used
    again, with meanings in place of topics:</p>
  ${equation(html`v(word | text) = Σ<sub>meaning</sub> p(meaning | text) × v(meaning)`, "equation 3")}
  <p>A small network gives p(meaning | text). It uses the topics and the nearby words. It also reads small
    words in order, so it can tell “a book” from “please book”. Under “More” above, the worked calculation shows
    each step. Below, change the sentence to “She wrote a book about whales”, and another meaning lights up.</p>
  ${single("book", "senses", { word: "book", text: "Please book a room for two", hide: "examples mode" })}
  <p>Some sentences do not say which meaning they use. Then the honest answer is “Can’t tell”. Other
    sentences are clear to you, and fool every method.</p>
  ${withMethods("limits", Object.values(LIMITS), { ...PLAIN, method: "meanings" })}
  ${exercise("trap")}
  <p>You know that a river bank has no closing time. The model knows only that “river” is near. Now write a
    trap of your own.</p>`;

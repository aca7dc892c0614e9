/** The lesson's text. */
import { html } from "lit";
import { term } from "../../widgets/parts/term";
import { equation, exercise, grid, specimens } from "./blocks";
import {
  BANK,
  COMPOSERS,
  FAILURES,
  KINDS,
  PASSAGES,
  TOY_BANK,
  TOY_PROBABILITIES,
  TOY_TOPICS,
} from "./specimens";

const start = () => html`
  <p class="lead">A computer cannot picture a river. What it can do is notice which words keep
    company with which, and turn that into numbers.</p>
  <p>Give every word a ${term("vector")}. Read millions of sentences, and nudge the vectors of words
    that have the same neighbours towards each other. “River” ends up near “tributary”, and “loan” near
    “mortgage”. The ${term("cosine")} of two vectors then measures how alike two words are.</p>
  <p>This works remarkably well, until a word means two things.</p>
  ${specimens([BANK], { method: "static", lock: "method", hide: "examples more" })}
  ${exercise("static")}
  <p>One vector must serve for every use of “bank”, so it is a compromise that leans to the commonest.
    Compare the ${term("neighbours")} of that one vector with those that the word could have in this
    sentence. The rest of the lesson shows how to get from the one to the other.</p>
  <polyseme-senses word="bank" text=${BANK.a} hide="map senses examples heading"></polyseme-senses>`;

const topics = () => html`
  <p class="lead">To read a word in context, we need a short summary of that context. Here it is a
    mixture of topics.</p>
  <p>A ${term("topic")} is a set of words that turn up in the same passages. Latent Dirichlet allocation
    (LDA) finds topics in a ${term("corpus")} by counting, with no dictionary. Their names were added
    afterwards, by a language model that read their words. A word can belong to several: these are the
    topics of “bank”.</p>
  <polyseme-topics search="bank"></polyseme-topics>
  <p>Which topics is a new sentence about? ${term("gibbs", "Gibbs sampling")} finds out by repeated
    guessing. It takes one word, forgets its topic, and draws a new one, with this chance:</p>
  ${equation(html`chance(topic) ∝ p(word | topic) × (count + alpha)`)}
  <p>The first factor asks whether the topic often has this word. The second counts the sentence’s other
    words that have the topic, so words pull each other into agreement. Press Step a few times, then Play.</p>
  <polyseme-sampler text=${BANK.a}></polyseme-sampler>
  ${exercise("alpha")}`;

const toy = () => html`
  <p class="lead">The real model has too many numbers to follow. This toy runs the same code on three
    topics and two dimensions, so take a pencil.</p>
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
  <p>Check it against the sampler, which is stopped at that very draw.</p>
  <polyseme-sampler model="toy" text="river bank" step="2" hide="heading"></polyseme-sampler>
  <p>Now the central idea. A word has a vector for <em>each topic</em>, learnt from its uses under that
    topic. In a sentence, mix them by the sentence’s topic weights:</p>
  ${equation(html`v(word | text) = Σ<sub>topic</sub> p(topic | text) × v(word, topic)`, "equation 3")}
  ${exercise("mix")}
  <p>Do the same for “the bank loan”, take the cosine of the two, and follow the working below.</p>
  ${specimens([{ name: "Toy", a: "the river bank", b: "the bank loan", word: "bank" }], {
    model: "toy",
    method: "paper",
    more: "calculation",
    hide: "examples contributions settings",
  })}`;

const compose = () => html`
  <p class="lead">A sentence’s vector is made from its words’ vectors. Context-aware composition makes
    it from the right ones.</p>
  <p>Take any ${term("composer")} <i>f</i>; plain addition will do. Compose the sentence once under each
    topic, and average the results by the topic weights:</p>
  ${equation(html`v(text, topic) = <i>f</i>(v(word<sub>1</sub>, topic), …, v(word<sub>n</sub>, topic))`, "equation 1")}
  ${equation(html`v(text) = Σ<sub>topic</sub> p(topic | text) × v(text, topic)`, "equation 2")}
  <p>That is the method of “Model-Free Context-Aware Word Composition” (An, Han and Sun, 2018). Polyseme’s
    default goes a step further: each word gets its own topic weights, sharpened by the words next to it,
    and a word that is compared by itself also leans towards those words.
    Add “for a loan” to the end of this sentence, and watch the word move.</p>
  <polyseme-senses word="bank" text="We walked along the river to the bank" hide="examples neighbours senses"></polyseme-senses>
  <p>Sometimes the sentence is not enough. Nothing in “I am going to the bank” says which bank, but the
    passage around it does. A passage steers the topics without being composed, so it only nudges the
    score. With the river passage chosen, try the method “Paper’s equations”: there it counts for more.</p>
  ${specimens(Object.values(PASSAGES), { more: "1", hide: "examples contributions calculation" })}
  ${exercise("passage")}
  <p>Context helps most with single words. In <a href="#widget=compare">Compare</a>, the two banks score far
    below their 1.00 with one vector a word. Compare the whole sentences, and the two scores lie close: there
    the other words already say what each is about.</p>`;

const kinds = () => html`
  <p class="lead">The score drops when the company changes. That is not always because the meaning has.</p>
  <ul>
    <li>${term("homonymy", "Homonymy")}: unrelated meanings share a spelling.</li>
    <li>${term("polysemy", "Polysemy")}: related meanings, such as a building and the institution in it.</li>
    <li><b>Topic only</b>: one meaning, in two subjects.</li>
    <li><b>Control</b>: a word with one sense, in one subject. It shows what “no change” scores.</li>
  </ul>
  ${specimens(Object.values(KINDS))}
  ${exercise("lowest")}
  ${exercise("horse")}
  <p>These four fall in a neat order, but that is no law. Give the school “a brick roof and tall windows”,
    and it scores about as low as the homonym. The score measures a change of company, not its kind.</p>
  <p>A topic is not a ${term("sense")}. A word with one sense turns up in many topics, and has much the same
    vector in them, so the model groups topics whose vectors nearly coincide. The grouping is rough: compare
    “oxygen” with “bank”, and ask of each group whether a dictionary would list it.</p>
  <polyseme-senses word="oxygen" text=${KINDS.control.a} hide="examples neighbours"></polyseme-senses>`;

const failures = () => html`
  <p class="lead">The model knows which words occur together, and nothing else. Here are four
    differences that it cannot see.</p>
  <ul>
    <li><b>Negation.</b> “Not” is one more word in the sum.</li>
    <li><b>Antonyms.</b> Opposites keep the same company, so they get similar vectors.</li>
    <li><b>Word order.</b> Topics and sums both ignore who did what to whom.</li>
    <li><b>Part of speech.</b> A noun and a verb in the same topic share a vector.</li>
  </ul>
  ${specimens(Object.values(FAILURES))}
  ${exercise("negation")}
  ${exercise("antonyms")}
  ${exercise("order")}
  <p>It can also see a likeness that is not there. A word leans towards its neighbours, so two unrelated
    words in the same frame score high: try “banana” and “volcano” after “Yesterday we photographed a”. The score with
    one vector a word gives this away.</p>
  <p>Now find a failure of your own in <a href="#widget=compare">Compare</a>, or test the model on your
    class’s sentences in <a href="#widget=matrix">Matrix</a>.</p>`;

const order = () => html`
  <p class="lead">A sum cannot see who bit whom. But equation 1 takes any ${term("composer")}, and some
    composers read in order.</p>
  <p>A recurrent network (RNN) reads one word’s vector at a time, and keeps a running state. The GRU and the
    LSTM add gates, which decide what the state keeps. A convolutional network (CNN) reads short runs of
    neighbouring words. Here each word has one vector, so that only the composer changes. A network is
    downloaded when you first choose it.</p>
  ${specimens(Object.values(COMPOSERS), { method: "static", more: "1", hide: "examples contributions calculation beside" })}
  ${exercise("network")}
  <p>Now set the method to “Paper’s equations”. The same network runs once under each leading topic, and
    the results are averaged. It needs no change to become aware of context: that is what “model-free” means.</p>
  <p>Seeing order is not understanding it. Move a word that makes no difference, as in “Today it rained” and
    “It rained today”, and compare the drop with the dog’s.</p>
  <p>A transformer such as BERT also gives each word a vector that depends on its context. It replaces the
    topic weights with attention over the other words and their positions, which lets it see order and
    grammar, at the price of a calculation that nobody can follow by hand.</p>`;

const clusters = () => html`
  <p class="lead">Topics are one way to find a word’s senses. Another is to sort its uses by the words
    around them.</p>
  <p>Huang, Socher, Manning and Ng (2012) sum up each use of a common word by its neighbours in the text,
    and group like uses into ${term("cluster", "clusters")}. Each cluster is relabelled as a word of its own,
    and the vectors are learnt again. A topic is shared by all words and spans a passage. A cluster belongs
    to one word, and sees only a few words on either side.</p>
  <polyseme-senses word="bank" text=${BANK.a} beside="clusters" hide="map neighbours more"></polyseme-senses>
  <p>Try “star”, “cell” and “left”. Which method finds the senses that a dictionary lists? Which splits one
    sense in two? Then put the same pairs of sentences to both.</p>
  ${specimens(Object.values(KINDS), { beside: "clusters", hide: "examples more" })}
  ${exercise("clusters")}
  <p>Both methods tell the two banks apart. But do senses help a program with a job to do? Li and Jurafsky
    (2015) put that to the test, and so did we. A simple learner, called a probe, was given each kind of
    vector and five tasks: finding names, parts of speech, sentiment, the relation between two nouns, and how
    related two sentences are. As a control, it was also given one vector a word with twice as many numbers.</p>
  <ul>
    <li><b>Topic senses</b> did no better than one vector a word on any task, beyond chance.</li>
    <li><b>Clustered senses</b> did no better either, and were clearly worse on relatedness.</li>
    <li><b>One vector of twice the size</b> scored highest on all five: clearly so on parts of speech,
      relations and relatedness.</li>
  </ul>
  <p>So more room helped more than senses did. Li and Jurafsky concluded much the same, though they saw small
    gains from senses on parts of speech and relations. Senses do help where the question is what a word means
    <em>here</em>, as it was throughout this lesson. Before you add senses to a model, ask which kind of question
    yours is, and try more dimensions first.</p>
  <p>These were small models, each trained once. The figures and the method are in Polyseme’s results page,
    <code>docs/results.md</code>, under “Do senses help?”.</p>`;

/** Each `id` is the value of `lesson` in the URL. */
export const CHAPTERS = [
  { id: "start", short: "Vectors", title: "One vector a word", body: start },
  { id: "topics", short: "Topics", title: "Context as a mixture of topics", body: topics },
  { id: "toy", short: "By hand", title: "A model that you can work by hand", body: toy },
  { id: "compose", short: "Composing", title: "From words to sentences", body: compose },
  { id: "kinds", short: "Senses", title: "Homonymy, polysemy, or only topic?", body: kinds },
  { id: "failures", short: "Failures", title: "Where it fails", body: failures },
  { id: "order", short: "Networks", title: "Composers that read in order", body: order },
  {
    id: "clusters",
    short: "Clusters",
    title: "Other senses, and whether they help",
    body: clusters,
  },
] as const;

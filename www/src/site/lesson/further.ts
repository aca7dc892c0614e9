/** The chapters on other composers and other senses. A test puts each claim to the model. */
import { html } from "lit";
import { term } from "../../widgets/parts/term";
import { bench, single } from "./bench";
import { exercise } from "./blocks";
import { BANK, COMPOSERS, KINDS } from "./specimens";

export const order = () => html`
  <p class="lead">A sum cannot see who bit whom. But equation 1 takes any ${term("composer")}, and some
    composers read in order.</p>
  <p>A recurrent network (RNN) reads one word’s vector at a time, and keeps a memory of what it has read. The
    GRU and the LSTM add gates, which decide what the memory keeps. A convolutional network (CNN) reads a few
    words at a time. Here each word has one vector, so that only the composer changes. A network is
    downloaded when you first choose it.</p>
  ${bench("composers", "compare", Object.values(COMPOSERS), { method: "static", more: "1", hide: "examples contributions calculation beside" })}
  ${exercise("network")}
  <p>Now set the method to “Paper’s equations”. The same network runs once under each main topic, and
    the results are averaged. The network itself needs no change: that is what “model-free” means.</p>
  <p>To see order is not to understand it. “Today it rained” and “It rained today” mean the same. Type them
    in: every network lowers their score at least as much as it lowers the dog’s.</p>
  <p>A transformer such as BERT also gives each word a vector that depends on its context. In place of
    topic weights, it gives a weight to each other word and its position. So it can see order and
    grammar, but nobody can follow its calculation by hand.</p>`;

export const clusters = () => html`
  <p class="lead">Topics are one way to find a word’s ${term("sense", "senses")} with no dictionary. Another is to
    sort its uses by the words around them.</p>
  <p>Huang, Socher, Manning and Ng (2012) describe each use of a common word by the words near it,
    and put similar uses into ${term("cluster", "clusters")}. Each cluster then counts as a word of its own,
    and the vectors are learnt again. A topic is shared by all words and covers a passage. A cluster belongs
    to one word, and sees only a few words on each side.</p>
  ${single("clusters", "senses", { word: "bank", text: BANK.a, method: "contextual", beside: "clusters", hide: "map neighbours more mode" })}
  <p>Try “star”, “cell” and “left”. Which method finds the meanings that a dictionary lists? Which splits one
    meaning in two? Then give the same pairs of sentences to both.</p>
  ${bench("both", "compare", Object.values(KINDS), { method: "contextual", beside: "clusters", hide: "examples more" })}
  ${exercise("clusters")}
  <p>Both methods tell the two banks apart. But do senses help a program with a job to do? Li and Jurafsky
    (2015) tested that, and so did we. A simple learner, called a probe, was given each kind of
    vector and five tasks: finding names, parts of speech, good or bad opinions, the relation between two nouns,
    and how related two sentences are. As a control, it was also given one vector a word with twice as many numbers.</p>
  <ul>
    <li><b>Topic senses</b> did no better than one vector a word on any task, beyond chance.</li>
    <li><b>Clustered senses</b> did no better either, and were clearly worse on how related two sentences are.</li>
    <li><b>One vector of twice the size</b> scored highest on all five, and clearly so on three.</li>
  </ul>
  <p>So longer vectors helped more than senses did. Li and Jurafsky found much the same, though they saw small
    gains from senses on parts of speech and relations. Senses do help when the question is what a word means
    <em>here</em>, as it was in this lesson. Before you add senses to a model, ask which kind of question
    yours is, and try longer vectors first.</p>
  <p>These were small models, each trained once. The figures and the method are in
    <a href="docs/replication.html#do-senses-help">Polyseme’s results</a>. You can also test the model on your
    class’s sentences in <a href="#widget=matrix">Matrix</a>.</p>`;

import{Jt as e,Xt as t,et as n,l as r,qt as i}from"./widgets-D8h9IwFq.js";import"./element-Coe4O9-Y.js";import"./element-CcoTRmWk.js";import"./element-fXSffvDg.js";import{n as a,t as o}from"./index-ygYy3Gr0.js";var s=new Map,c=e=>s.get(e)??o.get(`lesson:${e}`)??a.get(`lesson:${e}`);function l(e,t){o.set(`lesson:${e}`,t)?s.delete(e):(s.set(e,t),a.set(`lesson:${e}`,t))}var u=[`a`,`b`,`text`,`context`,`search`],d=[`word`,`word-b`,`compose`],f=(e,t,n)=>e.every(e=>(t[e]??``)===(n[e]??``)),p=e=>{let t=Object.assign(document.createElement(`div`),{className:`cases`});return t.setAttribute(`role`,`group`),t.setAttribute(`aria-label`,e),t},m=(e,n,r)=>t`<button aria-pressed=${n} @click=${r}>${e}</button>`;function h(t,n,r,i={},a={}){let o=r.map(({name:e,...t})=>({name:e,params:{hide:`examples`,...i,...t}})),s=`bench:${t}`,h=c(s)??{shown:o[0]?.params??{},kept:[]},g=document.createElement(`polyseme-${n}`),[_,v]=[p(`Examples`),p(`Methods`)];v.hidden=Object.keys(a).length===0;let y=()=>[...o,...h.kept.map((e,t)=>({name:`Your text ${t+1}`,params:e}))],b=[...u,...d,...`method`in i?[]:[`method`]],x=e=>f(b,e,h.shown);function S(){Object.assign(h,{shown:g.params,aside:g.aside}),l(s,h),C()}function C(){let t=y();_.hidden=t.length===1&&t.every(({params:e})=>x(e)),e(t.map(({name:e,params:t})=>m(e,x(t),()=>function(e){let{shown:t}=h;y().some(e=>f(u,e.params,t))||h.kept.push(t),g.params=v.hidden?e:{...e,method:t.method??``},S()}(t))),_),e(Object.entries(a).map(([e,t])=>m(t,e===h.shown.method,()=>function(e){g.method=e,S()}(e))),v)}return g.params=h.shown,g.aside=h.aside,g.addEventListener(`polyseme-change`,S),C(),r.length>1?[_,v,g]:[g,_]}var g=(e,t,n)=>h(e,t,[{...n,name:`The example`}]),_=(e,t,n)=>h(e,`compare`,t,n,{static:`1. One vector`,contextual:`2. Topics`,meanings:`3. Meanings`}),v={static:{question:`Rewrite the two sentences as you like, keeping “bank” in both. How low can you make the score?`,choices:[`Down to 0`,`To about 0.5`,`It stays at 1.00`],answer:`It stays at 1.00`,why:`The model looks the word up, and does not read the sentence. A vector’s cosine with itself is 1.`,hint:`Try it: make one sentence about fishing and the other about loans.`},alpha:{question:`Press Finish, then drag alpha up to 5. What happens to the largest topic’s share?`,choices:[`It rises above 90%`,`It hardly changes`,`It falls below 10%`],answer:`It falls below 10%`,why:`Alpha is added to every topic’s count. Beside 5 for each topic, a sentence’s few words count for little.`,hint:`Watch the right-hand end of “The estimate settling” as you drag.`},draw:{question:`In “river bank”, suppose that “river” has the topic nature. With alpha 0.1, what is the chance that “bank” draws nature too?`,choices:[`0.20`,`0.33`,`0.85`,`1.00`],answer:`0.85`,why:`Nature: 0.2 × (1 + 0.1) = 0.22. Money: 0.4 × (0 + 0.1) = 0.04. Sport: 0. So 0.22 ÷ 0.26 = 0.85.`,hint:`For each topic, multiply p(bank | topic) by (count + alpha). Then divide nature’s product by the sum of all three.`},mix:{question:`“The river bank” comes out at about 0.8 nature, 0.1 money and 0.1 sport. What is the vector of “bank” there?`,choices:[`(2.5, 0.5)`,`(3.0, 0.0)`,`(1.0, 2.0)`,`(0.5, 2.5)`],answer:`(2.5, 0.5)`,why:`0.8 × (3, 0) + 0.1 × (0, 3) + 0.1 × (1, 2) = (2.5, 0.5). The widget below uses the unrounded weights.`,hint:`Multiply each topic’s vector by that topic’s weight, and add the three.`},passage:{question:`Which passage brings “bank” closest to “shore”?`,choices:[`No passage`,`A river passage`,`A money passage`],answer:`A river passage`,why:`The sentence alone cannot tell which bank is meant. The passage moves the topic weights, and they move the vector.`,hint:`Press each of the three buttons above the widget, and compare the scores.`},lowest:{question:`Predict first, then check. Which of the four pairs scores lowest?`,choices:[`Homonymy: bank`,`Polysemy: school`,`Topic only: horse`,`Control: oxygen`],answer:`Homonymy: bank`,why:`Unrelated meanings belong to different topics, so their vectors are far apart.`,hint:`Press each of the four buttons above the widget, and note the scores.`},horse:{question:`“Horse” means the same animal on the farm and in battle. How does it score beside the control?`,choices:[`Lower than the control`,`The same, 1.00`,`Higher than the control`],answer:`Lower than the control`,why:`The model sees a change of topic and the score drops. So a score under 1 does not prove two meanings: compare it with a control.`,hint:`Compare the third button’s score with the fourth’s.`},antonyms:{question:`“Rise” means much the same as “increase” here, and “decrease” the opposite. Which pair scores higher?`,choices:[`Antonyms`,`Synonyms`],answer:`Antonyms`,why:`“Increase” and “decrease” fit the very same sentences. That is all that the cosine measures.`,hint:`Press “Antonyms”, then “Synonyms”, and compare the scores.`},order:{question:`Swap the dog and the man, and the story changes. What happens to the score?`,choices:[`It turns negative`,`It falls to about 0.5`,`It stays above 0.9`],answer:`It stays above 0.9`,why:`A sum is the same in any order. Who bit whom is lost before the cosine is taken.`,hint:`Press “Word order”.`},negation:{question:`Adding “not” reverses the advice about the medicine. What is the score?`,choices:[`Below 0`,`Between 0 and 0.8`,`Above 0.8`],answer:`Above 0.8`,why:`“Not” is one common word with a small weight. Nothing in a sum lets it reverse its neighbour.`,hint:`Press “Negation”. Under “More”, see how little “not” contributes.`},pizza:{question:`Which method gets both pairs right?`,choices:[`One vector`,`Topics`,`Meanings`],answer:`Meanings`,why:`“Pizza” has one meaning in the dictionary, so the subject cannot move it far. “Bank” has several, and each sentence points to another.`,hint:`Choose a pair, then press the three numbered buttons. Do the same for the other pair.`},trap:{question:`In “A trap”, the second bank is the kind that keeps money. Which method sees that?`,choices:[`Topics`,`Meanings`,`None of them`],answer:`None of them`,why:`“River” is a strong clue, and here it is the wrong one. Both topics and meanings follow it.`,hint:`Press “A trap”, then each of the three numbered buttons.`},network:{question:`Addition gives the dog and the man 1.00. What does the LSTM give them?`,choices:[`1.00 as well`,`Less than 1.00, but above 0`,`−1, as they are opposites`],answer:`Less than 1.00, but above 0`,why:`Its memory after “the dog” is not its memory after “the man”, so the two vectors differ. It was trained to notice when words change places, but not to know what the change means.`,hint:`Press “LSTM” above the widget.`},clusters:{question:`Press the four buttons. To which pair do the clustered senses give the lowest score?`,choices:[`Homonymy: bank`,`Polysemy: school`,`Topic only: horse`,`Control: oxygen`],answer:`Homonymy: bank`,why:`Both methods judge a word by the words around it, and unrelated meanings share the fewest.`,hint:`Read the score under “Clustered senses” for each pair.`}};function y(n){let{question:r,choices:i,answer:a,why:o,hint:s}=v[n],u=`exercise:${n}`,d=Object.assign(document.createElement(`form`),{className:`exercise`}),f=c(u)??{};function p(e){f=e,l(u,f),m()}function m(){let[c,l]=f.choice===a?[`right`,t`<b>Right.</b> ${o}`]:[`wrong`,t`<b>Not quite.</b> ${s}`];e(t`<fieldset>
          <legend><span class="kicker">Exercise</span> ${r}</legend>
          ${i.map(e=>t`<label><input type="radio" name=${n} value=${e} required
        .checked=${e===f.choice} @change=${()=>p({choice:e})} /> ${e}</label>`)}
        </fieldset>
        <button>Check</button>
        <p role="status" class=${f.isChecked?c:``}>${f.isChecked?l:``}</p>`,d)}return d.addEventListener(`submit`,e=>{e.preventDefault(),p({...f,isChecked:!0})}),m(),d}var b=(e,n=``)=>t`<p class="equation"><span>${e}</span><small>${n}</small></p>`,x=(e,n,r)=>t`<table>
    <caption>${e}</caption>
    <thead><tr>${n.map(e=>t`<th scope="col">${e}</th>`)}</tr></thead>
    <tbody>${r.map(([e,...n])=>t`<tr><th scope="row">${e}</th>${n.map(e=>t`<td>${e}</td>`)}</tr>`)}</tbody>
  </table>`,S={name:`Homonymy: bank`,a:`We fished from the bank of the river`,b:`The bank raised its interest rates`,word:`bank`},C=`We walked along the river to the bank`,w={a:`I am going to the bank`,b:`The waves broke on the shore`,word:`bank`,"word-b":`shore`},T={none:{name:`No passage`,...w},river:{name:`A river passage`,...w,context:`The river is low and the fish are biting, so bring the boat and the nets downstream.`},money:{name:`A money passage`,...w,context:`My savings are low and the loan is due, so bring the cash and the cheques to deposit.`}},E={homonymy:S,polysemy:{name:`Polysemy: school`,a:`The school was built of brick beside the playground`,b:`The school hired teachers for its new students`,word:`school`},topic:{name:`Topic only: horse`,a:`The farmer fed his horse hay and oats`,b:`The general rode his horse into battle`,word:`horse`},control:{name:`Control: oxygen`,a:`Blood carries oxygen from the lungs`,b:`The lungs pass oxygen into the arteries`,word:`oxygen`}},D={negation:{name:`Negation`,a:`The medicine is safe for children`,b:`The medicine is not safe for children`,word:``},antonyms:{name:`Antonyms`,a:`Prices will increase`,b:`Prices will decrease`,word:`increase`,"word-b":`decrease`},synonyms:{name:`Synonyms`,a:`Prices will increase`,b:`Prices will rise`,word:`increase`,"word-b":`rise`},order:{name:`Word order`,...r},grammar:{name:`Part of speech`,a:`They fish in the lake`,b:`The fish in the lake`,word:`fish`},likeness:{name:`False likeness`,a:`Yesterday we photographed a banana`,b:`Yesterday we photographed a volcano`,word:`banana`,"word-b":`volcano`}},O={name:`Two pizzas`,a:`I ate a pizza`,b:`I ordered a pizza`,word:`pizza`},k={open:{...S,name:`No clue`,a:w.a},trap:{...S,name:`A trap`,b:`The bank near the river closes at five`}},A={add:{name:`Addition`,...r,compose:`add`},rnn:{name:`RNN`,...r,compose:`rnn`},gru:{name:`GRU`,...r,compose:`gru`},lstm:{name:`LSTM`,...r,compose:`lstm`},cnn:{name:`CNN`,...r,compose:`cnn`}},j=[`nature`,`money`,`sport`],M={bank:[.2,.4,0],river:[.5,0,.1],loan:[0,.4,0],goal:[0,.1,.5],water:[.2,0,.1],fund:[.1,.1,0],ball:[0,0,.3]},N=[[3,0],[0,3],[1,2]],P=()=>t`
  <p class="lead">A sum cannot see who bit whom. But equation 1 takes any ${n(`composer`)}, and some
    composers read in order.</p>
  <p>A recurrent network (RNN) reads one word’s vector at a time, and keeps a memory of what it has read. The
    GRU and the LSTM add gates, which decide what the memory keeps. A convolutional network (CNN) reads a few
    words at a time. Here each word has one vector, so that only the composer changes. A network is
    downloaded when you first choose it.</p>
  ${h(`composers`,`compare`,Object.values(A),{method:`static`,more:`1`,hide:`examples contributions calculation beside`})}
  ${y(`network`)}
  <p>Now set the method to “Paper’s equations”. The same network runs once under each main topic, and
    the results are averaged. The network itself needs no change: that is what “model-free” means.</p>
  <p>To see order is not to understand it. “Today it rained” and “It rained today” mean the same. Type them
    in: every network lowers their score at least as much as it lowers the dog’s.</p>
  <p>A transformer such as BERT also gives each word a vector that depends on its context. In place of
    topic weights, it gives a weight to each other word and its position. So it can see order and
    grammar, but nobody can follow its calculation by hand.</p>`,F=()=>t`
  <p class="lead">Topics are one way to find a word’s ${n(`sense`,`senses`)} with no dictionary. Another is to
    sort its uses by the words around them.</p>
  <p>Huang, Socher, Manning and Ng (2012) describe each use of a common word by the words near it,
    and put similar uses into ${n(`cluster`,`clusters`)}. Each cluster then counts as a word of its own,
    and the vectors are learnt again. A topic is shared by all words and covers a passage. A cluster belongs
    to one word, and sees only a few words on each side.</p>
  ${g(`clusters`,`senses`,{word:`bank`,text:S.a,method:`contextual`,beside:`clusters`,hide:`map neighbours more mode`})}
  <p>Try “star”, “cell” and “left”. Which method finds the meanings that a dictionary lists? Which splits one
    meaning in two? Then give the same pairs of sentences to both.</p>
  ${h(`both`,`compare`,Object.values(E),{method:`contextual`,beside:`clusters`,hide:`examples more`})}
  ${y(`clusters`)}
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
    class’s sentences in <a href="#widget=matrix">Matrix</a>.</p>`,I={hide:`examples chips settings beside`},L=()=>t`
  <p class="lead">A topic is not a meaning. So keep the equation, and give it a better list: the
    meanings in a dictionary.</p>
  <p>Here are three methods, and two pairs. The two banks have different meanings. The two pizzas
    have the same meaning. A good method must get both pairs right.</p>
  ${_(`three`,[O,{...S,name:`Two banks`}],{...I,method:`static`})}
  ${y(`pizza`)}
  <ul>
    <li><b>One vector</b> gives 1.00 to both pairs. It is wrong about the banks.</li>
    <li><b>Topics</b> call both pairs a change of subject, and score them almost the same. Eating and ordering
      are different subjects, but it is the same pizza.</li>
    <li><b>Meanings</b> call the pizzas the same, and the banks different.</li>
  </ul>
  <p>How does it work? A dictionary lists the ${n(`meaning`,`meanings`)} of each word. Each meaning gets a
    ${n(`vector`)}, made from the words of its definition and of related entries. Then equation 3 is used
    again, with meanings in place of topics:</p>
  ${b(t`v(word | text) = Σ<sub>meaning</sub> p(meaning | text) × v(meaning)`,`equation 3`)}
  <p>A small network gives p(meaning | text). It uses the topics and the nearby words. It also reads small
    words in order, so it can tell “a book” from “please book”. Under “More” above, the worked calculation shows
    each step. Below, change the sentence to “She wrote a book about whales”, and another meaning lights up.</p>
  ${g(`book`,`senses`,{word:`book`,text:`Please book a room for two`,hide:`examples mode`})}
  <p>Some sentences do not say which meaning they use. Then the honest answer is “Can’t tell”. Other
    sentences are clear to you, and fool every method.</p>
  ${_(`limits`,Object.values(k),{...I,method:`meanings`})}
  ${y(`trap`)}
  <p>You know that a river bank has no closing time. The model knows only that “river” is near. Now write a
    trap of your own.</p>`,R={method:`contextual`},z=()=>t`
  <p class="lead">A computer cannot picture a river. But it can count which words are used together,
    and turn that into numbers.</p>
  <p>Give every word a ${n(`vector`)}: a list of numbers. Read millions of sentences. When two words
    are used among the same words, move their vectors a little closer. “River” ends up near “tributary”,
    and “loan” near “mortgage”. The ${n(`cosine`)} of two vectors then measures how alike two words are.</p>
  <p>This works very well, until a word means two things.</p>
  ${g(`static`,`compare`,{...S,method:`static`,lock:`method`,hide:`examples more`})}
  ${y(`static`)}
  <p>One vector must serve for every use of “bank”, so it is closest to the commonest use: money.
    Compare the ${n(`neighbours`)} of that one vector with those that the word could have in this
    sentence. The rest of the lesson shows how to get from the one to the other.</p>
  ${g(`neighbours`,`senses`,{word:`bank`,text:S.a,...R,hide:`map senses examples heading mode chips`})}`,B=()=>t`
  <p class="lead">To read a word in its ${n(`context`)}, we need a short summary of that context. Here it is a
    mix of topics.</p>
  <p>A ${n(`topic`)} is a set of words that appear in the same passages. A method called LDA (latent
    Dirichlet allocation) finds topics in a ${n(`corpus`)} by counting, with no dictionary. A language model
    read their words afterwards, and gave them names. A word can belong to several topics: these are the
    topics of “bank”.</p>
  ${g(`topics`,`topics`,{search:`bank`})}
  <p>Which topics is a new sentence about? ${n(`gibbs`,`Gibbs sampling`)} finds out by guessing many
    times. It takes one word, forgets its topic, and draws a new one at random. The chance of each topic is
    in proportion to this:</p>
  ${b(t`p(word | topic) × (count + alpha)`)}
  <p>The first part asks whether the topic often has this word. The second counts the sentence’s other
    words that have the topic, so the words come to agree. Press Step a few times, then Play.</p>
  ${g(`sampler`,`sampler`,{text:S.a})}
  ${y(`alpha`)}`,V=()=>t`
  <p class="lead">The real model has too many numbers to follow. This toy runs the same code with three
    topics, and vectors of two numbers. Take a pencil.</p>
  <div class="tables">
    ${x(`p(word | topic)`,[`Word`,...j],Object.entries(M).map(([e,t])=>[e,...t]))}
    ${x(`The vectors of “bank”`,[`Topic`,`Vector`],j.map((e,t)=>[e,`(${N[t]?.join(`, `)})`]))}
  </div>
  ${y(`draw`)}
  <p>Check your answer with the sampler, which is stopped at that very draw.</p>
  ${g(`draw`,`sampler`,{model:`toy`,text:`river bank`,step:`2`,hide:`heading`})}
  <p>Now the main idea. A word has a vector for <em>each topic</em>, learnt from its uses under that
    topic. In a sentence, multiply each vector by the weight of its topic, and add them up:</p>
  ${b(t`v(word | text) = Σ<sub>topic</sub> p(topic | text) × v(word, topic)`,`equation 3`)}
  ${y(`mix`)}
  <p>Do the same for “the bank loan”, take the cosine of the two, and follow the steps below.</p>
  ${g(`mix`,`compare`,{a:`the river bank`,b:`the bank loan`,word:`bank`,model:`toy`,method:`paper`,more:`calculation`,hide:`examples contributions settings`})}`,H=()=>t`
  <p class="lead">A sentence’s vector is made from its words’ vectors. With topics, it is made from the
    right ones.</p>
  <p>Take any ${n(`composer`)} <i>f</i>; simple addition will do. Compose the sentence once under each
    topic, and average the results by the topic weights:</p>
  ${b(t`v(text, topic) = <i>f</i>(v(word<sub>1</sub>, topic), …, v(word<sub>n</sub>, topic))`,`equation 1`)}
  ${b(t`v(text) = Σ<sub>topic</sub> p(topic | text) × v(text, topic)`,`equation 2`)}
  <p>That is the method of the paper “Model-Free Context-Aware Word Composition” (An, Han and Sun, 2018).
    Polyseme’s method “Contextual” adds two things. Each word gets its own topic weights, from the words next
    to it. And a word that is compared alone is moved a little towards those words.
    Add “for a loan” to the end of this sentence, and watch the word move from the river to the money.</p>
  ${g(`walk`,`senses`,{word:`bank`,text:C,...R,hide:`examples neighbours senses mode`})}
  <p>Sometimes the sentence is not enough. Nothing in “I am going to the bank” says which bank, but the
    passage around it does. A passage changes the topic weights, but its words are not added to the sentence.
    So it moves the score only a little: by less than 0.2 here.</p>
  ${h(`passages`,`compare`,Object.values(T),{...R,more:`1`,hide:`examples contributions calculation beside`})}
  ${y(`passage`)}
  <p>Context helps most with single words. Below, the two banks score far under the 1.00 that one vector a
    word gives. Now tap “whole sentences”. The two scores are less than 0.1 apart, because the other words
    already say what each sentence is about.</p>
  ${g(`whole`,`compare`,{...S,...R,hide:`examples more`})}`,U=()=>t`
  <p class="lead">The score drops when the words around a word change. That does not always mean that its
    meaning has changed.</p>
  <ul>
    <li>${n(`homonymy`,`Homonymy`)}: one spelling, with meanings that are not related.</li>
    <li>${n(`polysemy`,`Polysemy`)}: related meanings, such as a building and the people who work in it.</li>
    <li><b>Topic only</b>: one meaning, in two subjects.</li>
    <li><b>Control</b>: one meaning, in one subject. It shows what “no change” scores.</li>
  </ul>
  ${h(`kinds`,`compare`,Object.values(E),R)}
  ${y(`lowest`)}
  ${y(`horse`)}
  <p>These four scores rise in the order of the list, but that is no rule. Change the first school to “The school
    has a brick roof and tall windows”, and the pair scores even lower than the two banks. The score measures a
    change of subject, not a change of meaning.</p>
  <p>So a topic is not a ${n(`meaning`)}. A word with one meaning appears in many topics. The model groups
    the topics whose vectors are very close, but “oxygen” still has more than one group. Try “bank” too, and ask
    of each group whether a dictionary would list it.</p>
  ${g(`oxygen`,`senses`,{word:`oxygen`,text:E.control.a,...R,hide:`examples neighbours mode`})}`,W=()=>t`
  <p class="lead">Topics know which words appear together, and nothing else. Here are four
    differences that they cannot see.</p>
  <ul>
    <li><b>Negation.</b> “Not” is only one more word in the sum.</li>
    <li><b>Antonyms</b> (opposites). They are used among the same words, so they get similar vectors.</li>
    <li><b>Word order.</b> Topics and sums do not know who did what to whom.</li>
    <li>${n(`part of speech`,`Part of speech`)}. A noun and a verb in the same topic share a vector.</li>
  </ul>
  ${h(`failures`,`compare`,Object.values(D),R)}
  ${y(`negation`)}
  ${y(`antonyms`)}
  ${y(`order`)}
  <p>This method can also see a likeness that is not there. It moves a word towards the words around it, so
    two unrelated words in the same sentence score high. Press “False likeness”: the score is over 0.7, but with
    one vector a word it is under 0.2.</p>
  <p>Now type a failure of your own above. The next chapter repairs one kind of failure, but not negation, opposites or word order.</p>`,G=`Method: Contextual (topics)`,K=[{id:`start`,short:`Vectors`,title:`One vector a word`,method:`Method: One vector a word`,body:z},{id:`topics`,short:`Topics`,title:`Context as a mix of topics`,method:`Method: Gibbs sampling`,body:B},{id:`toy`,short:`By hand`,title:`A model that you can work by hand`,method:`Method: Paper’s equations`,body:V},{id:`compose`,short:`Composing`,title:`From words to sentences`,method:G,body:H},{id:`kinds`,short:`Subjects`,title:`A new meaning, or only a new subject?`,method:G,body:U},{id:`failures`,short:`Failures`,title:`Where topics fail`,method:G,body:W},{id:`meanings`,short:`Meanings`,title:`One vector, then topics, then meanings`,method:`Method: Dictionary meanings`,body:L},{id:`order`,short:`Networks`,title:`Composers that read in order`,method:`Method: One vector a word, with networks`,body:P},{id:`clusters`,short:`Clusters`,title:`Other senses, and whether they help`,method:`Method: Contextual (topics and clusters)`,body:F}];function q(n,r){let a=K.find(e=>e.id===r)??K[0],o=K.indexOf(a),[s,c]=[K[o-1],K[o+1]],l=document.createElement(`article`);e(t`<nav class="chapters" aria-label="Chapters">${K.map((e,n)=>t`<a href="#lesson=${e.id}" aria-current=${e===a}><b>${n+1}</b> <span>${e.short}</span></a>`)}</nav>
      <h2 tabindex="-1"><span class="kicker">Chapter ${o+1} of ${K.length} · ${a.method}</span> ${a.title}</h2>
      ${a.body()}
      <nav class="turn" aria-label="Previous and next chapter">
        ${s&&t`<a class="button" href="#lesson=${s.id}">Back</a>`}
        ${c&&t`<a class="button next" href="#lesson=${c.id}">Next: ${c.title}</a>`}
        ${c?i:t`<a class="button next" href="#widget=compare">Next: try your own sentences</a>`}
      </nav>`,l);let u=n.querySelector(`article`)!==null;n.replaceChildren(l),scrollTo(0,0),u&&l.querySelector(`h2`)?.focus({preventScroll:!0})}export{q as showChapter};
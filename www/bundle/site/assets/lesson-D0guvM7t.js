import{c as e,ft as t,gt as n,ht as r,pt as i,z as a}from"./widgets-VQDrVe9l.js";import"./element-D_h5NRX3.js";import"./element-CfEws9_k.js";import"./element-B6HgvVv7.js";import{n as o,r as s,t as c}from"./directive-BSZPiF1A.js";var{I:l}=n,u=e=>e.strings===void 0,d=(e,t)=>{let n=e._$AN;if(n===void 0)return!1;for(let e of n)e._$AO?.(t,!1),d(e,t);return!0},f=e=>{let t,n;do{if((t=e._$AM)===void 0)break;(n=t._$AN).delete(e),e=t}while(n?.size===0)},p=e=>{for(let t;t=e._$AM;e=t){let n=t._$AN;if(n===void 0)t._$AN=n=new Set;else if(n.has(e))break;n.add(e),g(t)}};function m(e){this._$AN===void 0?this._$AM=e:(f(this),this._$AM=e,p(this))}function h(e,t=!1,n=0){let r=this._$AH,i=this._$AN;if(i!==void 0&&i.size!==0){if(t){if(Array.isArray(r))for(let e=n;e<r.length;e++)d(r[e],!1),f(r[e]);else r!=null&&(d(r,!1),f(r))}else d(this,e)}}var g=e=>{e.type==s.CHILD&&(e._$AP??=h,e._$AQ??=m)},_=class extends o{constructor(){super(...arguments),this._$AN=void 0}_$AT(e,t,n){super._$AT(e,t,n),p(this),this.isConnected=e._$AU}_$AO(e,t=!0){e!==this.isConnected&&(this.isConnected=e,e?this.reconnected?.():this.disconnected?.()),t&&(d(this,e),f(this))}setValue(e){if(u(this._$Ct))this._$Ct._$AI(e,this);else{let t=[...this._$Ct._$AH];t[this._$Ci]=e,this._$Ct._$AI(t,this,0)}}disconnected(){}reconnected(){}},v=()=>new y,y=class{},b=new WeakMap,x=c(class extends _{render(e){return t}update(e,[n]){let r=n!==this.G;return r&&this.rt(void 0),(r||this.lt!==this.ct)&&(this.G=n,this.ht=e.options?.host,this.rt(this.ct=e.element)),t}rt(e){if(this.G!==void 0){if(this.isConnected||(e=void 0),typeof this.G==`function`){let t=this.ht??globalThis,n=b.get(t);n===void 0&&(n=new WeakMap,b.set(t,n)),n.get(this.G)!==void 0&&this.G.call(this.ht,void 0),n.set(this.G,e),e!==void 0&&this.G.call(this.ht,e)}else this.G.value=e}}get lt(){return typeof this.G==`function`?b.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}}),S={static:{question:`Rewrite the two sentences as you like, keeping “bank” in both. How low can you push the score?`,choices:[`Down to 0`,`To about 0.5`,`It stays at 1.00`],answer:`It stays at 1.00`,why:`The word is looked up, not read. A vector’s cosine with itself is 1.`,hint:`Try it: make one sentence about fishing and the other about loans.`},alpha:{question:`Press Finish, then drag alpha up to 5. What happens to the leading topic’s share?`,choices:[`It rises above 90%`,`It hardly changes`,`It falls below 10%`],answer:`It falls below 10%`,why:`Alpha is added to every topic’s count. Beside 5 for each topic, a sentence’s few words count for little.`,hint:`Watch the right-hand end of “The estimate settling” as you drag.`},draw:{question:`In “river bank”, suppose that “river” has the topic nature. With alpha 0.1, what is the chance that “bank” draws nature too?`,choices:[`0.20`,`0.33`,`0.85`,`1.00`],answer:`0.85`,why:`Nature: 0.2 × (1 + 0.1) = 0.22. Money: 0.4 × (0 + 0.1) = 0.04. Sport: 0. So 0.22 ÷ 0.26 = 0.85.`,hint:`For each topic, multiply p(bank | topic) by (count + alpha). Then divide nature’s product by the sum of all three.`},mix:{question:`“The river bank” comes out at about 0.8 nature, 0.1 money and 0.1 sport. What is the vector of “bank” there?`,choices:[`(2.5, 0.5)`,`(3.0, 0.0)`,`(1.0, 2.0)`,`(0.5, 2.5)`],answer:`(2.5, 0.5)`,why:`0.8 × (3, 0) + 0.1 × (0, 3) + 0.1 × (1, 2) = (2.5, 0.5). The widget below uses the unrounded weights.`,hint:`Multiply each topic’s vector by that topic’s weight, and add the three.`},passage:{question:`Which passage brings “bank” closest to “shore”?`,choices:[`No passage`,`A river passage`,`A money passage`],answer:`A river passage`,why:`The sentence alone cannot tell which bank is meant. The passage moves the topic weights, and they move the vector.`,hint:`Press each of the three buttons above the widget, and compare the scores.`},lowest:{question:`Predict first, then check. Which of the four pairs scores lowest?`,choices:[`Homonymy: bank`,`Polysemy: school`,`Topic only: horse`,`Control: oxygen`],answer:`Homonymy: bank`,why:`Unrelated meanings live in different topics and keep different company, so their vectors lie far apart.`,hint:`Press each of the four buttons above the widget, and note the scores.`},horse:{question:`“Horse” means the same animal on the farm and in battle. How does it score beside the control?`,choices:[`Lower than the control`,`The same, 1.00`,`Higher than the control`],answer:`Lower than the control`,why:`The model sees a change of topic and takes it for some change of meaning. So a score under 1 does not prove two senses: compare it with a control.`,hint:`Compare the third button’s score with the fourth’s.`},antonyms:{question:`“Rise” means much the same as “increase” here, and “decrease” the opposite. Which pair scores higher?`,choices:[`Antonyms`,`Synonyms`],answer:`Antonyms`,why:`“Increase” and “decrease” fit the very same sentences. Keeping the same company is all that the cosine measures.`,hint:`Press “Antonyms”, then “Synonyms”, and compare the scores.`},order:{question:`Swapping the dog and the man makes it news. What does it do to the score?`,choices:[`It turns negative`,`It falls to about 0.5`,`It stays above 0.9`],answer:`It stays above 0.9`,why:`A sum is the same in any order. Who bit whom is lost before the cosine is taken.`,hint:`Press “Word order”.`},negation:{question:`Adding “not” reverses the advice about the medicine. What is the score?`,choices:[`Below 0`,`Between 0 and 0.8`,`Above 0.8`],answer:`Above 0.8`,why:`“Not” is one common word with a small weight. Nothing in a sum lets it reverse its neighbour.`,hint:`Press “Negation”. Under “More”, see how little “not” contributes.`},network:{question:`Addition gives the dog and the man 1.00. What does the LSTM give them?`,choices:[`1.00 as well`,`Less than 1.00, but above 0`,`−1, as they are opposites`],answer:`Less than 1.00, but above 0`,why:`Its state after “the dog” is not its state after “the man”, so the two vectors differ. It was trained to notice when words change places, but not to know what the change means.`,hint:`Press “LSTM” above the widget.`},clusters:{question:`Press the four buttons. To which pair do the clustered senses give the lowest score?`,choices:[`Homonymy: bank`,`Polysemy: school`,`Topic only: horse`,`Control: oxygen`],answer:`Homonymy: bank`,why:`Both methods read a word by its company, and unrelated meanings share the least of it.`,hint:`Read the score under “Clustered senses” for each pair.`}};function C(e){let{question:t,choices:n,answer:a,why:o,hint:s}=S[e],c=v();return r`<form class="exercise" @submit=${t=>{t.preventDefault();let n=new FormData(t.target).get(e)===a,l=n?r`<b>Right.</b> ${o}`:r`<b>Not quite.</b> ${s}`;c.value&&(c.value.className=n?`right`:`wrong`,i(l,c.value))}}>
    <fieldset>
      <legend><span class="kicker">Exercise</span> ${t}</legend>
      ${n.map(t=>r`<label><input type="radio" name=${e} value=${t} required /> ${t}</label>`)}
    </fieldset>
    <button>Check</button>
    <p role="status" ${x(c)}></p>
  </form>`}function w(e,t={}){let n=v(),i=({name:e,...n})=>({hide:`examples`,...t,...n}),a=(e,t)=>{let r=e.currentTarget;for(let e of r.parentElement?.children??[])e.setAttribute(`aria-pressed`,`${e===r}`);n.value&&(n.value.params=i(t))};return r`<div class="cases" role="group" aria-label="Examples" ?hidden=${e.length<2}>${e.map((e,t)=>r`<button aria-pressed=${t===0} @click=${t=>a(t,e)}>${e.name}</button>`)}</div>
    <polyseme-compare ${x(n)} .params=${e[0]&&i(e[0])}></polyseme-compare>`}var T=(e,t=``)=>r`<p class="equation"><span>${e}</span><small>${t}</small></p>`,E=(e,t,n)=>r`<table>
    <caption>${e}</caption>
    <thead><tr>${t.map(e=>r`<th scope="col">${e}</th>`)}</tr></thead>
    <tbody>${n.map(([e,...t])=>r`<tr><th scope="row">${e}</th>${t.map(e=>r`<td>${e}</td>`)}</tr>`)}</tbody>
  </table>`,D={name:`Homonymy: bank`,a:`We fished from the bank of the river`,b:`The bank raised its interest rates`,word:`bank`},O={a:`I am going to the bank`,b:`The waves broke on the shore`,word:`bank`,"word-b":`shore`},k={none:{name:`No passage`,...O},river:{name:`A river passage`,...O,context:`The river is low and the fish are biting, so bring the boat and the nets downstream.`},money:{name:`A money passage`,...O,context:`My savings are low and the loan is due, so bring the cash and the cheques to deposit.`}},A={homonymy:D,polysemy:{name:`Polysemy: school`,a:`The school was built of brick beside the playground`,b:`The school hired teachers for its new students`,word:`school`},topic:{name:`Topic only: horse`,a:`The farmer fed his horse hay and oats`,b:`The general rode his horse into battle`,word:`horse`},control:{name:`Control: oxygen`,a:`Blood carries oxygen from the lungs`,b:`The lungs pass oxygen into the arteries`,word:`oxygen`}},j={negation:{name:`Negation`,a:`The medicine is safe for children`,b:`The medicine is not safe for children`,word:``},antonyms:{name:`Antonyms`,a:`Prices will increase`,b:`Prices will decrease`,word:`increase`,"word-b":`decrease`},synonyms:{name:`Synonyms`,a:`Prices will increase`,b:`Prices will rise`,word:`increase`,"word-b":`rise`},order:{name:`Word order`,...e},grammar:{name:`Part of speech`,a:`They fish in the lake`,b:`The fish in the lake`,word:`fish`}},M={add:{name:`Addition`,...e,compose:`add`},rnn:{name:`RNN`,...e,compose:`rnn`},gru:{name:`GRU`,...e,compose:`gru`},lstm:{name:`LSTM`,...e,compose:`lstm`},cnn:{name:`CNN`,...e,compose:`cnn`}},N=[`nature`,`money`,`sport`],P={bank:[.2,.4,0],river:[.5,0,.1],loan:[0,.4,0],goal:[0,.1,.5],water:[.2,0,.1],fund:[.1,.1,0],ball:[0,0,.3]},F=[[3,0],[0,3],[1,2]],I=[{id:`start`,short:`Vectors`,title:`One vector a word`,body:()=>r`
  <p class="lead">A computer cannot picture a river. What it can do is notice which words keep
    company with which, and turn that into numbers.</p>
  <p>Give every word a ${a(`vector`)}. Read millions of sentences, and nudge the vectors of words
    that have the same neighbours towards each other. “River” ends up near “tributary”, and “loan” near
    “mortgage”. The ${a(`cosine`)} of two vectors then measures how alike two words are.</p>
  <p>This works remarkably well, until a word means two things.</p>
  ${w([D],{method:`static`,lock:`method`,hide:`examples more`})}
  ${C(`static`)}
  <p>One vector must serve for every use of “bank”, so it is a compromise that leans to the commonest.
    Compare the ${a(`neighbours`)} of that one vector with those that the word could have in this
    sentence. The rest of the lesson shows how to get from the one to the other.</p>
  <polyseme-senses word="bank" text=${D.a} hide="map senses examples heading"></polyseme-senses>`},{id:`topics`,short:`Topics`,title:`Context as a mixture of topics`,body:()=>r`
  <p class="lead">To read a word in context, we need a short summary of that context. Here it is a
    mixture of topics.</p>
  <p>A ${a(`topic`)} is a set of words that turn up in the same passages. Latent Dirichlet allocation
    (LDA) finds topics in a ${a(`corpus`)} by counting, with no dictionary. Their names were added
    afterwards, by a language model that read their words. A word can belong to several: these are the
    topics of “bank”.</p>
  <polyseme-topics search="bank"></polyseme-topics>
  <p>Which topics is a new sentence about? ${a(`gibbs`,`Gibbs sampling`)} finds out by repeated
    guessing. It takes one word, forgets its topic, and draws a new one, with this chance:</p>
  ${T(r`chance(topic) ∝ p(word | topic) × (count + alpha)`)}
  <p>The first factor asks whether the topic often has this word. The second counts the sentence’s other
    words that have the topic, so words pull each other into agreement. Press Step a few times, then Play.</p>
  <polyseme-sampler text=${D.a}></polyseme-sampler>
  ${C(`alpha`)}`},{id:`toy`,short:`By hand`,title:`A model that you can work by hand`,body:()=>r`
  <p class="lead">The real model has too many numbers to follow. This toy runs the same code on three
    topics and two dimensions, so take a pencil.</p>
  <div class="tables">
    ${E(`p(word | topic)`,[`Word`,...N],Object.entries(P).map(([e,t])=>[e,...t]))}
    ${E(`The vectors of “bank”`,[`Topic`,`Vector`],N.map((e,t)=>[e,`(${F[t]?.join(`, `)})`]))}
  </div>
  ${C(`draw`)}
  <p>Check it against the sampler, which is stopped at that very draw.</p>
  <polyseme-sampler model="toy" text="river bank" step="2" hide="heading"></polyseme-sampler>
  <p>Now the central idea. A word has a vector for <em>each topic</em>, learnt from its uses under that
    topic. In a sentence, mix them by the sentence’s topic weights:</p>
  ${T(r`v(word | text) = Σ<sub>topic</sub> p(topic | text) × v(word, topic)`,`equation 3`)}
  ${C(`mix`)}
  <p>Do the same for “the bank loan”, take the cosine of the two, and follow the working below.</p>
  ${w([{name:`Toy`,a:`the river bank`,b:`the bank loan`,word:`bank`}],{model:`toy`,method:`paper`,more:`calculation`,hide:`examples contributions settings`})}`},{id:`compose`,short:`Composing`,title:`From words to sentences`,body:()=>r`
  <p class="lead">A sentence’s vector is made from its words’ vectors. Context-aware composition makes
    it from the right ones.</p>
  <p>Take any ${a(`composer`)} <i>f</i>; plain addition will do. Compose the sentence once under each
    topic, and average the results by the topic weights:</p>
  ${T(r`v(text, topic) = <i>f</i>(v(word<sub>1</sub>, topic), …, v(word<sub>n</sub>, topic))`,`equation 1`)}
  ${T(r`v(text) = Σ<sub>topic</sub> p(topic | text) × v(text, topic)`,`equation 2`)}
  <p>That is the method of “Model-Free Context-Aware Word Composition” (An, Han and Sun, 2018). Polyseme’s
    default goes a step further: each word gets its own topic weights, sharpened by the words next to it,
    and a word that is compared by itself also leans towards those words.
    Add “for a loan” to the end of this sentence, and watch the word move.</p>
  <polyseme-senses word="bank" text="We walked along the river to the bank" hide="examples neighbours senses"></polyseme-senses>
  <p>Sometimes the sentence is not enough. Nothing in “I am going to the bank” says which bank, but the
    passage around it does. A passage steers the topics without being composed, so it only nudges the
    score. With the river passage chosen, try the method “Paper’s equations”: there it counts for more.</p>
  ${w(Object.values(k),{more:`1`,hide:`examples contributions calculation`})}
  ${C(`passage`)}
  <p>Context helps most with single words. In <a href="#widget=compare">Compare</a>, the two banks score far
    below their 1.00 with one vector a word. Compare the whole sentences, and the two scores lie close: there
    the other words already say what each is about.</p>`},{id:`kinds`,short:`Senses`,title:`Homonymy, polysemy, or only topic?`,body:()=>r`
  <p class="lead">The score drops when the company changes. That is not always because the meaning has.</p>
  <ul>
    <li>${a(`homonymy`,`Homonymy`)}: unrelated meanings share a spelling.</li>
    <li>${a(`polysemy`,`Polysemy`)}: related meanings, such as a building and the institution in it.</li>
    <li><b>Topic only</b>: one meaning, in two subjects.</li>
    <li><b>Control</b>: a word with one sense, in one subject. It shows what “no change” scores.</li>
  </ul>
  ${w(Object.values(A))}
  ${C(`lowest`)}
  ${C(`horse`)}
  <p>These four fall in a neat order, but that is no law. Give the school “a brick roof and tall windows”,
    and it scores about as low as the homonym. The score measures a change of company, not its kind.</p>
  <p>A topic is not a ${a(`sense`)}. A word with one sense turns up in many topics, and has much the same
    vector in them, so the model groups topics whose vectors nearly coincide. The grouping is rough: compare
    “oxygen” with “bank”, and ask of each group whether a dictionary would list it.</p>
  <polyseme-senses word="oxygen" text=${A.control.a} hide="examples neighbours"></polyseme-senses>`},{id:`failures`,short:`Failures`,title:`Where it fails`,body:()=>r`
  <p class="lead">The model knows which words occur together, and nothing else. Here are four
    differences that it cannot see.</p>
  <ul>
    <li><b>Negation.</b> “Not” is one more word in the sum.</li>
    <li><b>Antonyms.</b> Opposites keep the same company, so they get similar vectors.</li>
    <li><b>Word order.</b> Topics and sums both ignore who did what to whom.</li>
    <li><b>Part of speech.</b> A noun and a verb in the same topic share a vector.</li>
  </ul>
  ${w(Object.values(j))}
  ${C(`negation`)}
  ${C(`antonyms`)}
  ${C(`order`)}
  <p>It can also see a likeness that is not there. A word leans towards its neighbours, so two unrelated
    words in the same frame score high: try “banana” and “volcano” after “Yesterday we photographed a”. The score with
    one vector a word gives this away.</p>
  <p>Now find a failure of your own in <a href="#widget=compare">Compare</a>, or test the model on your
    class’s sentences in <a href="#widget=matrix">Matrix</a>.</p>`},{id:`order`,short:`Networks`,title:`Composers that read in order`,body:()=>r`
  <p class="lead">A sum cannot see who bit whom. But equation 1 takes any ${a(`composer`)}, and some
    composers read in order.</p>
  <p>A recurrent network (RNN) reads one word’s vector at a time, and keeps a running state. The GRU and the
    LSTM add gates, which decide what the state keeps. A convolutional network (CNN) reads short runs of
    neighbouring words. Here each word has one vector, so that only the composer changes. A network is
    downloaded when you first choose it.</p>
  ${w(Object.values(M),{method:`static`,more:`1`,hide:`examples contributions calculation beside`})}
  ${C(`network`)}
  <p>Now set the method to “Paper’s equations”. The same network runs once under each leading topic, and
    the results are averaged. It needs no change to become aware of context: that is what “model-free” means.</p>
  <p>Seeing order is not understanding it. Move a word that makes no difference, as in “Today it rained” and
    “It rained today”, and compare the drop with the dog’s.</p>
  <p>A transformer such as BERT also gives each word a vector that depends on its context. It replaces the
    topic weights with attention over the other words and their positions, which lets it see order and
    grammar, at the price of a calculation that nobody can follow by hand.</p>`},{id:`clusters`,short:`Clusters`,title:`Other senses, and whether they help`,body:()=>r`
  <p class="lead">Topics are one way to find a word’s senses. Another is to sort its uses by the words
    around them.</p>
  <p>Huang, Socher, Manning and Ng (2012) sum up each use of a common word by its neighbours in the text,
    and group like uses into ${a(`cluster`,`clusters`)}. Each cluster is relabelled as a word of its own,
    and the vectors are learnt again. A topic is shared by all words and spans a passage. A cluster belongs
    to one word, and sees only a few words on either side.</p>
  <polyseme-senses word="bank" text=${D.a} beside="clusters" hide="map neighbours more"></polyseme-senses>
  <p>Try “star”, “cell” and “left”. Which method finds the senses that a dictionary lists? Which splits one
    sense in two? Then put the same pairs of sentences to both.</p>
  ${w(Object.values(A),{beside:`clusters`,hide:`examples more`})}
  ${C(`clusters`)}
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
    <code>docs/results.md</code>, under “Do senses help?”.</p>`}];function L(e,t){let n=I.find(e=>e.id===t)??I[0],a=I.indexOf(n),[o,s]=[I[a-1],I[a+1]],c=document.createElement(`article`);i(r`<nav class="chapters" aria-label="Chapters">${I.map((e,t)=>r`<a href="#lesson=${e.id}" aria-current=${e===n}><b>${t+1}</b> <span>${e.short}</span></a>`)}</nav>
      <h2 tabindex="-1"><span class="kicker">Chapter ${a+1} of ${I.length}</span> ${n.title}</h2>
      ${n.body()}
      <nav class="turn" aria-label="Previous and next chapter">
        ${o&&r`<a class="button" href="#lesson=${o.id}">Back</a>`}
        ${s&&r`<a class="button next" href="#lesson=${s.id}">Next: ${s.title}</a>`}
      </nav>`,c);let l=e.querySelector(`article`)!==null;e.replaceChildren(c),scrollTo(0,0),l&&c.querySelector(`h2`)?.focus({preventScroll:!0})}export{L as showChapter};
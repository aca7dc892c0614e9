import{P as e,ct as t,dt as n,st as r,ut as i}from"./widgets-BzCaLO1f.js";import"./element-ZGVhBjcl.js";import"./element-BnErDPmm.js";import"./element-MDA--b5_.js";import{n as a,r as o,t as s}from"./directive-BSZPiF1A.js";var{I:c}=n,l=e=>e.strings===void 0,u=(e,t)=>{let n=e._$AN;if(n===void 0)return!1;for(let e of n)e._$AO?.(t,!1),u(e,t);return!0},d=e=>{let t,n;do{if((t=e._$AM)===void 0)break;(n=t._$AN).delete(e),e=t}while(n?.size===0)},f=e=>{for(let t;t=e._$AM;e=t){let n=t._$AN;if(n===void 0)t._$AN=n=new Set;else if(n.has(e))break;n.add(e),h(t)}};function p(e){this._$AN===void 0?this._$AM=e:(d(this),this._$AM=e,f(this))}function m(e,t=!1,n=0){let r=this._$AH,i=this._$AN;if(i!==void 0&&i.size!==0){if(t){if(Array.isArray(r))for(let e=n;e<r.length;e++)u(r[e],!1),d(r[e]);else r!=null&&(u(r,!1),d(r))}else u(this,e)}}var h=e=>{e.type==o.CHILD&&(e._$AP??=m,e._$AQ??=p)},g=class extends a{constructor(){super(...arguments),this._$AN=void 0}_$AT(e,t,n){super._$AT(e,t,n),f(this),this.isConnected=e._$AU}_$AO(e,t=!0){e!==this.isConnected&&(this.isConnected=e,e?this.reconnected?.():this.disconnected?.()),t&&(u(this,e),d(this))}setValue(e){if(l(this._$Ct))this._$Ct._$AI(e,this);else{let t=[...this._$Ct._$AH];t[this._$Ci]=e,this._$Ct._$AI(t,this,0)}}disconnected(){}reconnected(){}},_=()=>new v,v=class{},y=new WeakMap,b=s(class extends g{render(e){return r}update(e,[t]){let n=t!==this.G;return n&&this.rt(void 0),(n||this.lt!==this.ct)&&(this.G=t,this.ht=e.options?.host,this.rt(this.ct=e.element)),r}rt(e){if(this.G!==void 0){if(this.isConnected||(e=void 0),typeof this.G==`function`){let t=this.ht??globalThis,n=y.get(t);n===void 0&&(n=new WeakMap,y.set(t,n)),n.get(this.G)!==void 0&&this.G.call(this.ht,void 0),n.set(this.G,e),e!==void 0&&this.G.call(this.ht,e)}else this.G.value=e}}get lt(){return typeof this.G==`function`?y.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}}),x={static:{question:`Rewrite the two sentences as you like, keeping “bank” in both. How low can you push the score?`,choices:[`Down to 0`,`To about 0.5`,`It stays at 1.00`],answer:`It stays at 1.00`,why:`The word is looked up, not read. A vector’s cosine with itself is 1.`,hint:`Try it: make one sentence about fishing and the other about loans.`},alpha:{question:`Press Finish, then drag alpha up to 5. What happens to the leading topic’s share?`,choices:[`It rises above 90%`,`It hardly changes`,`It falls below 10%`],answer:`It falls below 10%`,why:`Alpha is added to every topic’s count. Beside 5 for each topic, a sentence’s few words count for little.`,hint:`Watch the right-hand end of “The estimate settling” as you drag.`},draw:{question:`In “river bank”, suppose that “river” has the topic nature. With alpha 0.1, what is the chance that “bank” draws nature too?`,choices:[`0.20`,`0.33`,`0.85`,`1.00`],answer:`0.85`,why:`Nature: 0.2 × (1 + 0.1) = 0.22. Money: 0.4 × (0 + 0.1) = 0.04. Sport: 0. So 0.22 ÷ 0.26 = 0.85.`,hint:`For each topic, multiply p(bank | topic) by (count + alpha). Then divide nature’s product by the sum of all three.`},mix:{question:`“The river bank” comes out at about 0.8 nature, 0.1 money and 0.1 sport. What is the vector of “bank” there?`,choices:[`(2.5, 0.5)`,`(3.0, 0.0)`,`(1.0, 2.0)`,`(0.5, 2.5)`],answer:`(2.5, 0.5)`,why:`0.8 × (3, 0) + 0.1 × (0, 3) + 0.1 × (1, 2) = (2.5, 0.5). The widget below uses the unrounded weights.`,hint:`Multiply each topic’s vector by that topic’s weight, and add the three.`},passage:{question:`Which passage brings “bank” closest to “shore”?`,choices:[`No passage`,`A river passage`,`A money passage`],answer:`A river passage`,why:`The sentence alone cannot tell which bank is meant. The passage moves the topic weights, and they move the vector.`,hint:`Press each of the three buttons above the widget, and compare the scores.`},lowest:{question:`Predict first, then check. Which of the four pairs scores lowest?`,choices:[`Homonymy: bank`,`Polysemy: school`,`Topic only: horse`,`Control: oxygen`],answer:`Homonymy: bank`,why:`Unrelated meanings live in different topics and keep different company, so their vectors lie far apart.`,hint:`Press each of the four buttons above the widget, and note the scores.`},horse:{question:`“Horse” means the same animal on the farm and in battle. How does it score beside the control?`,choices:[`Lower than the control`,`The same, 1.00`,`Higher than the control`],answer:`Lower than the control`,why:`The model sees a change of topic and takes it for some change of meaning. So a score under 1 does not prove two senses: compare it with a control.`,hint:`Compare the third button’s score with the fourth’s.`},antonyms:{question:`“Rise” means much the same as “increase” here, and “decrease” the opposite. Which pair scores higher?`,choices:[`Antonyms`,`Synonyms`],answer:`Antonyms`,why:`“Increase” and “decrease” fit the very same sentences. Keeping the same company is all that the cosine measures.`,hint:`Press “Antonyms”, then “Synonyms”, and compare the scores.`},order:{question:`Swapping the dog and the man makes it news. What does it do to the score?`,choices:[`It turns negative`,`It falls to about 0.5`,`It stays above 0.9`],answer:`It stays above 0.9`,why:`A sum is the same in any order. Who bit whom is lost before the cosine is taken.`,hint:`Press “Word order”.`},negation:{question:`Adding “not” reverses the advice about the medicine. What is the score?`,choices:[`Below 0`,`Between 0 and 0.8`,`Above 0.8`],answer:`Above 0.8`,why:`“Not” is one common word with a small weight. Nothing in a sum lets it reverse its neighbour.`,hint:`Press “Negation”. Under “More”, see how little “not” contributes.`}};function S(e){let{question:n,choices:r,answer:a,why:o,hint:s}=x[e],c=_();return i`<form class="exercise" @submit=${n=>{n.preventDefault();let r=new FormData(n.target).get(e)===a,l=r?i`<b>Right.</b> ${o}`:i`<b>Not quite.</b> ${s}`;c.value&&(c.value.className=r?`right`:`wrong`,t(l,c.value))}}>
    <fieldset>
      <legend><span class="kicker">Exercise</span> ${n}</legend>
      ${r.map(t=>i`<label><input type="radio" name=${e} value=${t} required /> ${t}</label>`)}
    </fieldset>
    <button>Check</button>
    <p role="status" ${b(c)}></p>
  </form>`}function C(e,t={}){let n=_(),r=({name:e,...n})=>({hide:`examples`,...t,...n}),a=(e,t)=>{let i=e.currentTarget;for(let e of i.parentElement?.children??[])e.setAttribute(`aria-pressed`,`${e===i}`);n.value&&(n.value.params=r(t))};return i`<div class="cases" role="group" aria-label="Examples" ?hidden=${e.length<2}>${e.map((e,t)=>i`<button aria-pressed=${t===0} @click=${t=>a(t,e)}>${e.name}</button>`)}</div>
    <polyseme-compare ${b(n)} .params=${e[0]&&r(e[0])}></polyseme-compare>`}var w=(e,t=``)=>i`<p class="equation"><span>${e}</span><small>${t}</small></p>`,T=(e,t,n)=>i`<table>
    <caption>${e}</caption>
    <thead><tr>${t.map(e=>i`<th scope="col">${e}</th>`)}</tr></thead>
    <tbody>${n.map(([e,...t])=>i`<tr><th scope="row">${e}</th>${t.map(e=>i`<td>${e}</td>`)}</tr>`)}</tbody>
  </table>`,E={name:`Homonymy: bank`,a:`We fished from the bank of the river`,b:`The bank raised its interest rates`,word:`bank`},D={a:`I am going to the bank`,b:`The waves broke on the shore`,word:`bank`,"word-b":`shore`},O={none:{name:`No passage`,...D},river:{name:`A river passage`,...D,context:`The river is low and the fish are biting, so bring the boat and the nets downstream.`},money:{name:`A money passage`,...D,context:`My savings are low and the loan is due, so bring the cash and the cheques to deposit.`}},k={homonymy:E,polysemy:{name:`Polysemy: school`,a:`The school was built of brick beside the playground`,b:`The school hired teachers for its new students`,word:`school`},topic:{name:`Topic only: horse`,a:`The farmer fed his horse hay and oats`,b:`The general rode his horse into battle`,word:`horse`},control:{name:`Control: oxygen`,a:`Blood carries oxygen from the lungs`,b:`The lungs pass oxygen into the arteries`,word:`oxygen`}},A={negation:{name:`Negation`,a:`The medicine is safe for children`,b:`The medicine is not safe for children`,word:``},antonyms:{name:`Antonyms`,a:`Prices will increase`,b:`Prices will decrease`,word:`increase`,"word-b":`decrease`},synonyms:{name:`Synonyms`,a:`Prices will increase`,b:`Prices will rise`,word:`increase`,"word-b":`rise`},order:{name:`Word order`,a:`The dog bit the man`,b:`The man bit the dog`,word:``},grammar:{name:`Part of speech`,a:`They fish in the lake`,b:`The fish in the lake`,word:`fish`}},j=[`nature`,`money`,`sport`],M={bank:[.2,.4,0],river:[.5,0,.1],loan:[0,.4,0],goal:[0,.1,.5],water:[.2,0,.1],fund:[.1,.1,0],ball:[0,0,.3]},N=[[3,0],[0,3],[1,2]],P=[{id:`start`,short:`Vectors`,title:`One vector a word`,body:()=>i`
  <p class="lead">A computer cannot picture a river. What it can do is notice which words keep
    company with which, and turn that into numbers.</p>
  <p>Give every word a ${e(`vector`)}. Read millions of sentences, and nudge the vectors of words
    that have the same neighbours towards each other. “River” ends up near “tributary”, and “loan” near
    “mortgage”. The ${e(`cosine`)} of two vectors then measures how alike two words are.</p>
  <p>This works remarkably well, until a word means two things.</p>
  ${C([E],{method:`static`,lock:`method`,hide:`examples more`})}
  ${S(`static`)}
  <p>One vector must serve for every use of “bank”, so it is a compromise that leans to the commonest.
    Compare the ${e(`neighbours`)} of that one vector with those that the word could have in this
    sentence. The rest of the lesson shows how to get from the one to the other.</p>
  <polyseme-senses word="bank" text=${E.a} hide="map senses examples heading"></polyseme-senses>`},{id:`topics`,short:`Topics`,title:`Context as a mixture of topics`,body:()=>i`
  <p class="lead">To read a word in context, we need a short summary of that context. Here it is a
    mixture of topics.</p>
  <p>A ${e(`topic`)} is a set of words that turn up in the same passages. Latent Dirichlet allocation
    (LDA) finds topics in a ${e(`corpus`)} by counting, with no dictionary. Their names were added
    afterwards, by a language model that read their words. A word can belong to several: these are the
    topics of “bank”.</p>
  <polyseme-topics search="bank"></polyseme-topics>
  <p>Which topics is a new sentence about? ${e(`gibbs`,`Gibbs sampling`)} finds out by repeated
    guessing. It takes one word, forgets its topic, and draws a new one, with this chance:</p>
  ${w(i`chance(topic) ∝ p(word | topic) × (count + alpha)`)}
  <p>The first factor asks whether the topic often has this word. The second counts the sentence’s other
    words that have the topic, so words pull each other into agreement. Press Step a few times, then Play.</p>
  <polyseme-sampler text=${E.a}></polyseme-sampler>
  ${S(`alpha`)}`},{id:`toy`,short:`By hand`,title:`A model that you can work by hand`,body:()=>i`
  <p class="lead">The real model has too many numbers to follow. This toy runs the same code on three
    topics and two dimensions, so take a pencil.</p>
  <div class="tables">
    ${T(`p(word | topic)`,[`Word`,...j],Object.entries(M).map(([e,t])=>[e,...t]))}
    ${T(`The vectors of “bank”`,[`Topic`,`Vector`],j.map((e,t)=>[e,`(${N[t]?.join(`, `)})`]))}
  </div>
  ${S(`draw`)}
  <p>Check it against the sampler, which is stopped at that very draw.</p>
  <polyseme-sampler model="toy" text="river bank" step="2" hide="heading"></polyseme-sampler>
  <p>Now the central idea. A word has a vector for <em>each topic</em>, learnt from its uses under that
    topic. In a sentence, mix them by the sentence’s topic weights:</p>
  ${w(i`v(word | text) = Σ<sub>topic</sub> p(topic | text) × v(word, topic)`,`equation 3`)}
  ${S(`mix`)}
  <p>Do the same for “the bank loan”, take the cosine of the two, and follow the working below.</p>
  ${C([{name:`Toy`,a:`the river bank`,b:`the bank loan`,word:`bank`}],{model:`toy`,method:`paper`,more:`calculation`,hide:`examples contributions settings`})}`},{id:`compose`,short:`Composing`,title:`From words to sentences`,body:()=>i`
  <p class="lead">A sentence’s vector is made from its words’ vectors. Context-aware composition makes
    it from the right ones.</p>
  <p>Take any ${e(`composer`)} <i>f</i>; plain addition will do. Compose the sentence once under each
    topic, and average the results by the topic weights:</p>
  ${w(i`v(text, topic) = <i>f</i>(v(word<sub>1</sub>, topic), …, v(word<sub>n</sub>, topic))`,`equation 1`)}
  ${w(i`v(text) = Σ<sub>topic</sub> p(topic | text) × v(text, topic)`,`equation 2`)}
  <p>That is the method of “Model-Free Context-Aware Word Composition” (An, Han and Sun, 2018). Polyseme’s
    default goes a step further: each word gets its own topic weights, sharpened by the words next to it,
    and a word that is compared by itself also leans towards those words.
    Add “for a loan” to the end of this sentence, and watch the word move.</p>
  <polyseme-senses word="bank" text="We walked along the river to the bank" hide="examples neighbours senses"></polyseme-senses>
  <p>Sometimes the sentence is not enough. Nothing in “I am going to the bank” says which bank, but the
    passage around it does. A passage steers the topics without being composed, so it only nudges the
    score. With the river passage chosen, try the method “Paper’s equations”: there it counts for more.</p>
  ${C(Object.values(O),{more:`1`,hide:`examples contributions calculation`})}
  ${S(`passage`)}
  <p>Context helps most with single words. In <a href="#widget=compare">Compare</a>, the two banks score far
    below their 1.00 with one vector a word. Compare the whole sentences, and the two scores lie close: there
    the other words already say what each is about.</p>`},{id:`kinds`,short:`Senses`,title:`Homonymy, polysemy, or only topic?`,body:()=>i`
  <p class="lead">The score drops when the company changes. That is not always because the meaning has.</p>
  <ul>
    <li>${e(`homonymy`,`Homonymy`)}: unrelated meanings share a spelling.</li>
    <li>${e(`polysemy`,`Polysemy`)}: related meanings, such as a building and the institution in it.</li>
    <li><b>Topic only</b>: one meaning, in two subjects.</li>
    <li><b>Control</b>: a word with one sense, in one subject. It shows what “no change” scores.</li>
  </ul>
  ${C(Object.values(k))}
  ${S(`lowest`)}
  ${S(`horse`)}
  <p>These four fall in a neat order, but that is no law. Give the school “a brick roof and tall windows”,
    and it scores about as low as the homonym. The score measures a change of company, not its kind.</p>
  <p>A topic is not a ${e(`sense`)}. A word with one sense turns up in many topics, and has much the same
    vector in them, so the model groups topics whose vectors nearly coincide. The grouping is rough: compare
    “oxygen” with “bank”, and ask of each group whether a dictionary would list it.</p>
  <polyseme-senses word="oxygen" text=${k.control.a} hide="examples neighbours"></polyseme-senses>`},{id:`failures`,short:`Failures`,title:`Where it fails`,body:()=>i`
  <p class="lead">The model knows which words occur together, and nothing else. Here are four
    differences that it cannot see.</p>
  <ul>
    <li><b>Negation.</b> “Not” is one more word in the sum.</li>
    <li><b>Antonyms.</b> Opposites keep the same company, so they get similar vectors.</li>
    <li><b>Word order.</b> Topics and sums both ignore who did what to whom.</li>
    <li><b>Part of speech.</b> A noun and a verb in the same topic share a vector.</li>
  </ul>
  ${C(Object.values(A))}
  ${S(`negation`)}
  ${S(`antonyms`)}
  ${S(`order`)}
  <p>It can also see a likeness that is not there. A word leans towards its neighbours, so two unrelated
    words in the same frame score high: try “banana” and “volcano” after “Yesterday we photographed a”. The score with
    one vector a word gives this away.</p>
  <p>A transformer such as BERT also gives each word a vector that depends on its context. It replaces the
    topic weights with attention over the other words and their positions, which lets it see order and
    grammar, at the price of a calculation that nobody can follow by hand.</p>
  <p>Now find a failure of your own in <a href="#widget=compare">Compare</a>, or test the model on your
    class’s sentences in <a href="#widget=matrix">Matrix</a>.</p>`}];function F(e,n){let r=P.find(e=>e.id===n)??P[0],a=P.indexOf(r),[o,s]=[P[a-1],P[a+1]],c=document.createElement(`article`);t(i`<nav class="chapters" aria-label="Chapters">${P.map((e,t)=>i`<a href="#lesson=${e.id}" aria-current=${e===r}><b>${t+1}</b> <span>${e.short}</span></a>`)}</nav>
      <h2 tabindex="-1"><span class="kicker">Chapter ${a+1} of ${P.length}</span> ${r.title}</h2>
      ${r.body()}
      <nav class="turn" aria-label="Previous and next chapter">
        ${o&&i`<a class="button" href="#lesson=${o.id}">Back</a>`}
        ${s&&i`<a class="button next" href="#lesson=${s.id}">Next: ${s.title}</a>`}
      </nav>`,c);let l=e.querySelector(`article`)!==null;e.replaceChildren(c),scrollTo(0,0),l&&c.querySelector(`h2`)?.focus({preventScroll:!0})}export{F as showChapter};
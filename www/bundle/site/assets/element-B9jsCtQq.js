import{$ as e,A as t,At as n,C as r,D as i,E as a,H as o,Ht as s,Jt as c,K as l,M as u,Nt as d,Ot as f,Q as p,St as m,Wt as h,X as g,Xt as _,Z as v,_ as y,at as b,jt as x,kt as S,qt as C,rt as w,tt as T}from"./widgets-D-cCpxCG.js";import{i as E,r as D,t as O}from"./bars-C4h1dUQq.js";import{t as k}from"./d3-scale-BFaY9SuV.js";var A=120,j=e=>[...e.keys()].sort((t,n)=>(e[n]??0)-(e[t]??0));async function M(e,t,n,r){let{draws:i}=await e.trace(t,{...n,from:r-1,limit:1});return i[0]}async function N(e,t,n){let{draws:r,...i}=await e.trace(t,{...n,limit:1}),a=Math.min(A,i.total),o=Array.from({length:a},(e,t)=>1+Math.round(t*(i.total-1)/(a-1||1))),s=await Promise.all(o.map(async r=>({step:r,estimate:(await M(e,t,n,r))?.estimate??[]})));return{...i,course:s,ranking:j(s.at(-1)?.estimate??[])}}var P=5,F=4,I=36,L=46;function R(e){return e!==0&&e<1e-5?e.toExponential(1):`${Number(e.toPrecision(3))}`}function z({conditional:e,drawn:t}){let n=j(e).slice(0,P);return n.includes(t)?n:[...n.slice(0,-1),t]}function B(e,t,r){let i=z(e),a=(r-12-40)/3,o=[{title:`Word factor`,formula:`p(word | topic)`,values:e.wordFactor,print:R},{title:`Text factor`,formula:`count + alpha`,values:e.textFactor,print:R},{title:`Chance`,formula:`out of 100%`,values:e.conditional,print:f}].map((e,t)=>({...e,x:6+t*(a+20),most:Math.max(...e.values)})),s=o.map(({title:e,formula:t,x:n},r)=>c`<text x=${n} y="12" font-weight="600">${e}</text>
      <text class="small muted" x=${n} y="27">${t}</text>
      <text class="middle muted" x=${n-10} y="12">${[``,`×`,`→`][r]}</text>`),l=i.map((i,s)=>{let l=i===e.drawn,u=o.map(({values:e,print:t,x:n,most:r})=>{let o=e[i]??0;return c`<rect class="faint" x=${n} y="21" width=${Math.max(1.5,o/r*a)} height="18" rx="3" />
        <text x=${n+5} y="34.5">${t(o)}</text>`});return c`<g class=${v(i)} transform="translate(0 ${I+s*L})">
      ${l?c`<rect class="hollow" width=${r} height=${44} rx="7" />`:h}
      <text class="filled" x="6" y="15" font-weight="600">${n(p(t,i),Math.floor((r-70)/O))}</text>
      ${l?c`<text class="filled end" x=${r-7} y="15" font-weight="600">drawn</text>`:h}${u}
    </g>`}),u=i.map(n=>`${p(t,n)} ${f(e.conditional[n]??0)}`);return{height:I+i.length*L,description:`Chances: ${u.join(`, `)}. Drawn: ${p(t,e.drawn)}.`,shapes:c`${s}${l}`}}function V({run:e,step:t},r,i,a){let o=e.ranking.slice(0,F),[s,l,u]=[44,10,168],d=k([1,e.total],[s,a-9]),m=k([0,1],[u,l]),g=[...e.course.filter(e=>e.step<t),{step:t,estimate:r.estimate}],_=e=>r.estimate[e]??0,y=[0,.5,1].map(e=>c`<path class="rule" d="M${s} ${m(e)}H${a-6}" />
      <text class="small muted end" x=${s-11} y=${m(e)+4}>${f(e)}</text>`),b=Array.from({length:e.chains},(t,n)=>{let r=d(1+n*e.total/e.chains),i=(a-s)/e.chains;return n%Math.ceil(56/i)!==0||r+46>a?h:c`<path class="rule" d="M${r} ${l}V${u}" />
      <text class="small muted" x=${r+3} y=${u+15}>chain ${n+1}</text>`}),S=o.map((e,r)=>{let o=g.map(t=>`${d(t.step)},${m(t.estimate[e]??0)}`),s=u+42+r*21;return c`<g class=${v(e)}>
      <polyline class="line" points=${o.join(` `)} />
      <circle class="filled" cx=${d(t)} cy=${m(_(e))} r="8.5" />
      <text class="small middle reverse" x=${d(t)} y=${m(_(e))+4}>${e}</text>
      <text class="filled" y=${s} font-weight="600">${n(p(i,e),Math.floor((a-50)/O))}</text>
      <text class="end" x=${a} y=${s}>${f(_(e))}</text>
    </g>`}),C=o.map(e=>`${p(i,e)} ${f(_(e))}`);return{height:u+28+o.length*21,description:`The estimate after ${x(t)} draws: ${C.join(`, `)}.`,shapes:c`${y}${b}${S.reverse()}`}}var H=[`method`,`compose`,`topic`],U=[.001,.002,.005,.01,.02,.05,.1,.2,.5,1,2,5,10],W=6,G=900,K=350,q=45,J=class extends y{static properties=t(`text`,`step`);static styles=[y.styles,_(o),_(`.transport{flex-wrap:wrap;gap:.4em;display:flex}.transport button{flex:auto;max-width:9em;padding-inline:.6em}.transport .primary{min-width:4.4em}.tokens{list-style:none}.tokens .token{min-width:clamp(5em,12cqi,8.5em);font-weight:550}.tokens .token small{width:clamp(6em,14cqi,10em)}.counts{align-content:start;min-height:2.9em}textarea{border-radius:var(--radius);max-height:12em;font:max(16px, clamp(1em, .8em + .9cqi, 1.3em)) / 1.5 var(--serif);field-sizing:content}.seed{grid-template-columns:minmax(0,1fr) auto;align-items:end;gap:.4em;display:grid}`)];#e=new D;#t;disconnectedCallback(){super.disconnectedCallback(),this.#d()}get presets(){return this.info?{text:d(this.info).a}:{}}get settingsInView(){return[`alpha`,`seed`,...H]}get unshared(){return H}async ask(e){let t=this.control(`text`).value??``,{options:n}=this,r=await this.#e.of([e,t,JSON.stringify(n)],()=>N(e,t,n)),i=m(Math.round(u(`step`,this.step)??1),1,r.total);return{text:t,run:r,step:i,draw:r.total>0?await M(e,t,n,i):void 0}}detail({run:{words:e,total:t},step:n,draw:r}){return{words:e,total:t,step:n,draw:r??null}}report({text:e,run:t,step:n,draw:r},i){if(!r)return[`No word of this text has a topic.`,`Text: ${e}`];let a=j(r.estimate).slice(0,3).map(e=>({topic:e,weight:r.estimate[e]??0})),o=`${S(t.words[r.position]??``)} drew ${p(i,r.drawn)}`,s=f(r.conditional[r.drawn]??0);return[`Draw ${x(n)} of ${x(t.total)}: ${o}, with a chance of ${s}. Estimate: ${l(i,a)}.`,`Text: ${e}`,`Alpha: ${t.settings.alpha}`]}heading(){return`How does the model find the topics?`}view(e){let{answer:t,info:n}=this;return n?.topics===0?b(n):C`<p class="note">It takes one word at a time, and draws a ${T(`topic`)} for it by chance.
        After many draws, the words agree. This is called ${T(`gibbs`,`Gibbs sampling`)}.</p>
      ${a(`Text`,this.#n(`text`),`Type a sentence`,1)}
      ${e}
      ${t&&n&&(t.draw?this.#i(t,t.draw,n):this.#r(t))}
      ${n&&this.#s(n)}`}#n(e){let t=t=>{this.#d(),this.change({[e]:t,...this.locks(`step`)?{}:{step:void 0}})};return{...this.control(e),set:t}}#r({text:e}){return e.trim()?w(C`<strong>Nothing to sample.</strong> Each word here is unknown to the model or a
          ${T(`stop word`)}. Add a common noun or verb.`):w(`Type a sentence to watch the sampler give each word a topic.`)}#i(e,t,r){let{run:i}=e,a=`Draw ${x(e.step)} of ${x(i.total)}, on “${n(e.text,200)}”`,o=S(i.words[t.position]??``);return C`${this.#o(e,t)}${this.#a(i,t,r)}
      <div class="columns">
        ${E({heading:`The draw for ${o}`,subject:a,file:`draw`,draw:e=>B(t,r,e),rows:()=>[[`topic`,`count`,`word factor`,`text factor`,`chance`,`estimate`],...t.counts.map((e,n)=>[p(r,n),e,...[t.wordFactor,t.textFactor,t.conditional,t.estimate].map(e=>e[n]??0)])]},C`<p class="note">A topic is likely when it often has this word, and when other words of the text have it.</p>`)}
        ${E({heading:`The text’s topics, so far`,subject:a,file:`estimate`,draw:n=>V(e,t,r,n),rows:()=>[[`draw`,...r.labels.map((e,t)=>p(r,t))],...i.course.map(({step:e,estimate:t})=>[e,...t])]},C`<p class="note">One draw is partly luck, so each topic’s share is an average over many, after the ${T(`burn-in`)}.</p>`)}
      </div>`}#a({words:t},n,r){let i=j(n.counts).filter(e=>n.counts[e]);return C`<div class="stack tight">
      <ol class="tokens" aria-label="Each word’s topic now">${t.map((e,t)=>{let i=n.assignments[t]??null,a=t===n.position;return C`<li class="token ${v(i)} ${a?`picked`:``}" aria-current=${a}>
        <span>${e}</span> <small>${i===null?`not yet`:`${g(r,i)} #${i}`}</small></li>`})}</ol>
      <p class="mixture counts">Counts among the other words: ${i.length===0?`none yet`:h}
        ${i.map(t=>C`<span>${e(r,t)} × ${n.counts[t]}</span> `)}</p>
    </div>`}#o({run:e,step:t},n){let r=this.control(`step`),a=e=>{this.#d(),this.#l(e)},o=(e,t,n)=>C`<button aria-disabled=${n} @click=${()=>a(t())}>${e}</button>`,s=t===e.total,c=C`<p class="note">${T(`chain`,`Chain`)} ${n.chain+1} of ${e.chains},
      ${T(`sweep`)} ${n.sweep}${n.burnIn?C`, ${T(`burn-in`)}`:h}</p>`;return r.hidden||r.locked?c:C`<div class="columns">
      <div class="stack tight">
        <div class="transport">
          <button class="primary" @click=${()=>this.#t?this.#d():this.#u()}>${this.#t?`Pause`:`Play`}</button>
          ${o(`Step`,()=>this.#c+1,s)}
          ${o(`Finish`,()=>e.total,s)}
          ${o(`Reset`,()=>1,t===1)}
        </div>
        ${c}
      </div>
      ${i({...r,set:e=>a(Number(e))},{label:`Draw`,reading:`${x(t)} of ${x(e.total)}`,place:this.#c-1,steps:e.total-1,valueAt:e=>`${e+1}`})}
    </div>`}#s(e){let t=Number(this.alpha||e.defaults.alpha),n=U.map(e=>Math.abs(Math.log(e/t))),a=this.control(`seed`),o=async()=>a.set(`${await this.engine?.freshSeed()}`);return C`<div class="columns panel" ?hidden=${this.hides(`alpha`)&&a.hidden}>
      ${i(this.control(`alpha`),{label:`Alpha`,reading:`${Number(t.toPrecision(3))}`,place:n.indexOf(Math.min(...n)),steps:U.length-1,valueAt:e=>`${U[e]}`,ends:[`a few topics`,`all topics alike`]})}
      <div class="stack tight">
        <div class="seed" ?hidden=${a.hidden}>
          ${r(`Seed`,{...a,value:a.value??`${e.defaults.seed}`})}
          <button ?disabled=${a.locked} @click=${o}>Fresh seed</button>
        </div>
        <p class="note">What are ${T(`alpha`)} and the ${T(`seed`)}?</p>
      </div>
    </div>`}get#c(){return m(Math.round(Number(this.step))||1,1,this.answer?.run.total??1)}#l(e){this.change({step:`${Math.min(e,this.answer?.run.total??1)}`})}#u(e=0){let t=this.answer?.run.total??0,n=e<W,r=this.#c+(n?1:Math.ceil(t/q));this.#l(e===0&&this.#c===t?1:r),this.#t=this.#c<t?setTimeout(()=>this.#u(e+1),n?G:K):void 0}#d(){clearTimeout(this.#t),this.#t=void 0,this.requestUpdate()}};s(`polyseme-sampler`,J);export{J as SamplerWidget};
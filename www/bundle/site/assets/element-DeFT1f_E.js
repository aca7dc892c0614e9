import{$ as e,At as t,C as n,Ct as r,D as i,E as a,Gt as o,Jt as s,Mt as c,N as l,Pt as u,Q as d,Qt as f,U as p,Ut as m,Xt as h,Z as g,_,et as v,it as y,j as b,jt as x,kt as S,nt as C,ot as w,q as T}from"./widgets-aNqL7tJc.js";import{r as E,t as D}from"./bars-6mHiB6WC.js";import{t as O}from"./memo-BAk8mE7c.js";import{t as k}from"./d3-scale-BFaY9SuV.js";var A=120,j=e=>[...e.keys()].sort((t,n)=>(e[n]??0)-(e[t]??0));async function M(e,t,n,r){let{draws:i}=await e.trace(t,{...n,from:r-1,limit:1});return i[0]}async function N(e,t,n){let{draws:r,...i}=await e.trace(t,{...n,limit:1}),a=Math.min(A,i.total),o=Array.from({length:a},(e,t)=>1+Math.round(t*(i.total-1)/(a-1||1))),s=await Promise.all(o.map(async r=>({step:r,estimate:(await M(e,t,n,r))?.estimate??[]})));return{...i,course:s,ranking:j(s.at(-1)?.estimate??[])}}var P=5,F=4,I=36,L=46;function R(e){return e!==0&&e<1e-5?e.toExponential(1):`${Number(e.toPrecision(3))}`}function z({conditional:e,drawn:t}){let n=j(e).slice(0,P);return n.includes(t)?n:[...n.slice(0,-1),t]}function B(t,n,r){let i=z(t),a=(r-12-40)/3,s=[{title:`Word factor`,formula:`p(word | topic)`,values:t.wordFactor,print:R},{title:`Text factor`,formula:`count + alpha`,values:t.textFactor,print:R},{title:`Chance`,formula:`out of 100%`,values:t.conditional,print:S}].map((e,t)=>({...e,x:6+t*(a+20),most:Math.max(...e.values)})),c=s.map(({title:e,formula:t,x:n},r)=>h`<text x=${n} y="12" font-weight="600">${e}</text>
      <text class="small muted" x=${n} y="27">${t}</text>
      <text class="middle muted" x=${n-10} y="12">${[``,`×`,`→`][r]}</text>`),l=i.map((i,c)=>{let l=i===t.drawn,u=s.map(({values:e,print:t,x:n,most:r})=>{let o=e[i]??0;return h`<rect class="faint" x=${n} y="21" width=${Math.max(1.5,o/r*a)} height="18" rx="3" />
        <text x=${n+5} y="34.5">${t(o)}</text>`});return h`<g class=${d(i)} transform="translate(0 ${I+c*L})">
      ${l?h`<rect class="hollow" width=${r} height=${44} rx="7" />`:o}
      <text class="filled" x="6" y="15" font-weight="600">${x(e(n,i),Math.floor((r-70)/D))}</text>
      ${l?h`<text class="filled end" x=${r-7} y="15" font-weight="600">drawn</text>`:o}${u}
    </g>`}),u=i.map(r=>`${e(n,r)} ${S(t.conditional[r]??0)}`);return{height:I+i.length*L,description:`Chances: ${u.join(`, `)}. Drawn: ${e(n,t.drawn)}.`,shapes:h`${c}${l}`}}function V({run:t,step:n},r,i,a){let s=t.ranking.slice(0,F),[l,u,f]=[44,10,168],p=k([1,t.total],[l,a-9]),m=k([0,1],[f,u]),g=[...t.course.filter(e=>e.step<n),{step:n,estimate:r.estimate}],_=e=>r.estimate[e]??0,v=[0,.5,1].map(e=>h`<path class="rule" d="M${l} ${m(e)}H${a-6}" />
      <text class="small muted end" x=${l-11} y=${m(e)+4}>${S(e)}</text>`),y=Array.from({length:t.chains},(e,n)=>{let r=p(1+n*t.total/t.chains),i=(a-l)/t.chains;return n%Math.ceil(56/i)!==0||r+46>a?o:h`<path class="rule" d="M${r} ${u}V${f}" />
      <text class="small muted" x=${r+3} y=${f+15}>chain ${n+1}</text>`}),b=s.map((t,r)=>{let o=g.map(e=>`${p(e.step)},${m(e.estimate[t]??0)}`),s=f+42+r*21;return h`<g class=${d(t)}>
      <polyline class="line" points=${o.join(` `)} />
      <circle class="filled" cx=${p(n)} cy=${m(_(t))} r="8.5" />
      <text class="small middle reverse" x=${p(n)} y=${m(_(t))+4}>${t}</text>
      <text class="filled" y=${s} font-weight="600">${x(e(i,t),Math.floor((a-50)/D))}</text>
      <text class="end" x=${a} y=${s}>${S(_(t))}</text>
    </g>`}),C=s.map(t=>`${e(i,t)} ${S(_(t))}`);return{height:f+28+s.length*21,description:`The estimate after ${c(n)} draws: ${C.join(`, `)}.`,shapes:h`${v}${y}${b.reverse()}`}}var H=[`method`,`compose`,`topic`],U=[.001,.002,.005,.01,.02,.05,.1,.2,.5,1,2,5,10],W=6,G=900,K=350,q=45,J=class extends _{static properties=b(`text`,`step`);static styles=[_.styles,f(p),f(`.transport{flex-wrap:wrap;gap:.4em;display:flex}.transport button{flex:auto;max-width:9em;padding-inline:.6em}.transport .primary{min-width:4.4em}.tokens{list-style:none}.tokens .token{min-width:clamp(5em,12cqi,8.5em);font-weight:550}.tokens .token small{width:clamp(6em,14cqi,10em)}.counts{align-content:start;min-height:2.9em}textarea{border-radius:var(--radius);max-height:12em;font:max(16px, clamp(1em, .8em + .9cqi, 1.3em)) / 1.5 var(--serif);field-sizing:content}.seed{grid-template-columns:minmax(0,1fr) auto;align-items:end;gap:.4em;display:grid}`)];#e=new O;#t;disconnectedCallback(){super.disconnectedCallback(),this.#d()}get presets(){return this.info?{text:u(this.info).a}:{}}get settingsInView(){return[`alpha`,`seed`,...H]}get unshared(){return H}async ask(e){let t=this.control(`text`).value??``,{options:n}=this,i=await this.#e.of([e,t,JSON.stringify(n)],()=>N(e,t,n)),a=r(Math.round(l(`step`,this.step)??1),1,i.total);return{text:t,run:i,step:a,draw:i.total>0?await M(e,t,n,a):void 0}}detail({run:{words:e,total:t},step:n,draw:r}){return{words:e,total:t,step:n,draw:r??null}}report({text:n,run:r,step:i,draw:a},o){if(!a)return[`No word of this text has a topic.`,`Text: ${n}`];let s=j(a.estimate).slice(0,3).map(e=>({topic:e,weight:a.estimate[e]??0})),l=`${t(r.words[a.position]??``)} drew ${e(o,a.drawn)}`,u=S(a.conditional[a.drawn]??0);return[`Draw ${c(i)} of ${c(r.total)}: ${l}, with a chance of ${u}. Estimate: ${T(o,s)}.`,`Text: ${n}`,`Alpha: ${r.settings.alpha}`]}heading(){return`How does the model find the topics?`}view(e){let{answer:t,info:n}=this;return n?.topics===0?w(n):s`<p class="note">It takes one word at a time, and draws a ${C(`topic`)} for it by chance.
        After many draws, the words agree. This is called ${C(`gibbs`,`Gibbs sampling`)}.</p>
      ${a(`Text`,this.#n(`text`),`Type a sentence`,1)}
      ${e}
      ${t&&n&&(t.draw?this.#i(t,t.draw,n):this.#r(t))}
      ${n&&this.#s(n)}`}#n(e){let t=t=>{this.#d(),this.change({[e]:t,...this.locks(`step`)?{}:{step:void 0}})};return{...this.control(e),set:t}}#r({text:e}){return e.trim()?y(s`<strong>Nothing to sample.</strong> Each word here is unknown to the model or a
          ${C(`stop word`)}. Add a common noun or verb.`):y(`Type a sentence to watch the sampler give each word a topic.`)}#i(n,r,i){let{run:a}=n,o=`Draw ${c(n.step)} of ${c(a.total)}, on “${x(n.text,200)}”`,l=t(a.words[r.position]??``);return s`${this.#o(n,r)}${this.#a(a,r,i)}
      <div class="columns">
        ${E({heading:`The draw for ${l}`,subject:o,file:`draw`,draw:e=>B(r,i,e),rows:()=>[[`topic`,`count`,`word factor`,`text factor`,`chance`,`estimate`],...r.counts.map((t,n)=>[e(i,n),t,...[r.wordFactor,r.textFactor,r.conditional,r.estimate].map(e=>e[n]??0)])]},s`<p class="note">A topic is likely when it often has this word, and when other words of the text have it.</p>`)}
        ${E({heading:`The text’s topics, so far`,subject:o,file:`estimate`,draw:e=>V(n,r,i,e),rows:()=>[[`draw`,...i.labels.map((t,n)=>e(i,n))],...a.course.map(({step:e,estimate:t})=>[e,...t])]},s`<p class="note">One draw is partly luck, so each topic’s share is an average over many, after the ${C(`burn-in`)}.</p>`)}
      </div>`}#a({words:e},t,n){let r=j(t.counts).filter(e=>t.counts[e]);return s`<div class="stack tight">
      <ol class="tokens" aria-label="Each word’s topic now">${e.map((e,r)=>{let i=t.assignments[r]??null,a=r===t.position;return s`<li class="token ${d(i)} ${a?`picked`:``}" aria-current=${a}>
        <span>${e}</span> <small>${i===null?`not yet`:`${g(n,i)} #${i}`}</small></li>`})}</ol>
      <p class="mixture counts">Counts among the other words: ${r.length===0?`none yet`:o}
        ${r.map(e=>s`<span>${v(n,e)} × ${t.counts[e]}</span> `)}</p>
    </div>`}#o({run:e,step:t},n){let r=this.control(`step`),a=e=>{this.#d(),this.#l(e)},l=(e,t,n)=>s`<button aria-disabled=${n} @click=${()=>a(t())}>${e}</button>`,u=t===e.total,d=s`<p class="note">${C(`chain`,`Chain`)} ${n.chain+1} of ${e.chains},
      ${C(`sweep`)} ${n.sweep}${n.burnIn?s`, ${C(`burn-in`)}`:o}</p>`;return r.hidden||r.locked?d:s`<div class="columns">
      <div class="stack tight">
        <div class="transport">
          <button class="primary" @click=${()=>this.#t?this.#d():this.#u()}>${this.#t?`Pause`:`Play`}</button>
          ${l(`Step`,()=>this.#c+1,u)}
          ${l(`Finish`,()=>e.total,u)}
          ${l(`Reset`,()=>1,t===1)}
        </div>
        ${d}
      </div>
      ${i({...r,set:e=>a(Number(e))},{label:`Draw`,reading:`${c(t)} of ${c(e.total)}`,place:this.#c-1,steps:e.total-1,valueAt:e=>`${e+1}`})}
    </div>`}#s(e){let t=Number(this.alpha||e.defaults.alpha),r=U.map(e=>Math.abs(Math.log(e/t))),a=this.control(`seed`),o=async()=>a.set(`${await this.engine?.freshSeed()}`);return s`<div class="columns panel" ?hidden=${this.hides(`alpha`)&&a.hidden}>
      ${i(this.control(`alpha`),{label:`Alpha`,reading:`${Number(t.toPrecision(3))}`,place:r.indexOf(Math.min(...r)),steps:U.length-1,valueAt:e=>`${U[e]}`,ends:[`a few topics`,`all topics alike`]})}
      <div class="stack tight">
        <div class="seed" ?hidden=${a.hidden}>
          ${n(`Seed`,{...a,value:a.value??`${e.defaults.seed}`})}
          <button ?disabled=${a.locked} @click=${o}>Fresh seed</button>
        </div>
        <p class="note">What are ${C(`alpha`)} and the ${C(`seed`)}?</p>
      </div>
    </div>`}get#c(){return r(Math.round(Number(this.step))||1,1,this.answer?.run.total??1)}#l(e){this.change({step:`${Math.min(e,this.answer?.run.total??1)}`})}#u(e=0){let t=this.answer?.run.total??0,n=e<W,r=this.#c+(n?1:Math.ceil(t/q));this.#l(e===0&&this.#c===t?1:r),this.#t=this.#c<t?setTimeout(()=>this.#u(e+1),n?G:K):void 0}#d(){clearTimeout(this.#t),this.#t=void 0,this.requestUpdate()}};m(`polyseme-sampler`,J);export{J as SamplerWidget};
import{At as e,C as t,Ct as n,D as r,E as i,G as a,Gt as o,Ht as s,It as c,Nt as l,Q as u,Qt as d,Ut as f,V as p,Wt as m,X as h,Xt as g,Y as _,Z as v,_ as y,en as b,et as x,jt as S,lt as C,qt as w,st as T}from"./widgets-D8h9IwFq.js";import{r as E,t as D}from"./bars-Ce9riYlx.js";import{t as O}from"./memo-BAk8mE7c.js";import{t as k}from"./d3-scale-BFaY9SuV.js";var A=120,j=e=>[...e.keys()].sort((t,n)=>(e[n]??0)-(e[t]??0));async function M(e,t,n,r){let{draws:i}=await e.trace(t,{...n,from:r-1,limit:1});return i[0]}async function N(e,t,n){let{draws:r,...i}=await e.trace(t,{...n,limit:1}),a=Math.min(A,i.total),o=Array.from({length:a},(e,t)=>1+Math.round(t*(i.total-1)/(a-1||1))),s=await Promise.all(o.map(async r=>({step:r,estimate:(await M(e,t,n,r))?.estimate??[]})));return{...i,course:s,ranking:j(s.at(-1)?.estimate??[])}}var P=5,F=4,I=36,L=46;function R(e){return e!==0&&e<1e-5?e.toExponential(1):`${Number(e.toPrecision(3))}`}function z({conditional:e,drawn:t}){let n=j(e).slice(0,P);return n.includes(t)?n:[...n.slice(0,-1),t]}function B(e,t,n){let r=z(e),i=(n-12-40)/3,a=[{title:`Word factor`,formula:`p(word | topic)`,values:e.wordFactor,print:R},{title:`Text factor`,formula:`count + alpha`,values:e.textFactor,print:R},{title:`Chance`,formula:`out of 100%`,values:e.conditional,print:s}].map((e,t)=>({...e,x:6+t*(i+20),most:Math.max(...e.values)})),o=a.map(({title:e,formula:t,x:n},r)=>d`<text x=${n} y="12" font-weight="600">${e}</text>
      <text class="small muted" x=${n} y="27">${t}</text>
      <text class="middle muted" x=${n-10} y="12">${[``,`×`,`→`][r]}</text>`),c=r.map((r,o)=>{let s=r===e.drawn,c=a.map(({values:e,print:t,x:n,most:a})=>{let o=e[r]??0;return d`<rect class="faint" x=${n} y="21" width=${Math.max(1.5,o/a*i)} height="18" rx="3" />
        <text x=${n+5} y="34.5">${t(o)}</text>`});return d`<g class=${h(r)} transform="translate(0 ${I+o*L})">
      ${s?d`<rect class="hollow" width=${n} height=${44} rx="7" />`:w}
      <text class="filled" x="6" y="15" font-weight="600">${m(v(t,r),Math.floor((n-70)/D))}</text>
      ${s?d`<text class="filled end" x=${n-7} y="15" font-weight="600">drawn</text>`:w}${c}
    </g>`}),l=r.map(n=>`${v(t,n)} ${s(e.conditional[n]??0)}`);return{height:I+r.length*L,description:`Chances: ${l.join(`, `)}. Drawn: ${v(t,e.drawn)}.`,shapes:d`${o}${c}`}}function V({run:e,step:t},n,r,i){let a=e.ranking.slice(0,F),[c,l,u]=[44,10,168],f=k([1,e.total],[c,i-9]),p=k([0,1],[u,l]),g=[...e.course.filter(e=>e.step<t),{step:t,estimate:n.estimate}],_=e=>n.estimate[e]??0,y=[0,.5,1].map(e=>d`<path class="rule" d="M${c} ${p(e)}H${i-6}" />
      <text class="small muted end" x=${c-11} y=${p(e)+4}>${s(e)}</text>`),b=Array.from({length:e.chains},(t,n)=>{let r=f(1+n*e.total/e.chains),a=(i-c)/e.chains;return n%Math.ceil(56/a)!==0||r+46>i?w:d`<path class="rule" d="M${r} ${l}V${u}" />
      <text class="small muted" x=${r+3} y=${u+15}>chain ${n+1}</text>`}),x=a.map((e,n)=>{let a=g.map(t=>`${f(t.step)},${p(t.estimate[e]??0)}`),o=u+42+n*21;return d`<g class=${h(e)}>
      <polyline class="line" points=${a.join(` `)} />
      <circle class="filled" cx=${f(t)} cy=${p(_(e))} r="8.5" />
      <text class="small middle reverse" x=${f(t)} y=${p(_(e))+4}>${e}</text>
      <text class="filled" y=${o} font-weight="600">${m(v(r,e),Math.floor((i-50)/D))}</text>
      <text class="end" x=${i} y=${o}>${s(_(e))}</text>
    </g>`}),S=a.map(e=>`${v(r,e)} ${s(_(e))}`);return{height:u+28+a.length*21,description:`The estimate after ${o(t)} draws: ${S.join(`, `)}.`,shapes:d`${y}${b}${x.reverse()}`}}var H=[`method`,`compose`,`topic`],U=[.001,.002,.005,.01,.02,.05,.1,.2,.5,1,2,5,10],W=6,G=900,K=350,q=45,J=class extends y{static properties=S(`text`,`step`);static styles=[y.styles,b(p),b(`.transport{flex-wrap:wrap;gap:.4em;display:flex}.transport button{flex:auto;max-width:9em;padding-inline:.6em}.transport .primary{min-width:4.4em}.tokens{list-style:none}.tokens .token{min-width:clamp(5em,12cqi,8.5em);font-weight:550}.tokens .token small{width:clamp(6em,14cqi,10em)}.counts{align-content:start;min-height:2.9em}textarea{border-radius:var(--radius);max-height:12em;font:max(16px, clamp(1em, .8em + .9cqi, 1.3em)) / 1.5 var(--serif);field-sizing:content}.seed{grid-template-columns:minmax(0,1fr) auto;align-items:end;gap:.4em;display:grid}`)];#e=new O;#t;disconnectedCallback(){super.disconnectedCallback(),this.#d()}get presets(){return this.info?{text:n(this.info).a}:{}}get settingsInView(){return[`alpha`,`seed`,...H]}get unshared(){return H}get needsOnlyItsWords(){return!0}async ask(e){let t=this.control(`text`).value??``,{options:n}=this,r=await this.#e.of([e,t,JSON.stringify(n)],()=>N(e,t,n)),i=c(Math.round(l(`step`,this.step)??1),1,r.total);return{text:t,run:r,step:i,draw:r.total>0?await M(e,t,n,i):void 0}}detail({run:{words:e,total:t},step:n,draw:r}){return{words:e,total:t,step:n,draw:r??null}}report({text:e,run:t,step:n,draw:r},i){if(!r)return[`No word of this text has a topic.`,`Text: ${e}`];let c=j(r.estimate).slice(0,3).map(e=>({topic:e,weight:r.estimate[e]??0})),l=`${f(t.words[r.position]??``)} drew ${v(i,r.drawn)}`,u=s(r.conditional[r.drawn]??0);return[`Draw ${o(n)} of ${o(t.total)}: ${l}, with a chance of ${u}. Estimate: ${a(i,c)}.`,`Text: ${e}`,`Alpha: ${t.settings.alpha}`]}heading(){return`How does the model find the topics?`}view(e){let{answer:t,info:n}=this;return n?.topics===0?C(n):g`<p class="note">It takes one word at a time, and draws a ${x(`topic`)} for it by chance.
        After many draws, the words agree. This is called ${x(`gibbs`,`Gibbs sampling`)}.</p>
      ${i(`Text`,this.#n(`text`),`Type a sentence`,1)}
      ${e}
      ${t&&n&&(t.draw?this.#i(t,t.draw,n):this.#r(t))}
      ${n&&this.#s(n)}`}#n(e){let t=t=>{this.#d(),this.change({[e]:t,...this.locks(`step`)?{}:{step:void 0}})};return{...this.control(e),set:t}}#r({text:e}){return e.trim()?T(g`<strong>Nothing to sample.</strong> Each word here is unknown to the model or a
          ${x(`stop word`)}. Add a common noun or verb.`):T(`Type a sentence to watch the sampler give each word a topic.`)}#i(e,t,n){let{run:r}=e,i=`Draw ${o(e.step)} of ${o(r.total)}, on “${m(e.text,200)}”`,a=f(r.words[t.position]??``);return g`${this.#o(e,t)}${this.#a(r,t,n)}
      <div class="columns">
        ${E({heading:`The draw for ${a}`,subject:i,file:`draw`,draw:e=>B(t,n,e),rows:()=>[[`topic`,`count`,`word factor`,`text factor`,`chance`,`estimate`],...t.counts.map((e,r)=>[v(n,r),e,...[t.wordFactor,t.textFactor,t.conditional,t.estimate].map(e=>e[r]??0)])]},g`<p class="note">A topic is likely when it often has this word, and when other words of the text have it.</p>`)}
        ${E({heading:`The text’s topics, so far`,subject:i,file:`estimate`,draw:r=>V(e,t,n,r),rows:()=>[[`draw`,...n.labels.map((e,t)=>v(n,t))],...r.course.map(({step:e,estimate:t})=>[e,...t])]},g`<p class="note">One draw is partly luck, so each topic’s share is an average over many, after the ${x(`burn-in`)}.</p>`)}
      </div>`}#a({words:e},t,n){let r=j(t.counts).filter(e=>t.counts[e]);return g`<div class="stack tight">
      <ol class="tokens" aria-label="Each word’s topic now">${e.map((e,r)=>{let i=t.assignments[r]??null,a=r===t.position;return g`<li class="token ${h(i)} ${a?`picked`:``}" aria-current=${a}>
        <span>${e}</span> <small>${i===null?`not yet`:`${_(n,i)} #${i}`}</small></li>`})}</ol>
      <p class="mixture counts">Counts among the other words: ${r.length===0?`none yet`:w}
        ${r.map(e=>g`<span>${u(n,e)} × ${t.counts[e]}</span> `)}</p>
    </div>`}#o({run:e,step:t},n){let i=this.control(`step`),a=e=>{this.#d(),this.#l(e)},s=(e,t,n)=>g`<button aria-disabled=${n} @click=${()=>a(t())}>${e}</button>`,c=t===e.total,l=g`<p class="note">${x(`chain`,`Chain`)} ${n.chain+1} of ${e.chains},
      ${x(`sweep`)} ${n.sweep}${n.burnIn?g`, ${x(`burn-in`)}`:w}</p>`;return i.hidden||i.locked?l:g`<div class="columns">
      <div class="stack tight">
        <div class="transport">
          <button class="primary" @click=${()=>this.#t?this.#d():this.#u()}>${this.#t?`Pause`:`Play`}</button>
          ${s(`Step`,()=>this.#c+1,c)}
          ${s(`Finish`,()=>e.total,c)}
          ${s(`Reset`,()=>1,t===1)}
        </div>
        ${l}
      </div>
      ${r({...i,set:e=>a(Number(e))},{label:`Draw`,reading:`${o(t)} of ${o(e.total)}`,place:this.#c-1,steps:e.total-1,valueAt:e=>`${e+1}`})}
    </div>`}#s(e){let n=Number(this.alpha||e.defaults.alpha),i=U.map(e=>Math.abs(Math.log(e/n))),a=this.control(`seed`),o=async()=>a.set(`${await this.engine?.freshSeed()}`);return g`<div class="columns panel" ?hidden=${this.hides(`alpha`)&&a.hidden}>
      ${r(this.control(`alpha`),{label:`Alpha`,reading:`${Number(n.toPrecision(3))}`,place:i.indexOf(Math.min(...i)),steps:U.length-1,valueAt:e=>`${U[e]}`,ends:[`a few topics`,`all topics alike`]})}
      <div class="stack tight">
        <div class="seed" ?hidden=${a.hidden}>
          ${t(`Seed`,{...a,value:a.value??`${e.defaults.seed}`})}
          <button ?disabled=${a.locked} @click=${o}>Fresh seed</button>
        </div>
        <p class="note">What are ${x(`alpha`)} and the ${x(`seed`)}?</p>
      </div>
    </div>`}get#c(){return c(Math.round(Number(this.step))||1,1,this.answer?.run.total??1)}#l(e){this.change({step:`${Math.min(e,this.answer?.run.total??1)}`})}#u(e=0){let t=this.answer?.run.total??0,n=e<W,r=this.#c+(n?1:Math.ceil(t/q));this.#l(e===0&&this.#c===t?1:r),this.#t=this.#c<t?setTimeout(()=>this.#u(e+1),n?G:K):void 0}#d(){clearTimeout(this.#t),this.#t=void 0,this.requestUpdate()}};e(`polyseme-sampler`,J);export{J as SamplerWidget};
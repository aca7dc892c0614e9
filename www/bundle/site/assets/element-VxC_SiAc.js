import{$ as e,$t as t,C as n,D as r,E as i,Ft as a,It as o,Jt as s,Lt as c,N as l,Ot as u,Pt as d,Q as f,U as p,Xt as m,Z as h,_ as g,dt as _,et as v,j as y,lt as b,nt as x,q as S,rn as C,tn as w,zt as T}from"./widgets-dENJ1Ucl.js";import{r as E,t as D}from"./bars-BUIY-I3u.js";import{t as O}from"./memo-BAk8mE7c.js";import{t as k}from"./d3-scale-BFaY9SuV.js";var A=120,j=e=>[...e.keys()].sort((t,n)=>(e[n]??0)-(e[t]??0));async function M(e,t,n,r){let{draws:i}=await e.trace(t,{...n,from:r-1,limit:1});return i[0]}async function N(e,t,n){let{draws:r,...i}=await e.trace(t,{...n,limit:1}),a=Math.min(A,i.total),o=Array.from({length:a},(e,t)=>1+Math.round(t*(i.total-1)/(a-1||1))),s=await Promise.all(o.map(async r=>({step:r,estimate:(await M(e,t,n,r))?.estimate??[]})));return{...i,course:s,ranking:j(s.at(-1)?.estimate??[])}}var P=5,F=4,I=36,L=46;function R(e){return e!==0&&e<1e-5?e.toExponential(1):`${Number(e.toPrecision(3))}`}function z({conditional:e,drawn:t}){let n=j(e).slice(0,P);return n.includes(t)?n:[...n.slice(0,-1),t]}function B(t,n,r){let i=z(t),a=(r-12-40)/3,s=[{title:`Word factor`,formula:`p(word | topic)`,values:t.wordFactor,print:R},{title:`Text factor`,formula:`count + alpha`,values:t.textFactor,print:R},{title:`Chance`,formula:`out of 100%`,values:t.conditional,print:d}].map((e,t)=>({...e,x:6+t*(a+20),most:Math.max(...e.values)})),c=s.map(({title:e,formula:t,x:n},r)=>w`<text x=${n} y="12" font-weight="600">${e}</text>
      <text class="small muted" x=${n} y="27">${t}</text>
      <text class="middle muted" x=${n-10} y="12">${[``,`×`,`→`][r]}</text>`),l=i.map((i,c)=>{let l=i===t.drawn,u=s.map(({values:e,print:t,x:n,most:r})=>{let o=e[i]??0;return w`<rect class="faint" x=${n} y="21" width=${Math.max(1.5,o/r*a)} height="18" rx="3" />
        <text x=${n+5} y="34.5">${t(o)}</text>`});return w`<g class=${f(i)} transform="translate(0 ${I+c*L})">
      ${l?w`<rect class="hollow" width=${r} height=${44} rx="7" />`:m}
      <text class="filled" x="6" y="15" font-weight="600">${o(e(n,i),Math.floor((r-70)/D))}</text>
      ${l?w`<text class="filled end" x=${r-7} y="15" font-weight="600">drawn</text>`:m}${u}
    </g>`}),u=i.map(r=>`${e(n,r)} ${d(t.conditional[r]??0)}`);return{height:I+i.length*L,description:`Chances: ${u.join(`, `)}. Drawn: ${e(n,t.drawn)}.`,shapes:w`${c}${l}`}}function V({run:t,step:n},r,i,a){let s=t.ranking.slice(0,F),[l,u,p]=[44,10,168],h=k([1,t.total],[l,a-9]),g=k([0,1],[p,u]),_=[...t.course.filter(e=>e.step<n),{step:n,estimate:r.estimate}],v=e=>r.estimate[e]??0,y=[0,.5,1].map(e=>w`<path class="rule" d="M${l} ${g(e)}H${a-6}" />
      <text class="small muted end" x=${l-11} y=${g(e)+4}>${d(e)}</text>`),b=Array.from({length:t.chains},(e,n)=>{let r=h(1+n*t.total/t.chains),i=(a-l)/t.chains;return n%Math.ceil(56/i)!==0||r+46>a?m:w`<path class="rule" d="M${r} ${u}V${p}" />
      <text class="small muted" x=${r+3} y=${p+15}>chain ${n+1}</text>`}),x=s.map((t,r)=>{let s=_.map(e=>`${h(e.step)},${g(e.estimate[t]??0)}`),c=p+42+r*21;return w`<g class=${f(t)}>
      <polyline class="line" points=${s.join(` `)} />
      <circle class="filled" cx=${h(n)} cy=${g(v(t))} r="8.5" />
      <text class="small middle reverse" x=${h(n)} y=${g(v(t))+4}>${t}</text>
      <text class="filled" y=${c} font-weight="600">${o(e(i,t),Math.floor((a-50)/D))}</text>
      <text class="end" x=${a} y=${c}>${d(v(t))}</text>
    </g>`}),S=s.map(t=>`${e(i,t)} ${d(v(t))}`);return{height:p+28+s.length*21,description:`The estimate after ${c(n)} draws: ${S.join(`, `)}.`,shapes:w`${y}${b}${x.reverse()}`}}var H=[`method`,`compose`,`topic`],U=[.001,.002,.005,.01,.02,.05,.1,.2,.5,1,2,5,10],W=6,G=900,K=350,q=45,J=class extends g{static properties=y(`text`,`step`);static styles=[g.styles,C(p),C(`.transport{flex-wrap:wrap;gap:.4em;display:flex}.transport button{flex:auto;max-width:9em;padding-inline:.6em}.transport .primary{min-width:4.4em}.tokens{list-style:none}.tokens .token{min-width:clamp(5em,12cqi,8.5em);font-weight:550}.tokens .token small{width:clamp(6em,14cqi,10em)}.counts{align-content:start;min-height:2.9em}textarea{border-radius:var(--radius);max-height:12em;font:max(16px, clamp(1em, .8em + .9cqi, 1.3em)) / 1.5 var(--serif);field-sizing:content}.seed{grid-template-columns:minmax(0,1fr) auto;align-items:end;gap:.4em;display:grid}`)];#e=new O;#t;disconnectedCallback(){super.disconnectedCallback(),this.#d()}get presets(){return this.info?{text:T(this.info).a}:{}}get settingsInView(){return[`alpha`,`seed`,...H]}get unshared(){return H}get needsOnlyItsWords(){return!0}async ask(e){let t=this.control(`text`).value??``,{options:n}=this,r=await this.#e.of([e,t,JSON.stringify(n)],()=>N(e,t,n)),i=u(Math.round(l(`step`,this.step)??1),1,r.total);return{text:t,run:r,step:i,draw:r.total>0?await M(e,t,n,i):void 0}}detail({run:{words:e,total:t},step:n,draw:r}){return{words:e,total:t,step:n,draw:r??null}}report({text:t,run:n,step:r,draw:i},o){if(!i)return[`No word of this text has a topic.`,`Text: ${t}`];let s=j(i.estimate).slice(0,3).map(e=>({topic:e,weight:i.estimate[e]??0})),l=`${a(n.words[i.position]??``)} drew ${e(o,i.drawn)}`,u=d(i.conditional[i.drawn]??0);return[`Draw ${c(r)} of ${c(n.total)}: ${l}, with a chance of ${u}. Estimate: ${S(o,s)}.`,`Text: ${t}`,`Alpha: ${n.settings.alpha}`]}heading(){return`How does the model find the topics?`}view(e){let{answer:n,info:r}=this;return r?.topics===0?_(r):t`<p class="note">It takes one word at a time, and draws a ${x(`topic`)} for it by chance.
        After many draws, the words agree. This is called ${x(`gibbs`,`Gibbs sampling`)}.</p>
      ${i(`Text`,this.#n(`text`),`Type a sentence`,1)}
      ${e}
      ${n&&r&&(n.draw?this.#i(n,n.draw,r):this.#r(n))}
      ${r&&this.#s(r)}`}#n(e){let t=t=>{this.#d(),this.change({[e]:t,...this.locks(`step`)?{}:{step:void 0}})};return{...this.control(e),set:t}}#r({text:e}){return e.trim()?b(t`<strong>Nothing to sample.</strong> Each word here is unknown to the model or a
          ${x(`stop word`)}. Add a common noun or verb.`):b(`Type a sentence to watch the sampler give each word a topic.`)}#i(n,r,i){let{run:s}=n,l=`Draw ${c(n.step)} of ${c(s.total)}, on “${o(n.text,200)}”`,u=a(s.words[r.position]??``);return t`${this.#o(n,r)}${this.#a(s,r,i)}
      <div class="columns">
        ${E({heading:`The draw for ${u}`,subject:l,file:`draw`,draw:e=>B(r,i,e),rows:()=>[[`topic`,`count`,`word factor`,`text factor`,`chance`,`estimate`],...r.counts.map((t,n)=>[e(i,n),t,...[r.wordFactor,r.textFactor,r.conditional,r.estimate].map(e=>e[n]??0)])]},t`<p class="note">A topic is likely when it often has this word, and when other words of the text have it.</p>`)}
        ${E({heading:`The text’s topics, so far`,subject:l,file:`estimate`,draw:e=>V(n,r,i,e),rows:()=>[[`draw`,...i.labels.map((t,n)=>e(i,n))],...s.course.map(({step:e,estimate:t})=>[e,...t])]},t`<p class="note">One draw is partly luck, so each topic’s share is an average over many, after the ${x(`burn-in`)}.</p>`)}
      </div>`}#a({words:e},n,r){let i=j(n.counts).filter(e=>n.counts[e]);return t`<div class="stack tight">
      <ol class="tokens" aria-label="Each word’s topic now">${e.map((e,i)=>{let a=n.assignments[i]??null,o=i===n.position;return t`<li class="token ${f(a)} ${o?`picked`:``}" aria-current=${o}>
        <span>${e}</span> <small>${a===null?`not yet`:`${h(r,a)} #${a}`}</small></li>`})}</ol>
      <p class="mixture counts">Counts among the other words: ${i.length===0?`none yet`:m}
        ${i.map(e=>t`<span>${v(r,e)} × ${n.counts[e]}</span> `)}</p>
    </div>`}#o({run:e,step:n},i){let a=this.control(`step`),o=e=>{this.#d(),this.#l(e)},s=(e,n,r)=>t`<button aria-disabled=${r} @click=${()=>o(n())}>${e}</button>`,l=n===e.total,u=t`<p class="note">${x(`chain`,`Chain`)} ${i.chain+1} of ${e.chains},
      ${x(`sweep`)} ${i.sweep}${i.burnIn?t`, ${x(`burn-in`)}`:m}</p>`;return a.hidden||a.locked?u:t`<div class="columns">
      <div class="stack tight">
        <div class="transport">
          <button class="primary" @click=${()=>this.#t?this.#d():this.#u()}>${this.#t?`Pause`:`Play`}</button>
          ${s(`Step`,()=>this.#c+1,l)}
          ${s(`Finish`,()=>e.total,l)}
          ${s(`Reset`,()=>1,n===1)}
        </div>
        ${u}
      </div>
      ${r({...a,set:e=>o(Number(e))},{label:`Draw`,reading:`${c(n)} of ${c(e.total)}`,place:this.#c-1,steps:e.total-1,valueAt:e=>`${e+1}`})}
    </div>`}#s(e){let i=Number(this.alpha||e.defaults.alpha),a=U.map(e=>Math.abs(Math.log(e/i))),o=this.control(`seed`),s=async()=>o.set(`${await this.engine?.freshSeed()}`);return t`<div class="columns panel" ?hidden=${this.hides(`alpha`)&&o.hidden}>
      ${r(this.control(`alpha`),{label:`Alpha`,reading:`${Number(i.toPrecision(3))}`,place:a.indexOf(Math.min(...a)),steps:U.length-1,valueAt:e=>`${U[e]}`,ends:[`a few topics`,`all topics alike`]})}
      <div class="stack tight">
        <div class="seed" ?hidden=${o.hidden}>
          ${n(`Seed`,{...o,value:o.value??`${e.defaults.seed}`})}
          <button ?disabled=${o.locked} @click=${s}>Fresh seed</button>
        </div>
        <p class="note">What are ${x(`alpha`)} and the ${x(`seed`)}?</p>
      </div>
    </div>`}get#c(){return u(Math.round(Number(this.step))||1,1,this.answer?.run.total??1)}#l(e){this.change({step:`${Math.min(e,this.answer?.run.total??1)}`})}#u(e=0){let t=this.answer?.run.total??0,n=e<W,r=this.#c+(n?1:Math.ceil(t/q));this.#l(e===0&&this.#c===t?1:r),this.#t=this.#c<t?setTimeout(()=>this.#u(e+1),n?G:K):void 0}#d(){clearTimeout(this.#t),this.#t=void 0,this.requestUpdate()}};s(`polyseme-sampler`,J);export{J as SamplerWidget};
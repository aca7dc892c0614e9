import{$ as e,A as t,D as n,F as r,I as i,K as a,L as o,P as s,Q as c,U as l,V as u,X as d,Z as f,_t as p,f as m,ft as h,h as g,ht as _,p as v,tt as y,ut as b,yt as x,z as S}from"./widgets-VQDrVe9l.js";import{f as C,i as w,l as T,p as E,r as D,t as O}from"./bars-CAGG_suj.js";import{t as k}from"./d3-scale-BFaY9SuV.js";var A=120,j=e=>[...e.keys()].sort((t,n)=>(e[n]??0)-(e[t]??0));async function M(e,t,n,r){let{draws:i}=await e.trace(t,{...n,from:r-1,limit:1});return i[0]}async function N(e,t,n){let{draws:r,...i}=await e.trace(t,{...n,limit:1}),a=Math.min(A,i.total),o=Array.from({length:a},(e,t)=>1+Math.round(t*(i.total-1)/(a-1||1))),s=await Promise.all(o.map(async r=>({step:r,estimate:(await M(e,t,n,r))?.estimate??[]})));return{...i,course:s,ranking:j(s.at(-1)?.estimate??[])}}var P=5,F=4,I=36,L=46;function R(e){return e!==0&&e<1e-5?e.toExponential(1):`${Number(e.toPrecision(3))}`}function z({conditional:e,drawn:t}){let n=j(e).slice(0,P);return n.includes(t)?n:[...n.slice(0,-1),t]}function B(e,t,n,r){let a=z(e),o=(r-12-40)/3,s=[{title:`Word factor`,formula:`p(word | topic)`,values:e.wordFactor,print:R},{title:`Text factor`,formula:`count + alpha`,values:e.textFactor,print:R},{title:`Chance`,formula:`normalised`,values:e.conditional,print:d}].map((e,t)=>({...e,x:6+t*(o+20),most:Math.max(...e.values)})),l=s.map(({title:e,formula:t,x:n},r)=>p`<text x=${n} y="12" font-weight="600">${e}</text>
      <text class="small muted" x=${n} y="27">${t}</text>
      <text class="middle muted" x=${n-10} y="12">${[``,`×`,`→`][r]}</text>`),u=a.map((a,l)=>{let u=a===e.drawn,d=s.map(({values:e,print:t,x:n,most:r})=>{let i=e[a]??0;return p`<rect class="faint" x=${n} y="21" width=${Math.max(1.5,i/r*o)} height="18" rx="3" />
        <text x=${n+5} y="34.5">${t(i)}</text>`});return p`<g class=${n(a)} transform="translate(0 ${I+l*L})">
      ${u?p`<rect class="hollow" width=${r} height=${44} rx="7" />`:h}
      <text class="filled" x="6" y="15" font-weight="600">${c(i(t,a),Math.floor((r-70)/O))}</text>
      ${u?p`<text class="filled end" x=${r-7} y="15" font-weight="600">drawn</text>`:h}${d}
    </g>`}),f=a.map(n=>`${i(t,n)} ${d(e.conditional[n]??0)}`);return{height:I+a.length*L,description:`Chances: ${f.join(`, `)}. Drawn: ${i(t,e.drawn)}.`,shapes:p`${l}${u}`}}function V({run:t,step:n},r,a,o,s){let l=t.ranking.slice(0,F),[u,f,m]=[44,10,168],g=k([1,t.total],[u,s-9]),_=k([0,1],[m,f]),v=[...t.course.filter(e=>e.step<n),{step:n,estimate:r.estimate}],y=e=>r.estimate[e]??0,b=[0,.5,1].map(e=>p`<path class="rule" d="M${u} ${_(e)}H${s-6}" />
      <text class="small muted end" x=${u-11} y=${_(e)+4}>${d(e)}</text>`),x=Array.from({length:t.chains},(e,n)=>{let r=g(1+n*t.total/t.chains),i=(s-u)/t.chains;return n%Math.ceil(52/i)===0?p`<path class="rule" d="M${r} ${f}V${m}" />
      <text class="small muted" x=${r+3} y=${m+15}>chain ${n+1}</text>`:h}),S=l.map((e,t)=>{let r=v.map(t=>`${g(t.step)},${_(t.estimate[e]??0)}`),l=m+42+t*21;return p`<g class=${o(e)}>
      <polyline class="line" points=${r.join(` `)} />
      <circle class="filled" cx=${g(n)} cy=${_(y(e))} r="8.5" />
      <text class="small middle reverse" x=${g(n)} y=${_(y(e))+4}>${e}</text>
      <text class="filled" y=${l} font-weight="600">${c(i(a,e),Math.floor((s-50)/O))}</text>
      <text class="end" x=${s} y=${l}>${d(y(e))}</text>
    </g>`}),C=l.map(e=>`${i(a,e)} ${d(y(e))}`);return{height:m+28+l.length*21,description:`The estimate after ${e(n)} draws: ${C.join(`, `)}.`,shapes:p`${b}${x}${S.reverse()}`}}var H=[.001,.002,.005,.01,.02,.05,.1,.2,.5,1,2,5,10],U=6,W=900,G=350,K=45,q=class extends m{static properties=v(`text`,`step`);static styles=[m.styles,x(n),x(`.transport{flex-wrap:wrap;gap:.4em;display:flex}.transport button{flex:auto;max-width:9em;padding-inline:.6em}.transport .primary{min-width:4.4em}.tokens{list-style:none}.tokens .token{min-width:clamp(5em,12cqi,8.5em);font-weight:550}.tokens .token small{width:clamp(6em,14cqi,10em)}.counts{align-content:start;min-height:2.9em}textarea{border-radius:var(--radius);max-height:12em;font:max(16px, clamp(1em, .8em + .9cqi, 1.3em)) / 1.5 var(--serif);field-sizing:content}.seed{grid-template-columns:minmax(0,1fr) auto;align-items:end;gap:.4em;display:grid}`)];#e=new D;#t;disconnectedCallback(){super.disconnectedCallback(),this.#d()}get presets(){return this.info?{text:y(this.info).a}:{}}async ask(e){let t=this.control(`text`).value??``,{options:n}=this,r=await this.#e.of([e,t,JSON.stringify(n)],()=>N(e,t,n)),i=a(Math.round(g(`step`,this.step)??1),1,r.total);return{text:t,run:r,step:i,draw:r.total>0?await M(e,t,n,i):void 0}}detail({run:{words:e,total:t},step:n,draw:r}){return{words:e,total:t,step:n,draw:r??null}}report({text:n,run:r,step:a,draw:o},s){if(!o)return[`No word of this text has a topic.`,`Text: ${n}`];let c=j(o.estimate).slice(0,3).map(e=>({topic:e,weight:o.estimate[e]??0})),l=`${f(r.words[o.position]??``)} drew topic ${i(s,o.drawn)}`,u=d(o.conditional[o.drawn]??0);return[`Draw ${e(a)} of ${e(r.total)}: ${l}, with a chance of ${u}. Estimate: ${t(s,c)}.`,`Text: ${n}`,`Alpha: ${r.settings.alpha}`]}heading(){return`How does the model find the topics?`}view(e){let{answer:t,info:n}=this;return n?.topics===0?l(n):_`${C(`Text`,this.#n(`text`),`Type a sentence`,1)}
      ${e}
      ${t&&n&&(t.draw?this.#i(t,t.draw,n):this.#r(t))}
      ${n&&this.#s(n)}`}#n(e){let t=t=>{this.#d(),this.change({[e]:t,...this.locks(`step`)?{}:{step:void 0}})};return{...this.control(e),set:t}}#r({text:e}){return e.trim()?u(_`<strong>Nothing to sample.</strong> Each word here is unknown to the model or a
          ${S(`stop word`)}. Add a common noun or verb.`):u(`Type a sentence to watch the sampler give each word a topic.`)}#i(e,t,n){let{run:r}=e,a=s([...r.ranking.slice(0,4),...t.assignments,...j(t.conditional)]),o=f(r.words[t.position]??``);return _`${this.#o(e,t)}${this.#a(r,t,n,a)}
      <div class="columns">
        ${w({heading:`The draw for ${o}`,file:`draw`,draw:e=>B(t,n,a,e),rows:()=>[[`topic`,`count`,`word factor`,`text factor`,`chance`,`estimate`],...t.counts.map((e,r)=>[i(n,r),e,...[t.wordFactor,t.textFactor,t.conditional,t.estimate].map(e=>e[r]??0)])]},_`<p class="note">A topic is likely when it often has this word, and when other words of the text have it.</p>`)}
        ${w({heading:`The estimate settling`,file:`estimate`,draw:r=>V(e,t,n,a,r),rows:()=>[[`draw`,...n.labels.map((e,t)=>i(n,t))],...r.course.map(({step:e,estimate:t})=>[e,...t])]},_`<p class="note">One draw is noise, so p(topic | text) is an average over many, after the ${S(`burn-in`)}.</p>`)}
      </div>`}#a({words:e},t,n,i){let a=j(t.counts).filter(e=>t.counts[e]);return _`<div class="stack tight">
      <ol class="tokens" aria-label="Each word’s topic now">${e.map((e,a)=>{let o=t.assignments[a]??null,s=a===t.position;return _`<li class="token ${i(o)} ${s?`picked`:``}" aria-current=${s}>
        <span>${e}</span> <small>${o===null?`not yet`:`${o} ${r(n,o)}`}</small></li>`})}</ol>
      <p class="mixture counts">Counts among the other words: ${a.length===0?`none yet`:h}
        ${a.map(e=>_`<span>${o(n,e,i)} × ${t.counts[e]}</span> `)}</p>
    </div>`}#o({run:t,step:n},r){let i=this.control(`step`),a=e=>{this.#d(),this.#l(e)},o=(e,t,n)=>_`<button aria-disabled=${n} @click=${()=>a(t())}>${e}</button>`,s=n===t.total,c=_`<p class="note">${S(`chain`,`Chain`)} ${r.chain+1} of ${t.chains},
      ${S(`sweep`)} ${r.sweep}${r.burnIn?_`, ${S(`burn-in`)}`:h}</p>`;return i.hidden||i.locked?c:_`<div class="columns">
      <div class="stack tight">
        <div class="transport">
          <button class="primary" @click=${()=>this.#t?this.#d():this.#u()}>${this.#t?`Pause`:`Play`}</button>
          ${o(`Step`,()=>this.#c+1,s)}
          ${o(`Finish`,()=>t.total,s)}
          ${o(`Reset`,()=>1,n===1)}
        </div>
        ${c}
      </div>
      ${E({...i,set:e=>a(Number(e))},{label:`Draw`,reading:`${e(n)} of ${e(t.total)}`,place:this.#c-1,steps:t.total-1,valueAt:e=>`${e+1}`})}
    </div>`}#s(e){let t=Number(this.alpha||e.defaults.alpha),n=H.map(e=>Math.abs(Math.log(e/t))),r=this.control(`seed`),i=async()=>r.set(`${await this.engine?.freshSeed()}`);return _`<div class="columns panel" ?hidden=${this.hides(`alpha`)&&r.hidden}>
      ${E(this.control(`alpha`),{label:`Alpha`,reading:`${Number(t.toPrecision(3))}`,place:n.indexOf(Math.min(...n)),steps:H.length-1,valueAt:e=>`${H[e]}`,ends:[`a few topics`,`all topics alike`]})}
      <div class="stack tight">
        <div class="seed" ?hidden=${r.hidden}>
          ${T(`Seed`,{...r,value:r.value??`${e.defaults.seed}`})}
          <button ?disabled=${r.locked} @click=${i}>Fresh seed</button>
        </div>
        <p class="note">What are ${S(`alpha`)}, the ${S(`seed`)} and ${S(`gibbs`,`Gibbs sampling`)}?</p>
      </div>
    </div>`}get#c(){return a(Math.round(Number(this.step))||1,1,this.answer?.run.total??1)}#l(e){this.change({step:`${Math.min(e,this.answer?.run.total??1)}`})}#u(e=0){let t=this.answer?.run.total??0,n=e<U,r=this.#c+(n?1:Math.ceil(t/K));this.#l(e===0&&this.#c===t?1:r),this.#t=this.#c<t?setTimeout(()=>this.#u(e+1),n?W:G):void 0}#d(){clearTimeout(this.#t),this.#t=void 0,this.requestUpdate()}};b(`polyseme-sampler`,q);export{q as SamplerWidget};
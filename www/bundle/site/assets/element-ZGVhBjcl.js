import{A as e,B as t,F as n,G as r,H as i,J as a,M as o,N as s,O as c,P as l,T as u,V as d,X as f,a as p,at as m,c as h,d as g,ft as _,j as v,m as y,mt as b,p as x,q as S,st as C,u as w,ut as T,z as E}from"./widgets-BzCaLO1f.js";import{t as D}from"./memo-DWsHxjqg.js";import{t as O}from"./d3-scale-BFaY9SuV.js";var k=120,A=e=>[...e.keys()].sort((t,n)=>(e[n]??0)-(e[t]??0));async function j(e,t,n,r){let{draws:i}=await e.trace(t,{...n,from:r-1,limit:1});return i[0]}async function M(e,t,n){let{draws:r,...i}=await e.trace(t,{...n,limit:1}),a=Math.min(k,i.total),o=Array.from({length:a},(e,t)=>1+Math.round(t*(i.total-1)/(a-1||1))),s=await Promise.all(o.map(async r=>({step:r,estimate:(await j(e,t,n,r))?.estimate??[]})));return{...i,course:s,ranking:A(s.at(-1)?.estimate??[])}}var N=5,P=4,F=36,I=46;function L(e){return e!==0&&e<1e-5?e.toExponential(1):`${Number(e.toPrecision(3))}`}function R({conditional:e,drawn:t}){let n=A(e).slice(0,N);return n.includes(t)?n:[...n.slice(0,-1),t]}function z(e,t,n,r){let i=R(e),a=(r-12-40)/3,s=[{title:`Word factor`,formula:`p(word | topic)`,values:e.wordFactor,print:L},{title:`Text factor`,formula:`count + alpha`,values:e.textFactor,print:L},{title:`Chance`,formula:`normalised`,values:e.conditional,print:E}].map((e,t)=>({...e,x:6+t*(a+20),most:Math.max(...e.values)})),c=s.map(({title:e,formula:t,x:n},r)=>_`<text x=${n} y="12" font-weight="600">${e}</text>
      <text class="small muted" x=${n} y="27">${t}</text>
      <text class="middle muted" x=${n-10} y="12">${[``,`×`,`→`][r]}</text>`),l=i.map((i,c)=>{let l=i===e.drawn,u=s.map(({values:e,print:t,x:n,most:r})=>{let o=e[i]??0;return _`<rect class="faint" x=${n} y="21" width=${Math.max(1.5,o/r*a)} height="18" rx="3" />
        <text x=${n+5} y="34.5">${t(o)}</text>`});return _`<g class=${n(i)} transform="translate(0 ${F+c*I})">
      ${l?_`<rect class="hollow" width=${r} height=${44} rx="7" />`:C}
      <text class="filled" x="6" y="15" font-weight="600">${d(o(t,i),Math.floor((r-70)/p))}</text>
      ${l?_`<text class="filled end" x=${r-7} y="15" font-weight="600">drawn</text>`:C}${u}
    </g>`}),u=i.map(n=>`${o(t,n)} ${E(e.conditional[n]??0)}`);return{height:F+i.length*I,description:`Chances: ${u.join(`, `)}. Drawn: ${o(t,e.drawn)}.`,shapes:_`${c}${l}`}}function B({run:e,step:t},n,r,a,s){let c=e.ranking.slice(0,P),[l,u,f]=[44,10,168],m=O([1,e.total],[l,s-9]),h=O([0,1],[f,u]),g=[...e.course.filter(e=>e.step<t),{step:t,estimate:n.estimate}],v=e=>n.estimate[e]??0,y=[0,.5,1].map(e=>_`<path class="rule" d="M${l} ${h(e)}H${s-6}" />
      <text class="small muted end" x=${l-11} y=${h(e)+4}>${E(e)}</text>`),b=Array.from({length:e.chains},(t,n)=>{let r=m(1+n*e.total/e.chains),i=(s-l)/e.chains;return n%Math.ceil(52/i)===0?_`<path class="rule" d="M${r} ${u}V${f}" />
      <text class="small muted" x=${r+3} y=${f+15}>chain ${n+1}</text>`:C}),x=c.map((e,n)=>{let i=g.map(t=>`${m(t.step)},${h(t.estimate[e]??0)}`),c=f+42+n*21;return _`<g class=${a(e)}>
      <polyline class="line" points=${i.join(` `)} />
      <circle class="filled" cx=${m(t)} cy=${h(v(e))} r="8.5" />
      <text class="small middle reverse" x=${m(t)} y=${h(v(e))+4}>${e}</text>
      <text class="filled" y=${c} font-weight="600">${d(o(r,e),Math.floor((s-50)/p))}</text>
      <text class="end" x=${s} y=${c}>${E(v(e))}</text>
    </g>`}),S=c.map(e=>`${o(r,e)} ${E(v(e))}`);return{height:f+28+c.length*21,description:`The estimate after ${i(t)} draws: ${S.join(`, `)}.`,shapes:_`${y}${b}${x.reverse()}`}}var V=[.001,.002,.005,.01,.02,.05,.1,.2,.5,1,2,5,10],H=6,U=900,W=350,G=45,K=class extends w{static properties=g(`text`,`step`);static styles=[w.styles,b(u),b(`.transport{flex-wrap:wrap;gap:.4em;display:flex}.transport button{flex:auto;max-width:9em;padding-inline:.6em}.transport .primary{min-width:4.4em}.tokens{list-style:none}.tokens .token{min-width:clamp(5em,12cqi,8.5em);font-weight:550}.tokens .token small{width:clamp(6em,14cqi,10em)}.counts{align-content:start;min-height:2.9em}textarea{border-radius:var(--radius);max-height:12em;font:max(16px, clamp(1em, .8em + .9cqi, 1.3em)) / 1.5 var(--serif);field-sizing:content}.seed{grid-template-columns:minmax(0,1fr) auto;align-items:end;gap:.4em;display:grid}`)];#e=new D;#t;disconnectedCallback(){super.disconnectedCallback(),this.#d()}get presets(){return this.info?{text:f(this.info).a}:{}}async ask(e){let t=this.control(`text`).value??``,{options:r}=this,i=await this.#e.of([e,t,JSON.stringify(r)],()=>M(e,t,r)),a=n(Math.round(x(`step`,this.step)??1),1,i.total);return{text:t,run:i,step:a,draw:i.total>0?await j(e,t,r,a):void 0}}detail({run:{words:e,total:t},step:n,draw:r}){return{words:e,total:t,step:n,draw:r??null}}report({text:e,run:n,step:r,draw:a},s){if(!a)return[`No word of this text has a topic.`,`Text: ${e}`];let l=A(a.estimate).slice(0,3).map(e=>({topic:e,weight:a.estimate[e]??0})),u=`${t(n.words[a.position]??``)} drew topic ${o(s,a.drawn)}`,d=E(a.conditional[a.drawn]??0);return[`Draw ${i(r)} of ${i(n.total)}: ${u}, with a chance of ${d}. Estimate: ${c(s,l)}.`,`Text: ${e}`,`Alpha: ${n.settings.alpha}`]}heading(){return`How does the model find the topics?`}view(e){let{answer:t,info:n}=this;return T`${S(`Text`,this.#n(`text`),`Type a sentence`,1)}
      ${e}
      ${t&&n&&(t.draw?this.#i(t,t.draw,n):this.#r(t))}
      ${n&&this.#s(n)}`}#n(e){let t=t=>{this.#d(),this.change({[e]:t,...this.locks(`step`)?{}:{step:void 0}})};return{...this.control(e),set:t}}#r({text:e}){return e.trim()?y(T`<strong>Nothing to sample.</strong> Each word here is unknown to the model or a
          ${l(`stop word`)}. Add a common noun or verb.`):y(`Type a sentence to watch the sampler give each word a topic.`)}#i(n,r,i){let{run:a}=n,s=e([...a.ranking.slice(0,4),...r.assignments,...A(r.conditional)]),c=t(a.words[r.position]??``);return T`${this.#o(n,r)}${this.#a(a,r,i,s)}
      <div class="columns">
        ${h({heading:`The draw for ${c}`,file:`draw`,draw:e=>z(r,i,s,e),rows:()=>[[`topic`,`count`,`word factor`,`text factor`,`chance`,`estimate`],...r.counts.map((e,t)=>[o(i,t),e,...[r.wordFactor,r.textFactor,r.conditional,r.estimate].map(e=>e[t]??0)])]},T`<p class="note">A topic is likely when it often has this word, and when other words of the text have it.</p>`)}
        ${h({heading:`The estimate settling`,file:`estimate`,draw:e=>B(n,r,i,s,e),rows:()=>[[`draw`,...i.labels.map((e,t)=>o(i,t))],...a.course.map(({step:e,estimate:t})=>[e,...t])]},T`<p class="note">One draw is noise, so p(topic | text) is an average over many, after the ${l(`burn-in`)}.</p>`)}
      </div>`}#a({words:e},t,n,r){let i=A(t.counts).filter(e=>t.counts[e]);return T`<div class="stack tight">
      <ol class="tokens" aria-label="Each word’s topic now">${e.map((e,i)=>{let a=t.assignments[i]??null,o=i===t.position;return T`<li class="token ${r(a)} ${o?`picked`:``}" aria-current=${o}>
        <span>${e}</span> <small>${a===null?`not yet`:`${a} ${v(n,a)}`}</small></li>`})}</ol>
      <p class="mixture counts">Counts among the other words: ${i.length===0?`none yet`:C}
        ${i.map(e=>T`<span>${s(n,e,r)} × ${t.counts[e]}</span> `)}</p>
    </div>`}#o({run:e,step:t},n){let r=this.control(`step`),o=e=>{this.#d(),this.#l(e)},s=(e,t,n)=>T`<button aria-disabled=${n} @click=${()=>o(t())}>${e}</button>`,c=t===e.total,u=T`<p class="note">${l(`chain`,`Chain`)} ${n.chain+1} of ${e.chains},
      ${l(`sweep`)} ${n.sweep}${n.burnIn?T`, ${l(`burn-in`)}`:C}</p>`;return r.hidden||r.locked?u:T`<div class="columns">
      <div class="stack tight">
        <div class="transport">
          <button class="primary" @click=${()=>this.#t?this.#d():this.#u()}>${this.#t?`Pause`:`Play`}</button>
          ${s(`Step`,()=>this.#c+1,c)}
          ${s(`Finish`,()=>e.total,c)}
          ${s(`Reset`,()=>1,t===1)}
        </div>
        ${u}
      </div>
      ${a({...r,set:e=>o(Number(e))},{label:`Draw`,reading:`${i(t)} of ${i(e.total)}`,place:this.#c-1,steps:e.total-1,valueAt:e=>`${e+1}`})}
    </div>`}#s(e){let t=Number(this.alpha||e.defaults.alpha),n=V.map(e=>Math.abs(Math.log(e/t))),i=this.control(`seed`),o=async()=>i.set(`${await this.engine?.freshSeed()}`);return T`<div class="columns panel" ?hidden=${this.hides(`alpha`)&&i.hidden}>
      ${a(this.control(`alpha`),{label:`Alpha`,reading:`${Number(t.toPrecision(3))}`,place:n.indexOf(Math.min(...n)),steps:V.length-1,valueAt:e=>`${V[e]}`,ends:[`a few topics`,`all topics alike`]})}
      <div class="stack tight">
        <div class="seed" ?hidden=${i.hidden}>
          ${r(`Seed`,{...i,value:i.value??`${e.defaults.seed}`})}
          <button ?disabled=${i.locked} @click=${o}>Fresh seed</button>
        </div>
        <p class="note">What are ${l(`alpha`)}, the ${l(`seed`)} and ${l(`gibbs`,`Gibbs sampling`)}?</p>
      </div>
    </div>`}get#c(){return n(Math.round(Number(this.step))||1,1,this.answer?.run.total??1)}#l(e){this.change({step:`${Math.min(e,this.answer?.run.total??1)}`})}#u(e=0){let t=this.answer?.run.total??0,n=e<H,r=this.#c+(n?1:Math.ceil(t/G));this.#l(e===0&&this.#c===t?1:r),this.#t=this.#c<t?setTimeout(()=>this.#u(e+1),n?U:W):void 0}#d(){clearTimeout(this.#t),this.#t=void 0,this.requestUpdate()}};m(`polyseme-sampler`,K);export{K as SamplerWidget};
import{Xt as e}from"./widgets-D8h9IwFq.js";var t=(t,n,r)=>e`<div class="scroller" role="group" aria-label=${t} tabindex="0">
    <table>
      <thead><tr>${n.map(t=>e`<th scope="col">${t}</th>`)}</tr></thead>
      <tbody>${r.map(([t,...n])=>e`<tr><th scope="row">${t}</th>${n.map(t=>e`<td>${t}</td>`)}</tr>`)}</tbody>
    </table>
  </div>`;export{t};
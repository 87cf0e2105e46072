var v="brandeln:";function R(t){try{t()}catch{}}function H(t){for(let[e,o]of Object.entries(t))R(()=>{o==null?localStorage.removeItem(v+e):localStorage.setItem(v+e,o)})}function w(){let t={};return R(()=>{for(let[e,o]of Object.entries(localStorage))e.startsWith(v)&&(t[e.slice(v.length)]=o)}),t}var x=".brandeln-table",O=".bn-pager [data-action=page]";function E({node:t}){return[...t.querySelectorAll(`.brandeln-cell ${x}`)].flatMap(e=>{let o=[...e.querySelectorAll(O)];return o.length||!e.dataset.solved?o:[e]})}function D({dataset:t}){return t.solved==="true"||t.grade==="good"}function W(t,e,o){let r=E(e);for(;t.children.length>r.length;)t.lastChild?.remove();for(let[n,s]of r.entries()){let i=t.children[n]??t.appendChild(document.createElement("button")),l=D(s),a=`${o.exercise} ${n+1}: ${l?o.solved:o.unsolved}`;i.ariaLabel!==a&&(Object.assign(i,{ariaLabel:a,title:a,onclick:()=>j(e,n)}),i.setAttribute("data-lm-suppress-shortcuts","true"),i.classList.toggle("brandeln-solved",l))}}function j(t,e){let o=E(t)[e];o?.matches(O)&&o.click(),F(t,o?.closest(x))}function I(t){let e=E(t).findIndex(o=>!D(o));e>=0?j(t,e):F(t,t.node.querySelector(`${x}[data-phase=finish]`))}function F(t,e){if(!e)return;let[o,r]=[t.visible(),e.getBoundingClientRect()],n=t.proseBefore(e)?.getBoundingClientRect()??r,s=r.bottom-n.top+8<=o.bottom-o.top;t.scroller.scrollTop+=(s?n:r).top-o.top-8,e.focus({preventScroll:!0})}var U=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">
<!--
  The German-suited pack. A shape here replaces the one with its id in french.svg, and may use the
  rest. C is acorns, S leaves, H hearts and D bells; J is the Unter, Q the Ober and A the Daus.
  The colours are those of french.svg, with #586 and #8b6 for greenery.
-->
<defs>
  <!-- Pips: each is lit from the left, and has an outline of its own for print. -->
  <g id="bn-pip-C" stroke="currentColor" stroke-linejoin="round">
    <path fill="#e9b44c" d="M-5.3 1C-6.5-6-3-9.5 0-11 3-9.5 6.5-6 5.3 1"/>
    <path fill="#b62" d="M0 1v-12C3-9.5 6.5-6 5.3 1" stroke="none"/>
    <path fill="none" d="M0-11C3-9.5 6.5-6 5.3 1"/>
    <path fill="currentColor" d="M-7 0q7-2.5 14 0 .5 7-6.3 8l.5 3h-2.4l.5-3Q-7.5 7-7 0z"/>
    <path stroke="#db8" stroke-width="1.3" stroke-linecap="round"
      d="M-4.5 1.8h0m3-.4h0m3 0h0m3 .4h0M-3 4.5h0m3 .2h0m3-.2h0"/>
  </g>
  <g id="bn-pip-S" stroke="currentColor" stroke-linejoin="round">
    <path fill="#7b5" d="M0-11C-2-6-9-4-9 2.5c0 5.5 6.5 6.5 9 3z"/>
    <path fill="currentColor" d="M0-11C2-6 9-4 9 2.5c0 5.5-6.5 6.5-9 3z"/>
    <path fill="none" stroke-width=".8" d="M0-3l-3-2m3 5.5-5.5-3M0 4l-7-2.5"/>
    <path fill="none" stroke="#9c7" stroke-width=".7" d="m.6-3.4 2.4-1.6M.6 .2l5-2.7M.6 3.8 7 1.5"/>
    <path fill="none" stroke-width="1.8" stroke-linecap="round" d="M0 5.5q0 3-1 5"/>
  </g>
  <g id="bn-pip-H" stroke="currentColor" stroke-linejoin="round">
    <path fill="#e44" d="M0 10C-3 5-9.5 2.5-9.5-3.5c0-6.5 8-7.5 9.5-1.5z"/>
    <path fill="currentColor" d="M0 10C3 5 9.5 2.5 9.5-3.5c0-6.5-8-7.5-9.5-1.5z"/>
    <path fill="none" stroke="#fcb" stroke-linecap="round" d="M-7-3.5q0-2.5 2-3"/>
  </g>
  <g id="bn-pip-D" stroke="#640" stroke-linejoin="round">
    <circle cy="-9" r="1.8" fill="none" stroke-width="1.2"/>
    <circle cy="1.5" r="9" fill="#fc4"/>
    <path fill="#e92" stroke="none" d="M0-7a8.5 8.5 0 0 1 0 17"/>
    <path fill="#b23" d="M-8.8-.8q8.8 2.5 17.6 0l.1 3.6q-8.9 2.5-17.8 0z"/>
    <path stroke-linecap="round" stroke-width="1.3" d="M0 7v3"/>
    <circle cy="6.8" r="1.1" fill="#640"/>
    <path fill="none" stroke="#fff" stroke-linecap="round" d="M-5.5-2.5q1-2 3-2.6"/>
  </g>

  <!-- O is round where the 0 of the ten is narrow. -->
  <path id="bn-rank-Q" fill="none" stroke="currentColor" stroke-width="3.8"
    d="M14 8c-10.5 0-10.5 20 0 20s10.5-20 0-20z"/>
  <path id="bn-rank-J" fill="none" stroke="currentColor" stroke-width="3.8" stroke-linecap="round"
    d="M7 8v13a7 7 0 0 0 14 0V8"/>

  <!-- The pips of a seven, nine or ten grow in pairs on a tree. -->
  <g id="bn-tree">
    <path fill="#cdb" d="M29 133q21-15 42 0z"/>
    <path fill="#a85" d="M49.3 33.5h1.4l.7 90.5q0 4 4 5H44.6q4-1 4-5z"/>
    <path fill="none" stroke="#586" stroke-linecap="round"
      d="m37 131-2-4m2 4 1-5m25 5 2-4m-2 4-1-5"/>
  </g>
  <path id="bn-shoot" stroke="#a85" stroke-width="1.3" d="M50 24v10"/>
  <path id="bn-twigs" fill="none" stroke="#a85" stroke-width="1.3" d="M-12 7q3 5 12 9 9-4 12-9"/>

  <!-- The Daus is a deuce: a medallion for each of its two pips, and foliage between them. -->
  <g id="bn-medallion" fill="#da4" stroke="#da4">
    <circle cx="50" cy="39" r="20.5" fill="#f8f0dc"/>
    <circle cx="50" cy="39" r="23.2" fill="none" stroke-width="1.8" stroke-linecap="round"
      stroke-dasharray="0 4.049"/>
    <path stroke="none" d="M50 14q-4-4 0-9 4 5 0 9m-2 0q-6 0-8-5 6 0 8 5m4 0q6 0 8-5-6 0-8 5"/>
    <path fill="#586" stroke="none"
      d="M57 69q5-11 17-9-5 10-17 9m0 2q5 11 17 9-5-10-17-9m11-1q10-7 21 0-11 7-21 0"/>
    <circle cx="50" cy="70" r="4.5" fill="currentColor" stroke-width="2"/>
  </g>

  <!-- Courts: the upper half only. Their pip lies on a shield, which art.py places. -->
  <circle id="bn-shield" r="11.5" fill="#fff" stroke="#da4" stroke-width="1.5"/>
  <g id="bn-belt">
    <path stroke="#da4" stroke-width="5" d="M13 70h74"/>
    <path stroke="#fff" stroke-width="1.8" stroke-linecap="round" stroke-dasharray="0 6"
      d="M17 70h67"/>
    <circle cx="50" cy="70" r="3.5" fill="#468" stroke="#da4" stroke-width="1.5"/>
  </g>

  <g id="bn-court-K">
    <use href="#bn-robe" fill="currentColor"/>
    <!-- Tunic, ermine, hair. -->
    <path fill="#468" d="M42 50h20v20H42z"/>
    <path fill="#fff" stroke="#bbb" stroke-width=".5" d="M28 53q24-9 46 0-3 9-14 10H44q-12-1-16-10"/>
    <path stroke="#333" stroke-width="1.2" d="M35 53v3m6 1v3m21-3v3m6-7v3"/>
    <path fill="#9aa5b1" d="M40 25q-5 9-4 16c-4 7 5 9 8 6h16c3 3 12 1 8-6q1-7-4-16"/>
    <use href="#bn-head"/>
    <!-- Forked beard, moustache, closed crown. -->
    <path fill="#bcc4cd" d="M41 36q-2 17 6 27l5-5 5 5q8-10 6-27-2 7-6 7-5 7-10 0-4 0-6-7"/>
    <path fill="#789" d="M52 40q-4-2-9 3 6 2 9-1 3 3 9 1-5-5-9-3"/>
    <path fill="currentColor" stroke="#da4" stroke-width="2"
      d="M41 25c-9-11 2-15 11-10 9-5 20-1 11 10"/>
    <path fill="#da4" d="m39 29-1-9 7 3 5-3V11h4v9l5 3 7-3-1 9q-13-3-26 0"/>
    <circle cx="52" cy="10.5" r="3" fill="#da4"/>
    <path stroke="#fff" stroke-width="2" stroke-linecap="round" d="M42 25.5h0m5-.7h0m5-.3h0m5 .3h0m5 .7h0"/>
    <!-- Sceptre. -->
    <path stroke="#da4" stroke-width="2.6" d="M80.5 26v38"/>
    <path fill="#da4" d="M80.5 12q-6 7-1.5 14-6-9-8-1 5-1 6.5 4h6q1.5-5 6.5-4-2-8-8 1 4.5-7-1.5-14"/>
    <path stroke="currentColor" stroke-width="5" stroke-linecap="round" d="M80.5 31h0"/>
    <use href="#bn-hand"/>
  </g>

  <!-- The Ober is an officer, who carries his sign high on a staff. -->
  <g id="bn-court-Q">
    <use href="#bn-robe" fill="currentColor"/>
    <!-- Slashed sleeves, breastplate, sash, hair, lace collar. -->
    <path stroke="#fec" stroke-width="1.6" stroke-linecap="round" d="m22 60-2 5m8-8-2 8m7-10-1 10m40-10 1 10"/>
    <path fill="#9aa5b1" d="m37 50 1 20h28l1-20"/>
    <path fill="#bcc4cd" d="m37 50 1 20h14V50"/>
    <path stroke="#da4" stroke-width="5" d="m38 52 26 16"/>
    <path fill="#432" d="M40 25q-4 9-4 15c-3 7 5 8 8 6h16c3 2 11 1 8-6q0-6-4-15"/>
    <path fill="#fff" stroke="#bbb" stroke-width=".5"
      d="m46 46-9 5q0 4 4 3 1 4 5 2 4 2 6-4 2 6 6 4 4 2 5-2 4 1 4-3l-9-5"/>
    <use href="#bn-head"/>
    <!-- Moustache and goatee, plume, broad hat. -->
    <path fill="#432" d="M52 40q-2-1.5-5 .3-2 .7-3.5-1.8 0 6 8.5 3 8.5 3 8.5-3-1.5 2.5-3.5 1.8-3-1.8-5-.3m-2.5 5.5h5L52 53"/>
    <path fill="#468" d="m41 25 2-11q9-4 17 0l3 11"/>
    <path stroke="#da4" stroke-width="3" d="m42 21.5 20-1"/>
    <path fill="#357" d="M29 23q10 2 23-.5t20 3.5q-5 4-11 2-9-2-18 1-10 2-14-6"/>
    <path fill="#fff" stroke="#789" stroke-width=".6" stroke-linejoin="round"
      d="M52 21C52 6 33 5 31 16l4-2v4l4-3 1 4 3-2 2 4 2-2zq-4-10-14-9"/>
    <circle cx="52" cy="21" r="2.2" fill="#da4"/>
    <path stroke="#853" stroke-width="2" d="M80.5 30v34"/>
    <path fill="currentColor" d="M81 32q3 6 10 6l-3 3 2 5q-7-3-9-14"/>
    <use href="#bn-hand"/>
  </g>

  <!-- The Unter is a young foot soldier, who carries his sign low as a buckler. -->
  <g id="bn-court-J">
    <use href="#bn-robe" fill="#d4bc8c"/>
    <!-- Striped sleeve, laced jerkin, hair, neckerchief. -->
    <path fill="none" stroke="currentColor" stroke-width="2.2" d="M20 59q4 4 4 11m2-15q5 6 5 15"/>
    <path fill="currentColor" d="M33 51.5 40 50h24l7 1.5L68 70H36"/>
    <path fill="#fff" d="M45 50h14l-4 20h-6"/>
    <path fill="none" stroke="#853" stroke-width=".8" d="m47 58 9 4-7 4m8-8-9 4 7 4"/>
    <path fill="#d94" d="M40 25q-5 8-3 16l3-1 1 3h22l1-3 3 1q2-8-3-16"/>
    <use href="#bn-head"/>
    <path fill="#468" d="M46 48q6 5 12 0l2 3-6 4 3 4-5-2-5 2 3-4-6-4"/>
    <!-- Fringe, cap, feather. -->
    <path fill="#d94" d="M40 35V24h24v11l-3-7-4 1.5-1-2-5 2v-2l-7 2"/>
    <path fill="#da4" stroke="#a72" stroke-width=".6" d="M60 23Q65 10 80 9 76 21 60 23q8-8 15-11"/>
    <path fill="currentColor" d="M39 26q3-14 14-16 9 4 12 15"/>
    <path fill="#468" d="M33 28q19-2 33-9l1 8q-17-2-34 1"/>
  </g>
</defs>
</svg>
`;var ue={Q:"O",J:"U"},me={"\u2663":"C","\u2660":"S","\u2665":"H","\u2666":"D"},ge=/[♣♠♥♦]|(?<![\p{L}\d])[QJ](?![\p{L}\d])/u,ve=new DOMParser().parseFromString(U,"image/svg+xml");function N(t,e){for(let r of t.querySelectorAll("data:not(.brandeln-french *)"))_(r,r.value);let o=document.createTreeWalker(t,NodeFilter.SHOW_TEXT);for(;o.nextNode();){let r=o.currentNode;if(r.parentElement?.closest("code, .brandeln-french, .brandeln-german"))continue;let n=ge.exec(r.data);if(!n)continue;let s=r.splitText(n.index);s.splitText(1);let i=me[s.data];_(s,i?we(i,e[i]??""):ue[s.data]??"")}}function _(t,e){let[o,r]=[$("brandeln-french"),$("brandeln-german")];t.replaceWith(o,r),o.append(t),r.append(e)}function $(t){return Object.assign(document.createElement("span"),{className:t})}function we(t,e){let o=document.createElementNS("http://www.w3.org/2000/svg","svg"),r={viewBox:"-11 -12 22 24",role:"img","aria-label":e,class:t};for(let[s,i]of Object.entries(r))o.setAttribute(s,i);let n=ve.getElementById(`bn-pip-${t}`)?.cloneNode(!0);return n.removeAttribute("id"),o.append(n),o}var k=class{constructor(e,o){this.display=e;this.onHeld=o}display;onHeld;listeners=new Map;held=[];deliver;get(e){return e==="_patient"||this.display[e]}on(e,o){this.listeners.set(e,(this.listeners.get(e)??new Set).add(o))}off(e,o){this.listeners.get(e)?.delete(o)}send(e){this.deliver?this.deliver(e):e.action!=="look"&&(this.held.push(e),this.onHeld())}connect(e,o){let[r,n]=[this.display._shown,this.held.splice(0)];if(this.deliver=o,this.update(e),!r||!e._shown)return;let{revision:s,frame:i}=e._shown,l=B(r)===B(e._shown),a="";for(let f of n){let g=JSON.stringify([f.action,f.value]);l&&g!==a?o({...f,revision:s,generation:i.generation}):queueMicrotask(()=>this.reply({heard:f.action,ignored:!0})),a=g}}update(e){this.display={...this.display,...e};for(let o of Object.keys(e))this.emit(`change:${o}`)}reply(e){this.emit("msg:custom",e)}emit(e,o){for(let r of[...this.listeners.get(e)??[]])r(o)}};function B({scene:t}){let e=t.felt?.cards.map(({at:o,face:r})=>[o,r]);return JSON.stringify([t.phase,t.question?.title,e,t.felt?.centre?.text])}var d=Object.assign(document.createElement("div"),{className:"status",hidden:!0}),z=!1;function b(t,e,o){if(d.setAttribute("role",o?"alert":"note"),d.dataset.kind=t,d.replaceChildren(e),o){let[r,n]=o;d.append(Object.assign(document.createElement("button"),{textContent:r,onclick:n}))}d.hidden=!1,document.body.append(d)}function p(...t){t.includes(d.dataset.kind??"")&&(d.hidden=!0)}function u(t){d.hidden&&b("waiting",t.waiting)}function L(t,e,o){b("failure",`${t.failed} ${e}`,[t.try_again,o])}function G(t){b("unreachable",t.unreachable,[t.close,()=>p("unreachable")])}function J(t,e){z||(z=!0,b("unsaved",`${t.unsaved} ${e}`,[t.close,()=>p("unsaved")]))}function M(t){return JSON.parse(t.getElementById("brandeln-page")?.textContent??"null")}var y=class{constructor(e,o,r){this.data=e;this.body=o;this.link=r;let n=()=>u(e.words);this.models=e.cells.map(({display:s})=>new k({...e.shared,...s},n)),this.page={node:o,scroller:document.documentElement,visible:()=>({top:o.querySelector("nav")?.offsetHeight??0,bottom:innerHeight}),proseBefore:s=>{let i=s.closest(".cell")?.previousElementSibling;return i?.matches(".prose")&&i.clientHeight?i:null}}}data;body;link;models;unmount=new Map;observer=new MutationObserver(()=>this.followScreens());page;render;isClosed=!1;async connect(e){let{notebook:o,cells:r}=this.data,n=r.map(({source:i})=>i),s=await e.ask({notebook:o,sources:n,stored:w(),link:this.link});if(this.store(s),!this.isClosed){for(let[i,l]of this.models.entries())l.connect(s.displays[i]??{},async a=>{this.isClosed||this.receive(await e.ask({cell:i,message:a}),l)});this.draw();for(let i of this.models)i.reply({...s.replies[0],heard:"look"})}}show(e){this.render=e;let o=["data-solved","data-grade","data-pack"];this.observer.observe(this.body,{subtree:!0,attributeFilter:o}),this.draw()}dropStills(){for(let[e,o]of this.elements.entries())this.models[e]?.get("_shown")&&o.replaceChildren()}goToFirstUnsolved(){I(this.page)}close(){for(let e of this.unmount.values())e();this.observer.disconnect(),this.isClosed=!0}get elements(){return[...this.body.querySelectorAll(".brandeln-cell")]}receive(e,o){if(this.store(e),!this.isClosed){for(let[r,n]of this.models.entries())n.update(e.displays[r]??{});for(let r of e.replies)o.reply(r);e.displays.some(r=>r.picture)&&this.draw()}}store({replies:e,unsaved:o}){for(let r of e)H(r.keep??{}),delete r.keep;o&&J(this.data.words,o)}draw(){let{render:e}=this;if(e){for(let[o,r]of this.elements.entries()){let n=this.models[o];n?.get("picture")&&(r.innerHTML=String(n.get("picture"))),!(!n?.get("_shown")||this.unmount.has(o))&&(r.replaceChildren(),this.unmount.set(o,e({model:n,el:r})))}this.followScreens()}}followScreens(){let{body:e,data:o}=this,r=e.querySelector(".brandeln-dots");r&&W(r,this.page,o.words);let n=e.querySelector("[data-pack]")?.dataset.pack;if(e.classList.toggle("brandeln-german-pack",n==="german"))for(let s of e.querySelectorAll(".prose"))N(s,o.words)}};var Q=()=>[...document.querySelectorAll("main > .cell")];function V(){let t=Q().map(o=>o.getBoundingClientRect()),e=t.findIndex(({bottom:o})=>o>innerHeight/2);return scrollY&&t[e]?{cell:e,top:t[e].top}:null}function K({cell:t,top:e}){scrollBy(0,(Q()[t]?.getBoundingClientRect().top??e)-e)}var S=class{hasAnswered=!1;worker;waiting=[];constructor(e,o,r){this.worker=new Worker(o.worker,{type:"module"});let n=s=>{this.worker.terminate(),r(s)};this.worker.onerror=({message:s})=>n(s??o.worker),this.worker.onmessage=({data:s})=>{if("failure"in s)return n(s.failure);this.hasAnswered=!0,this.waiting.shift()?.(s)},this.worker.postMessage({root:e,assets:o})}ask(e){return this.worker.postMessage(e),new Promise(o=>this.waiting.push(o))}};var X;async function Y(t,e){try{let{serviceWorker:o}=navigator;X??=Promise.all([o.register(`${t}offline.js`),ke(t)]);let[r]=await Promise.all([o.ready,X]);e.notebook.startsWith("teacher/")&&r.active?.postMessage("teacher")}catch{}}async function ke(t){let e=`${t}lite/service-worker.js?enableCache=false`,o=await fetch(`${t}lite/jupyter-lite.json`,{cache:"no-cache"}),{appVersion:r}=(await o.json())["jupyter-config-data"];await navigator.serviceWorker.register(e),localStorage.setItem(`${e}-version`,r)}function C(){Object.keys(w()).length&&(removeEventListener("click",C),navigator.storage?.persist?.())}var be=500,ye=300,Z="brandeln-reloaded-for",h=M(document),q=new URL(h.root,location.href).href,Me=Object.entries(h.assets).map(([t,e])=>[t,q+e]),oe=Object.fromEntries(Me),Se=import(oe.table),m,c,T=location.pathname,ee=0;function P(t){document.documentElement.dataset.python=t}function re(){P("starting");try{m=new S(q,oe,te)}catch(t){te(String(t))}}function te(t){P("failed"),L(c?.data.words??h.words,t,()=>{if(m?.hasAnswered||!c)return location.reload();p("failure"),u(c.data.words),re(),ne(c)})}async function ne(t){await t.connect(m),t===c&&(P("alive"),p("waiting"),Y(q,t.data))}function se(){try{return decodeURIComponent(location.hash.slice(1))}catch{return location.hash.slice(1)}}async function ie(t,e){let o=t.querySelector(".brandeln-lesson"),[r,n]=[se(),history.state],s=t.getElementById(r),i=s||r==="continue"?"":r;c?.close();let l=new y(e,o,i);c=l,document.documentElement.dataset.python==="alive"&&P("starting");let a=ne(l),f=m?.hasAnswered?be:0,g=new Promise(fe=>setTimeout(fe,f)),[de]=await Promise.all([Se,Promise.race([a,g])]);if(l!==c)return;t!==document&&(l.dropStills(),document.querySelector(".brandeln-lesson")?.replaceWith(o),[document.title,document.documentElement.lang]=[t.title,t.documentElement.lang],o.querySelector("main")?.focus({preventScroll:!0})),l.show(de.default.render),i&&!m?.hasAnswered&&u(e.words);let A=()=>{n?K(n):s?s.scrollIntoView():scrollTo(0,0)};A();let he=scrollY;await a,!(l!==c||scrollY!==he)&&(r==="continue"&&!n?l.goToFirstUnsolved():A())}async function le(t){let e=await fetch(t,{cache:"no-cache"});return new DOMParser().parseFromString(await e.text(),"text/html")}async function ae(t,e){let o=++ee,r=await le(t).catch(()=>null);if(o!==ee)return;if(!r)return G(c?.data.words??h.words);p("unreachable"),e&&(ce(),t!==location.href?history.pushState(null,"",t):history.replaceState(null,""));let n=M(r);if(n?.edition!==h.edition)return location.reload();T=location.pathname,await ie(r,n)}function ce(){T===location.pathname&&history.replaceState(V(),"")}function qe(t){let e=t.target.closest("a[href]:not([download])"),o=!(t.ctrlKey||t.metaKey||t.shiftKey||t.altKey),r=e?.href.startsWith(`${q}read/`)&&e.pathname.endsWith(".html");!e||!r||!o||e.target||e.getAttribute("href")?.[0]==="#"||(t.preventDefault(),ae(e.lang&&c?.link?e.href+location.hash:e.href,!0))}async function Pe(){let t=M(await le(location.href))?.edition;!t||t===h.edition||sessionStorage.getItem(Z)===t||(sessionStorage.setItem(Z,t),location.reload())}function xe(){let t=0;history.scrollRestoration="manual",addEventListener("scroll",()=>{clearTimeout(t),t=setTimeout(ce,ye)}),addEventListener("popstate",()=>{T===location.pathname&&document.getElementById(se())||ae(location.href,!1)}),addEventListener("click",qe),addEventListener("click",C),re(),ie(document,h).catch(e=>{L(h.words,String(e),()=>location.reload())}),Pe().catch(()=>{})}location.protocol!=="file:"&&xe();

"use strict";(()=>{var C=n=>e=>{var t=n[e];if(t)return t();throw new Error("Module not found in bundle: "+e)};var M=(n,e)=>()=>{try{return e||n((e={exports:{}}).exports,e),e.exports}catch(t){throw e=0,t}};var W=M((je,ae)=>{ae.exports=`[extension]
starting = "Python startet. Die Karten sind gleich da."
resting = "Python ist angehalten. Dr\xFCcke irgendwo, um weiterzumachen."
saved_widgets = "Die in diesem Notebook gespeicherten Widgets wurden nicht geladen, weil sie fremden Code ausf\xFChren k\xF6nnen. F\xFChre die Zellen aus, um neue zu erzeugen. Beim Speichern bleiben die alten abgeschaltet in der Datei."
close = "Schlie\xDFen"
C = "Eichel"
S = "Laub"
H = "Herz"
D = "Schellen"
`});var J=M((Ee,le)=>{le.exports=`# The words of the JupyterLab extension. Its build reads this file line by line, so keep each
# entry on one line, as key = "text". The texts are shown as they stand, and have no fields.
[extension]
starting = "Python is starting. The cards will be here in a moment."
resting = "Python has stopped. Press anywhere to go on."
saved_widgets = "The widgets saved in this notebook were not loaded, because they can run their author's code. Run the cells to make new ones. Saving keeps the old ones in the file, switched off."
close = "Close"
# What a screen reader calls the suit signs of the German pack.
C = "acorns"
S = "leaves"
H = "hearts"
D = "bells"
`});var x=`"""Takes the notebook's folder off the import path until the learner runs a cell.

The extension sends this text before each lesson cell. It cannot be a module of the package,
because it has to run before the package is imported.
"""

import os
import sys

# A kernel imports from the notebook's folder, where anybody's module may lie.
removed = [(n, path) for n, path in enumerate(sys.path) if os.path.abspath(path) == os.getcwd()]
for _, path in removed:
    sys.path.remove(path)
events = sys.modules["IPython"].get_ipython().events


def restore_path(_cell: object) -> None:
    """Restores the path, so that the learner's own cells can import the learner's modules."""
    events.unregister("pre_run_cell", restore_path)
    for n, path in removed:
        sys.path.insert(n, path)


if removed:
    events.register("pre_run_cell", restore_path)
`;var S=String.raw`"(?:[^"\\\p{C}\p{Zl}\p{Zp}]|\\["\\]|\\u[0-9a-f]{4}|\\U[0-9a-f]{8})*"`,E=String.raw`"[\w.-][\w ./-]*"`,u='(?:language|pack)="[a-z-]+"',b=`(?:${u}(?:, ${u})?)?`,T=`Lesson[(]${E}(?:, ${u}){0,2}[)]`,j=`Teacher[(]${b}[)]`,V={Lesson:[`${T}[.](?:drill|exercise|explore|picture|table)[(]${S}[)]`,`${T}[.](?:exercises|go_on|hand_in|progress)[(][)]`,`Lesson[.]from_teacher[(]${b}[)]`],Teacher:[`${j}[.](?:deals|exercises|handouts|position|report)[(][)]`,`${j}[.]report[(]${E}[)]`],Table:[`Table[(]${b}[)]`],"Match, Table":[`Table[(]Match[.]start[(]${S}[)](?:, ${u}){0,2}[)]`]},X=Object.entries(V).map(([n,e])=>new RegExp(`^from brandeln_nb import ${n}\\n+(?:${e.join("|")})\\n*$`,"u"));function q(n){return X.some(e=>e.test(n))}var Y="application/vnd.jupyter.widget-view+json",Z=["display_data","error","stream"],ee=3e3;function k(n,e){let t=n.model.getMetadata("tags");return Array.isArray(t)&&t.includes(e)}function w(n){return n.model.type==="code"}function d(n){let e=n.model.sharedModel.getSource();return w(n)&&k(n,"brandeln")&&q(e)}function y(n){return/[.]picture[(]/.test(n.model.sharedModel.getSource())}async function P(n,e){if(!d(n))return;let{model:t,node:o}=n,[r,i]=[t.id,t.sharedModel.getSource()].map(L),s=`${x}
from brandeln_nb.widgets.lesson_cells import show
show(${r}, ${i})`,a=`exec(${L(s)}, {})`,l=e.requestExecute({code:a,silent:!0,stop_on_error:!1}),c=t.executionCount,h=[];if(l.onIOPub=({header:{msg_type:p},content:G})=>{Z.includes(p)&&h.push({...G,output_type:p})},await l.done,!(t.executionState==="running"||t.executionCount!==c)){t.outputs.length&&(o.style.minHeight=`${o.offsetHeight}px`),setTimeout(()=>o.style.removeProperty("min-height"),ee),t.outputs.clear(),t.trusted=!0;for(let p of h)t.outputs.add(p)}}function N(n,e){for(let t=0;t<n.model.outputs.length;t++){let o=n.model.outputs.get(t),{[Y]:r,...i}=o.data;r&&!(r.model_id in e)&&o.setData({data:i})}}function L(n){return JSON.stringify(n)}var _=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">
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
`;var ne={Q:"O",J:"U"},oe={"\u2663":"C","\u2660":"S","\u2665":"H","\u2666":"D"},re=/[♣♠♥♦]|(?<![\p{L}\d])[QJ](?![\p{L}\d])/u,se=new DOMParser().parseFromString(_,"image/svg+xml");function A(n,e){for(let o of n.querySelectorAll("data:not(.brandeln-french *)"))O(o,o.value);let t=document.createTreeWalker(n,NodeFilter.SHOW_TEXT);for(;t.nextNode();){let o=t.currentNode;if(o.parentElement?.closest("code, .brandeln-french, .brandeln-german"))continue;let r=re.exec(o.data);if(!r)continue;let i=o.splitText(r.index);i.splitText(1);let s=oe[i.data];O(i,s?ie(s,e[s]??""):ne[i.data]??"")}}function O(n,e){let[t,o]=[D("brandeln-french"),D("brandeln-german")];n.replaceWith(t,o),t.append(n),o.append(e)}function D(n){return Object.assign(document.createElement("span"),{className:n})}function ie(n,e){let t=document.createElementNS("http://www.w3.org/2000/svg","svg"),o={viewBox:"-11 -12 22 24",role:"img","aria-label":e,class:n};for(let[i,s]of Object.entries(o))t.setAttribute(i,s);let r=se.getElementById(`bn-pip-${n}`)?.cloneNode(!0);return r.removeAttribute("id"),t.append(r),t}function I({content:n,context:e}){let{model:t}=e,o=()=>JSON.stringify(n.widgets.map(s=>d(s)?[s.model.sharedModel.getSource(),s.model.getMetadata("editable")]:s.model.toJSON())),r=t.dirty?"":o(),i=r;e.saveState.connect((s,a)=>{a==="started"&&(i=o()),a==="completed"&&(r=i)}),t.stateChanged.connect((s,{name:a,newValue:l})=>{a!=="dirty"||!l||queueMicrotask(()=>{!n.isDisposed&&o()===r&&(t.dirty=!1)})})}var de=C({"../../i18n/de/extension.toml":()=>W(),"../../i18n/en/extension.toml":()=>J()});function f(n){let e=n.content.widgets.map(o=>o.model.sharedModel.getSource()),t=/language="([a-z-]+)"/.exec(e.join(`
`))?.[1]??"en";return{...$("en"),...$(t)}}function $(n){try{let e=de(`../../i18n/${n}/extension.toml`).matchAll(/^(\w+) = (".*")/gm);return Object.fromEntries([...e].map(([,t,o])=>[t,JSON.parse(o??"")]))}catch{return{}}}var ce=1e3,F=3,m=class{constructor(e,t){this.app=e;this.panel=t;let{content:o,sessionContext:r,node:i}=t;this.words=f(t),I(t);for(let l of this.cells)l.model.outputs.clear();let{windowingMode:s}=o.notebookConfig;o.notebookConfig={...o.notebookConfig,windowingMode:s==="full"?"none":s,showEditorForReadOnlyMarkdown:!1},i.classList.add("brandeln-lesson","brandeln-unchecked"),this.statusLine.className="brandeln-line",this.statusLine.setAttribute("aria-live","polite"),i.append(this.statusLine),i.addEventListener("click",this.followLink);for(let l of["pointerdown","keydown"])i.addEventListener(l,this.noteActivity,!0);r.kernelChanged.connect(this.forgetSentCells),r.statusChanged.connect((l,c)=>{c.includes("restarting")?this.forgetSentCells():this.sent.size||this.runDueCells()});let a=setInterval(this.poll,ce);t.disposed.connect(()=>clearInterval(a)),this.poll()}app;panel;statusLine=document.createElement("div");words;sent=new Set;running=new Set;starting=!1;unattended=0;pack;get cells(){return this.panel.content.widgets.filter(d)}get inFront(){return this.app.shell.currentWidget===this.panel&&!document.hidden}get kernel(){let e=this.panel.sessionContext.session?.kernel;return e&&e.status!=="dead"?e:null}forgetSentCells=()=>{[this.sent,this.running]=[new Set,new Set]};noteActivity=()=>{this.unattended=0};poll=()=>{for(let e of this.panel.content.widgets)e.toggleClass("brandeln-cell",d(e)),e.toggleClass("brandeln-felt",/table[(]/i.test(e.model.sharedModel.getSource())),e.toggleClass("brandeln-by-hand",k(e,"brandeln-by-hand"));this.inFront&&this.replaceLostKernel(),this.followPack(),this.runDueCells()};followPack(){let{node:e}=this.panel,t=this.cells.filter(o=>!y(o)).map(o=>o.node.querySelector("[data-pack]")?.dataset.pack).find(Boolean);if(t&&this.pack&&t!==this.pack)for(let o of this.cells.filter(y))this.sent.delete(o);if(this.pack=t??this.pack,!!e.classList.toggle("brandeln-german-pack",this.pack==="german"))for(let o of e.querySelectorAll(".jp-MarkdownOutput"))A(o,this.words)}async replaceLostKernel(){let{sessionContext:e}=this.panel;if(!(this.starting||this.kernel?.connectionStatus==="connected")){this.starting=!0;try{if(await e.ready,await this.app.serviceManager.sessions.refreshRunning(),this.kernel||!this.inFront||this.unattended>=F)return;this.unattended++,await e.startKernel()}catch{}finally{this.starting=!1}}}runDueCells(){let{kernel:e,sent:t,running:o}=this;if(e?.connectionStatus==="connected"&&/^(idle|busy)$/.test(e.status)&&this.inFront&&!this.panel.sessionContext.isRestarting){let i=a=>!a.model.outputs.length&&a.model.executionState!=="running"&&!o.has(a),s=this.cells.filter(a=>!t.has(a)||i(a));t.size||this.removeDeadWidgets(e);for(let a of s)this.send(a,e)}this.showStatus()}async send(e,t){let{sent:o,running:r}=this;o.add(e),r.add(e);try{(await t.info).language_info.name==="python"&&await P(e,t)}catch{o.delete(e)}r.delete(e),this.showStatus()}async removeDeadWidgets(e){let{content:t}=await e.requestCommInfo({target_name:"jupyter.widget"}),o=this.panel.content.widgets.filter(w).filter(r=>!d(r));for(let r of o)N(r,t.status==="ok"?t.comms:{});this.panel.node.classList.remove("brandeln-unchecked")}showStatus(){let e=!this.kernel||this.running.size===this.sent.size,t=!this.kernel&&!this.starting&&this.unattended>=F,o=e&&this.cells.length?this.words[t?"resting":"starting"]:"";this.statusLine.textContent!==o&&(this.statusLine.textContent=o)}followLink=e=>{let t=e.target.closest(".brandeln-table a[href$='.ipynb']");if(!t)return;e.preventDefault();let{contents:o}=this.app.serviceManager,r=this.panel.context.path.replace(/[^/:]*$/,""),i=o.resolvePath(r,t.getAttribute("href")??"");this.app.commands.execute("docmanager:open",{path:i})}};var z=`/* A lesson reads as a page. The learner's own cells keep all of JupyterLab's furniture. */
.brandeln-lesson .brandeln-by-hand,
.brandeln-lesson .brandeln-cell .jp-Cell-inputWrapper,
.brandeln-lesson :is(.brandeln-cell, .jp-MarkdownCell) :is(.jp-InputArea-prompt, .jp-Collapser),
.brandeln-lesson .brandeln-cell :is(.jp-OutputArea-prompt, .jp-OutputArea-promptOverlay),
.brandeln-lesson .jp-MarkdownCell .jp-cell-toolbar,
.brandeln-lesson .jp-Notebook-footer,
.brandeln-unchecked
  .jp-CodeCell:not(.brandeln-cell)
  [data-mime-type="application/vnd.jupyter.widget-view+json"],
.brandeln-line:empty {
  display: none;
}

.brandeln-lesson .jp-Notebook .jp-Cell {
  max-width: 1080px;
  margin-inline: auto;
  padding: 3px 0;
  content-visibility: visible;
}
.brandeln-lesson .jp-Cell.brandeln-cell .jp-Cell-outputWrapper {
  margin: 0;
}
.brandeln-lesson .jp-Notebook .jp-MarkdownCell .jp-MarkdownOutput {
  padding: 0 0.2em;
}
.brandeln-lesson .jp-MarkdownCell .jp-MarkdownOutput > p:last-child {
  margin-bottom: 0;
}
.brandeln-lesson .jp-MarkdownOutput > h1 {
  margin: 0 0 0.3em;
  font-size: min(2em, 5.6vw);
  line-height: 1.2;
}

/* prose.ts gives words and signs a second reading. The inks are those of render/art.py. */
.brandeln-german-pack .brandeln-french,
.brandeln-lesson:not(.brandeln-german-pack) .brandeln-german {
  display: none;
}
.brandeln-lesson .brandeln-german svg {
  width: 1em;
  height: 1.1em;
  margin: 0;
  vertical-align: -0.18em;
  color: #46280f;
}
.brandeln-lesson .brandeln-german .S {
  color: #17692f;
}
.brandeln-lesson .brandeln-german .H {
  color: #b81f2d;
}

@media (width < 600px) {
  .brandeln-lesson .jp-Notebook .jp-WindowedPanel-viewport {
    padding-inline: 2px;
  }
}

/* An empty felt keeps a table's place while Python starts. */
.brandeln-lesson .jp-Cell.brandeln-cell.brandeln-felt.jp-mod-noOutputs {
  height: 26em;
  border-radius: 0.8em;
  background: #247451;
}

.brandeln-line,
.brandeln-notice {
  position: absolute;
  inset: auto 1em 25%;
  z-index: 100;
  width: fit-content;
  margin: auto;
  padding: 0.6em 1.2em;
  border-radius: 0.6em;
  background: #0d2c20;
  box-shadow: 0 0.2em 1em #0005;
  color: #fff;
  font-size: 16px;
}
.brandeln-line {
  pointer-events: none;
}
.brandeln-notice {
  bottom: 1em;
  max-width: 40em;
}
.brandeln-notice button {
  margin-left: 1em;
  font: inherit;
}
`;var g="brandeln_untrusted_widgets";function K(n,e){let{model:t}=e.context,o=document.createElement("div"),r=()=>{let s=t.getMetadata("widgets");if(!s||R(n,t))return;let{dirty:a}=t;t.deleteMetadata("widgets"),t.setMetadata(g,[...v(t),s]),t.dirty=a,H(e,o)};r(),v(t).length&&H(e,o);let i=t.fromJSON.bind(t);t.fromJSON=s=>{i(s),r()},n.commands.commandExecuted.connect(async(s,{id:a,result:l})=>{if(a!=="notebook:trust"||n.shell.currentWidget!==e)return;await l;let[c,...h]=v(t).toReversed();!c||!R(n,t)||t.getMetadata("widgets")||(t.setMetadata("widgets",c),h.length?t.setMetadata(g,h.toReversed()):t.deleteMetadata(g),o.remove(),await e.context.save())},e)}function v(n){return[n.getMetadata(g)??[]].flat()}function R(n,e){if(n.listPlugins().some(o=>o.startsWith("@jupyterlite/")))return!1;let t=[...e.cells].filter(o=>o.type==="code");return t.every(o=>o.trusted)&&t.some(o=>o.outputs.length>0)}function H(n,e){let t=f(n),o=document.createElement("button");o.textContent=t.close,o.onclick=()=>e.remove(),e.className="brandeln-notice",e.setAttribute("role","alert"),e.replaceChildren(t.saved_widgets,o),n.node.append(e)}var pe=600;function ue(){let n=JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}");return String(n.brandelnLessons).toLowerCase()==="true"}function U(n){if(!("isSideTabBarVisible"in n.shell))return;let e=n.shell;e.collapseLeft();for(let t of["left","right"])innerWidth<pe&&e.isSideTabBarVisible(t)&&e.toggleSideTabBarVisibility(t)}function fe(n){if(!ue())return;document.head.appendChild(document.createElement("style")).textContent=z;let e=!0;async function t(r){await r.context.ready,!r.isDisposed&&(K(n,r),r.content.widgets.some(d)&&(new m(n,r),e&&(e=!1,await n.restored,U(n))))}let o=new URLSearchParams(location.search).has("path");n.commands.commandExecuted.connect(async(r,{id:i,result:s})=>{!o||i!=="docmanager:show-in-file-browser"||(o=!1,await s,e||U(n))}),n.docRegistry.addWidgetExtension("Notebook",{createNew:r=>{t(r)}})}var me={id:"brandeln-nb:lessons",autoStart:!0,activate:fe},B=window;B._JUPYTERLAB??={};B._JUPYTERLAB["brandeln-nb"]={init(){},get:async()=>()=>({__esModule:!0,default:me})};})();

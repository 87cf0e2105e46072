"use strict";(()=>{var y=`"""Sent before each lesson cell. It cannot live in the package, whose import it protects."""

import os
import sys

# A kernel imports from the notebook's folder, where anybody's module may lie.
aside = [(n, path) for n, path in enumerate(sys.path) if os.path.abspath(path) == os.getcwd()]
for _, path in aside:
    sys.path.remove(path)
events = sys.modules["IPython"].get_ipython().events


def put_back(_cell: object) -> None:
    """A cell that the learner runs may import her own modules."""
    events.unregister("pre_run_cell", put_back)
    for n, path in aside:
        sys.path.insert(n, path)


if aside:
    events.register("pre_run_cell", put_back)
`;var w=String.raw`"(?:[^"\\\p{C}\p{Zl}\p{Zp}]|\\["\\]|\\u[0-9a-f]{4}|\\U[0-9a-f]{8})*"`,k=String.raw`"[\w.-][\w ./-]*"`,h='(?:language|pack)="[a-z-]+"',f=`(?:${h}(?:, ${h})?)?`,v=`Lesson[(]${k}(?:, ${h}){0,2}[)]`,C=`Teacher[(]${f}[)]`,$={Lesson:[`${v}[.](?:drill|exercise|explore|picture|table)[(]${w}[)]`,`${v}[.](?:exercises|go_on|hand_in|progress)[(][)]`,`Lesson[.]from_teacher[(]${f}[)]`],Teacher:[`${C}[.](?:deals|exercises|handouts|position|report)[(][)]`,`${C}[.]report[(]${k}[)]`],Table:[`Table[(]${f}[)]`],"Match, Table":[`Table[(]Match[.]start[(]${w}[)](?:, ${h}){0,2}[)]`]},I=Object.entries($).map(([n,e])=>new RegExp(`^from brandeln_nb import ${n}\\n+(?:${e.join("|")})\\n*$`,"u"));function j(n){return I.some(e=>e.test(n))}var A="application/vnd.jupyter.widget-view+json",K=["display_data","error","stream"],R=3e3;function g(n,e){let t=n.model.getMetadata("tags");return Array.isArray(t)&&t.includes(e)}function b(n){return n.model.type==="code"}function d(n){let e=n.model.sharedModel.getSource();return b(n)&&g(n,"brandeln")&&j(e)}async function x(n,e){if(!d(n))return;let{model:t,node:o}=n,[s,r]=[t.id,t.sharedModel.getSource()].map(S),a=`${y}
from brandeln_nb.hosting.lesson_cells import show
show(${s}, ${r})`,i=`exec(${S(a)}, {})`,p=e.requestExecute({code:i,silent:!0,stop_on_error:!1}),l=t.executionCount,c=[];if(p.onIOPub=({header:{msg_type:u},content:O})=>{K.includes(u)&&c.push({...O,output_type:u})},await p.done,!(t.executionState==="running"||t.executionCount!==l)){t.outputs.length&&(o.style.minHeight=`${o.offsetHeight}px`),setTimeout(()=>o.style.removeProperty("min-height"),R),t.outputs.clear(),t.trusted=!0;for(let u of c)t.outputs.add(u)}}function _(n,e){for(let t=0;t<n.model.outputs.length;t++){let o=n.model.outputs.get(t),{[A]:s,...r}=o.data;s&&!(s.model_id in e)&&o.setData({data:r})}}function S(n){return JSON.stringify(n)}function E({content:n,context:e}){let{model:t}=e,o=()=>JSON.stringify(n.widgets.map(a=>d(a)?[a.model.sharedModel.getSource(),a.model.getMetadata("editable")]:a.model.toJSON())),s=t.dirty?"":o(),r=s;e.saveState.connect((a,i)=>{i==="started"&&(r=o()),i==="completed"&&(s=r)}),t.stateChanged.connect((a,{name:i,newValue:p})=>{i!=="dirty"||!p||queueMicrotask(()=>{!n.isDisposed&&o()===s&&(t.dirty=!1)})})}var J=1e3,P=3,T={en:{starting:"Python is starting. The cards will be here in a moment.",resting:"Python has stopped. Press anywhere to go on."},de:{starting:"Python startet. Die Karten sind gleich da.",resting:"Python ist angehalten. Dr\xFCcke irgendwo, um weiterzumachen."}},m=class{constructor(e,t){this.app=e;this.panel=t;let{content:o,sessionContext:s,node:r}=t;this.cells.map(l=>l.model.sharedModel.getSource()).some(l=>l.includes('language="de"'))&&(this.words=T.de),E(t);for(let l of this.cells)l.model.outputs.clear();let{windowingMode:i}=o.notebookConfig;o.notebookConfig={...o.notebookConfig,windowingMode:i==="full"?"none":i,showEditorForReadOnlyMarkdown:!1},r.classList.add("brandeln-lesson","brandeln-unchecked"),this.line.className="brandeln-line",this.line.setAttribute("aria-live","polite"),r.append(this.line),r.addEventListener("click",this.followLink);for(let l of["pointerdown","keydown"])r.addEventListener(l,this.attend,!0);s.kernelChanged.connect(this.forget),s.statusChanged.connect((l,c)=>{c.includes("restarting")?this.forget():this.asked.size||this.revive()});let p=setInterval(this.look,J);t.disposed.connect(()=>clearInterval(p)),this.look()}app;panel;line=document.createElement("div");words=T.en;asked=new Set;owed=new Set;starting=!1;unattended=0;get cells(){return this.panel.content.widgets.filter(d)}get inFront(){return this.app.shell.currentWidget===this.panel&&!document.hidden}get kernel(){let e=this.panel.sessionContext.session?.kernel;return e&&e.status!=="dead"?e:null}forget=()=>{[this.asked,this.owed]=[new Set,new Set]};attend=()=>{this.unattended=0};look=()=>{for(let e of this.panel.content.widgets)e.toggleClass("brandeln-cell",d(e)),e.toggleClass("brandeln-felt",/table[(]/i.test(e.model.sharedModel.getSource())),e.toggleClass("brandeln-by-hand",g(e,"brandeln-by-hand"));this.inFront&&this.replaceLostKernel(),this.revive()};async replaceLostKernel(){let{sessionContext:e}=this.panel;if(!(this.starting||this.kernel?.connectionStatus==="connected")){this.starting=!0;try{if(await e.ready,await this.app.serviceManager.sessions.refreshRunning(),this.kernel||!this.inFront||this.unattended>=P)return;this.unattended++,await e.startKernel()}catch{}finally{this.starting=!1}}}revive(){let{kernel:e,asked:t,owed:o}=this;if(e?.connectionStatus==="connected"&&/^(idle|busy)$/.test(e.status)&&this.inFront&&!this.panel.sessionContext.isRestarting){let r=i=>!i.model.outputs.length&&i.model.executionState!=="running"&&!o.has(i),a=this.cells.filter(i=>!t.has(i)||r(i));t.size||this.stillOtherCells(e);for(let i of a)this.ask(i,e)}this.tell()}async ask(e,t){let{asked:o,owed:s}=this;o.add(e),s.add(e);try{(await t.info).language_info.name==="python"&&await x(e,t)}catch{o.delete(e)}s.delete(e),this.tell()}async stillOtherCells(e){let{content:t}=await e.requestCommInfo({target_name:"jupyter.widget"}),o=this.panel.content.widgets.filter(b).filter(s=>!d(s));for(let s of o)_(s,t.status==="ok"?t.comms:{});this.panel.node.classList.remove("brandeln-unchecked")}tell(){let e=!this.kernel||this.owed.size===this.asked.size,t=!this.kernel&&!this.starting&&this.unattended>=P,o=e&&this.cells.length?this.words[t?"resting":"starting"]:"";this.line.textContent!==o&&(this.line.textContent=o)}followLink=e=>{let t=e.target.closest(".brandeln-table a[href$='.ipynb']");if(!t)return;e.preventDefault();let{contents:o}=this.app.serviceManager,s=this.panel.context.path.replace(/[^/:]*$/,""),r=o.resolvePath(s,t.getAttribute("href")??"");this.app.commands.execute("docmanager:open",{path:r})}};var L=`/* A lesson reads as a page. The learner's own cells keep all of JupyterLab's furniture. */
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
.brandeln-lesson .jp-MarkdownOutput > h1:first-child {
  margin: 0 0 0.3em;
  font-size: min(2em, 5.6vw);
  line-height: 1.2;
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

.brandeln-line {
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
  pointer-events: none;
}
`;var W=600;function F(){let n=JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}");return String(n.brandelnLessons).toLowerCase()==="true"}function z(n){n.collapseLeft();for(let e of["left","right"])innerWidth<W&&n.isSideTabBarVisible(e)&&n.toggleSideTabBarVisibility(e)}function U(n){if(!F())return;document.head.appendChild(document.createElement("style")).textContent=L;let e=!0;async function t(o){await o.context.ready,!(o.isDisposed||!o.content.widgets.some(d))&&(new m(n,o),e&&(e=!1,await n.restored,"isSideTabBarVisible"in n.shell&&z(n.shell)))}n.docRegistry.addWidgetExtension("Notebook",{createNew:o=>{t(o)}})}var B={id:"brandeln-nb:lessons",autoStart:!0,activate:U},M=window;M._JUPYTERLAB??={};M._JUPYTERLAB["brandeln-nb"]={init(){},get:async()=>()=>({__esModule:!0,default:B})};})();

"use strict";(()=>{var v=n=>t=>{var e=n[t];if(e)return e();throw new Error("Module not found in bundle: "+t)};var y=(n,t)=>()=>{try{return t||n((t={exports:{}}).exports,t),t.exports}catch(e){throw t=0,e}};var we=y((Et,Qe)=>{Qe.exports=`[extension]
starting = "Python startet. Die Karten sind gleich da."
resting = "Python ist angehalten. Dr\xFCcke irgendwo, um weiterzumachen."
saved_widgets = "Die in diesem Notebook gespeicherten Widgets wurden nicht geladen, weil sie fremden Code ausf\xFChren k\xF6nnen. F\xFChre die Zellen aus, um neue zu erzeugen. Beim Speichern bleiben die alten abgeschaltet in der Datei."
close = "Schlie\xDFen"
changed_elsewhere = "Diese Lektion wurde auch in einem anderen Fenster ge\xE4ndert. Jene Fassung hei\xDFt jetzt"
missing = "Dieses Notebook lie\xDF sich nicht \xF6ffnen:"
lesson = "Lektion"
home = "Start"
as_notebook = "Als Notebook zeigen"
as_lesson = "Als Lektion zeigen"
exercise = "Aufgabe"
solved = "gel\xF6st"
unsolved = "noch nicht gel\xF6st"
run = "Ausf\xFChren"
C = "Eichel"
S = "Laub"
H = "Herz"
D = "Schellen"
`});var ke=y((Pt,Ve)=>{Ve.exports=`# The words of the JupyterLab extension. Its build reads this file line by line, so keep each
# entry on one line, as key = "text". The texts are shown as they stand, and have no fields.
[extension]
starting = "Python is starting. The cards will be here in a moment."
resting = "Python has stopped. Press anywhere to go on."
saved_widgets = "The widgets saved in this notebook were not loaded, because they can run their author's code. Run the cells to make new ones. Saving keeps the old ones in the file, switched off."
close = "Close"
# A file's name follows each of these two.
changed_elsewhere = "This lesson was also changed in another window. That version is kept as"
missing = "This notebook could not be opened:"
# The bar above a lesson, and the button of a Python box.
lesson = "Lesson"
home = "Home"
as_notebook = "Show as a notebook"
as_lesson = "Show as a lesson"
exercise = "Exercise"
solved = "solved"
unsolved = "not solved yet"
run = "Run"
# What a screen reader calls the suit signs of the German pack.
C = "acorns"
S = "leaves"
H = "hearts"
D = "bells"
`});var ve=y((Nt,Xe)=>{Xe.exports=`[language]
name = "Deutsch"

[notebook]
start-here = "de/00-hier-anfangen.ipynb"
play = "de/spielen.ipynb"
practise = "de/ueben.ipynb"
pack-and-deal = "de/01-karten-und-geben.ipynb"
trump-order = "de/02-trumpfreihenfolge.ipynb"
follow-suit = "de/03-bedienen-oder-stechen.ipynb"
auction = "de/04-reizen.ipynb"
beggar-overtaking = "de/05-ueberstechen-im-bettel.ipynb"
payouts = "de/06-abrechnung.ipynb"
whole-deal = "de/07-ein-ganzes-spiel.ipynb"
two-rule-books = "de/08-zwei-regelbuecher.ipynb"
card-play = "de/09-spielfuehrung.ipynb"
hand-worth = "de/10-wert-des-blatts.ipynb"
own-player = "de/11-dein-spieler.ipynb"
puzzles = "de/12-raetsel.ipynb"
model-deals = "de/13-musterspiele.ipynb"
bettel-strategy = "de/14-bettel-mit-plan.ipynb"
class = "de/klasse.ipynb"
from-your-teacher = "de/von-deiner-lehrkraft.ipynb"
prepare = "teacher/de/vorbereiten.ipynb"
report = "teacher/de/auswerten.ipynb"
`});var ye=y((At,Ye)=>{Ye.exports=`# A folder beside en/ that holds this file is a language, and the folder's name is its code.

# The language's name for itself, so that anyone can find the way back to it.
[language]
name = "English"

# The path of each notebook within notebooks/. Keep the English path until one is translated.
[notebook]
start-here = "00-start-here.ipynb"
play = "play.ipynb"
practise = "practise.ipynb"
pack-and-deal = "01-pack-and-deal.ipynb"
trump-order = "02-trump-order.ipynb"
follow-suit = "03-follow-suit.ipynb"
auction = "04-auction.ipynb"
beggar-overtaking = "05-beggar-overtaking.ipynb"
payouts = "06-payouts.ipynb"
whole-deal = "07-whole-deal.ipynb"
two-rule-books = "08-two-rule-books.ipynb"
card-play = "09-card-play.ipynb"
hand-worth = "10-hand-worth.ipynb"
own-player = "11-own-player.ipynb"
puzzles = "12-puzzles.ipynb"
model-deals = "13-model-deals.ipynb"
bettel-strategy = "14-bettel-strategy.ipynb"
class = "class.ipynb"
from-your-teacher = "from-your-teacher.ipynb"
prepare = "teacher/prepare.ipynb"
report = "teacher/report.ipynb"
`});var J=`/* The bar above a lesson. The site's pages define the --jp colours themselves. */
.brandeln-lesson {
  --brandeln-bar: 40px;
  --brandeln-green: #247451;
}
.brandeln-bar {
  display: flex;
  align-items: center;
  gap: 8px;
  box-sizing: border-box;
  height: var(--brandeln-bar);
  padding-inline: max(2px, 50% - 550px);
  border-bottom: 1px solid var(--jp-border-color2);
  background: var(--jp-layout-color1);
  color: var(--jp-ui-font-color1);
  font: 14px var(--jp-ui-font-family);
  white-space: nowrap;
}
.brandeln-bar :is(a, button) {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  height: 36px;
  padding: 0 10px;
  border: 0;
  border-radius: 6px;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
}
.brandeln-bar :is(a, button):hover {
  background: var(--jp-layout-color2);
}
.brandeln-bar :focus-visible,
.brandeln-run:focus-visible {
  outline: 2px solid var(--jp-brand-color1);
  outline-offset: -2px;
}
.brandeln-bar svg {
  width: 20px;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.8;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.brandeln-bar .brandeln-home:not([href]) {
  display: none;
}
.brandeln-bar .brandeln-choice {
  color: var(--jp-ui-font-color2);
}
.brandeln-title {
  flex: 1 0 4em;
  overflow: hidden;
  padding-left: 6px;
  text-overflow: ellipsis;
}
.brandeln-dots {
  display: flex;
  min-width: 0;
}
.brandeln-bar .brandeln-dots button {
  width: 24px;
  min-width: 0;
  padding: 0;
}
.brandeln-dots button::before {
  content: "";
  box-sizing: border-box;
  width: min(13px, 90%);
  aspect-ratio: 1;
  border: 2px solid var(--jp-ui-font-color2);
  border-radius: 50%;
}
.brandeln-dots .brandeln-solved::before {
  border-color: var(--brandeln-green);
  background: var(--brandeln-green);
  forced-color-adjust: none;
}
@media (width < 600px) {
  .brandeln-bar {
    gap: 0;
  }
  .brandeln-bar span {
    display: none;
  }
}
@media print {
  .brandeln-bar {
    display: none;
  }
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
`;var z=`"""Takes the notebook's folder off the import path until the learner runs a cell.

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
`;var K=String.raw`"(?:[^"\\\p{C}\p{Zl}\p{Zp}]|\\["\\]|\\u[0-9a-f]{4}|\\U[0-9a-f]{8})*"`,G=String.raw`"[\w.-][\w ./-]*"`,x='(?:language|pack)="[a-z-]+"',A=`(?:${x}(?:, ${x})?)?`,U=`Lesson[(]${G}(?:, ${x}){0,2}[)]`,B=`Teacher[(]${A}[)]`,$e={Lesson:[`${U}[.](?:drill|exercise|explore|picture|table)[(]${K}[)]`,`${U}[.](?:exercises|go_on|hand_in|practise|progress)[(][)]`,`Lesson[.]from_teacher[(]${A}[)]`],Teacher:[`${B}[.](?:deals|exercises|handouts|position|report)[(][)]`,`${B}[.]report[(]${G}[)]`],Table:[`Table[(]${A}[)]`],"Match, Table":[`Table[(]Match[.]start[(]${K}[)](?:, ${x}){0,2}[)]`]},We=Object.entries($e).map(([n,t])=>new RegExp(`^from brandeln_nb import ${n}\\n+(?:${t.join("|")})\\n*$`,"u"));function Q(n){return We.some(t=>t.test(n))}var X="application/vnd.jupyter.widget-view+json",He=["display_data","error","stream"],De=3e3;function _(n,t){let e=n.model.getMetadata("tags");return Array.isArray(e)&&e.includes(t)}function w(n){return n.model.type==="code"}function c(n){let t=n.model.sharedModel.getSource();return w(n)&&_(n,"brandeln")&&Q(t)}function O(n){return n.content.widgets.filter(c).map(e=>e.model.sharedModel.getSource()).join(`
`)}function C({content:n}){return{node:n.node,scroller:n.outerNode,visible:()=>n.outerNode.getBoundingClientRect(),proseBefore(t){let e=n.widgets,o=e[e.findIndex(r=>r.node.contains(t))-1];return o?.model.type==="markdown"&&o.node.offsetHeight?o.node:null}}}function M(n){return/^Teacher[(]/m.test(O(n))}function Y({model:n,node:t}){let e=n.outputs.toJSON();return e.some(({data:r})=>X in Object(r))?!!t.querySelector(".brandeln-table"):e.length>0}function q(n){return/[.]picture[(]/.test(n.model.sharedModel.getSource())}async function Z(n,t){if(!c(n))return;let{model:e,node:o}=n,[r,s]=[e.id,e.sharedModel.getSource()].map(V),i=`${z}
from brandeln_nb.widgets.lesson_cells import show
show(${r}, ${s})`,a=`exec(${V(i)}, {})`,l=t.requestExecute({code:a,silent:!0,stop_on_error:!1}),d=e.executionCount,p=[];if(l.onIOPub=({header:{msg_type:h},content:f})=>{He.includes(h)&&p.push({...f,output_type:h})},await l.done,!(e.executionState==="running"||e.executionCount!==d)){e.outputs.length&&(o.style.minHeight=`${o.offsetHeight}px`),setTimeout(()=>o.style.removeProperty("min-height"),De),e.outputs.clear(),e.trusted=!0;for(let h of p)e.outputs.add(h)}}function ee(n,t){for(let e=0;e<n.model.outputs.length;e++){let o=n.model.outputs.get(e),{[X]:r,...s}=o.data;r&&!(r.model_id in t)&&o.setData({data:s})}}function V(n){return JSON.stringify(n)}var I=".brandeln-table",te=".bn-pager [data-action=page]";function F({node:n}){return[...n.querySelectorAll(`.brandeln-cell ${I}`)].flatMap(t=>{let e=[...t.querySelectorAll(te)];return e.length||!t.dataset.solved?e:[t]})}function ne({dataset:n}){return n.solved==="true"||n.grade==="good"}function oe(n,t,e){let o=F(t);for(;n.children.length>o.length;)n.lastChild?.remove();for(let[r,s]of o.entries()){let i=n.children[r]??n.appendChild(document.createElement("button")),a=ne(s),l=`${e.exercise} ${r+1}: ${a?e.solved:e.unsolved}`;i.ariaLabel!==l&&(Object.assign(i,{ariaLabel:l,title:l,onclick:()=>re(t,r)}),i.setAttribute("data-lm-suppress-shortcuts","true"),i.classList.toggle("brandeln-solved",a))}}function re(n,t){let e=F(n)[t];e?.matches(te)&&e.click(),ie(n,e?.closest(I))}function se(n){let t=F(n).findIndex(e=>!ne(e));t>=0?re(n,t):ie(n,n.node.querySelector(`${I}[data-phase=finish]`))}function ie(n,t){if(!t)return;let[e,o]=[n.visible(),t.getBoundingClientRect()],r=n.proseBefore(t)?.getBoundingClientRect()??o,s=o.bottom-r.top+8<=e.bottom-e.top;n.scroller.scrollTop+=(s?r:o).top-e.top-8,t.focus({preventScroll:!0})}var ae=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">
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
`;var Je={Q:"O",J:"U"},ze={"\u2663":"C","\u2660":"S","\u2665":"H","\u2666":"D"},Ke=/[♣♠♥♦]|(?<![\p{L}\d])[QJ](?![\p{L}\d])/u,Ue=new DOMParser().parseFromString(ae,"image/svg+xml");function ce(n,t){for(let o of n.querySelectorAll("data:not(.brandeln-french *)"))le(o,o.value);let e=document.createTreeWalker(n,NodeFilter.SHOW_TEXT);for(;e.nextNode();){let o=e.currentNode;if(o.parentElement?.closest("code, .brandeln-french, .brandeln-german"))continue;let r=Ke.exec(o.data);if(!r)continue;let s=o.splitText(r.index);s.splitText(1);let i=ze[s.data];le(s,i?Be(i,t[i]??""):Je[s.data]??"")}}function le(n,t){let[e,o]=[de("brandeln-french"),de("brandeln-german")];n.replaceWith(e,o),e.append(n),o.append(t)}function de(n){return Object.assign(document.createElement("span"),{className:n})}function Be(n,t){let e=document.createElementNS("http://www.w3.org/2000/svg","svg"),o={viewBox:"-11 -12 22 24",role:"img","aria-label":t,class:n};for(let[s,i]of Object.entries(o))e.setAttribute(s,i);let r=Ue.getElementById(`bn-pip-${n}`)?.cloneNode(!0);return r.removeAttribute("id"),e.append(r),e}var $=location.hash==="#continue"?Ge():"";function Ge(){return new URLSearchParams(location.search).get("path")??decodeURI(location.pathname)}function pe({context:n}){let t=`/${$}`.endsWith(`/${n.path}`);return t&&($=""),t}function W(n){return"isSideTabBarVisible"in n.shell}function ue(n,t,e){let o=t.context.path.replace(/[^/:]*$/,"");return n.serviceManager.contents.resolvePath(o,e)}async function he(n,t,e){for(let o of new Set([e.replace(/.*[/]/,""),`../${e}`,`../../${e}`,e]))try{return await n.serviceManager.contents.get(ue(n,t,o),{content:!1}),o}catch{}}var be=new WeakMap;function fe({content:{rendermime:n}}){let{linkHandler:t}=n;t&&Object.assign(n,{linkHandler:{...t,handleLink:(o,r,s="")=>{be.set(o,{path:r,hash:s}),t?.handleLink(o,r,s)}}})}function me(n,t,e){let o=e.target.closest("a[href]:not([download])");if(!o)return null;let[,r="",s=""]=/^([^:#]+)(#.*)?$/.exec(o.getAttribute("href")??"")??[],i=be.get(o)??{path:ue(n,t,decodeURI(r)),hash:s};return i.path.endsWith(".ipynb")?i:null}async function ge(n,t,{path:e,hash:o}){if($=o==="#continue"?e:"",e===t.context.path)return t.content.outerNode.scrollTo(0,0);if(M(t))return n.commands.execute("docmanager:open",{path:e});await n.serviceManager.contents.get(e,{content:!1});let r=()=>t.sessionContext.session?.shutdown().catch(()=>{});if(W(n)){let s=await n.commands.execute("docmanager:open",{path:e});await s.context.ready,o&&o!=="#continue"&&s.setFragment(o),await r(),t.dispose()}else{await r();let{baseUrl:s}=n.serviceManager.serverSettings;t.dispose(),location.assign(`${s}notebooks/${e.split("/").map(encodeURIComponent).join("/")}${o}`)}}var Ze=v({"../../i18n/de/extension.toml":()=>we(),"../../i18n/en/extension.toml":()=>ke()});var et=v({"../../i18n/de/language.toml":()=>ve(),"../../i18n/en/language.toml":()=>ye()});function u(n){let t=n.content.widgets.map(o=>o.model.sharedModel.getSource()),e=/language="([a-z-]+)"/.exec(t.join(`
`))?.[1]??"en";return{...xe("en"),...xe(e),language:e}}function xe(n){try{let e=[...Ze(`../../i18n/${n}/extension.toml`).matchAll(/^(\w+) = (".*")/gm)].map(([,r,s])=>[r,JSON.parse(s??"")]),o=/^start-here = "(.*)"/m.exec(et(`../../i18n/${n}/language.toml`));return Object.fromEntries(o?[...e,["home_path",o[1]]]:e)}catch{return{}}}function b(n,t,e=document.createElement("div")){let o=document.createElement("button");o.textContent=u(n).close,o.onclick=()=>e.remove(),e.className="brandeln-notice",e.setAttribute("role","alert"),e.replaceChildren(t,o),n.node.append(e)}var tt=1e3;function Me(n,t){let{content:e,context:o}=t,{model:r}=o,s=()=>JSON.stringify(e.widgets.map(m=>c(m)?[m.model.sharedModel.getSource(),m.model.getMetadata("editable")]:m.model.toJSON())),i=r.dirty?"":s(),a=i,l=!1,d,p=Promise.resolve(),h=()=>!e.isDisposed&&s()!==i;function f(){return clearTimeout(d),d=void 0,p=p.then(async()=>{h()&&(o.contentsModel?.writable&&!l&&await o.save().catch(()=>{}),h()&&Ce(t))}),p}o.saveState.connect((m,g)=>{g==="started"?a=s():l=g==="failed",g==="completed"&&(i=a,sessionStorage.removeItem(j(t)))}),r.stateChanged.connect((m,{name:g,newValue:qe})=>{g!=="dirty"||!qe||(d??=window.setTimeout(f,tt),queueMicrotask(()=>{!e.isDisposed&&!(l&&h())&&(r.dirty=!1)}))});let Oe=t.close.bind(t);t.close=()=>{f().then(Oe)};let R=()=>h()&&Ce(t);return addEventListener("pagehide",R),e.node.addEventListener("focusout",f),t.disposed.connect(()=>removeEventListener("pagehide",R)),ot(n,t),nt(t),f}function j({context:n}){return`brandeln-draft ${n.path}`}function Ce(n){let t=n.content.widgets.map(({model:e})=>[e.id,e.sharedModel.source]);sessionStorage.setItem(j(n),JSON.stringify(t))}function nt(n){let t=new Map(JSON.parse(sessionStorage.getItem(j(n))??"[]"));sessionStorage.removeItem(j(n));for(let{model:e}of n.content.widgets){let o=t.get(e.id)??e.sharedModel.source;o!==e.sharedModel.source&&e.sharedModel.setSource(o)}}function ot(n,t){let{contents:e}=n.serviceManager;Object.assign(t.context,{async _raiseConflict({path:o},r){let s=await e.copy(o,o.replace(/[/]?[^/:]*$/,""));return b(t,`${u(t).changed_elsewhere} ${s.name}`),e.save(o,r)}})}var rt="M3 11 12 3l9 8M6 9v11h4v-6h4v6h4V9",st="m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14";function k(n,t){return Object.assign(document.createElement(n),{className:t})}function H(n,t){let e=Object.assign(k("button",n),{onclick:t});return e.dataset.lmSuppressShortcuts="true",e}function je(n,t,e){n.title!==e&&(n.innerHTML=`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${t}"/></svg>`,n.appendChild(document.createElement("span")).textContent=e,n.title=n.ariaLabel=e)}var S=class{constructor(t,e,o){this.panel=t;this.words=e;this.choice=H("brandeln-choice",o),je(this.home,rt,e.home);let r=k("nav","brandeln-bar");r.lang=e.language,r.ariaLabel=e.lesson,r.append(this.home,this.title,this.dots,this.choice),t.node.prepend(r)}panel;words;home=k("a","brandeln-home");title=k("b","brandeln-title");dots=k("div","brandeln-dots");choice;linkHome(t){t&&(this.home.href=t)}update(t){let{panel:e,words:o,title:r,dots:s}=this;je(this.choice,st,t?o.as_lesson:o.as_notebook);let i=r.textContent?null:e.content.node.querySelector("h1");i&&(r.textContent=i.textContent.replace(/¶$/,"")),oe(s,C(e),o)}};var Se="brandeln-as-notebook",it=600,E=null;function Ee(){return E!==null}function L(n){if(E===n)return;E?.fit(),E=n;for(let e of document.querySelectorAll(".brandeln-view, .brandeln-around"))e.classList.remove("brandeln-view","brandeln-around");n?.node.classList.add("brandeln-view");let t=n?.node.parentElement;for(;t&&t!==document.body;t=t.parentElement)t.classList.add("brandeln-around")}var P=class{constructor(t,e){this.app=t;this.panel=e;this.words=u(e),(M(e)||O(e).includes('Lesson("own-player"'))&&(this.ownChoice=!0),this.bar=new S(e,this.words,this.toggle),he(t,e,this.words.home_path).then(o=>this.bar.linkHome(o)),addEventListener("keydown",this.ignoreStrayKey,!0),e.disposed.connect(()=>removeEventListener("keydown",this.ignoreStrayKey,!0)),this.makeRoomOnPhone()}app;panel;words;bar;ownChoice;get asNotebook(){return this.ownChoice??localStorage.getItem(Se)==="true"}update(){let{panel:t,asNotebook:e}=this;this.app.shell.currentWidget===t&&L(e?null:t),t.node.toggleAttribute("data-jp-suppress-context-menu",!e),this.bar.update(e);let o=t.content.widgets.filter(w).filter(r=>!c(r));for(let r of o)this.offerRun(r)}toggle=()=>{this.ownChoice===void 0?localStorage.setItem(Se,String(!this.asNotebook)):this.ownChoice=!this.ownChoice,this.makeRoomOnPhone(),this.update()};makeRoomOnPhone(){this.asNotebook&&innerWidth<it&&W(this.app)&&this.app.shell.collapseLeft()}offerRun(t){let e=t.inputArea?.node;if(!e||e.querySelector(".brandeln-run"))return;let o=H("brandeln-run",async()=>{let{content:r}=this.panel;r.deselectAll(),r.activeCellIndex=r.widgets.indexOf(t),await this.app.commands.execute("notebook:run-cell"),o.classList.toggle("brandeln-ran",!t.model.outputs.length)});o.textContent=this.words.run,e.append(o)}ignoreStrayKey=t=>{let e=t.target;t.key?.length!==1||t.ctrlKey||t.metaKey||!e.closest(".brandeln-view")||e.closest(".cm-editor, .jp-OutputArea")||t.stopPropagation()}};var at=1e3,lt=150,Pe=3,T=class{constructor(t,e){this.app=t;this.panel=e;let{content:o,sessionContext:r,node:s}=e;this.words=u(e),this.save=Me(t,e),this.view=new P(t,e);for(let d of this.cells)d.model.outputs.clear();let{windowingMode:i}=o.notebookConfig;o.notebookConfig={...o.notebookConfig,windowingMode:i==="full"?"none":i,showEditorForReadOnlyMarkdown:!1},s.classList.add("brandeln-lesson","brandeln-unchecked"),this.statusLine.className="brandeln-line",this.statusLine.setAttribute("aria-live","polite"),s.append(this.statusLine),s.addEventListener("click",this.followLink,!0);for(let d of["pointerdown","keydown"])s.addEventListener(d,this.noteActivity,!0);r.kernelChanged.connect(this.forgetSentCells),r.statusChanged.connect((d,p)=>{p.includes("restarting")?this.forgetSentCells():this.sent.size||this.runDueCells()});let a=setInterval(this.poll,at);e.disposed.connect(()=>clearInterval(a));let l={subtree:!0,attributeFilter:["data-solved","data-grade"]};new MutationObserver(this.redraw).observe(o.node,l),this.poll()}app;panel;statusLine=document.createElement("div");words;sent=new Set;running=new Set;starting=!1;unattended=0;pack;view;save;leaving=!1;continuedAt;redraw=()=>{let{panel:t}=this;if(t.isDisposed||(this.view.update(),!this.inFront))return;let{scrollTop:e}=t.content.outerNode;pe(t)&&(this.continuedAt=e),!(this.continuedAt===void 0||!this.cells.every(Y))&&(e===this.continuedAt&&se(C(t)),this.continuedAt=void 0)};get cells(){return this.panel.content.widgets.filter(c)}get inFront(){return this.app.shell.currentWidget===this.panel&&!document.hidden&&!this.leaving}get kernel(){let t=this.panel.sessionContext.session?.kernel;return t&&t.status!=="dead"?t:null}forgetSentCells=()=>{[this.sent,this.running]=[new Set,new Set]};noteActivity=()=>{this.unattended=0};poll=()=>{for(let t of this.panel.content.widgets)t.toggleClass("brandeln-cell",c(t)),t.toggleClass("brandeln-felt",/table[(]/i.test(t.model.sharedModel.getSource())),t.toggleClass("brandeln-by-hand",_(t,"brandeln-by-hand"));this.inFront&&this.replaceLostKernel(),this.followPack(),this.runDueCells(),this.redraw()};followPack(){let{node:t}=this.panel,e=this.cells.filter(o=>!q(o)).map(o=>o.node.querySelector("[data-pack]")?.dataset.pack).find(Boolean);if(e&&this.pack&&e!==this.pack)for(let o of this.cells.filter(q))this.sent.delete(o);if(this.pack=e??this.pack,!!t.classList.toggle("brandeln-german-pack",this.pack==="german"))for(let o of t.querySelectorAll(".jp-MarkdownOutput"))ce(o,this.words)}async replaceLostKernel(){let{sessionContext:t}=this.panel;if(!(this.starting||this.kernel?.connectionStatus==="connected")){this.starting=!0;try{if(await t.ready,await this.app.serviceManager.sessions.refreshRunning(),this.kernel||!this.inFront||this.unattended>=Pe)return;this.unattended++,await t.startKernel()}catch{}finally{this.starting=!1}}}runDueCells(){let{kernel:t,sent:e,running:o}=this;if(t?.connectionStatus==="connected"&&/^(idle|busy)$/.test(t.status)&&this.inFront&&!this.panel.sessionContext.isRestarting){let s=a=>!a.model.outputs.length&&a.model.executionState!=="running"&&!o.has(a),i=this.cells.filter(a=>!e.has(a)||s(a));e.size||this.removeDeadWidgets(t);for(let a of i)this.send(a,t)}this.showStatus()}async send(t,e){let{sent:o,running:r}=this;o.add(t),r.add(t);try{(await e.info).language_info.name==="python"&&await Z(t,e)}catch{o.delete(t)}r.delete(t),!this.panel.isDisposed&&(this.showStatus(),r.size||setTimeout(this.redraw,lt))}async removeDeadWidgets(t){let{content:e}=await t.requestCommInfo({target_name:"jupyter.widget"}),o=this.panel.content.widgets.filter(w).filter(r=>!c(r));for(let r of o)ee(r,e.status==="ok"?e.comms:{});this.panel.node.classList.remove("brandeln-unchecked")}showStatus(){let t=!this.kernel||this.running.size===this.sent.size,e=!this.kernel&&!this.starting&&this.unattended>=Pe,o=t&&this.cells.length?this.words[e?"resting":"starting"]:"";this.statusLine.textContent!==o&&(this.statusLine.textContent=o)}followLink=async t=>{let e=me(this.app,this.panel,t);if(e&&(t.preventDefault(),t.stopPropagation(),!this.leaving)){this.leaving=!0;try{await this.save(),await ge(this.app,this.panel,e)}catch{b(this.panel,`${this.words.missing} ${e.path}`)}this.leaving=!1}}};var Le=`/* A lesson reads as a page. The learner's own cells keep all of JupyterLab's furniture. */
.brandeln-lesson .brandeln-by-hand,
.brandeln-lesson .brandeln-cell .jp-Cell-inputWrapper,
.brandeln-lesson :is(.brandeln-cell, .jp-MarkdownCell) :is(.jp-InputArea-prompt, .jp-Collapser),
.brandeln-lesson .brandeln-cell :is(.jp-OutputArea-prompt, .jp-OutputArea-promptOverlay),
.brandeln-lesson .jp-MarkdownCell .jp-cell-toolbar,
.brandeln-lesson .jp-Notebook-footer,
.brandeln-unchecked
  .jp-CodeCell:not(.brandeln-cell)
  [data-mime-type="application/vnd.jupyter.widget-view+json"],
/* A returning learner has Home there, and no card to press. */
  .brandeln-lesson:has([data-phase="home"])
  .jp-MarkdownOutput
  > h1
  + p,
.brandeln-line:empty {
  display: none;
}

.brandeln-lesson .jp-Notebook .jp-Cell {
  max-width: 1080px;
  margin-inline: auto;
  padding: 3px 0;
  /* Guessed heights would make a scroll to an exercise miss it. */
  content-visibility: visible !important;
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
`;var N="brandeln_untrusted_widgets";function Ne(n,t){let{model:e}=t.context,o=document.createElement("div"),r=()=>{let i=e.getMetadata("widgets");if(!i||Te(n,e))return;let{dirty:a}=e;e.deleteMetadata("widgets"),e.setMetadata(N,[...D(e),i]),e.dirty=a,b(t,u(t).saved_widgets,o)};r(),D(e).length&&b(t,u(t).saved_widgets,o);let s=e.fromJSON.bind(e);e.fromJSON=i=>{s(i),r()},n.commands.commandExecuted.connect(async(i,{id:a,result:l})=>{if(a!=="notebook:trust"||n.shell.currentWidget!==t)return;await l;let[d,...p]=D(e).toReversed();!d||!Te(n,e)||e.getMetadata("widgets")||(e.setMetadata("widgets",d),p.length?e.setMetadata(N,p.toReversed()):e.deleteMetadata(N),o.remove(),await t.context.save())},t)}function D(n){return[n.getMetadata(N)??[]].flat()}function Te(n,t){if(n.listPlugins().some(o=>o.startsWith("@jupyterlite/")))return!1;let e=[...t.cells].filter(o=>o.type==="code");return e.every(o=>o.trusted)&&e.some(o=>o.outputs.length>0)}var Ae=`/* Room for the bar. Lumino places a panel's children by inline styles, which these rules override. */
[data-jp-theme-light="false"] .brandeln-lesson {
  --brandeln-green: #62c596;
}
.brandeln-lesson > .lm-Widget {
  margin-top: var(--brandeln-bar) !important;
}
.brandeln-lesson > .jp-Notebook {
  bottom: 0;
  height: auto !important;
}
/* The lesson view. An ancestor with containment would hold a fixed panel inside its own box. */
.brandeln-around {
  contain: none !important;
}
/* Another document must be able to take the focus, since that ends the view. */
.brandeln-around > :not(.brandeln-around, .jp-MainAreaWidget, .jp-Activity),
.brandeln-view > .jp-Toolbar {
  visibility: hidden;
  opacity: 0;
}
.brandeln-view {
  position: fixed !important;
  z-index: 10;
  border: 0 !important;
  /* The page has the colour of the screens on it. */
  --jp-layout-color0: var(--jp-layout-color1);
  background: var(--jp-layout-color0);
}
.brandeln-view,
.brandeln-view > .jp-Notebook {
  inset: 0 !important;
  width: auto !important;
  max-width: none !important;
  height: auto !important;
}
.brandeln-view
  :is(
    .jp-cell-toolbar,
    .jp-Collapser,
    .jp-InputPrompt,
    .jp-OutputPrompt,
    .jp-OutputArea-promptOverlay,
    .jp-collapseHeadingButton,
    .jp-InternalAnchorLink
  ) {
  display: none !important;
}
.brandeln-view .jp-Notebook :is(.jp-Cell, .jp-MarkdownCell .jp-InputArea, .jp-MarkdownOutput) {
  border-color: transparent !important;
  outline: none !important;
  box-shadow: none !important;
}
.brandeln-view .jp-Notebook .jp-Cell:not(.brandeln-felt) {
  background: none !important;
}
/* Notebook 7 draws a sheet of paper on a grey desk. */
.brandeln-view .jp-WindowedPanel-outer {
  padding: 0 !important;
  background: var(--jp-layout-color0) !important;
}
.brandeln-view :is(.jp-WindowedPanel-inner, .jp-WindowedPanel-viewport) {
  inset-inline: 0 !important;
  width: auto !important;
  margin-inline: 0 !important;
  background: none !important;
  box-shadow: none !important;
}

.brandeln-view .jp-CodeCell .jp-InputArea {
  display: flex;
  flex-flow: row wrap;
  gap: 6px;
}
.brandeln-view .jp-CodeCell .jp-InputArea-editor {
  flex: 1 1 26em; /* On a phone, the button goes below the box. */
  min-width: 0;
}
.brandeln-run {
  display: none;
}
.brandeln-view .brandeln-run {
  display: block;
  align-self: start;
  min-height: 32px;
  padding: 0 14px;
  border: 1px solid var(--brandeln-green);
  border-radius: 6px;
  background: none;
  color: var(--brandeln-green);
  font: 600 14px var(--jp-ui-font-family);
  cursor: pointer;
}
/* A box that shows nothing still says that it has run. */
.brandeln-ran::before {
  content: "\u2713 " / "";
}
`;function pt(){let n=JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}");return String(n.brandelnLessons).toLowerCase()==="true"}function ut(n){if(!pt())return;document.head.appendChild(document.createElement("style")).textContent=J+Le+Ae;let t=new WeakMap,e=new WeakSet;function o(){let s=n.shell.currentWidget,i=s&&t.get(s);s&&e.has(s)&&Ee()?L(s):i?i.redraw():L(null)}async function r(s){fe(s),e.add(s),await s.context.ready,e.delete(s),!s.isDisposed&&(Ne(n,s),s.content.widgets.some(c)&&t.set(s,new T(n,s)),o())}n.shell.currentChanged?.connect(o),n.docRegistry.addWidgetExtension("Notebook",{createNew:s=>{r(s)}})}var ht={id:"brandeln-nb:lessons",autoStart:!0,activate:ut},_e=window;_e._JUPYTERLAB??={};_e._JUPYTERLAB["brandeln-nb"]={init(){},get:async()=>()=>({__esModule:!0,default:ht})};})();

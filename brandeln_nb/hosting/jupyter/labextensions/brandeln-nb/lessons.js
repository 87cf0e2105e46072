// Includes noble-hashes: see NOBLE-HASHES-LICENSE.
"use strict";(()=>{var L=t=>e=>{var n=t[e];if(n)return n();throw new Error("Module not found in bundle: "+e)};var _=(t,e)=>()=>{try{return e||t((e={exports:{}}).exports,e),e.exports}catch(n){throw e=0,n}};var st=_((Wn,zt)=>{zt.exports=`[extension]
starting = "Python startet. Die Karten sind gleich da."
resting = "Python ist angehalten. Dr\xFCcke irgendwo, um weiterzumachen."
cannot_start = "Python konnte nicht starten. Pr\xFCfe deine Verbindung. Der Browser meldet:"
slow_start = "Python braucht lange zum Starten. Du kannst warten oder deine Verbindung pr\xFCfen."
start_again = "Noch einmal versuchen"
outdated = "Der Kurs wurde aktualisiert. Deine Antworten bleiben erhalten."
load_edition = "Neue Fassung laden"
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
`});var it=_((Kn,Vt)=>{Vt.exports=`# The words of the JupyterLab extension. Its build reads this file line by line, so keep each
# entry on one line, as key = "text". The texts are shown as they stand, and have no fields.
[extension]
starting = "Python is starting. The cards will be here in a moment."
resting = "Python has stopped. Press anywhere to go on."
# Only JupyterLite shows these five. The browser's error message follows the first.
cannot_start = "Python could not start. Check your connection. The browser says:"
slow_start = "Python is taking long to start. You can wait, or check your connection."
start_again = "Try again"
outdated = "The course has been updated. Your answers are kept."
load_edition = "Load the new version"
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
`});var at=_((Gn,Gt)=>{Gt.exports=`[language]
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
monte-carlo = "de/15-projekt-monte-carlo.ipynb"
class = "de/klasse.ipynb"
from-your-teacher = "de/von-deiner-lehrkraft.ipynb"
prepare = "teacher/de/vorbereiten.ipynb"
report = "teacher/de/auswerten.ipynb"
`});var lt=_((Xn,Xt)=>{Xt.exports=`# A folder beside en/ that holds this file is a language, and the folder's name is its code.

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
monte-carlo = "15-monte-carlo.ipynb"
class = "class.ipynb"
from-your-teacher = "from-your-teacher.ipynb"
prepare = "teacher/prepare.ipynb"
report = "teacher/report.ipynb"
`});var ae=`/* The bar above a lesson. The site's pages define the --jp colours themselves. */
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
`;var le=`"""Takes the notebook's folder off the import path until the learner runs a cell.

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
`;var de=String.raw`"(?:[^"\\\p{C}\p{Zl}\p{Zp}]|\\["\\]|\\u[0-9a-f]{4}|\\U[0-9a-f]{8})*"`,ue=String.raw`"[\w.-][\w ./-]*"`,P='(?:language|pack)="[a-z-]+"',J=`(?:${P}(?:, ${P})?)?`,ce=`Lesson[(]${ue}(?:, ${P}){0,2}[)]`,pe=`Teacher[(]${J}[)]`,vt={Lesson:[`${ce}[.](?:drill|exercise|explore|picture|table)[(]${de}[)]`,`${ce}[.](?:exercises|go_on|hand_in|practise|progress)[(][)]`,`Lesson[.]from_teacher[(]${J}[)]`],Teacher:[`${pe}[.](?:deals|exercises|handouts|position|report)[(][)]`,`${pe}[.]report[(]${ue}[)]`],Table:[`Table[(]${J}[)]`],"Match, Table":[`Table[(]Match[.]start[(]${de}[)](?:, ${P}){0,2}[)]`]},Ct=Object.entries(vt).map(([t,e])=>new RegExp(`^from brandeln_nb import ${t}\\n+(?:${e.join("|")})\\n*$`,"u"));function he(t){return Ct.some(e=>e.test(t))}var be="application/vnd.jupyter.widget-view+json",Et=["display_data","error","stream"],Mt=3e3;function W(t,e){let n=t.model.getMetadata("tags");return Array.isArray(n)&&n.includes(e)}function C(t){return t.model.type==="code"}function m(t){let e=t.model.sharedModel.getSource();return C(t)&&W(t,"brandeln")&&he(e)}function K(t){return t.content.widgets.filter(m).map(n=>n.model.sharedModel.getSource()).join(`
`)}function T({content:t}){return{node:t.node,scroller:t.outerNode,visible:()=>t.outerNode.getBoundingClientRect(),proseBefore(e){let n=t.widgets,o=n[n.findIndex(r=>r.node.contains(e))-1];return o?.model.type==="markdown"&&o.node.offsetHeight?o.node:null}}}function A(t){return/^Teacher[(]/m.test(K(t))}function me({model:t,node:e}){let n=t.outputs.toJSON();return n.some(({data:r})=>be in Object(r))?!!e.querySelector(".brandeln-table"):n.length>0}function z(t){return/[.]picture[(]/.test(t.model.sharedModel.getSource())}async function ge(t,e){if(!m(t))return;let{model:n,node:o}=t,[r,i]=[n.id,n.sharedModel.getSource()].map(fe),s=`${le}
from brandeln_nb.widgets.lesson_cells import show
show(${r}, ${i})`,a=`exec(${fe(s)}, {})`,l=e.requestExecute({code:a,silent:!0,stop_on_error:!1}),c=n.executionCount,d=[];if(l.onIOPub=({header:{msg_type:p},content:u})=>{Et.includes(p)&&d.push({...u,output_type:p})},await l.done,!(n.executionState==="running"||n.executionCount!==c)){n.outputs.length&&(o.style.minHeight=`${o.offsetHeight}px`),setTimeout(()=>o.style.removeProperty("min-height"),Mt),n.outputs.clear(),n.trusted=!0;for(let p of d)n.outputs.add(p)}}function ye(t,e){for(let n=0;n<t.model.outputs.length;n++){let o=t.model.outputs.get(n),{[be]:r,...i}=o.data;r&&!(r.model_id in e)&&o.setData({data:i})}}function fe(t){return JSON.stringify(t)}var jt=t=>t/2**32|0,Lt=t=>t>>>0;function we(t,e,n,o){let r=jt(n),i=Lt(n);t.setUint32(e,o?i:r,o),t.setUint32(e+4,o?r:i,o)}function xe(t){return t instanceof Uint8Array||ArrayBuffer.isView(t)&&t.constructor.name==="Uint8Array"&&"BYTES_PER_ELEMENT"in t&&t.BYTES_PER_ELEMENT===1}var N=t=>t?`"${t}" `:"";function E(t,e=""){if(typeof t!="number")throw new TypeError(N(e)+"expected number, got "+typeof t);if(!Number.isSafeInteger(t)||t<0)throw new RangeError(N(e)+"expected integer >= 0, got "+t);return t}function ke(t,e=""){if(typeof t!="boolean")throw new TypeError(N(e)+"expected boolean, got type="+typeof t);return t}function O(t,e,n=""){if(xe(t)&&(e===void 0||t.length===e))return t;e!==void 0&&E(e,"length");let o=xe(t),r=e!==void 0?` of length ${e}`:"",i=o?`length=${t.length}`:`type=${typeof t}`,s=N(n)+"expected Uint8Array"+r+", got "+i;throw o?new RangeError(s):new TypeError(s)}function V(t,e=!0){if(e!==!0&&e!==!1)throw new TypeError('"checkFinished" expected boolean, got type='+typeof e);if(t.destroyed)throw new Error("hash was destroyed");if(e&&t.finished)throw new Error("digest() was already called")}function ve(t,e){O(t,void 0,"output");let n=e.outputLen;if(!(t.length>=n))throw new RangeError('"output" expected length >= '+n)}function Ce(...t){for(let e=0;e<t.length;e++)t[e].fill(0)}function G(t){return new DataView(t.buffer,t.byteOffset,t.byteLength)}var _t=typeof Uint8Array.from([]).toHex=="function"&&typeof Uint8Array.fromHex=="function",Pt=Array.from({length:256},(t,e)=>e.toString(16).padStart(2,"0"));function Ee(t){if(O(t),_t)return t.toHex();let e=[],n="";for(let o of t)e.push(Pt[o]),e.length===4096&&(n+=e.join(""),e.length=0);return n+e.join("")}function Me(t){if(typeof t!="string")throw new TypeError("string expected");let e=new TextEncoder().encode(t);try{return new Uint8Array(e)}finally{Ce(e)}}function je(t,e,n,o=!1){let r=Uint8Array.prototype,i=Object.getPrototypeOf,s=ArrayBuffer.isView,a=Object.prototype.hasOwnProperty,l=Object.getOwnPropertyDescriptor(i(r),Symbol.toStringTag).get;return Object.freeze(Object.assign((d,p)=>o&&p!==void 0||!s(d)||i(d)!==r||l.call(d)!=="Uint8Array"||a.call(d,"length")||a.call(d,"buffer")||a.call(d,"byteOffset")||a.call(d,"byteLength")||d.length>e?t(d,p):n(d,d.length),t))}function Tt(t,e,n){let o=e(void 0);return t.outputLen=o.outputLen,t.blockLen=o.blockLen,t.canXOF=o.canXOF,t.create=r=>e(r),n&&Object.assign(t,n),Object.freeze(t)}function Le(t,e){return Tt((o,r)=>{let i=t(r);try{return i.update(o).digest()}catch(s){throw i.destroy(),s}},t,e)}var _e=t=>({oid:Uint8Array.from([6,9,96,134,72,1,101,3,4,2,t])});var S=class{blockLen;outputLen;canXOF=!1;padOffset;isLE;buffer;view;finished=!1;length=0;pos=0;destroyed=!1;constructor(e,n,o,r){E(e,"blockLen"),E(n,"outputLen"),E(o,"padOffset"),ke(r,"isLE"),this.blockLen=e,this.outputLen=n,this.padOffset=o,this.isLE=r,this.buffer=new Uint8Array(e),this.view=G(this.buffer)}update(e){V(this),O(e);let{view:n,buffer:o,blockLen:r}=this,i=e.length,s=!1;for(let a=0;a<i;){let l=Math.min(r-this.pos,i-a);if(l===r){if(i-a<2*r&&e.byteLength-a>=r){o.set(i===r?e:e.subarray(a,a+r)),this.process(n,0),o.fill(0),a+=r,s=!0;continue}let c=G(e);for(;r<=i-a;a+=r)this.process(c,a);s=!0;continue}o.set(a===0&&l===i?e:e.subarray(a,a+l),this.pos),this.pos+=l,a+=l,this.pos===r&&(this.process(n,0),this.pos=0,s=!0)}return this.length+=e.length,s&&this.roundClean(),this}digestInto(e){V(this),ve(e,this),this.finished=!0;let{buffer:n,view:o,blockLen:r,isLE:i}=this,{pos:s}=this;n[s++]=128,n.fill(0,s),this.padOffset>r-s&&(this.process(o,0),n.fill(0)),we(o,r-8,this.length*8,i),this.process(o,0),this.roundClean();let a=this.outputLen,l=a/4,c=this.get();if(a%4||l>c.length)throw new Error("invalid outputLen");for(let d=0,p=0;d<l;d++,p+=4){let u=c[d];i?(e[p]=u,e[p+1]=u>>>8,e[p+2]=u>>>16,e[p+3]=u>>>24):(e[p]=u>>>24,e[p+1]=u>>>16,e[p+2]=u>>>8,e[p+3]=u)}}digest(){let{buffer:e,outputLen:n}=this;this.digestInto(e);let o=e.slice(0,n);return this.destroy(),o}_cloneIntoMeta(e){let{buffer:n,length:o,finished:r,destroyed:i,pos:s}=this;return e.destroyed=i,e.finished=r,e.length=o,e.pos=s,s&&e.buffer.set(n),e}clone(){return this._cloneInto()}};function X(t,e,n){let o=0;for(let r=2,i=0;i<t.length;r++){let s=2;for(;r%s;)s++;if(s===r){let a=e(r)%1*4294967296|0;t[i++]=a,o=(o<<5)-o+a|0}}if(o!==n)throw new Error("invalid SHA2 constants");return t}var Y=X(new Uint32Array(8),Math.sqrt,-1516613119);var Pe=X(new Int32Array(64),Math.cbrt,-366505483),I=new Int32Array(new ArrayBuffer(64)),Q=!1;function At(t,e,n){t[e]=n>>>24,t[e+1]=n>>>16,t[e+2]=n>>>8,t[e+3]=n}var Nt=new Int32Array(8);function Te(t,e){let n=t[0],o=t[1],r=t[2],i=t[3],s=t[4],a=t[5],l=t[6],c=t[7],d=0,p=0;for(let u=0;u<64;u+=2){let h=u&15,k=e[h];if(u>=16){let f=e[h+1&15],g=e[h+14&15];k=(k+((f>>>7|f<<25)^(f>>>18|f<<14)^f>>>3)|0)+(e[h+9&15]+((g>>>17|g<<15)^(g>>>19|g<<13)^g>>>10)|0)|0,e[h]=k}d=((c+Pe[u]|0)+k|0)+(l^s&(a^l))|0,d=d+((s>>>6|s<<26)^(s>>>11|s<<21)^(s>>>25|s<<7))|0,p=((n>>>2|n<<30)^(n>>>13|n<<19)^(n>>>22|n<<10))+(n&o^r&(n^o))|0,c=l,l=a,a=s,s=i+d|0,i=r,r=o,o=n,n=d+p|0;let b=u+1&15,w=e[b];if(u>=16){let f=e[b+1&15],g=e[b+14&15];w=(w+((f>>>7|f<<25)^(f>>>18|f<<14)^f>>>3)|0)+(e[b+9&15]+((g>>>17|g<<15)^(g>>>19|g<<13)^g>>>10)|0)|0,e[b]=w}d=((c+Pe[u+1]|0)+w|0)+(l^s&(a^l))|0,d=d+((s>>>6|s<<26)^(s>>>11|s<<21)^(s>>>25|s<<7))|0,p=((n>>>2|n<<30)^(n>>>13|n<<19)^(n>>>22|n<<10))+(n&o^r&(n^o))|0,c=l,l=a,a=s,s=i+d|0,i=r,r=o,o=n,n=d+p|0}t[0]=n+t[0]|0,t[1]=o+t[1]|0,t[2]=r+t[2]|0,t[3]=i+t[3]|0,t[4]=s+t[4]|0,t[5]=a+t[5]|0,t[6]=l+t[6]|0,t[7]=c+t[7]|0}function Ot(t,e,n,o,r,i){i.set(n);for(let a=0;;a+=64){let l=Math.min(64,Math.max(0,e-a)),c=0;for(;c+4<=l;c+=4){let h=a+c;r[c>>>2]=t[h]<<24|t[h+1]<<16|t[h+2]<<8|t[h+3]}for(let h=c>>>2;h<16;h++)r[h]=0;let d=0,p=24;for(;c<l;c++,p-=8)d|=t[a+c]<<p;e>=a&&l<64&&(r[c>>>2]=d|128<<p);let u=e-a<56;if(u&&(r[15]=e*8),Te(i,r),u)break}let s=new Uint8Array(o);for(let a=0;a<o;a+=4)At(s,a,i[a>>>2]);return s}function St(t,e,n,o){let r=!Q,i=r?I:new Int32Array(16),s=r?Nt:new Int32Array(8);r&&(Q=!0);try{return Ot(t,e,n,o,i,s)}finally{for(let a=0;a<16;a++)i[a]=0;for(let a=0;a<8;a++)s[a]=0;r&&(Q=!1)}}function It(t,e){let n=t.outputLen;return je(t,119,(o,r)=>St(o,r,e,n))}var Z=class extends S{S;constructor(e,n){super(64,e,8,!1);let o=new Int32Array(8);o.set(n),this.S=o}get(){return this.S}_cloneInto(e){return(e||=new this.constructor).S.set(this.S),this._cloneIntoMeta(e)}process(e,n){for(let o=0;o<16;o++,n+=4)I[o]=e.getInt32(n,!1);Te(this.S,I)}roundClean(){for(let e=0;e<16;e++)I[e]=0}destroy(){this.destroyed=!0,this.buffer.fill(0);for(let e=0;e<8;e++)this.S[e]=0}},ee=class extends Z{constructor(){super(32,Y)}};var Ae=It(Le(()=>new ee,_e(1)),Y);var te=document.getElementById("brandeln-edition")?.dataset.edition;async function Ne(){if(te)try{return await(await fetch("../edition.json")).json()}catch{}}async function Oe(){return((await Ne())?.edition??te)!==te}function Se(t){history.replaceState(null,"",`?path=${encodeURIComponent(t)}`),location.reload()}function Ie({serviceManager:{contents:t}}){let e=t.get.bind(t),n=Ne(),o=new Map;async function r(i){let{current:s=[],released:a=[]}=await n??{},l=s.find(u=>u.slice(u.indexOf(" ")+1)===i);if(!l)return;let c=(await e(i,{content:!0,format:"json"})).content,d=Ht(i,c);(d===c.metadata.brandeln_fingerprint||a.includes(d))&&d!==l&&await t.delete(i)}t.get=async(i,s)=>{let a=i.replace(/^[/]/,"");if(s?.content&&a.endsWith(".ipynb")){let l=o.get(a)??r(a).catch(()=>{});o.set(a,l),await l}return e(i,s)}}function Ht(t,e){let n=e.cells.map(r=>[r.cell_type,[r.source].flat().join("").trim(),r.metadata.tags??[]]).filter(([,r])=>r);return`${Ee(Ae(Me(He(n)))).slice(0,32)} ${t}`}function He(t){if(Array.isArray(t))return`[${t.map(He).join(", ")}]`;let e=n=>`\\u${n.charCodeAt(0).toString(16).padStart(4,"0")}`;return JSON.stringify(t).replace(/[^ -~]/g,e)}var ne=".brandeln-table",Fe=".bn-pager [data-action=page]";function oe({node:t}){return[...t.querySelectorAll(`.brandeln-cell ${ne}`)].flatMap(e=>{let n=[...e.querySelectorAll(Fe)];return n.length||!e.dataset.solved?n:[e]})}function Re({dataset:t}){return t.solved==="true"||t.grade==="good"}function $e(t,e,n){let o=oe(e);for(;t.children.length>o.length;)t.lastChild?.remove();for(let[r,i]of o.entries()){let s=t.children[r]??t.appendChild(document.createElement("button")),a=Re(i),l=`${n.exercise} ${r+1}: ${a?n.solved:n.unsolved}`;s.ariaLabel!==l&&(Object.assign(s,{ariaLabel:l,title:l,onclick:()=>Ue(e,r)}),s.setAttribute("data-lm-suppress-shortcuts","true"),s.classList.toggle("brandeln-solved",a))}}function Ue(t,e){let n=oe(t)[e];n?.matches(Fe)&&n.click(),Be(t,n?.closest(ne))}function qe(t){let e=oe(t).findIndex(n=>!Re(n));e>=0?Ue(t,e):Be(t,t.node.querySelector(`${ne}[data-phase=finish]`))}function Be(t,e){if(!e)return;let[n,o]=[t.visible(),e.getBoundingClientRect()],r=t.proseBefore(e)?.getBoundingClientRect()??o,i=o.bottom-r.top+8<=n.bottom-n.top;t.scroller.scrollTop+=(i?r:o).top-n.top-8,e.focus({preventScroll:!0})}var De=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">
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
`;var Rt={Q:"O",J:"U"},$t={"\u2663":"C","\u2660":"S","\u2665":"H","\u2666":"D"},Ut=/[♣♠♥♦]|(?<![\p{L}\d])[QJ](?![\p{L}\d])/u,qt=new DOMParser().parseFromString(De,"image/svg+xml");function Ke(t,e){for(let o of t.querySelectorAll("data:not(.brandeln-french *)"))Je(o,o.value);let n=document.createTreeWalker(t,NodeFilter.SHOW_TEXT);for(;n.nextNode();){let o=n.currentNode;if(o.parentElement?.closest("code, .brandeln-french, .brandeln-german"))continue;let r=Ut.exec(o.data);if(!r)continue;let i=o.splitText(r.index);i.splitText(1);let s=$t[i.data];Je(i,s?Bt(s,e[s]??""):Rt[i.data]??"")}}function Je(t,e){let[n,o]=[We("brandeln-french"),We("brandeln-german")];t.replaceWith(n,o),n.append(t),o.append(e)}function We(t){return Object.assign(document.createElement("span"),{className:t})}function Bt(t,e){let n=document.createElementNS("http://www.w3.org/2000/svg","svg"),o={viewBox:"-11 -12 22 24",role:"img","aria-label":e,class:t};for(let[i,s]of Object.entries(o))n.setAttribute(i,s);let r=qt.getElementById(`bn-pip-${t}`)?.cloneNode(!0);return r.removeAttribute("id"),n.append(r),n}var Dt="M3 11 12 3l9 8M6 9v11h4v-6h4v6h4V9",Jt="m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14";function M(t,e){return Object.assign(document.createElement(t),{className:e})}function j(t,e){let n=Object.assign(M("button",t),{onclick:e});return n.dataset.lmSuppressShortcuts="true",n}function ze(t,e,n){t.title!==n&&(t.innerHTML=`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${e}"/></svg>`,t.appendChild(document.createElement("span")).textContent=n,t.title=t.ariaLabel=n)}var H=class{constructor(e,n,o){this.panel=e;this.words=n;this.choice=j("brandeln-choice",o),ze(this.home,Dt,n.home);let r=M("nav","brandeln-bar");r.lang=n.language,r.ariaLabel=n.lesson,r.append(this.home,this.title,this.dots,this.choice),e.node.prepend(r)}panel;words;home=M("a","brandeln-home");title=M("b","brandeln-title");dots=M("div","brandeln-dots");choice;linkHome(e){e&&(this.home.href=e)}update(e){let{panel:n,words:o,title:r,dots:i}=this;ze(this.choice,Jt,e?o.as_lesson:o.as_notebook);let s=r.textContent?null:n.content.node.querySelector("h1");s&&(r.textContent=s.textContent.replace(/¶$/,"")),$e(i,T(n),o)}};var re=location.hash==="#continue"?Wt():"";function Wt(){return new URLSearchParams(location.search).get("path")??decodeURI(location.pathname)}function Ve({context:t}){let e=`/${re}`.endsWith(`/${t.path}`);return e&&(re=""),e}function se(t){return"isSideTabBarVisible"in t.shell}function Ge(t,e,n){let o=e.context.path.replace(/[^/:]*$/,"");return t.serviceManager.contents.resolvePath(o,n)}async function Xe(t,e,n){for(let o of new Set([n.replace(/.*[/]/,""),`../${n}`,`../../${n}`,n]))try{return await t.serviceManager.contents.get(Ge(t,e,o),{content:!1}),o}catch{}}var Ye=new WeakMap;function Qe({content:{rendermime:t}}){let{linkHandler:e}=t;e&&Object.assign(t,{linkHandler:{...e,handleLink:(o,r,i="")=>{Ye.set(o,{path:r,hash:i}),e?.handleLink(o,r,i)}}})}function Ze(t,e,n){let o=n.target.closest("a[href]:not([download])");if(!o)return null;let[,r="",i=""]=/^([^:#]+)(#.*)?$/.exec(o.getAttribute("href")??"")??[],s=Ye.get(o)??{path:Ge(t,e,decodeURI(r)),hash:i};return s.path.endsWith(".ipynb")?s:null}async function et(t,e,{path:n,hash:o}){if(re=o==="#continue"?n:"",n===e.context.path)return e.content.outerNode.scrollTo(0,0);if(A(e))return t.commands.execute("docmanager:open",{path:n});await t.serviceManager.contents.get(n,{content:!1});let r=()=>e.sessionContext.session?.shutdown().catch(()=>{});if(se(t)){let i=await t.commands.execute("docmanager:open",{path:n});await i.context.ready,o&&o!=="#continue"&&i.setFragment(o),await r(),e.dispose()}else{await r();let{baseUrl:i}=t.serviceManager.serverSettings;e.dispose(),location.assign(`${i}notebooks/${n.split("/").map(encodeURIComponent).join("/")}${o}`)}}var Kt=/"((?:[.][.][/])?[\w -]+[.](?:csv|toml))"/;function x(t){return t.listPlugins().some(e=>e.startsWith("@jupyterlite/"))}function tt(t){let{sessions:e}=t.serviceManager,n=new Set;function o(){for(let{id:r,path:i}of[...e.running()])n.has(i)&&e.shutdown(r).catch(()=>{})}return e.runningChanged.connect(o),t.docRegistry.addWidgetExtension("Notebook",{createNew:({context:r})=>{n.delete(r.path)}}),({context:r})=>r.disposed.connect(()=>{n.add(r.path),o()})}async function nt(t,e){let{_kernelAPIClient:n}=t.serviceManager.kernels,o=await n?.getModel(e);return new Promise(r=>{o?._worker?.addEventListener("error",({message:s})=>r(s??"Worker error"));let i=s=>String(s).trim().split(`
`).at(-1);Promise.resolve(o?.ready).then(()=>r(void 0),s=>r(o?.isDisposed?void 0:i(s)))})}async function ot(t,e,n,o){let r=Kt.exec(n)?.[1];if(!r||isSecureContext||!x(t))return;let{contents:i}=t.serviceManager,s=i.resolvePath(e.replace(/[^/]*$/,""),r),a=await i.get(s,{content:!0,format:"base64"}).catch(()=>null);if(!a)return;let l=`__import__("base64").b64decode(${JSON.stringify(a.content)})`,c=`__import__("pathlib").Path("${r}").write_bytes(${l})`;await o.requestExecute({code:c,silent:!0,stop_on_error:!1}).done}function rt({serviceManager:{contents:t}}){t.fileChanged.connect(function e(n,{type:o}){o!=="save"||navigator.userActivation?.hasBeenActive===!1||(t.fileChanged.disconnect(e),navigator.storage?.persist?.().catch(()=>{}))})}var Yt=L({"../../i18n/de/extension.toml":()=>st(),"../../i18n/en/extension.toml":()=>it()});var Qt=L({"../../i18n/de/language.toml":()=>at(),"../../i18n/en/language.toml":()=>lt()});function y(t){let e=t.content.widgets.map(o=>o.model.sharedModel.getSource()),n=/language="([a-z-]+)"/.exec(e.join(`
`))?.[1]??"en";return{...dt("en"),...dt(n),language:n}}function dt(t){try{let n=[...Yt(`../../i18n/${t}/extension.toml`).matchAll(/^(\w+) = (".*")/gm)].map(([,r,i])=>[r,JSON.parse(i??"")]),o=/^start-here = "(.*)"/m.exec(Qt(`../../i18n/${t}/language.toml`));return Object.fromEntries(o?[...n,["home_path",o[1]]]:n)}catch{return{}}}function v(t,e,n=document.createElement("div")){let o=document.createElement("button");o.textContent=y(t).close,o.onclick=()=>n.remove(),n.className="brandeln-notice",n.setAttribute("role","alert"),n.replaceChildren(e,o),t.node.append(n)}var Zt=1e3;function pt(t,e){let{content:n,context:o}=e,{model:r}=o,i=()=>JSON.stringify(n.widgets.map(b=>m(b)?[b.model.sharedModel.getSource(),b.model.getMetadata("editable")]:b.model.toJSON())),s=r.dirty?"":i(),a=s,l=!1,c,d=Promise.resolve(),p=()=>!n.isDisposed&&i()!==s;function u(){return clearTimeout(c),c=void 0,d=d.then(async()=>{p()&&(o.contentsModel?.writable&&!l&&await o.save().catch(()=>{}),p()&&ct(e))}),d}o.saveState.connect((b,w)=>{w==="started"?a=i():l=w==="failed",w==="completed"&&(s=a,sessionStorage.removeItem(F(e)))}),r.stateChanged.connect((b,{name:w,newValue:f})=>{w!=="dirty"||!f||(c??=window.setTimeout(u,Zt),queueMicrotask(()=>{!n.isDisposed&&!(l&&p())&&(r.dirty=!1)}))});let h=e.close.bind(e);e.close=()=>{u().then(h)};let k=()=>p()&&ct(e);return addEventListener("pagehide",k),n.node.addEventListener("focusout",u),e.disposed.connect(()=>removeEventListener("pagehide",k)),tn(t,e),en(e),u}function F({context:t}){return`brandeln-draft ${t.path}`}function ct(t){let e=t.content.widgets.map(({model:n})=>[n.id,n.sharedModel.source]);sessionStorage.setItem(F(t),JSON.stringify(e))}function en(t){let e=new Map(JSON.parse(sessionStorage.getItem(F(t))??"[]"));sessionStorage.removeItem(F(t));for(let{model:n}of t.content.widgets){let o=e.get(n.id)??n.sharedModel.source;o!==n.sharedModel.source&&n.sharedModel.setSource(o)}}function tn(t,e){let{contents:n}=t.serviceManager;Object.assign(e.context,{async _raiseConflict({path:o},r){let i=await n.copy(o,o.replace(/[/]?[^/:]*$/,""));return v(e,`${y(e).changed_elsewhere} ${i.name}`),n.save(o,r)}})}var nn=12e4,on=2e4,R=class{constructor(e,n,o,r){this.app=e;this.panel=n;this.words=o;this.save=r;if(this.mayRun=!x(e),this.mayRun)return;n.sessionContext.kernelChanged.connect(this.watch),n.sessionContext.connectionStatusChanged.connect((s,a)=>{a==="connected"&&this.watch()}),this.checkEdition().then(this.watch);let i=setTimeout(this.offerReload,on);n.sessionContext.kernelChanged.connect(()=>clearTimeout(i))}app;panel;words;save;problem=null;mayRun;get kernelId(){return this.panel.sessionContext.session?.kernel?.id}async checkEdition(){if(this.mayRun=!await Oe(),this.mayRun)return;let e=()=>{this.save().then(this.reload)};this.problem={text:this.words.outdated,button:this.words.load_edition,mend:e}}reload=()=>Se(this.panel.context.path);offerReload=()=>{let{slow_start:e,start_again:n}=this.words;this.kernelId||(this.problem??={text:e,button:n,mend:this.reload})};watch=async()=>{let{kernelId:e,words:n}=this;if(!e||!this.mayRun)return;let o=s=>{!this.mayRun||this.kernelId!==e||(this.problem=s?{text:s,button:n.start_again,mend:this.endKernel}:null)};o(null);let r=setTimeout(o,nn,n.slow_start),i=await nt(this.app,e);clearTimeout(r),i&&await this.checkEdition(),o(i?`${n.cannot_start} ${i}`:null)};endKernel=()=>{this.problem=null,this.panel.sessionContext.shutdown().catch(()=>{})}};var ut="brandeln-as-notebook",rn=/Lesson\("(own-player|monte-carlo)"/,sn=600,$=null;function ht(){return $!==null}function q(t){if($===t)return;$?.fit(),$=t;for(let n of document.querySelectorAll(".brandeln-view, .brandeln-around"))n.classList.remove("brandeln-view","brandeln-around");t?.node.classList.add("brandeln-view");let e=t?.node.parentElement;for(;e&&e!==document.body;e=e.parentElement)e.classList.add("brandeln-around")}var U=class{constructor(e,n){this.app=e;this.panel=n;this.words=y(n),(A(n)||rn.test(K(n)))&&(this.ownChoice=!0),this.bar=new H(n,this.words,this.toggle),Xe(e,n,this.words.home_path).then(o=>this.bar.linkHome(o)),addEventListener("keydown",this.ignoreStrayKey,!0),n.disposed.connect(()=>removeEventListener("keydown",this.ignoreStrayKey,!0)),this.makeRoomOnPhone()}app;panel;words;bar;ownChoice;get asNotebook(){return this.ownChoice??localStorage.getItem(ut)==="true"}update(){let{panel:e,asNotebook:n}=this;this.app.shell.currentWidget===e&&q(n?null:e),e.node.toggleAttribute("data-jp-suppress-context-menu",!n),this.bar.update(n);let o=e.content.widgets.filter(C).filter(r=>!m(r));for(let r of o)this.offerRun(r)}toggle=()=>{this.ownChoice===void 0?localStorage.setItem(ut,String(!this.asNotebook)):this.ownChoice=!this.ownChoice,this.makeRoomOnPhone(),this.update()};makeRoomOnPhone(){this.asNotebook&&innerWidth<sn&&se(this.app)&&this.app.shell.collapseLeft()}offerRun(e){let n=e.inputArea?.node;if(!n||n.querySelector(".brandeln-run"))return;let o=j("brandeln-run",async()=>{let{content:r}=this.panel;r.deselectAll(),r.activeCellIndex=r.widgets.indexOf(e),await this.app.commands.execute("notebook:run-cell"),o.classList.toggle("brandeln-ran",!e.model.outputs.length)});o.textContent=this.words.run,n.append(o)}ignoreStrayKey=e=>{let n=e.target;e.key?.length!==1||e.ctrlKey||e.metaKey||!n.closest(".brandeln-view")||n.closest(".cm-editor, .jp-OutputArea")||e.stopPropagation()}};var an=1e3,ln=150,ft=3,B=class{constructor(e,n){this.app=e;this.panel=n;let{content:o,sessionContext:r,node:i}=n;this.words=y(n),this.save=pt(e,n),this.startup=new R(e,n,this.words,this.save),this.view=new U(e,n);for(let c of this.cells)c.model.outputs.clear();let{windowingMode:s}=o.notebookConfig;o.notebookConfig={...o.notebookConfig,windowingMode:s==="full"?"none":s,showEditorForReadOnlyMarkdown:!1},i.classList.add("brandeln-lesson","brandeln-unchecked"),this.statusLine.className="brandeln-line",this.statusLine.setAttribute("aria-live","polite"),i.append(this.statusLine),i.addEventListener("click",this.followLink,!0);for(let c of["pointerdown","keydown"])i.addEventListener(c,this.noteActivity,!0);r.kernelChanged.connect(this.forgetSentCells),r.statusChanged.connect((c,d)=>{d.includes("restarting")?this.forgetSentCells():this.sent.size||this.runNextCell()});let a=setInterval(this.poll,an);n.disposed.connect(()=>clearInterval(a));let l={subtree:!0,attributeFilter:["data-solved","data-grade"]};new MutationObserver(this.redraw).observe(o.node,l),this.poll()}app;panel;statusLine=document.createElement("div");words;sent=new Set;running=!1;starting=!1;unattended=0;pack;view;save;startup;problemShown=null;leaving=!1;continuedAt;redraw=()=>{let{panel:e}=this;if(e.isDisposed||(this.view.update(),!this.inFront))return;let{scrollTop:n}=e.content.outerNode;Ve(e)&&(this.continuedAt=n),!(this.continuedAt===void 0||!this.cells.every(me))&&(n===this.continuedAt&&qe(T(e)),this.continuedAt=void 0)};get cells(){return this.panel.content.widgets.filter(m)}get inFront(){return this.app.shell.currentWidget===this.panel&&!document.hidden&&!this.leaving}get kernel(){let e=this.panel.sessionContext.session?.kernel;return e&&e.status!=="dead"?e:null}forgetSentCells=()=>{[this.sent,this.running]=[new Set,!1]};noteActivity=()=>{this.unattended=0};poll=()=>{for(let e of this.panel.content.widgets)e.toggleClass("brandeln-cell",m(e)),e.toggleClass("brandeln-felt",/table[(]/i.test(e.model.sharedModel.getSource())),e.toggleClass("brandeln-by-hand",W(e,"brandeln-by-hand"));this.inFront&&this.replaceLostKernel(),this.followPack(),this.runNextCell(),this.redraw()};followPack(){let{node:e}=this.panel,n=this.cells.filter(o=>!z(o)).map(o=>o.node.querySelector("[data-pack]")?.dataset.pack).find(Boolean);if(n&&this.pack&&n!==this.pack)for(let o of this.cells.filter(z))this.sent.delete(o);if(this.pack=n??this.pack,!!e.classList.toggle("brandeln-german-pack",this.pack==="german"))for(let o of e.querySelectorAll(".jp-MarkdownOutput"))Ke(o,this.words)}async replaceLostKernel(){let{sessionContext:e}=this.panel;if(!(this.starting||this.kernel?.connectionStatus==="connected")){this.starting=!0;try{if(await e.ready,await this.app.serviceManager.sessions.refreshRunning(),this.kernel||!this.inFront||this.unattended>=ft)return;this.unattended++,await e.startKernel()}catch{}finally{this.starting=!1}}}runNextCell(){let{kernel:e,sent:n}=this,o=e?.connectionStatus==="connected"&&/^(idle|busy)$/.test(e.status),r=this.startup.mayRun&&!this.panel.sessionContext.isRestarting;if(o&&r&&this.inFront&&!this.running){let i=({model:a})=>!a.outputs.length&&a.executionState!=="running",s=this.cells.find(a=>!n.has(a))??this.cells.find(i);n.size||this.removeDeadWidgets(e).catch(()=>{}),s&&this.send(s,e)}this.showStatus()}async send(e,n){let{sent:o}=this;o.add(e),this.running=!0;try{if((await n.info).language_info.name==="python"){let r=e.model.sharedModel.getSource();await ot(this.app,this.panel.context.path,r,n),await ge(e,n)}}catch{o.delete(e)}this.panel.isDisposed||o!==this.sent||(this.running=!1,o.has(e)&&e.model.outputs.length&&this.runNextCell(),this.running||setTimeout(this.redraw,ln))}async removeDeadWidgets(e){let{content:n}=await e.requestCommInfo({target_name:"jupyter.widget"}),o=this.panel.content.widgets.filter(C).filter(r=>!m(r));for(let r of o)ye(r,n.status==="ok"?n.comms:{});this.panel.node.classList.remove("brandeln-unchecked")}showStatus(){let{problem:e}=this.startup;if(e&&e!==this.problemShown){let i=j("",e.mend);i.textContent=e.button,this.statusLine.replaceChildren(e.text,i)}if(this.problemShown=e,e)return;let n=!this.kernel||this.sent.size===(this.running?1:0),o=!this.kernel&&!this.starting&&this.unattended>=ft,r=n&&this.cells.length?this.words[o?"resting":"starting"]:"";this.statusLine.textContent!==r&&(this.statusLine.textContent=r)}followLink=async e=>{let n=Ze(this.app,this.panel,e);if(n&&(e.preventDefault(),e.stopPropagation(),!this.leaving)){this.leaving=!0;try{await this.save(),await et(this.app,this.panel,n)}catch{v(this.panel,`${this.words.missing} ${n.path}`)}this.leaving=!1}}};var bt=`/* A lesson reads as a page. The learner's own cells keep all of JupyterLab's furniture. */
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
/* A returning learner has Home there, and no card to press. With :has() on the whole lesson,
   each press would restyle all its paragraphs. */
.brandeln-lesson .jp-MarkdownCell:has(~ .brandeln-cell [data-phase="home"]) h1 + p {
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
  max-width: 40em;
  overflow-wrap: anywhere;
}
.brandeln-line:not(:has(button)) {
  pointer-events: none;
}
.brandeln-notice {
  bottom: 1em;
  max-width: 40em;
}
.brandeln-line button {
  display: block;
  min-height: 44px;
  margin: 0.6em auto 0;
  padding-inline: 1em;
  font: inherit;
}
.brandeln-notice button {
  margin-left: 1em;
  font: inherit;
}
`;var D="brandeln_untrusted_widgets";function gt(t,e){let{model:n}=e.context,o=document.createElement("div"),r=()=>{let s=n.getMetadata("widgets");if(!s||mt(t,n))return;let{dirty:a}=n;n.deleteMetadata("widgets"),n.setMetadata(D,[...ie(n),s]),n.dirty=a,v(e,y(e).saved_widgets,o)};r(),ie(n).length&&v(e,y(e).saved_widgets,o);let i=n.fromJSON.bind(n);n.fromJSON=s=>{i(s),r()},t.commands.commandExecuted.connect(async(s,{id:a,result:l})=>{if(a!=="notebook:trust"||t.shell.currentWidget!==e)return;await l;let[c,...d]=ie(n).toReversed();!c||!mt(t,n)||n.getMetadata("widgets")||(n.setMetadata("widgets",c),d.length?n.setMetadata(D,d.toReversed()):n.deleteMetadata(D),o.remove(),await e.context.save())},e)}function ie(t){return[t.getMetadata(D)??[]].flat()}function mt(t,e){if(x(t))return!1;let n=[...e.cells].filter(o=>o.type==="code");return n.every(o=>o.trusted)&&n.some(o=>o.outputs.length>0)}var yt=`/* Room for the bar. Lumino places a panel's children by inline styles, which these rules override. */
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
`;function pn(){let t=JSON.parse(document.getElementById("jupyter-config-data")?.textContent??"{}");return String(t.brandelnLessons).toLowerCase()==="true"}function un(t){if(!pn())return;document.head.appendChild(document.createElement("style")).textContent=ae+bt+yt;let e=new WeakMap,n=new WeakSet,o=x(t)?tt(t):null;x(t)&&(Ie(t),rt(t));function r(){let s=t.shell.currentWidget,a=s&&e.get(s);s&&n.has(s)&&ht()?q(s):a?a.redraw():q(null)}async function i(s){Qe(s),n.add(s),await s.context.ready,n.delete(s),!s.isDisposed&&(gt(t,s),s.content.widgets.some(m)&&(e.set(s,new B(t,s)),o?.(s)),r())}t.shell.currentChanged?.connect(r),t.docRegistry.addWidgetExtension("Notebook",{createNew:s=>{i(s)}})}var hn={id:"brandeln-nb:lessons",autoStart:!0,activate:un},wt=window;wt._JUPYTERLAB??={};wt._JUPYTERLAB["brandeln-nb"]={init(){},get:async()=>()=>({__esModule:!0,default:hn})};})();

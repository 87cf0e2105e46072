// The widget's entry: one root element for each view, redrawn whenever a scene arrives.
import { render as paint } from "preact";
import { IN_VIEW, Kernel, type Model } from "./kernel";
import { holdFocus, onKey } from "./keys";
import { OWN_KEYS } from "./parts";
import { player, type Recording } from "./replay";
import { View } from "./view";
import "./translated";
import "./layout.css";
import "./cards.css";
import "./felt.css";
import "./match.css";
import "./frame.css";
import "./exercise.css";
import "./forms.css";
import "./study.css";
import "./maker.css";
import "./home.css";
import "./explorers.css";
import "./seeing.css";

const TEXT_BOX = ".bn-code:not([readonly])";

/** Skips unchanged values. Setting `lang` makes the browser restyle the whole table. */
function setAttributes(element: HTMLElement, attributes: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
      element.setAttribute(name, String(value));
  }
}

function mount(model: Model, el: HTMLElement, child: number | null): () => void {
  const root = el.appendChild(document.createElement("div"));
  const draw = () => {
    const restoreFocus = holdFocus(root);
    const { revision, scene, frame } = kernel.shown;
    // A screen with nothing to show, such as a newcomer's Home, is no table for a program to find.
    root.hidden = scene.phase === "empty" && !frame.ask;
    root.classList.toggle("brandeln-table", !root.hidden);
    setAttributes(root, {
      "data-phase": scene.phase,
      "data-solved": scene.solved,
      "data-revision": revision,
      lang: kernel.get("_words").language,
      "aria-label": kernel.get("_words").table,
    });
    paint(<View kernel={kernel} root={root} />, root);
    restoreFocus();
    noteFocus(); // A box that is removed while it has the focus sends no event.
  };
  const noteFocus = () => {
    const active = (root.getRootNode() as Document).activeElement;
    kernel.focusIsIn(root.contains(active) && active?.matches(TEXT_BOX) ? active : null);
  };
  const kernel = new Kernel(model, child, draw);
  setAttributes(root, { role: "group", tabindex: -1, ...OWN_KEYS });
  root.onkeydown = (event) => onKey(event, root, kernel);
  for (const name of ["focusin", "focusout"]) root.addEventListener(name, noteFocus);
  // Inside a cell, JupyterLab would cancel the line break that Enter makes.
  root.addEventListener("beforeinput", (event) => event.stopPropagation(), { capture: true });
  root.onfullscreenchange = () => {
    kernel.send("present", root.matches(":fullscreen"));
    draw();
    root.focus();
  };
  // A page that was reloaded while projecting has left the full screen without a word.
  if (kernel.shown.frame.presenting && !document.fullscreenElement) kernel.send("present", false);
  draw();
  const watcher = new IntersectionObserver(
    (entries) => kernel.setPartInView(entries.at(-1)?.intersectionRatio ?? 0),
    { threshold: [0, IN_VIEW] },
  );
  watcher.observe(root);
  return () => {
    watcher.disconnect();
    kernel.close();
    paint(null, root);
    root.remove();
  };
}

/** Each child of the screen gets a root of its own, below the screen's. */
function render({ model, el }: { model: Model; el: HTMLElement }) {
  // Hosts lay widgets out as flex items, which would shrink a container to nothing.
  el.style.width = "100%";
  const mounted = new Map<number | null, () => void>();
  const keepOnly = (ids: (number | null)[]) => {
    for (const [id, unmount] of mounted) if (!ids.includes(id) && mounted.delete(id)) unmount();
    const added = ids.filter((id) => !mounted.has(id));
    for (const id of added) mounted.set(id, mount(model, el, id));
    // A screen that a press has opened may lie outside the window, once its parent is redrawn.
    const first = el.matches(":focus-within") && el.children[el.children.length - added.length];
    if (first) requestAnimationFrame(() => first.scrollIntoView({ block: "nearest" }));
  };
  const update = () => keepOnly([null, ...(model.get("_children") ?? []).map(({ id }) => id)]);
  model.on("change:_children", update);
  update();
  return () => {
    model.off("change:_children", update);
    keepOnly([]);
  };
}

export function replay(el: HTMLElement, recording: Recording): void {
  render({ model: player(recording), el });
}

export default { render };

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
import "./frame.css";
import "./exercise.css";
import "./forms.css";
import "./study.css";
import "./maker.css";
import "./seeing.css";

function render({ model, el }: { model: Model; el: HTMLElement }) {
  const root = el.appendChild(document.createElement("div"));
  const prefix = `bn${Math.random().toString(36).slice(2)}-`;
  const draw = () => {
    const restoreFocus = holdFocus(root);
    root.dataset.phase = kernel.shown.scene.phase;
    root.dataset.revision = String(kernel.shown.revision);
    root.lang = model.get("_words").language ?? "";
    root.ariaLabel = model.get("_words").table ?? "";
    paint(<View kernel={kernel} prefix={prefix} root={root} />, root);
    restoreFocus();
  };
  const kernel = new Kernel(model, draw);
  const attributes = { class: "brandeln-table", role: "group", tabindex: "-1", ...OWN_KEYS };
  for (const [name, value] of Object.entries(attributes)) root.setAttribute(name, value);
  root.onkeydown = (event) => onKey(event, root, kernel);
  root.onfullscreenchange = () => {
    kernel.send("present", root.matches(":fullscreen"));
    draw();
    root.focus();
  };
  // A page that was reloaded while projecting has left the full screen without a word.
  if (kernel.shown.frame.presenting && !document.fullscreenElement) kernel.send("present", false);
  // Hosts lay widgets out as flex items, which would shrink a container to nothing.
  el.style.width = "100%";
  draw();
  const watcher = new IntersectionObserver(
    (entries) => kernel.appear(entries.at(-1)?.intersectionRatio ?? 0),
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

export function replay(el: HTMLElement, recording: Recording): void {
  render({ model: player(recording), el });
}

export default { render };

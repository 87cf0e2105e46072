// The widget's entry: one root element for each view, redrawn whenever a scene arrives.
import type { RenderProps } from "@anywidget/types";
import { render as paint } from "preact";
import { useState } from "preact/hooks";
import { Felt } from "./felt";
import { Kernel } from "./kernel";
import { holdFocus, onKey } from "./keys";
import { Buttons, classes, Drawing, OWN_KEYS, Prose, Table } from "./parts";
import type { Press, Traits } from "./scene";
import { Code, Toolbar } from "./toolbar";
import "./layout.css";
import "./cards.css";
import "./felt.css";
import "./frame.css";
import "./exercise.css";

function View({ kernel, prefix }: { kernel: Kernel; prefix: string }) {
  const { model } = kernel;
  const [scene, art, words] = [model.get("_scene"), model.get("_art"), model.get("_words")];
  const [refused, refuse] = useState({ revision: -1, why: "" });
  const [more, showMore] = useState(false);
  const why = refused.revision === scene.revision && refused.why;
  const press = ({ action, value, refusal }: Press) =>
    refusal ? refuse({ revision: scene.revision, why: refusal }) : kernel.send(action, value);
  return (
    <Table.Provider value={{ art, words, prefix, press }}>
      <div class="bn-frame">
        <Drawing class="bn-defs" box="0 0 1 1" markup={`<defs>${art.defs}</defs>`} />
        {scene.question && (
          <div class="bn-question">
            <b>{scene.question.title}</b>
            {scene.question.solved && <span class="bn-solved">✓ {scene.question.solved}</span>}
            <p>
              <Prose text={scene.question.text} />
            </p>
          </div>
        )}
        {scene.timeline && (
          <Toolbar scene={scene} kernel={kernel} more={more} onMore={() => showMore(!more)} />
        )}
        {more && (
          <div class="bn-more">
            {words.code} <Code code={model.get("_code")} />
          </div>
        )}
        <Felt scene={scene} />
        <div class="bn-words">
          <div
            role="status"
            class={classes({ status: true, refused: why })}
            data-verdict={scene.verdict}
          >
            <Prose text={why || scene.story} />{" "}
            {!why && (
              <strong>
                <Prose text={scene.prompt} />
              </strong>
            )}
          </div>
          <div aria-live="polite" class={classes({ note: scene.note })}>
            <Prose text={scene.note} />
          </div>
          <Buttons of={scene.actions} />
        </div>
        {scene.warning && <div class="bn-silent">{scene.warning}</div>}
        {kernel.silent && (
          <div role="alert" class="bn-silent">
            {words.silent} <Code code={model.get("_code")} />
          </div>
        )}
        <div class="bn-reading">
          {scene.reading.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      </div>
    </Table.Provider>
  );
}

function render({ model, el }: RenderProps<Traits>) {
  const root = el.appendChild(document.createElement("div"));
  const prefix = `bn${Math.random().toString(36).slice(2)}-`;
  const draw = () => {
    const restoreFocus = holdFocus(root);
    root.dataset.phase = model.get("_scene").phase;
    root.dataset.revision = String(model.get("_scene").revision);
    root.ariaLabel = model.get("_words").table ?? "";
    paint(<View kernel={kernel} prefix={prefix} />, root);
    restoreFocus();
  };
  const kernel = new Kernel(model, draw);
  const attributes = { class: "brandeln-table", role: "group", tabindex: "-1", ...OWN_KEYS };
  for (const [name, value] of Object.entries(attributes)) root.setAttribute(name, value);
  root.onkeydown = (event) => onKey(event, root, kernel);
  // Hosts lay widgets out as flex items, which would shrink a container to nothing.
  el.style.width = "100%";
  draw();
  return () => {
    kernel.close();
    paint(null, root);
    root.remove();
  };
}

export default { render };

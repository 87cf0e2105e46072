// One scene, from top to bottom: question, toolbar, felt, and the words below it.
import { useEffect, useState } from "preact/hooks";
import { Felt } from "./felt";
import { Choices, Copyable, Sheet } from "./forms";
import type { Kernel } from "./kernel";
import { Button, Buttons, classes, Drawing, Prose, Table } from "./parts";
import type { Press, Scene } from "./scene";
import { Steps } from "./toolbar";

function inWords({ reading, contract, order, calls, ledger }: Scene): string {
  const said = calls && `${calls.title}: ${calls.calls.map((call) => call.join(" ")).join(", ")}`;
  const tokens =
    ledger && `${ledger.title}: ${ledger.rows.map(([s, n]) => `${s} ${n}`).join(", ")}`;
  const panels = [order?.title, contract?.title, contract?.text, said, tokens].filter(Boolean);
  return [...reading, ...panels.map((line) => `${line}.`)].join(" ");
}

export function View(props: { kernel: Kernel; prefix: string; root: HTMLElement }) {
  const { kernel, prefix, root } = props;
  const { model } = kernel;
  const [scene, art, words] = [model.get("_scene"), model.get("_art"), model.get("_words")];
  // What this view says by itself, until the next scene comes.
  const [aside, setAside] = useState({ revision: -1, text: "", refused: false });
  const [more, showMore] = useState(false);
  const said = aside.revision === scene.revision ? aside : null;
  const say = (text: string, refused = false, revision = scene.revision) =>
    setAside({ revision, text, refused });
  const reviewed = scene.review?.buttons.length;
  // The review that was asked for may begin below the edge of the screen.
  useEffect(() => {
    const row = kernel.inView && root.matches(":focus-within") && root.querySelector(".bn-review");
    if (row) row.scrollIntoView({ block: "nearest" });
  }, [reviewed]);
  const projecting = root.matches(":fullscreen");

  function press({ action, value, refusal }: Press) {
    if (refusal) say(refusal, true);
    else if (action === "more") showMore(!more);
    else if (action === "read") say(inWords(scene));
    else if (action === "projector") {
      showMore(false);
      void (projecting ? document.exitFullscreen() : root.requestFullscreen());
    } else {
      if (action === "forget" && !value && !scene.desk) {
        say(words.forgotten ?? "", false, scene.revision + 1);
      }
      kernel.send(action, value);
    }
  }

  const own = (action: string, word = action) => ({
    action,
    value: null,
    label: words[word] ?? "",
  });
  const opener = projecting ? (
    <Button of={own("projector", "leave")} />
  ) : (
    (!scene.desk || scene.more) && <Button of={own("more")} aria-expanded={more} />
  );
  const code = { title: words.code ?? "", text: model.get("_code") };
  // What is wrong with a typed code is said under its field, not under the felt.
  const mistyped = more && scene.more?.fields && scene.verdict === "wrong";
  const toolbar = scene.timeline && !scene.timeline.hidden;
  return (
    <Table.Provider value={{ art, words, prefix, press }}>
      <div class={classes({ frame: true, stalled: kernel.silent, mistyped })} data-pack={art.pack}>
        <Drawing class="bn-defs" box="0 0 1 1" markup={`<defs>${art.defs}</defs>`} />
        {scene.offer && <Choices row={scene.offer} kind="bn-offer" />}
        {scene.question && (
          <div class="bn-question">
            <div>
              <b>{scene.question.title}</b>
              {scene.question.solved && <span class="bn-solved">✓ {scene.question.solved}</span>}
              <p>
                <Prose text={scene.question.text} />
              </p>
            </div>
            {!scene.timeline && opener}
          </div>
        )}
        {scene.timeline && toolbar && (
          <div class="bn-toolbar">
            <Steps timeline={scene.timeline} kernel={kernel} />
            <Buttons of={scene.switches} />
            {opener}
          </div>
        )}
        {more && (
          <div class="bn-form bn-more">
            <Sheet of={{ ...scene.more, buttons: [] }} />
            {code.text && <Copyable of={code} />}
            <Buttons
              of={[
                ...(document.fullscreenEnabled && !scene.desk ? [own("projector")] : []),
                ...(scene.more?.buttons ?? []),
              ]}
            />
            <Sheet of={{ output: scene.output }} />
          </div>
        )}
        {kernel.silent && (
          <div role="alert" class="bn-silent">
            {words.silent} {code.text && <Copyable of={code} />}
          </div>
        )}
        {scene.desk ? (
          <div class="bn-form">
            <Sheet of={scene.desk} />
          </div>
        ) : (
          <Felt scene={scene} />
        )}
        <div class="bn-words">
          <div
            role="status"
            class={classes({
              status: true,
              refused: said?.refused,
              quiet: !(said || scene.story || scene.prompt),
            })}
            data-verdict={said ? undefined : scene.verdict}
          >
            <Prose text={said?.text ?? scene.story} />{" "}
            {!said && (
              <strong>
                <Prose text={scene.prompt} />
              </strong>
            )}
          </div>
          <div aria-live="polite" class={classes({ note: scene.note, quiet: !scene.note })}>
            <Prose text={scene.note} />
          </div>
          <Buttons of={scene.actions} />
        </div>
        {scene.review && <Choices row={scene.review} kind="bn-review" />}
        {scene.warning && <div class="bn-silent">{scene.warning}</div>}
        {inWords(scene) && <Button of={own("read")} class="bn-button bn-read" />}
        <div class="bn-reading">
          {scene.reading.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      </div>
    </Table.Provider>
  );
}

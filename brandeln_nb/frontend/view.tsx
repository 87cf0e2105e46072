// One scene, from top to bottom: question, toolbar, felt, and the words below it.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Felt } from "./felt";
import { Choices, Copyable, FormView, saveAtOnce } from "./forms";
import type { Kernel } from "./kernel";
import { goOnward } from "./onward";
import { Button, Buttons, classes, OWN_KEYS, Prose, Rich, Table } from "./parts";
import type { Felt as Cloth, Button as Press } from "./scene";
import { Study } from "./study";
import { Steps } from "./toolbar";

function inWords({ reading, contract, order, calls, ledger }: Cloth): string {
  const said = calls && `${calls.title}: ${calls.calls.map((call) => call.join(" ")).join(", ")}`;
  const tokens =
    ledger && `${ledger.title}: ${ledger.rows.map(([s, n]) => `${s} ${n}`).join(", ")}`;
  const panels = [order?.title, contract?.title, contract?.text, said, tokens].filter(Boolean);
  return [...reading, ...panels.map((line) => `${line}.`)].join(" ");
}

export function View(props: { kernel: Kernel; root: HTMLElement }) {
  const { kernel, root } = props;
  const [art, words] = [kernel.get("_art"), kernel.get("_words")];
  const { revision, scene, frame, error } = kernel.shown;
  const { felt, question, timeline } = scene;
  const { generation, settings } = frame;
  // What this view says by itself, until the next scene comes.
  const [aside, setAside] = useState({ revision: -1, text: "", refused: false });
  const [more, showMore] = useState(false);
  const [tools, showTools] = useState(false);
  const ignored = kernel.cardIgnored ? { text: words.not_played, refused: true } : null;
  const own = aside.revision === revision ? aside : ignored;
  const said = own?.text ?? error ?? frame.notice;
  const reviewed = scene.review?.title;
  // The review that was asked for may begin below the edge of the screen.
  useEffect(() => {
    const row = kernel.inView && root.matches(":focus-within") && root.querySelector(".bn-review");
    if (row) row.scrollIntoView({ block: "nearest" });
  }, [reviewed]);
  // So may a verdict, with the button that leads on.
  useEffect(() => {
    const inUse = kernel.inView && scene.words.verdict && root.matches(":focus-within, :hover");
    if (inUse) root.querySelector(".bn-words")?.scrollIntoView({ block: "nearest" });
  }, [scene.words.verdict]);
  // Another view of the same screen, as in a second tab, must not save the file too.
  useEffect(() => {
    if (!scene.download || kernel.lastSent !== "save_progress") return;
    saveAtOnce(scene.download);
    kernel.send("downloaded");
  }, [scene.download]);
  // Another learner, or what was chosen under "More", takes its place.
  useEffect(() => showMore(false), [generation, !felt, !scene.study]);
  const projecting = root.matches(":fullscreen");

  function press({ action, value, refusal }: Press) {
    if (refusal) setAside({ revision, text: refusal, refused: true });
    else if (action === "onward") goOnward(root, value);
    else if (action === "more") {
      showMore(!more);
      showTools(false);
    } else if (action === "tools") showTools(!tools);
    else if (action === "read" && felt) setAside({ revision, text: inWords(felt), refused: false });
    else if (action === "projector") {
      showMore(false);
      void (projecting ? document.exitFullscreen() : root.requestFullscreen());
    } else kernel.send(action, value);
  }

  const leaveBox = () => root.focus({ preventScroll: true });
  // A new object would make every part draw itself again, so the same one gets the new `press`.
  const shared = useMemo(() => ({ kernel, art, words, press, leaveBox }), [art, words]);
  shared.press = press;
  const local = (action: string, word = action) => ({ action, label: words[word] ?? "" });
  const opener = projecting ? (
    <Button of={local("projector", "leave")} />
  ) : (
    <Button of={local("more")} aria-expanded={more} title={words.more}>
      {question && <span aria-hidden="true">⋯</span>}
    </Button>
  );
  const learner = frame.learner && <span class="bn-learner">{frame.learner}</span>;
  const code = { title: words.code ?? "", text: kernel.get("_code") };
  // What is wrong with a typed code or name is said under its field, not under the felt.
  const mistyped = (more || frame.waiting) && error;
  const { story, prompt, note, verdict, actions, link } = scene.words;
  const lesson = link && (
    <a href={link.path} {...OWN_KEYS}>
      {link.label}
    </a>
  );
  const canProject = document.fullscreenEnabled && (felt || scene.answer);
  const toolButtons = [...(canProject ? [local("projector")] : []), ...scene.tools.buttons];
  const hasTools = toolButtons.length + frame.tools.length > 0 || code.text;
  const study = !frame.waiting && scene.study;
  const looks = { stalled: kernel.silent, waiting: frame.waiting, mistyped, "with-study": study };
  return (
    <Table.Provider value={shared}>
      <div class={classes({ frame: true, ...looks })} data-pack={art.pack}>
        {frame.ask && (
          <div class="bn-offer bn-ask" aria-live="polite">
            <FormView of={frame.ask} />
          </div>
        )}
        {scene.offer && !frame.ask && <Choices row={scene.offer} kind="bn-offer" />}
        {scene.pager && <Choices row={scene.pager} kind="bn-pager" />}
        {question && (
          <div class="bn-question">
            {question.won && (
              <span class="bn-token bn-medal" aria-hidden="true">
                ✓
              </span>
            )}
            <div>
              <b>
                <Prose text={question.title} />
              </b>
              {question.solved && <span class="bn-solved">✓ {question.solved}</span>}
              {learner}
              <p>
                <Prose text={question.text} />
              </p>
            </div>
            {!timeline && opener}
          </div>
        )}
        {timeline && !timeline.hidden && (
          <div class="bn-toolbar">
            <Steps timeline={timeline} kernel={kernel} />
            {!question && learner}
            <Buttons of={timeline.switches} />
            {opener}
          </div>
        )}
        {more && (
          <div class="bn-form bn-more">
            <FormView of={{ rows: [...scene.more.rows, ...(settings?.rows ?? [])] }} />
            <FormView of={{ ...scene.more, rows: [], buttons: [] }} />
            <FormView of={{ ...settings, rows: [], buttons: [] }} />
            <div class="bn-buttons">
              {[...scene.more.buttons, ...settings.buttons].map((each) => (
                <Button key={each.action} of={each} />
              ))}
              {hasTools && <Button of={local("tools")} aria-expanded={tools} />}
            </div>
          </div>
        )}
        {more && tools && (
          <div class="bn-form bn-tools">
            <Buttons of={toolButtons} />
            <FormView of={{ output: scene.tools.output, downloads: scene.tools.downloads }} />
            <FormView of={{ fields: scene.tools.fields }} />
            {code.text && <Copyable of={code} />}
            <Buttons of={frame.tools} />
          </div>
        )}
        {kernel.silent && (
          <div role="alert" class="bn-silent">
            {words.silent} {code.text && <Copyable of={code} />}
          </div>
        )}
        <div class="bn-board">
          {scene.form && (
            <div class="bn-form" inert={frame.waiting}>
              <FormView of={scene.form} />
            </div>
          )}
          {felt && <Felt of={felt} inert={frame.waiting} />}
          {scene.answer && (
            // A class must not see what was typed before.
            <div class="bn-form bn-answer" inert={frame.waiting} key={frame.presenting}>
              <FormView of={scene.answer} />
            </div>
          )}
          <div class="bn-words">
            <div
              role="status"
              class={classes({
                status: true,
                refused: own?.refused,
                quiet: !(said || story || prompt),
              })}
              data-verdict={own ? undefined : error ? "wrong" : said ? undefined : verdict}
            >
              <Prose text={said ?? story} />{" "}
              {!said && (
                <strong>
                  <Prose text={prompt} />
                </strong>
              )}
              {!said && !note.length && lesson}
            </div>
            <div aria-live="polite" class={classes({ note: note.length, quiet: !note.length })}>
              <Rich of={note} /> {note.length > 0 && lesson}
            </div>
            <Buttons of={frame.waiting ? [] : actions} />
          </div>
          {scene.blocks.map(({ html, buttons }, n) => (
            <div class="bn-block" key={n}>
              {/* Python wrote this markup, and escaped every text of a user in it. */}
              <div dangerouslySetInnerHTML={{ __html: html }} />
              <Buttons of={buttons} />
            </div>
          ))}
          {scene.review && <Choices row={scene.review} kind="bn-review" />}
        </div>
        {study && <Study of={study} at={timeline?.moves ?? 0} />}
        {frame.warning && <div class="bn-silent">{frame.warning}</div>}
        {felt && inWords(felt) && <Button of={local("read")} class="bn-button bn-read" />}
        <div class="bn-reading">
          {felt?.reading.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      </div>
    </Table.Provider>
  );
}

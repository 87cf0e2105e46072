// Boxes to type in, and the chooser for files.
import type { JSX } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { Button, OWN_KEYS, Table } from "./parts";
import type { Field, NoteBox, Upload } from "./scene";

const TYPING_PAUSE_MS = 400;
/** Jupyter drops a message of over 10 MB without a word. */
const PIECE_BYTES = 3_000_000;

type BoxProps = JSX.TextareaHTMLAttributes<HTMLTextAreaElement> & {
  title: string;
  box: { current: HTMLTextAreaElement | null };
  holdsUp?: boolean;
};

/** With no `rows` it is a box of one line. While it has the focus, the computers wait. */
function Box({ title, box, holdsUp, ...rest }: BoxProps) {
  const { kernel, words } = useContext(Table);
  const waiting = kernel.typingIn && kernel.typingIn === box.current && kernel.shown.scene.tick;
  const Tag = (rest.rows ? "textarea" : "input") as "textarea";
  return (
    <>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: The tag is a control. */}
      <label>
        <span>{title}</span>
        <Tag ref={box} class="bn-code" autocomplete="off" {...OWN_KEYS} {...rest} />
      </label>
      <small class="bn-typing" aria-live="polite">
        {(waiting || holdsUp) && words.typing}
      </small>
    </>
  );
}

/** Not a <form>: notebook hosts block or swallow its submission. */
export function SubmitBox({ of: { title, button, kind, stays } }: { of: Field }) {
  const { kernel, leaveBox } = useContext(Table);
  const box = useRef<HTMLTextAreaElement>(null);
  const submit = () => {
    kernel.send(button.action, box.current?.value);
    if (!stays && kernel.shown.scene.timeline) kernel.afterSuccess = leaveBox;
  };
  const onKeyDown = (event: KeyboardEvent) => {
    // A deal's text begins with a tag or a note.
    const hasLines = kind === "lines" || (kind && /[[{]/.test(box.current?.value ?? ""));
    if (event.key !== "Enter" || event.isComposing || hasLines) return;
    event.preventDefault();
    submit();
  };
  const rows = kind && { lines: 2, deal: 1 }[kind];
  return (
    <div class="bn-row">
      <Box {...{ title, box, rows, onKeyDown }} spellcheck={false} />
      <Button of={button} onClick={submit} />
    </div>
  );
}

/** Sends a box's text after each pause in the typing, and a last time when the box is left. */
function useWriting(of: { text?: string }, send: (text: string, finished: boolean) => void) {
  const { kernel } = useContext(Table);
  const box = useRef<HTMLTextAreaElement>(null);
  const typing = useRef({ text: null as string | null, timer: 0, generation: 0, send }).current;
  typing.send = send;
  const flush = (finished: boolean) => {
    if (typing.generation !== kernel.shown.frame.generation) typing.text = null; // Another learner.
    if (typing.text !== null && (finished || typing.timer)) typing.send(typing.text, finished);
    clearTimeout(typing.timer);
    typing.timer = 0;
    if (finished) typing.text = null;
  };
  // Python's text never replaces what is being typed, nor what Python has just refused.
  useEffect(() => {
    if (box.current && typing.text === null && !kernel.shown.error)
      box.current.value = of.text ?? "";
  }, [of]);
  useEffect(() => {
    const beforeReload = () => flush(false);
    addEventListener("beforeunload", beforeReload);
    return () => {
      removeEventListener("beforeunload", beforeReload);
      flush(true);
    };
  }, []);
  const onInput = () => {
    if (typing.text === null) typing.generation = kernel.shown.frame.generation;
    typing.text = box.current?.value ?? "";
    clearTimeout(typing.timer);
    typing.timer = setTimeout(() => flush(false), TYPING_PAUSE_MS);
  };
  // The box also loses the focus when its window does, but then the typing will go on.
  const onBlur = () => flush(!box.current?.matches(":focus") && document.hasFocus());
  return { box, class: "bn-code bn-writing", onInput, onBlur };
}

export function AutosaveBox({ of }: { of: Field }) {
  const { kernel } = useContext(Table);
  const { action, value } = of.button;
  const writing = useWriting(of, (text) => kernel.send(action, [value, text]));
  return (
    <div class="bn-row">
      <Box title={of.title} rows={of.kind ? 3 : 1} {...writing} />
    </div>
  );
}

/** The note belongs to the position at which its first letter was typed. */
export function Note({ of }: { of: NoteBox }) {
  const { kernel, leaveBox } = useContext(Table);
  const draft = useRef<{ position: unknown; sent: string } | null>(null);
  const send = (text: string, finished: boolean) => {
    const { position, sent } = draft.current ?? { position: of.button.value, sent: of.text };
    kernel.send(finished ? "note" : "note_draft", [position, text, sent]);
    draft.current = finished ? null : { position, sent: text };
  };
  const writing = useWriting(of, send);
  const onInput = () => {
    draft.current ??= { position: of.button.value, sent: of.text };
    writing.onInput();
  };
  const save = () => {
    leaveBox(); // That sends what was typed.
    if (of.holds_up && !kernel.busy) send(of.text, true); // The draft is from before a reload.
  };
  return (
    <div class="bn-row">
      <Box title={of.title} rows={2} holdsUp={of.holds_up} {...writing} onInput={onInput} />
      <Button of={of.button} onClick={save} />
    </div>
  );
}

function inBase64(piece: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(piece);
  });
}

export function FileChooser({ of: { title, action, largest, multiple } }: { of: Upload }) {
  const { kernel } = useContext(Table);
  const onChange = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const files = [...(input.files ?? [])];
    input.value = "";
    for (const [file, chosen] of files.entries()) {
      const sent = chosen.slice(0, largest + 1);
      for (let offset = 0; offset === 0 || offset < sent.size; offset += PIECE_BYTES) {
        const data = await inBase64(sent.slice(offset, offset + PIECE_BYTES));
        kernel.send("file", { file, name: chosen.name, offset, data });
      }
    }
    if (files.length) kernel.send(action);
  };
  return (
    <div class="bn-row">
      <label>
        <span>{title}</span>
        <input type="file" {...{ multiple, onChange, ...OWN_KEYS }} />
      </label>
    </div>
  );
}

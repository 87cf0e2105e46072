// What is not on the felt: settings, fields to type in, codes to copy, and rows of progress.
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Button, Buttons, classes, OWN_KEYS, Prose, Table } from "./parts";
import type { Field, Form, Output, Row } from "./scene";

export function Choices({ row, kind = "" }: { row: Row; kind?: string }) {
  return (
    <fieldset class={`bn-row ${kind}`}>
      <legend>
        <Prose text={row.title} />
      </legend>
      <Buttons of={row.buttons} />
    </fieldset>
  );
}

/** Not a <form>: notebook hosts block or swallow its submission. */
function Typed({ of: { title, button: of, kind } }: { of: Field }) {
  const { press } = useContext(Table);
  const [value, type] = useState("");
  const box = {
    class: "bn-code",
    spellcheck: false,
    onInput: (event: Event) => type((event.target as HTMLInputElement).value),
    ...OWN_KEYS,
  };
  const onKeyDown = ({ key, isComposing, target }: KeyboardEvent) =>
    key === "Enter" && !isComposing && press({ ...of, value: (target as HTMLInputElement).value });
  return (
    <div class="bn-row">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: It holds one or the other. */}
      <label>
        <span>{title}</span>
        {kind ? (
          <textarea rows={2} {...box} />
        ) : (
          <input autocomplete="off" {...{ ...box, onKeyDown }} />
        )}
      </label>
      <Button of={{ ...of, value }} />
    </div>
  );
}

/** A text that is sent after a pause in the typing, and on leaving the box. */
function Written({ of: { title, button, kind, text = "", row } }: { of: Field }) {
  const { press } = useContext(Table);
  const [box, timer] = [useRef<HTMLTextAreaElement>(null), useRef(0)];
  const send = () => {
    if (!timer.current) return;
    clearTimeout(timer.current);
    timer.current = 0;
    press({ ...button, value: [button.value, box.current?.value] });
  };
  const onInput = () => {
    clearTimeout(timer.current);
    timer.current = setTimeout(send, 600);
  };
  useEffect(() => {
    if (box.current && !box.current.matches(":focus")) box.current.value = text;
  }, [text]);
  const more = { ref: box, onInput, onBlur: send, ...OWN_KEYS };
  return (
    <>
      <div class="bn-row">
        <label>
          <span>{title}</span>
          <textarea class="bn-code bn-writing" rows={kind ? 3 : 1} {...more} />
        </label>
      </div>
      {row && <Choices row={row} />}
    </>
  );
}

/** A study has at most 1 MB, so this much is enough for Python to refuse a larger one. */
const LARGEST_FILE = 4_000_004;

function Upload({ of: { title, button } }: { of: Field }) {
  const { press } = useContext(Table);
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const [file, reader] = [input.files?.[0], new FileReader()];
    reader.onload = () => press({ ...button, value: String(reader.result).split(",")[1] ?? "" });
    if (file) reader.readAsDataURL(file.slice(0, LARGEST_FILE));
    input.value = "";
  };
  return (
    <div class="bn-row">
      <label>
        <span>{title}</span>
        <input type="file" onChange={chosen} {...OWN_KEYS} />
      </label>
    </div>
  );
}

export function Copyable({ of: { title, text } }: { of: Output }) {
  const { words } = useContext(Table);
  const [copied, remember] = useState("");
  const copy = async (event: Event & { currentTarget: HTMLElement }) => {
    event.currentTarget.parentElement?.querySelector("textarea")?.select();
    // A school's server on plain http has no `navigator.clipboard`.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(text);
    remember(text);
  };
  const rows = Math.min(7, Math.max(text.split("\n").length, Math.min(3, text.length / 45 + 1)));
  return (
    <div class="bn-row">
      <label>
        <span>{title}</span>
        <textarea class="bn-code" readOnly rows={Math.floor(rows)} value={text} {...OWN_KEYS} />
      </label>
      <button type="button" class="bn-button" onClick={copy} {...OWN_KEYS}>
        {copied === text ? `✓ ${words.copied}` : words.copy}
      </button>
    </div>
  );
}

function Download({ of: { title, text, file } }: { of: Output }) {
  const [href, link] = useState("");
  useEffect(() => {
    const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link(url);
    return () => URL.revokeObjectURL(url);
  }, [text]);
  return (
    <div class="bn-row">
      {file?.endsWith(".html") && title}
      <a class="bn-button bn-main" href={href} download={file} {...OWN_KEYS}>
        {useContext(Table).words.download}
      </a>
    </div>
  );
}

/** When it is another learner's `turn`, the fields are emptied. */
export function FormView({ of, turn }: { of: Partial<Form>; turn: number }) {
  const { go_on, lessons, listing, rows, fields, output, buttons } = of;
  return (
    <>
      {go_on && (
        <a class="bn-button bn-main bn-go-on" href={go_on.path} {...OWN_KEYS}>
          {go_on.label}
        </a>
      )}
      {lessons?.map(({ title, solved, count, path, current }) => (
        <div key={title} class={classes({ marks: true, current })}>
          {path && !current ? (
            <a href={path} {...OWN_KEYS}>
              {title}
            </a>
          ) : (
            <span>{title}</span>
          )}
          <span aria-hidden="true">
            {solved.map((on, n) => (
              <i key={n} class={classes({ on })} />
            ))}
          </span>
          <span>
            {count} {count && solved.every(Boolean) && "✓"}
          </span>
        </div>
      ))}
      {!!listing?.length && (
        <div class="bn-listing">
          {listing.map((row) => (
            <Choices key={row.buttons[0]?.value} row={row} />
          ))}
        </div>
      )}
      {rows?.map((row, n) => (
        <Choices key={n} row={row} />
      ))}
      {fields?.map((field) => {
        const Box = field.kind === "file" ? Upload : field.text == null ? Typed : Written;
        return <Box key={`${field.button.action} ${field.key} ${turn}`} of={field} />;
      })}
      {output && !output.file?.endsWith(".html") && <Copyable of={output} />}
      {output?.file && <Download of={output} />}
      <Buttons of={buttons ?? []} />
    </>
  );
}

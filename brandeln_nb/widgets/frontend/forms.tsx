// What is not on the felt: settings, fields to type in, codes to copy, and rows of progress.
import { useContext, useEffect, useState } from "preact/hooks";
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
function Typed({ of: { title, button: of } }: { of: Field }) {
  const { press } = useContext(Table);
  const [value, type] = useState("");
  return (
    <div class="bn-row">
      <label>
        <span>{title}</span>
        <input
          class="bn-code"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={({ key, isComposing, currentTarget }) =>
            key === "Enter" && !isComposing && press({ ...of, value: currentTarget.value })
          }
          {...OWN_KEYS}
        />
      </label>
      <Button of={{ ...of, value }} />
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
    const url = URL.createObjectURL(new Blob([text], { type: "text/html" }));
    link(url);
    return () => URL.revokeObjectURL(url);
  }, [text]);
  return (
    <div class="bn-row">
      {title}
      <a class="bn-button bn-main" href={href} download={file} {...OWN_KEYS}>
        {useContext(Table).words.download}
      </a>
    </div>
  );
}

/** When it is another learner's `turn`, the fields are emptied. */
export function FormView({ of, turn }: { of: Partial<Form>; turn: number }) {
  const { go_on, lessons, rows, fields, output, buttons } = of;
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
      {rows?.map((row) => (
        <Choices key={row.buttons[0]?.action} row={row} />
      ))}
      {fields?.map((field) => (
        <Typed key={`${field.button.action} ${turn}`} of={field} />
      ))}
      {output && (output.file ? <Download of={output} /> : <Copyable of={output} />)}
      <Buttons of={buttons ?? []} />
    </>
  );
}

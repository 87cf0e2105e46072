// What is not on the felt: settings, fields to type in, codes to copy, and rows of progress.
import { Fragment } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { AutosaveBox, FileChooser, SubmitBox } from "./boxes";
import { Buttons, classes, OWN_KEYS, Prose, Table } from "./parts";
import type { Download, Form, Output, Row } from "./scene";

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

function DownloadLink({ of: { label, file, text } }: { of: Download }) {
  const [href, link] = useState("");
  useEffect(() => {
    const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link(url);
    return () => URL.revokeObjectURL(url);
  }, [text]);
  return (
    <a class="bn-button bn-download" href={href} download={file} {...OWN_KEYS}>
      {label}
    </a>
  );
}

export function FormView({ of }: { of: Partial<Form> }) {
  const { go_on, lessons, listing, rows, fields, upload, output, downloads, buttons } = of;
  // The next learner gets empty fields.
  const { generation } = useContext(Table).kernel.shown.frame;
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
      {fields?.map((field) => (
        <Fragment key={`${field.button.action} ${field.key} ${generation}`}>
          {field.text == null ? <SubmitBox of={field} /> : <AutosaveBox of={field} />}
          {field.row && <Choices row={field.row} />}
        </Fragment>
      ))}
      {upload && <FileChooser of={upload} />}
      {output && <Copyable of={output} />}
      {!!downloads?.length && (
        <div class="bn-buttons">
          {downloads.map((each) => (
            <DownloadLink key={each.file} of={each} />
          ))}
        </div>
      )}
      <Buttons of={buttons ?? []} />
    </>
  );
}

// What is not on the felt: settings, fields to type in, codes to copy, and rows of progress.
import { Fragment } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { AutosaveBox, FileChooser, SubmitBox } from "./boxes";
import { Button, Buttons, classes, OWN_KEYS, Prose, Table } from "./parts";
import { Marks, Path } from "./path";
import { Enlarge, Qr } from "./qr";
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

export function Copyable({ of: { title, text, shared, file, qr } }: { of: Output }) {
  const { words } = useContext(Table);
  const [copied, remember] = useState("");
  const copy = async (event: Event & { currentTarget: HTMLElement }) => {
    event.currentTarget.closest(".bn-row")?.querySelector("textarea")?.select();
    // A school's server on plain http has no `navigator.clipboard`.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(text);
    remember(text);
  };
  const rows = Math.min(7, Math.max(text.split("\n").length, Math.min(3, text.length / 45 + 1)));
  const row = (
    <div class="bn-row">
      <label>
        <span>{title}</span>
        <textarea class="bn-code" readOnly rows={Math.floor(rows)} value={text} {...OWN_KEYS} />
      </label>
      <button type="button" class="bn-button" onClick={copy} {...OWN_KEYS}>
        {copied === text ? `✓ ${words.copied}` : words.copy}
      </button>
      {shared && "share" in navigator && (
        <button type="button" class="bn-button" onClick={() => share(shared)} {...OWN_KEYS}>
          {words.share}
        </button>
      )}
      {file && <DownloadLink of={{ label: words.save ?? "", file, text: `${text}\n` }} />}
      {qr && <Enlarge of={qr} />}
    </div>
  );
  if (!shared) return row;
  return (
    <div class="bn-sending">
      {qr && <Qr of={qr} />}
      {row}
    </div>
  );
}

/** A link that arrives by AirDrop opens at once. Closing the browser's menu is no error. */
function share(text: string): void {
  navigator.share(/^https?:/.test(text) ? { url: text } : { text }).catch(() => {});
}

const addressOf = (text: string) =>
  URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));

export function saveAtOnce({ file, text }: Download): void {
  Object.assign(document.createElement("a"), { href: addressOf(text), download: file }).click();
}

function DownloadLink({ of: { label, file, text } }: { of: Download }) {
  const [href, link] = useState("");
  useEffect(() => {
    const url = addressOf(text);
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
  const { lead = [], links = [], path } = of;
  const { lessons, listing, rows, fields, upload, output, downloads, buttons } = of;
  // The next learner gets empty fields.
  const { generation } = useContext(Table).kernel.shown.frame;
  return (
    <>
      {lead.length + links.length > 0 && (
        <div class="bn-buttons bn-links">
          {lead.map((each) => (
            <Button key={each.action} of={each} />
          ))}
          {links.map(({ label, path, main }) => (
            <a key={path} class={classes({ button: true, main })} href={path} {...OWN_KEYS}>
              {label}
            </a>
          ))}
        </div>
      )}
      {lessons?.map((row) => (
        <Marks key={row.title} of={row} />
      ))}
      {path?.map((part) => (
        <Path key={part.title} of={part} />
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

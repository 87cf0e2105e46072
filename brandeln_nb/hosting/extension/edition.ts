// Keeps JupyterLite on the site's current edition, which site/lite_edition.py describes.
import type { JupyterFrontEnd } from "@jupyterlab/application";
import type { INotebookContent } from "@jupyterlab/nbformat";
// A page that came over plain HTTP has no crypto.subtle.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

interface Edition {
  edition: string;
  /** The fingerprints of the site's notebooks, and of those that earlier releases had. */
  current: string[];
  released: string[];
}

/** Only the static site's page names an edition. */
const running = document.getElementById("brandeln-edition")?.dataset.edition;

async function published(): Promise<Edition | undefined> {
  if (!running) return;
  try {
    return await (await fetch("../edition.json")).json();
  } catch {
    // The network is down, so nothing newer can arrive either.
  }
}

/** Tells whether the site has been rebuilt since this page was loaded. */
export async function isOutdated(): Promise<boolean> {
  return ((await published())?.edition ?? running) !== running;
}

export function reloadWith(path: string): void {
  history.replaceState(null, "", `?path=${encodeURIComponent(path)}`);
  location.reload();
}

/** Before a notebook is first read, this deletes a saved copy that is unedited and out of date. */
export function renewUneditedNotebooks({ serviceManager: { contents } }: JupyterFrontEnd): void {
  const get = contents.get.bind(contents);
  const edition = published();
  const checks = new Map<string, Promise<void>>();

  async function renew(path: string): Promise<void> {
    const { current = [], released = [] } = (await edition) ?? {};
    const newest = current.find((line) => line.slice(line.indexOf(" ") + 1) === path);
    if (!newest) return;
    const notebook: INotebookContent = (await get(path, { content: true, format: "json" })).content;
    const found = fingerprint(path, notebook);
    const unedited = found === notebook.metadata.brandeln_fingerprint || released.includes(found);
    // JupyterLite deletes only the browser's copy, and then shows the site's.
    if (unedited && found !== newest) await contents.delete(path);
  }

  contents.get = async (path, options) => {
    const name = path.replace(/^[/]/, "");
    if (options?.content && name.endsWith(".ipynb")) {
      // A copy that cannot be read stays as it is.
      const check = checks.get(name) ?? renew(name).catch(() => {});
      checks.set(name, check);
      await check;
    }
    return get(path, options);
  };
}

/** Gives the same line as `fingerprint` in course/folder.py. */
function fingerprint(path: string, notebook: INotebookContent): string {
  const cells = notebook.cells
    .map((cell) => [cell.cell_type, [cell.source].flat().join("").trim(), cell.metadata.tags ?? []])
    .filter(([, text]) => text);
  const hash = bytesToHex(sha256(utf8ToBytes(asPythonDumps(cells))));
  return `${hash.slice(0, 32)} ${path}`;
}

function asPythonDumps(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(asPythonDumps).join(", ")}]`;
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escaped);
}

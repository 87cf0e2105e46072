// A notebook can save widgets in its metadata, scripts included. The widget manager loads them
// as soon as the kernel is ready, and never asks whether the notebook is trusted.
import type { JupyterFrontEnd } from "@jupyterlab/application";
import type { ICodeCellModel } from "@jupyterlab/cells";
import type { INotebookModel, NotebookPanel } from "@jupyterlab/notebook";
import { isLite } from "./lite";
import { showNotice } from "./notice";
import { wordsFor } from "./words";

/**
 * The metadata key of a list of all that was taken out of `widgets`. The file keeps this key too,
 * because the server signs any notebook without outputs when it is saved, and then trusts it.
 */
const UNTRUSTED = "brandeln_untrusted_widgets";

/** Call this once the notebook has been read, and before any of its cells is changed. */
export function blockUntrustedWidgets(app: JupyterFrontEnd, panel: NotebookPanel): void {
  const { model } = panel.context;
  const notice = document.createElement("div");
  const block = () => {
    const saved = model.getMetadata("widgets");
    if (!saved || isTrusted(app, model)) return;
    const { dirty } = model;
    model.deleteMetadata("widgets");
    model.setMetadata(UNTRUSTED, [...blocked(model), saved]);
    model.dirty = dirty;
    showNotice(panel, wordsFor(panel).saved_widgets, notice);
  };
  block();
  if (blocked(model).length) showNotice(panel, wordsFor(panel).saved_widgets, notice);

  // "Reload Notebook from Disk" brings the widgets back, and a later save could sign them.
  const fromJSON = model.fromJSON.bind(model);
  model.fromJSON = (json) => {
    fromJSON(json);
    block();
  };

  app.commands.commandExecuted.connect(async (_, { id, result }) => {
    if (id !== "notebook:trust" || app.shell.currentWidget !== panel) return;
    await result;
    const [last, ...earlier] = blocked(model).toReversed();
    if (!last || !isTrusted(app, model) || model.getMetadata("widgets")) return;
    model.setMetadata("widgets", last);
    if (earlier.length) model.setMetadata(UNTRUSTED, earlier.toReversed());
    else model.deleteMetadata(UNTRUSTED);
    notice.remove();
    await panel.context.save();
  }, panel);
}

function blocked(model: INotebookModel): unknown[] {
  return [model.getMetadata(UNTRUSTED) ?? []].flat();
}

/** A server reports a valid signature only by marking every code cell as trusted. */
function isTrusted(app: JupyterFrontEnd, model: INotebookModel): boolean {
  // JupyterLite has no signatures, and believes the marks that the file's author wrote.
  if (isLite(app)) return false;
  const cells = [...model.cells].filter((cell): cell is ICodeCellModel => cell.type === "code");
  // Without an output the marks prove nothing: an empty notebook is given a trusted cell, and
  // any host signs a notebook without outputs on saving it. No widget could show there anyway.
  return cells.every((cell) => cell.trusted) && cells.some((cell) => cell.outputs.length > 0);
}

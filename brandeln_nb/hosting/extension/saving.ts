// Saves a learner's edits without a question. The outputs of lesson cells do not count as edits.
import type { JupyterFrontEnd } from "@jupyterlab/application";
import type { NotebookPanel } from "@jupyterlab/notebook";
import type { Contents } from "@jupyterlab/services";
import { isLessonCell } from "./cells";
import { showNotice } from "./notice";
import { wordsFor } from "./words";

const DELAY_MS = 1000;

/** Returns a function that saves at once. */
export function saveEdits(app: JupyterFrontEnd, panel: NotebookPanel): () => Promise<void> {
  const { content, context } = panel;
  const { model } = context;
  const learnersEdits = () =>
    JSON.stringify(
      content.widgets.map((cell) =>
        isLessonCell(cell)
          ? [cell.model.sharedModel.getSource(), cell.model.getMetadata("editable")]
          : cell.model.toJSON(),
      ),
    );
  let saved = model.dirty ? "" : learnersEdits();
  let saving = saved;
  /** After a failure, JupyterLab warns about unsaved edits in its own way. */
  let failed = false;
  let timer: number | undefined;
  let queue = Promise.resolve();
  const unsaved = () => !content.isDisposed && learnersEdits() !== saved;

  function save(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    queue = queue.then(async () => {
      if (!unsaved()) return;
      // A file that cannot be written, or an error that JupyterLab has shown, leaves a draft.
      if (context.contentsModel?.writable && !failed) await context.save().catch(() => {});
      if (unsaved()) keepDraft(panel);
    });
    return queue;
  }

  context.saveState.connect((_, state) => {
    if (state === "started") saving = learnersEdits();
    else failed = state === "failed";
    if (state !== "completed") return;
    saved = saving;
    sessionStorage.removeItem(draftKey(panel));
  });
  model.stateChanged.connect((_, { name, newValue }) => {
    if (name !== "dirty" || !newValue) return;
    timer ??= window.setTimeout(save, DELAY_MS);
    // This is deferred so that other listeners see dirty = true before dirty = false.
    queueMicrotask(() => {
      if (!content.isDisposed && !(failed && unsaved())) model.dirty = false;
    });
  });

  const close = panel.close.bind(panel);
  panel.close = () => void save().then(close);
  // A page that is being reloaded has no time left to reach the server.
  const leave = () => unsaved() && keepDraft(panel);
  addEventListener("pagehide", leave);
  content.node.addEventListener("focusout", save);
  panel.disposed.connect(() => removeEventListener("pagehide", leave));
  keepBothOnConflict(app, panel);
  restoreDraft(panel);
  return save;
}

function draftKey({ context }: NotebookPanel): string {
  return `brandeln-draft ${context.path}`;
}

function keepDraft(panel: NotebookPanel): void {
  const sources = panel.content.widgets.map(({ model }) => [model.id, model.sharedModel.source]);
  sessionStorage.setItem(draftKey(panel), JSON.stringify(sources));
}

function restoreDraft(panel: NotebookPanel): void {
  const draft = new Map<string, string>(
    JSON.parse(sessionStorage.getItem(draftKey(panel)) ?? "[]"),
  );
  sessionStorage.removeItem(draftKey(panel));
  for (const { model } of panel.content.widgets) {
    const source = draft.get(model.id) ?? model.sharedModel.source;
    if (source !== model.sharedModel.source) model.sharedModel.setSource(source);
  }
}

/** JupyterLab would ask which version to keep. It has no public way to answer for the learner. */
function keepBothOnConflict(app: JupyterFrontEnd, panel: NotebookPanel): void {
  const { contents } = app.serviceManager;
  Object.assign(panel.context, {
    async _raiseConflict({ path }: Contents.IModel, ours: Partial<Contents.IModel>) {
      const copy = await contents.copy(path, path.replace(/[/]?[^/:]*$/, ""));
      showNotice(panel, `${wordsFor(panel).changed_elsewhere} ${copy.name}`);
      return contents.save(path, ours);
    },
  });
}

// The outputs of lesson cells do not count as unsaved changes, so closing a lesson asks nothing.
import type { NotebookPanel } from "@jupyterlab/notebook";
import { isLessonCell } from "./cells";

export function ignoreLessonOutputChanges({ content, context }: NotebookPanel): void {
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
  context.saveState.connect((_, state) => {
    if (state === "started") saving = learnersEdits();
    if (state === "completed") saved = saving;
  });
  model.stateChanged.connect((_, { name, newValue }) => {
    if (name !== "dirty" || !newValue) return;
    // This is deferred so that other listeners see dirty = true before dirty = false.
    queueMicrotask(() => {
      if (!content.isDisposed && learnersEdits() === saved) model.dirty = false;
    });
  });
}

// A lesson that has only come alive has nothing to save, so closing it must ask nothing.
import type { NotebookPanel } from "@jupyterlab/notebook";
import { isLessonCell } from "./cells";

export function keepClean({ content, context }: NotebookPanel): void {
  const { model } = context;
  const ownWork = () =>
    JSON.stringify(
      content.widgets.map((cell) =>
        isLessonCell(cell)
          ? [cell.model.sharedModel.getSource(), cell.model.getMetadata("editable")]
          : cell.model.toJSON(),
      ),
    );
  let saved = model.dirty ? "" : ownWork();
  let saving = saved;
  context.saveState.connect((_, state) => {
    if (state === "started") saving = ownWork();
    if (state === "completed") saved = saving;
  });
  model.stateChanged.connect((_, { name, newValue }) => {
    if (name !== "dirty" || !newValue) return;
    // Later, so that the others who listen hear the two changes in their order.
    queueMicrotask(() => {
      if (!content.isDisposed && ownWork() === saved) model.dirty = false;
    });
  });
}

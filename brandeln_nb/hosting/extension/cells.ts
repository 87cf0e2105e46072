// Recognises lesson cells, runs them, and removes dead widgets from other cells.
import type { Cell, CodeCell } from "@jupyterlab/cells";
import type { IOutput } from "@jupyterlab/nbformat";
import type { NotebookPanel } from "@jupyterlab/notebook";
import type { Kernel } from "@jupyterlab/services";
import type { LessonPage } from "../lesson_view/exercises";
import guard from "./guard.py";
import { fitsTemplate } from "./template";

const WIDGET = "application/vnd.jupyter.widget-view+json";
const OUTPUTS = ["display_data", "error", "stream"];
const REDRAW_MS = 3000;

export function tagged(cell: Cell, tag: string): boolean {
  const tags = cell.model.getMetadata("tags");
  return Array.isArray(tags) && tags.includes(tag);
}

export function isCode(cell: Cell): cell is CodeCell {
  return cell.model.type === "code";
}

/** Anybody can write the tag, so the cell's text must also fit the template. */
export function isLessonCell(cell: Cell): cell is CodeCell {
  const source = cell.model.sharedModel.getSource();
  return isCode(cell) && tagged(cell, "brandeln") && fitsTemplate(source);
}

export function lessonSources(panel: NotebookPanel): string {
  const cells = panel.content.widgets.filter(isLessonCell);
  return cells.map((cell) => cell.model.sharedModel.getSource()).join("\n");
}

export function lessonPage({ content }: NotebookPanel): LessonPage {
  return {
    node: content.node,
    scroller: content.outerNode,
    visible: () => content.outerNode.getBoundingClientRect(),
    proseBefore(root) {
      const cells = content.widgets;
      const before = cells[cells.findIndex((cell) => cell.node.contains(root)) - 1];
      return before?.model.type === "markdown" && before.node.offsetHeight ? before.node : null;
    },
  };
}

export function isForTeachers(panel: NotebookPanel): boolean {
  return /^Teacher[(]/m.test(lessonSources(panel));
}

/** A widget is drawn a moment after its cell has run. */
export function isDrawn({ model, node }: CodeCell): boolean {
  const outputs = model.outputs.toJSON();
  const hasWidget = outputs.some(({ data }) => WIDGET in Object(data));
  return hasWidget ? !!node.querySelector(".brandeln-table") : outputs.length > 0;
}

/** A picture keeps the pack that it was made with, unlike a table. */
export function hasFixedPack(cell: CodeCell): boolean {
  return /[.]picture[(]/.test(cell.model.sharedModel.getSource());
}

export async function run(cell: CodeCell, kernel: Kernel.IKernelConnection): Promise<void> {
  if (!isLessonCell(cell)) return;
  const { model, node } = cell;
  const [id, source] = [model.id, model.sharedModel.getSource()].map(literal);
  const script = `${guard}\nfrom brandeln_nb.widgets.lesson_cells import show\nshow(${id}, ${source})`;
  const code = `exec(${literal(script)}, {})`;
  const request = kernel.requestExecute({ code, silent: true, stop_on_error: false });
  const count = model.executionCount;
  const outputs: IOutput[] = [];
  request.onIOPub = ({ header: { msg_type }, content }) => {
    if (OUTPUTS.includes(msg_type)) outputs.push({ ...content, output_type: msg_type } as IOutput);
  };
  await request.done;
  // Somebody has run it by hand meanwhile.
  if (model.executionState === "running" || model.executionCount !== count) return;
  // A widget takes a moment to draw, and the page must not jump meanwhile.
  if (model.outputs.length) node.style.minHeight = `${node.offsetHeight}px`;
  setTimeout(() => node.style.removeProperty("min-height"), REDRAW_MS);
  model.outputs.clear();
  model.trusted = true;
  for (const output of outputs) model.outputs.add(output);
}

/** Drops each widget that the kernel no longer has, so that the picture saved with it shows. */
export function replaceDeadWidgetsWithPictures(cell: CodeCell, alive: object): void {
  for (let n = 0; n < cell.model.outputs.length; n++) {
    const output = cell.model.outputs.get(n);
    const { [WIDGET]: widget, ...data } = output.data;
    if (widget && !((widget as { model_id: string }).model_id in alive)) output.setData({ data });
  }
}

/** Returns a Python string literal. A JSON string is a valid one. */
function literal(text: string): string {
  return JSON.stringify(text);
}

// The extension's entry. It imports only types, so it needs no module of the host, and no webpack.
import type { JupyterFrontEnd, JupyterFrontEndPlugin } from "@jupyterlab/application";
import type { NotebookPanel } from "@jupyterlab/notebook";
import sharedStyles from "../lesson_view/shared.css";
import { isLessonCell } from "./cells";
import { renewUneditedNotebooks } from "./edition";
import { Lesson } from "./lesson";
import styles from "./lesson.css";
import { noteProseLinks } from "./links";
import { askForPersistentStorage, endKernelsOfClosedLessons, isLite } from "./lite";
import { blockUntrustedWidgets } from "./trust";
import { cover, isCovered } from "./view";
import viewStyles from "./view.css";

function switchedOn(): boolean {
  const page = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  return String(page.brandelnLessons).toLowerCase() === "true";
}

function activate(app: JupyterFrontEnd): void {
  if (!switchedOn()) return;
  document.head.appendChild(document.createElement("style")).textContent =
    sharedStyles + styles + viewStyles;
  const lessons = new WeakMap<object, Lesson>();
  const loading = new WeakSet<object>();
  const endKernelOnClose = isLite(app) ? endKernelsOfClosedLessons(app) : null;
  if (isLite(app)) {
    renewUneditedNotebooks(app);
    askForPersistentStorage(app);
  }

  function followFront(): void {
    const front = app.shell.currentWidget as NotebookPanel | null;
    const lesson = front && lessons.get(front);
    // Jupyter's bars must not flash up between two lessons.
    if (front && loading.has(front) && isCovered()) cover(front);
    else if (lesson) lesson.redraw();
    else cover(null);
  }

  async function opened(panel: NotebookPanel): Promise<void> {
    noteProseLinks(panel);
    loading.add(panel);
    await panel.context.ready;
    loading.delete(panel);
    if (panel.isDisposed) return;
    blockUntrustedWidgets(app, panel);
    if (panel.content.widgets.some(isLessonCell)) {
      lessons.set(panel, new Lesson(app, panel));
      endKernelOnClose?.(panel);
    }
    followFront();
  }

  app.shell.currentChanged?.connect(followFront);
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew: (panel: NotebookPanel) => void opened(panel),
  });
}

const plugin: JupyterFrontEndPlugin<void> = {
  id: "brandeln-nb:lessons",
  autoStart: true,
  activate,
};

// What a host expects of a prebuilt extension: a container, as in webpack's module federation.
const host = window as { _JUPYTERLAB?: Record<string, unknown> };
host._JUPYTERLAB ??= {};
host._JUPYTERLAB["brandeln-nb"] = {
  init() {},
  get: async () => () => ({ __esModule: true, default: plugin }),
};

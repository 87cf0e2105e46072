// The extension's entry. It imports only types, so it needs no module of the host, and no webpack.
import type { ILabShell, JupyterFrontEnd, JupyterFrontEndPlugin } from "@jupyterlab/application";
import type { NotebookPanel } from "@jupyterlab/notebook";
import { isLessonCell } from "./cells";
import { Lesson } from "./lesson";
import styles from "./lesson.css";
import { blockUntrustedWidgets } from "./trust";

/** Below this, even the shut side bars take a quarter of the screen. */
const PHONE_PX = 600;

function switchedOn(): boolean {
  const page = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  return String(page.brandelnLessons).toLowerCase() === "true";
}

function closeSideBars(app: JupyterFrontEnd): void {
  // Notebook 7 shuts its side bar by itself.
  if (!("isSideTabBarVisible" in app.shell)) return;
  const shell = app.shell as ILabShell;
  shell.collapseLeft();
  for (const side of ["left", "right"] as const) {
    if (innerWidth < PHONE_PX && shell.isSideTabBarVisible(side)) {
      shell.toggleSideTabBarVisibility(side);
    }
  }
}

function activate(app: JupyterFrontEnd): void {
  if (!switchedOn()) return;
  document.head.appendChild(document.createElement("style")).textContent = styles;
  let first = true;

  async function opened(panel: NotebookPanel): Promise<void> {
    await panel.context.ready;
    if (panel.isDisposed) return;
    blockUntrustedWidgets(app, panel);
    if (!panel.content.widgets.some(isLessonCell)) return;
    new Lesson(app, panel);
    if (!first) return;
    first = false;
    await app.restored;
    closeSideBars(app);
  }

  // JupyterLite shows a link's notebook in the side bar, once, and often after a lesson has shut it.
  let linked = new URLSearchParams(location.search).has("path");
  app.commands.commandExecuted.connect(async (_, { id, result }) => {
    if (!linked || id !== "docmanager:show-in-file-browser") return;
    linked = false;
    await result;
    if (!first) closeSideBars(app);
  });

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

// The lesson view: the lesson in front covers the page. Only classes change, so JupyterLab's
// saved layout and settings stay as they are.
import type { ILabShell, JupyterFrontEnd } from "@jupyterlab/application";
import type { CodeCell } from "@jupyterlab/cells";
import type { NotebookPanel } from "@jupyterlab/notebook";
import { Bar, button } from "./bar";
import { isCode, isForTeachers, isLessonCell, lessonSources } from "./cells";
import { findHome, isLab } from "./links";
import { type Words, wordsFor } from "./words";

const AS_NOTEBOOK = "brandeln-as-notebook";
const PROGRAMMING_LESSON = /Lesson\("(own-player|monte-carlo)"/;
/** Below this, JupyterLab's side bar leaves no room for a notebook. */
const PHONE_PX = 600;

let covering: NotebookPanel | null = null;

export function isCovered(): boolean {
  return covering !== null;
}

/** Lets a panel fill the window and hides all that is around it. With null, undoes that. */
export function cover(panel: NotebookPanel | null): void {
  if (covering === panel) return;
  covering?.fit(); // Lumino measures it again in the next frame, at its usual size.
  covering = panel;
  for (const node of document.querySelectorAll(".brandeln-view, .brandeln-around")) {
    node.classList.remove("brandeln-view", "brandeln-around");
  }
  panel?.node.classList.add("brandeln-view");
  let around = panel?.node.parentElement;
  for (; around && around !== document.body; around = around.parentElement) {
    around.classList.add("brandeln-around");
  }
}

export class View {
  private words: Words;
  private bar: Bar;
  /** A notebook that needs Jupyter's files and menus keeps a choice of its own. */
  private ownChoice?: boolean;

  constructor(
    private app: JupyterFrontEnd,
    private panel: NotebookPanel,
  ) {
    this.words = wordsFor(panel);
    if (isForTeachers(panel) || PROGRAMMING_LESSON.test(lessonSources(panel))) {
      this.ownChoice = true;
    }
    this.bar = new Bar(panel, this.words, this.toggle);
    void findHome(app, panel, this.words.home_path).then((href) => this.bar.linkHome(href));
    // JupyterLab listens on the document, so only the window hears a key before it does.
    addEventListener("keydown", this.ignoreStrayKey, true);
    panel.disposed.connect(() => removeEventListener("keydown", this.ignoreStrayKey, true));
    this.makeRoomOnPhone();
  }

  get asNotebook(): boolean {
    return this.ownChoice ?? localStorage.getItem(AS_NOTEBOOK) === "true";
  }

  update(): void {
    const { panel, asNotebook } = this;
    if (this.app.shell.currentWidget === panel) cover(asNotebook ? null : panel);
    panel.node.toggleAttribute("data-jp-suppress-context-menu", !asNotebook);
    this.bar.update(asNotebook);
    const boxes = panel.content.widgets.filter(isCode).filter((cell) => !isLessonCell(cell));
    for (const cell of boxes) this.offerRun(cell);
  }

  private toggle = (): void => {
    if (this.ownChoice === undefined) localStorage.setItem(AS_NOTEBOOK, String(!this.asNotebook));
    else this.ownChoice = !this.ownChoice;
    this.makeRoomOnPhone();
    this.update();
  };

  private makeRoomOnPhone(): void {
    if (this.asNotebook && innerWidth < PHONE_PX && isLab(this.app)) {
      (this.app.shell as ILabShell).collapseLeft();
    }
  }

  private offerRun(cell: CodeCell): void {
    const box = cell.inputArea?.node;
    if (!box || box.querySelector(".brandeln-run")) return;
    const run = button("brandeln-run", async () => {
      const { content } = this.panel;
      content.deselectAll();
      content.activeCellIndex = content.widgets.indexOf(cell);
      await this.app.commands.execute("notebook:run-cell");
      run.classList.toggle("brandeln-ran", !cell.model.outputs.length);
    });
    run.textContent = this.words.run;
    box.append(run);
  }

  /** A letter would add or remove a cell, and the lesson view has nothing to undo that with. */
  private ignoreStrayKey = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    if (event.key?.length !== 1 || event.ctrlKey || event.metaKey) return;
    if (!target.closest(".brandeln-view") || target.closest(".cm-editor, .jp-OutputArea")) return;
    event.stopPropagation();
  };
}

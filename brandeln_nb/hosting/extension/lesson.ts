// Runs the lesson cells of one open notebook while it is in front, and again after a kernel is lost.
import type { JupyterFrontEnd } from "@jupyterlab/application";
import type { CodeCell } from "@jupyterlab/cells";
import type { NotebookPanel } from "@jupyterlab/notebook";
import type { Kernel } from "@jupyterlab/services";
import { goToFirstUnsolved } from "../lesson_view/exercises";
import { addGermanPack } from "../lesson_view/prose";
import { button } from "./bar";
import {
  hasFixedPack,
  isCode,
  isDrawn,
  isLessonCell,
  lessonPage,
  replaceDeadWidgetsWithPictures,
  run,
  tagged,
} from "./cells";
import { follow, notebookLink, takeContinue } from "./links";
import { copyNamedFile } from "./lite";
import { showNotice } from "./notice";
import { saveEdits } from "./saving";
import { type Problem, Startup } from "./startup";
import { View } from "./view";
import { type Words, wordsFor } from "./words";

const POLL_MS = 1000;
/** About how long the last widget takes to draw. If it takes longer, the next poll sees it. */
const DRAW_MS = 150;
/** The most kernels to start while nobody touches the page, so that an idle server can stop. */
const MOST_UNATTENDED = 3;

export class Lesson {
  private statusLine = document.createElement("div");
  private words: Words;
  /** The cells that were sent to the present kernel, and whether the last is still running. */
  private sent = new Set<CodeCell>();
  private running = false;
  private starting = false;
  private unattended = 0;
  private pack?: string;
  private view: View;
  private save: () => Promise<void>;
  private startup: Startup;
  private problemShown: Problem | null = null;
  private leaving = false;
  /** How far the page was scrolled when Continue opened it, until the cells are alive. */
  private continuedAt?: number;

  constructor(
    private app: JupyterFrontEnd,
    private panel: NotebookPanel,
  ) {
    const { content, sessionContext, node } = panel;
    this.words = wordsFor(panel);
    this.save = saveEdits(app, panel);
    this.startup = new Startup(app, panel, this.words, this.save);
    this.view = new View(app, panel);
    // Saved widgets would only say "model not found".
    for (const cell of this.cells) cell.model.outputs.clear();
    const { windowingMode } = content.notebookConfig;
    content.notebookConfig = {
      ...content.notebookConfig,
      // "full" would scroll a table away while it is being played.
      windowingMode: windowingMode === "full" ? "none" : windowingMode,
      showEditorForReadOnlyMarkdown: false,
    };
    node.classList.add("brandeln-lesson", "brandeln-unchecked");
    this.statusLine.className = "brandeln-line";
    this.statusLine.setAttribute("aria-live", "polite");
    node.append(this.statusLine);
    node.addEventListener("click", this.followLink, true);
    for (const touch of ["pointerdown", "keydown"])
      node.addEventListener(touch, this.noteActivity, true);

    sessionContext.kernelChanged.connect(this.forgetSentCells);
    sessionContext.statusChanged.connect((_, status) => {
      if (status.includes("restarting")) this.forgetSentCells();
      else if (!this.sent.size) this.runNextCell();
    });
    const timer = setInterval(this.poll, POLL_MS);
    panel.disposed.connect(() => clearInterval(timer));
    const marks = { subtree: true, attributeFilter: ["data-solved", "data-grade"] };
    new MutationObserver(this.redraw).observe(content.node, marks);
    this.poll();
  }

  /** Brings the view up to date, and scrolls to where Continue leads once that is possible. */
  redraw = (): void => {
    const { panel } = this;
    if (panel.isDisposed) return;
    this.view.update();
    if (!this.inFront) return;
    const { scrollTop } = panel.content.outerNode;
    if (takeContinue(panel)) this.continuedAt = scrollTop;
    if (this.continuedAt === undefined || !this.cells.every(isDrawn)) return;
    if (scrollTop === this.continuedAt) goToFirstUnsolved(lessonPage(panel));
    this.continuedAt = undefined;
  };

  private get cells(): CodeCell[] {
    return this.panel.content.widgets.filter(isLessonCell);
  }

  private get inFront(): boolean {
    return this.app.shell.currentWidget === this.panel && !document.hidden && !this.leaving;
  }

  private get kernel(): Kernel.IKernelConnection | null {
    const kernel = this.panel.sessionContext.session?.kernel;
    return kernel && kernel.status !== "dead" ? kernel : null;
  }

  private forgetSentCells = (): void => {
    [this.sent, this.running] = [new Set(), false];
  };

  private noteActivity = (): void => {
    this.unattended = 0;
  };

  /** Runs on a timer, because JupyterLab does not signal every way of losing a kernel. */
  private poll = (): void => {
    for (const cell of this.panel.content.widgets) {
      cell.toggleClass("brandeln-cell", isLessonCell(cell));
      cell.toggleClass("brandeln-felt", /table[(]/i.test(cell.model.sharedModel.getSource()));
      cell.toggleClass("brandeln-by-hand", tagged(cell, "brandeln-by-hand"));
    }
    if (this.inFront) void this.replaceLostKernel();
    this.followPack();
    this.runNextCell();
    this.redraw();
  };

  /** Reads the learner's pack from the lesson's tables, and applies it to prose and pictures. */
  private followPack(): void {
    const { node } = this.panel;
    const pack = this.cells
      .filter((cell) => !hasFixedPack(cell))
      .map((cell) => cell.node.querySelector<HTMLElement>("[data-pack]")?.dataset.pack)
      .find(Boolean);
    if (pack && this.pack && pack !== this.pack) {
      for (const cell of this.cells.filter(hasFixedPack)) this.sent.delete(cell);
    }
    this.pack = pack ?? this.pack;
    if (!node.classList.toggle("brandeln-german-pack", this.pack === "german")) return;
    for (const prose of node.querySelectorAll(".jp-MarkdownOutput")) {
      addGermanPack(prose, this.words);
    }
  }

  private async replaceLostKernel(): Promise<void> {
    const { sessionContext } = this.panel;
    if (this.starting || this.kernel?.connectionStatus === "connected") return;
    this.starting = true;
    try {
      await sessionContext.ready;
      // Only the server knows whether a silent kernel is gone, and whether it is there itself.
      await this.app.serviceManager.sessions.refreshRunning();
      if (this.kernel || !this.inFront || this.unattended >= MOST_UNATTENDED) return;
      this.unattended++;
      await sessionContext.startKernel();
    } catch {
      // JupyterLab reports a lost server, and the next poll tries again.
    } finally {
      this.starting = false;
    }
  }

  /**
   * Cells run one at a time. A widget whose script has not loaded within two seconds never hears
   * from Python, and on a slow computer it takes longer than that to draw a whole lesson.
   */
  private runNextCell(): void {
    const { kernel, sent } = this;
    const ready = kernel?.connectionStatus === "connected" && /^(idle|busy)$/.test(kernel.status);
    const mayRun = this.startup.mayRun && !this.panel.sessionContext.isRestarting;
    if (ready && mayRun && this.inFront && !this.running) {
      const emptied = ({ model }: CodeCell) =>
        !model.outputs.length && model.executionState !== "running";
      const due = this.cells.find((cell) => !sent.has(cell)) ?? this.cells.find(emptied);
      // The request fails if the kernel is ended first, and the next kernel is asked again.
      if (!sent.size) this.removeDeadWidgets(kernel).catch(() => {});
      if (due) void this.send(due, kernel);
    }
    this.showStatus();
  }

  private async send(cell: CodeCell, kernel: Kernel.IKernelConnection): Promise<void> {
    const { sent } = this;
    sent.add(cell);
    this.running = true;
    try {
      // In a kernel of another language, the template's text might not be harmless.
      if ((await kernel.info).language_info.name === "python") {
        const source = cell.model.sharedModel.getSource();
        await copyNamedFile(this.app, this.panel.context.path, source, kernel);
        await run(cell, kernel);
      }
    } catch {
      sent.delete(cell); // The kernel was lost while the cell ran.
    }
    if (this.panel.isDisposed || sent !== this.sent) return;
    this.running = false;
    // After a cell that has shown nothing, the next poll goes on, so that this cannot spin.
    if (sent.has(cell) && cell.model.outputs.length) this.runNextCell();
    if (!this.running) setTimeout(this.redraw, DRAW_MS);
  }

  private async removeDeadWidgets(kernel: Kernel.IKernelConnection): Promise<void> {
    const { content } = await kernel.requestCommInfo({ target_name: "jupyter.widget" });
    const others = this.panel.content.widgets.filter(isCode).filter((c) => !isLessonCell(c));
    for (const cell of others)
      replaceDeadWidgetsWithPictures(cell, content.status === "ok" ? content.comms : {});
    this.panel.node.classList.remove("brandeln-unchecked");
  }

  private showStatus(): void {
    const { problem } = this.startup;
    if (problem && problem !== this.problemShown) {
      const mend = button("", problem.mend);
      mend.textContent = problem.button;
      this.statusLine.replaceChildren(problem.text, mend);
    }
    this.problemShown = problem;
    if (problem) return;
    const waiting = !this.kernel || this.sent.size === (this.running ? 1 : 0);
    const resting = !this.kernel && !this.starting && this.unattended >= MOST_UNATTENDED;
    const text = waiting && this.cells.length ? this.words[resting ? "resting" : "starting"] : "";
    if (this.statusLine.textContent !== text) this.statusLine.textContent = text;
  }

  private followLink = async (event: MouseEvent): Promise<void> => {
    const link = notebookLink(this.app, this.panel, event);
    if (!link) return;
    event.preventDefault();
    event.stopPropagation();
    if (this.leaving) return;
    this.leaving = true;
    try {
      await this.save();
      await follow(this.app, this.panel, link);
    } catch {
      showNotice(this.panel, `${this.words.missing} ${link.path}`);
    }
    this.leaving = false;
  };
}

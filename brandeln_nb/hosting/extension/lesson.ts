// One open notebook, whose lesson cells are kept alive while it is in front.
import type { JupyterFrontEnd } from "@jupyterlab/application";
import type { CodeCell } from "@jupyterlab/cells";
import type { NotebookPanel } from "@jupyterlab/notebook";
import type { Kernel } from "@jupyterlab/services";
import { isCode, isDrawnOnce, isLessonCell, run, stillDeadWidgets, tagged } from "./cells";
import { addGermanPack } from "./prose";
import { keepClean } from "./saving";
import { type Words, wordsFor } from "./words";

const LOOK_MS = 1000;
/** Kernels started while nobody touches the page. More would keep an idle server up for ever. */
const MOST_UNATTENDED = 3;

export class Lesson {
  private line = document.createElement("div");
  private words: Words;
  /** The cells that the present kernel has been asked for, and those that it still owes. */
  private asked = new Set<CodeCell>();
  private owed = new Set<CodeCell>();
  private starting = false;
  private unattended = 0;
  private pack?: string;

  constructor(
    private app: JupyterFrontEnd,
    private panel: NotebookPanel,
  ) {
    const { content, sessionContext, node } = panel;
    this.words = wordsFor(panel);
    keepClean(panel);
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
    this.line.className = "brandeln-line";
    this.line.setAttribute("aria-live", "polite");
    node.append(this.line);
    node.addEventListener("click", this.followLink);
    for (const touch of ["pointerdown", "keydown"]) node.addEventListener(touch, this.attend, true);

    sessionContext.kernelChanged.connect(this.forget);
    sessionContext.statusChanged.connect((_, status) => {
      if (status.includes("restarting")) this.forget();
      else if (!this.asked.size) this.revive();
    });
    const timer = setInterval(this.look, LOOK_MS);
    panel.disposed.connect(() => clearInterval(timer));
    this.look();
  }

  private get cells(): CodeCell[] {
    return this.panel.content.widgets.filter(isLessonCell);
  }

  private get inFront(): boolean {
    return this.app.shell.currentWidget === this.panel && !document.hidden;
  }

  private get kernel(): Kernel.IKernelConnection | null {
    const kernel = this.panel.sessionContext.session?.kernel;
    return kernel && kernel.status !== "dead" ? kernel : null;
  }

  private forget = (): void => {
    [this.asked, this.owed] = [new Set(), new Set()];
  };

  private attend = (): void => {
    this.unattended = 0;
  };

  /** A kernel can go in many ways, and not all of them are signalled. */
  private look = (): void => {
    for (const cell of this.panel.content.widgets) {
      cell.toggleClass("brandeln-cell", isLessonCell(cell));
      cell.toggleClass("brandeln-felt", /table[(]/i.test(cell.model.sharedModel.getSource()));
      cell.toggleClass("brandeln-by-hand", tagged(cell, "brandeln-by-hand"));
    }
    if (this.inFront) void this.replaceLostKernel();
    this.followPack();
    this.revive();
  };

  /** The lesson's tables know the learner's pack. Its prose, pictures and explorers go by them. */
  private followPack(): void {
    const { node } = this.panel;
    const pack = this.cells
      .filter((cell) => !isDrawnOnce(cell))
      .map((cell) => cell.node.querySelector<HTMLElement>("[data-pack]")?.dataset.pack)
      .find(Boolean);
    if (pack && this.pack && pack !== this.pack) {
      for (const cell of this.cells.filter(isDrawnOnce)) this.asked.delete(cell);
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
      // JupyterLab reports a lost server, and the next look tries again.
    } finally {
      this.starting = false;
    }
  }

  private revive(): void {
    const { kernel, asked, owed } = this;
    const ready = kernel?.connectionStatus === "connected" && /^(idle|busy)$/.test(kernel.status);
    if (ready && this.inFront && !this.panel.sessionContext.isRestarting) {
      const emptied = (cell: CodeCell) =>
        !cell.model.outputs.length && cell.model.executionState !== "running" && !owed.has(cell);
      const due = this.cells.filter((cell) => !asked.has(cell) || emptied(cell));
      if (!asked.size) void this.stillOtherCells(kernel);
      for (const cell of due) void this.ask(cell, kernel);
    }
    this.tell();
  }

  private async ask(cell: CodeCell, kernel: Kernel.IKernelConnection): Promise<void> {
    const { asked, owed } = this;
    asked.add(cell);
    owed.add(cell);
    try {
      // To another language, the template's harmless text could mean anything.
      if ((await kernel.info).language_info.name === "python") await run(cell, kernel);
    } catch {
      asked.delete(cell); // The kernel went meanwhile.
    }
    owed.delete(cell);
    this.tell();
  }

  private async stillOtherCells(kernel: Kernel.IKernelConnection): Promise<void> {
    const { content } = await kernel.requestCommInfo({ target_name: "jupyter.widget" });
    const others = this.panel.content.widgets.filter(isCode).filter((c) => !isLessonCell(c));
    for (const cell of others) stillDeadWidgets(cell, content.status === "ok" ? content.comms : {});
    this.panel.node.classList.remove("brandeln-unchecked");
  }

  private tell(): void {
    const waiting = !this.kernel || this.owed.size === this.asked.size;
    const resting = !this.kernel && !this.starting && this.unattended >= MOST_UNATTENDED;
    const text = waiting && this.cells.length ? this.words[resting ? "resting" : "starting"] : "";
    if (this.line.textContent !== text) this.line.textContent = text;
  }

  /** JupyterLab follows a link to a notebook in prose, but not in a widget. */
  private followLink = (event: MouseEvent): void => {
    const link = (event.target as Element).closest(".brandeln-table a[href$='.ipynb']");
    if (!link) return;
    event.preventDefault();
    const { contents } = this.app.serviceManager;
    const folder = this.panel.context.path.replace(/[^/:]*$/, "");
    const path = contents.resolvePath(folder, link.getAttribute("href") ?? "");
    void this.app.commands.execute("docmanager:open", { path });
  };
}

// Finds out why a lesson in JupyterLite cannot come alive, and what the learner can do about it.
import type { JupyterFrontEnd } from "@jupyterlab/application";
import type { NotebookPanel } from "@jupyterlab/notebook";
import { isOutdated, reloadWith } from "./edition";
import { isLite, startFailure } from "./lite";
import type { Words } from "./words";

/** A download that has stalled reports no error. */
const SLOW_MS = 120_000;
/** Nor does JupyterLite's storage, which can hang if two tabs make it at once. */
const NO_KERNEL_MS = 20_000;

export interface Problem {
  text: string;
  button: string;
  mend(): void;
}

export class Startup {
  problem: Problem | null = null;
  /** True once the notebook is known to be of the same edition as the page's package. */
  mayRun: boolean;

  constructor(
    private app: JupyterFrontEnd,
    private panel: NotebookPanel,
    private words: Words,
    private save: () => Promise<void>,
  ) {
    this.mayRun = !isLite(app);
    if (this.mayRun) return;
    panel.sessionContext.kernelChanged.connect(this.watch);
    // A restart makes a new Python under the same id, and then connects to it again.
    panel.sessionContext.connectionStatusChanged.connect((_, status) => {
      if (status === "connected") void this.watch();
    });
    void this.checkEdition().then(this.watch);
    const timer = setTimeout(this.offerReload, NO_KERNEL_MS);
    panel.sessionContext.kernelChanged.connect(() => clearTimeout(timer));
  }

  private get kernelId(): string | undefined {
    return this.panel.sessionContext.session?.kernel?.id;
  }

  private async checkEdition(): Promise<void> {
    this.mayRun = !(await isOutdated());
    if (this.mayRun) return;
    const mend = () => void this.save().then(this.reload);
    this.problem = { text: this.words.outdated, button: this.words.load_edition, mend };
  }

  private reload = (): void => reloadWith(this.panel.context.path);

  /** It does not wait for a save, which would hang too. A kernel that comes late ends the offer. */
  private offerReload = (): void => {
    const { slow_start: text, start_again: button } = this.words;
    if (!this.kernelId) this.problem ??= { text, button, mend: this.reload };
  };

  private watch = async (): Promise<void> => {
    const { kernelId, words } = this;
    if (!kernelId || !this.mayRun) return;
    const report = (text: string | null) => {
      if (!this.mayRun || this.kernelId !== kernelId) return;
      this.problem = text ? { text, button: words.start_again, mend: this.endKernel } : null;
    };
    report(null);
    const timer = setTimeout(report, SLOW_MS, words.slow_start);
    const failure = await startFailure(this.app, kernelId);
    clearTimeout(timer);
    // A rebuilt site no longer has this page's package.
    if (failure) await this.checkEdition();
    report(failure ? `${words.cannot_start} ${failure}` : null);
  };

  /** The lesson then starts another kernel, as it does whenever it has none. */
  private endKernel = (): void => {
    this.problem = null;
    this.panel.sessionContext.shutdown().catch(() => {});
  };
}

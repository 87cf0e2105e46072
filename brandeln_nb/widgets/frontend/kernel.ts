// One view's line to the kernel: scenes come down, presses and ticks go up.
import type { AnyModel } from "@anywidget/types";
import type { Shown } from "./scene";
import { keep, recall } from "./storage";

export interface Art {
  pack: string;
  names: Record<"index" | "rank" | "of" | "pip" | "list", Record<string, string>>;
  defs: string;
  back: string;
  faces: Record<string, Record<string, string>>;
  ink: Record<string, string>;
}

interface Traits {
  _shown: Shown;
  _art: Art;
  _words: Record<string, string>;
  _code: string;
}

/** With a learner's record, it says what to keep, and whether other kernels should look. */
interface Answer {
  heard: string;
  keep?: Record<string, string | null>;
  kernel?: string;
  news?: boolean;
}

export type Model = Pick<AnyModel<Traits>, "get" | "on" | "off" | "send">;

const PATIENCE_MS = 4000;
/** The part of a table that must show before it plays by itself. */
export const IN_VIEW = 0.4;

export class Kernel {
  /** True once a message has gone unanswered for too long. */
  silent = false;
  inView = false;
  private seen = false;
  private stale = false;
  private name = "";
  private unanswered = 0;
  private wantedStep: number | null = null;
  private ticker = 0;
  private watchdog = 0;
  private others = new BroadcastChannel("brandeln");

  constructor(
    readonly model: Model,
    private redraw: () => void,
  ) {
    model.on("change:_shown", this.onScene);
    model.on("msg:custom", this.onAnswer);
    // JupyterLab's sign that the kernel may be gone. Elsewhere, the next press finds out.
    model.on("comm_live_update", this.ask);
    this.others.onmessage = ({ data }) => data !== this.name && this.look();
    // Another browser, or a server on another port, sends no word.
    addEventListener("focus", this.onReturn);
    this.look();
  }

  get shown(): Shown {
    return this.model.get("_shown");
  }

  /** Counts presses that are still on their way, so that fast stepping loses none. */
  get step(): number {
    return this.wantedStep ?? this.shown.scene.timeline?.step ?? 0;
  }

  appear(part: number): void {
    if (this.inView && !part) this.stale = true;
    this.inView = part > 0;
    if (this.inView && this.stale) this.look();
    if (this.seen || part < IN_VIEW) return;
    this.seen = true;
    this.awaitTick();
  }

  seek(step: number): void {
    this.wantedStep = Math.max(0, Math.min(step, this.shown.scene.timeline?.last ?? 0));
    this.send("seek", Math.max(0, step));
  }

  send(action: string, value: unknown = null): void {
    this.seen = true;
    this.request(action, value);
  }

  close(): void {
    clearTimeout(this.ticker);
    clearTimeout(this.watchdog);
    this.others.close();
    removeEventListener("focus", this.onReturn);
    this.model.off("change:_shown", this.onScene);
    this.model.off("msg:custom", this.onAnswer);
    this.model.off("comm_live_update", this.ask);
  }

  /** Nobody waits for this answer, so a kernel busy with "Run All" raises no alarm. */
  private look(): void {
    this.stale = false;
    this.post("look", recall());
  }

  private request(action: string, value: unknown): void {
    if (this.unanswered++ === 0) this.watch();
    if (!this.post(action, value)) this.alarm();
  }

  private post(action: string, value: unknown): boolean {
    try {
      this.model.send({ revision: this.shown.revision, action, value });
      return true;
    } catch {
      return false; // The host has closed the line.
    }
  }

  private watch(): void {
    this.watchdog = setTimeout(this.alarm, PATIENCE_MS);
  }

  private alarm = (): void => {
    this.silent = true;
    queueMicrotask(this.redraw);
  };

  private awaitTick(): void {
    clearTimeout(this.ticker);
    const { scene, frame, halted } = this.shown;
    if (scene.tick == null || !this.seen || halted || frame.waiting) return;
    this.ticker = setTimeout(() => this.send("tick"), scene.tick);
  }

  private ask = (): void => this.request("ping", null);

  private onReturn = (): void => {
    this.stale = true;
    if (this.inView) this.look();
  };

  private onScene = (): void => {
    this.awaitTick();
    this.redraw();
  };

  private onAnswer = (answer: Answer): void => {
    keep(answer.keep ?? {});
    this.name = answer.kernel ?? this.name;
    if (answer.news) this.others.postMessage(this.name);
    if (answer.heard === "look") return;
    clearTimeout(this.watchdog);
    this.unanswered = Math.max(0, this.unanswered - 1);
    const [step, silent] = [this.step, this.silent];
    if (this.unanswered) this.watch();
    else this.wantedStep = null;
    this.silent = false;
    if (silent || step !== this.step) this.redraw();
  };
}

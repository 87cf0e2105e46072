// One view's line to the kernel: scenes come down, presses and ticks go up.
import type { AnyModel } from "@anywidget/types";
import type { Traits } from "./scene";
import { forget, keep, recall } from "./storage";

export type Model = Pick<AnyModel<Traits>, "get" | "on" | "off" | "send">;

const PATIENCE_MS = 4000;
/** The part of a table that must show before it plays by itself. */
export const IN_VIEW = 0.4;

export class Kernel {
  /** True once a message has gone unanswered for too long. */
  silent = false;
  inView = false;
  private seen = false;
  private unanswered = 0;
  private wantedStep: number | null = null;
  private ticker = 0;
  private watchdog = 0;

  constructor(
    readonly model: Model,
    private redraw: () => void,
  ) {
    model.on("change:_scene", this.onScene);
    model.on("msg:custom", this.onAnswer);
    // JupyterLab's sign that the kernel may be gone. Elsewhere, the next press finds out.
    model.on("comm_live_update", this.ask);
    const wanted = model.get("_storage")?.recall;
    const stored = wanted ? recall(wanted) : {};
    // Nobody is waiting for this answer, so a kernel busy with "Run All" raises no alarm.
    if (Object.keys(stored).length) this.post("stored", stored);
  }

  /** Counts presses that are still on their way, so that fast stepping loses none. */
  get step(): number {
    return this.wantedStep ?? this.model.get("_scene").timeline?.step ?? 0;
  }

  look(part: number): void {
    const appears = part > 0 && !this.inView;
    this.inView = part > 0;
    // Meanwhile, another notebook may have added to the progress that a desk shows.
    if (appears && this.model.get("_scene").desk) this.post("look", null);
    if (this.seen || part < IN_VIEW) return;
    this.seen = true;
    this.awaitTick();
  }

  seek(step: number): void {
    const last = this.model.get("_scene").timeline?.last ?? 0;
    this.wantedStep = Math.max(0, Math.min(step, last));
    this.send("seek", Math.max(0, step));
  }

  send(action: string, value: unknown = null): void {
    this.seen = true;
    if (action === "forget") forget(String(value ?? ""));
    this.request(action, value);
  }

  close(): void {
    clearTimeout(this.ticker);
    clearTimeout(this.watchdog);
    this.model.off("change:_scene", this.onScene);
    this.model.off("msg:custom", this.onAnswer);
    this.model.off("comm_live_update", this.ask);
  }

  private request(action: string, value: unknown): void {
    if (this.unanswered++ === 0) this.watch();
    this.post(action, value);
  }

  private post(action: string, value: unknown): void {
    try {
      this.model.send({ revision: this.model.get("_scene").revision, action, value });
    } catch {
      this.alarm(); // The host has closed the line.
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
    const wait = this.model.get("_scene").tick;
    if (wait != null && this.seen) this.ticker = setTimeout(() => this.send("tick"), wait);
  }

  private ask = (): void => this.request("ping", null);

  private onScene = (): void => {
    keep(this.model.get("_storage")?.keep ?? {});
    this.awaitTick();
    this.redraw();
  };

  private onAnswer = (): void => {
    clearTimeout(this.watchdog);
    this.unanswered = Math.max(0, this.unanswered - 1);
    const [step, silent] = [this.step, this.silent];
    if (this.unanswered) this.watch();
    else this.wantedStep = null;
    this.silent = false;
    if (silent || step !== this.step) this.redraw();
  };
}

// One view's connection to Python: scenes come down, presses and ticks go up.
import type { AnyModel } from "@anywidget/types";
import type { Shown } from "./scene";
import { keep, marksClear, recall } from "./storage";

export interface Art {
  pack: string;
  names: Record<"index" | "rank" | "of" | "pip" | "list", Record<string, string>>;
  defs: string;
  back: string;
  faces: Record<string, Record<string, string>>;
  ink: Record<string, string>;
}

/** All that is drawn for one screen. */
interface Display {
  _shown: Shown;
  _art: Art;
  _words: Record<string, string>;
  _code: string;
}

interface Traits extends Display {
  /** The screens below this one. What a child leaves out is the same as its parent's. */
  _children?: (Partial<Display> & { id: number })[];
  /** True if the host reports its own failures, so that a press may wait for as long as it takes. */
  _patient?: boolean;
}

interface Reply {
  heard: string;
  child?: number | null;
  ignored?: boolean;
  /** What to store in the browser, and whether screens of other kernels should look at it. */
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
  /** The text box that has the focus. Meanwhile, no tick is sent. */
  typingIn: Element | null = null;
  /** The card that was pressed, until Python has answered. */
  cardSent: string | null = null;
  /** True while the scene is the one at which Python ignored a pressed card. */
  cardIgnored = false;
  /** Runs once, when the presses so far have been answered without an error. */
  afterSuccess: (() => void) | null = null;
  lastSent = "";
  shown: Shown;
  private mayTick = false;
  private mustLook = false;
  private name = "";
  private unanswered = 0;
  private wantedStep: number | null = null;
  private ticker = 0;
  private watchdog = 0;
  private others = new BroadcastChannel("brandeln");

  constructor(
    private model: Model,
    private child: number | null,
    private redraw: () => void,
  ) {
    this.shown = this.get("_shown");
    model.on(this.sceneEvent, this.onScene);
    model.on("msg:custom", this.onReply);
    // JupyterLab's sign that the kernel may be gone. Elsewhere, the next press finds out.
    model.on("comm_live_update", this.ping);
    this.others.onmessage = ({ data }) => data !== this.name && this.look();
    // That word can arrive before the other tab's changes to the storage do.
    addEventListener("storage", this.onStorage);
    // Another browser, or a server on another port, sends no word.
    addEventListener("focus", this.onReturn);
    this.look();
  }

  get<Name extends keyof Display>(name: Name): Display[Name] {
    const own = this.child && this.model.get("_children")?.find(({ id }) => id === this.child);
    return ((own ? own[name] : undefined) ?? this.model.get(name)) as Display[Name];
  }

  get busy(): boolean {
    return this.unanswered > 0;
  }

  private get sceneEvent(): string {
    return this.child ? "change:_children" : "change:_shown";
  }

  focusIsIn(box: Element | null): void {
    if (box === this.typingIn) return;
    this.typingIn = box;
    // If Python must ask who is there, it should do so before a note is typed.
    if (box && this.shown.frame.learner) this.ping();
    this.awaitTick();
    if (this.shown.scene.tick) queueMicrotask(this.redraw);
  }

  /** Counts presses that are still on their way, so that fast stepping loses none. */
  get step(): number {
    return this.wantedStep ?? this.shown.scene.timeline?.step ?? 0;
  }

  setPartInView(part: number): void {
    if (this.inView && !part) this.mustLook = true;
    this.inView = part > 0;
    if (this.inView && this.mustLook) this.look();
    if (this.mayTick || part < IN_VIEW) return;
    this.mayTick = true;
    this.awaitTick();
  }

  seek(step: number): void {
    this.wantedStep = Math.max(0, Math.min(step, this.shown.scene.timeline?.last ?? 0));
    this.send("seek", Math.max(0, step));
  }

  send(action: string, value: unknown = null): void {
    this.mayTick = true;
    this.lastSent = action;
    this.request(action, value);
  }

  close(): void {
    clearTimeout(this.ticker);
    clearTimeout(this.watchdog);
    this.others.close();
    removeEventListener("storage", this.onStorage);
    removeEventListener("focus", this.onReturn);
    this.model.off(this.sceneEvent, this.onScene);
    this.model.off("msg:custom", this.onReply);
    this.model.off("comm_live_update", this.ping);
  }

  /** Nobody waits for this answer, so a kernel busy with "Run All" raises no alarm. */
  private look(): void {
    this.mustLook = false;
    this.post("look", recall());
  }

  private request(action: string, value: unknown): void {
    if (this.unanswered++ === 0) this.watch();
    if (!this.post(action, value)) this.alarm();
  }

  private post(action: string, value: unknown): boolean {
    try {
      const { revision, frame } = this.shown;
      this.model.send({ revision, generation: frame.generation, action, value, child: this.child });
      return true;
    } catch {
      return false; // The host has closed the line.
    }
  }

  private watch(): void {
    if (!this.model.get("_patient")) this.watchdog = setTimeout(this.alarm, PATIENCE_MS);
  }

  private alarm = (): void => {
    this.silent = true;
    this.cardSent = null;
    queueMicrotask(this.redraw);
  };

  private awaitTick(): void {
    clearTimeout(this.ticker);
    const { scene, frame, halted } = this.shown;
    if (scene.tick == null || !this.mayTick || halted || frame.waiting || this.typingIn) return;
    this.ticker = setTimeout(() => this.send("tick"), scene.tick);
  }

  private ping = (): void => this.request("ping", null);

  private onStorage = (event: StorageEvent): void => {
    if (marksClear(event)) this.look();
  };

  private onReturn = (): void => {
    this.mustLook = true;
    if (this.inView) this.look();
  };

  private onScene = (): void => {
    const shown = this.get("_shown");
    const gone = this.child && shown === this.model.get("_shown");
    if (gone || shown.revision === this.shown.revision) return;
    [this.shown, this.cardIgnored] = [shown, false];
    // The answer to a card comes after its scene, so a refused card must go back now.
    if (shown.error) this.cardSent = null;
    this.awaitTick();
    this.redraw();
  };

  private onReply = (reply: Reply): void => {
    if ((reply.child ?? null) !== this.child) return;
    keep(reply.keep ?? {});
    this.name = reply.kernel ?? this.name;
    if (reply.news) this.others.postMessage(this.name);
    if (reply.heard === "look") return;
    clearTimeout(this.watchdog);
    this.unanswered = Math.max(0, this.unanswered - 1);
    const [step, silent] = [this.step, this.silent];
    if (this.unanswered) this.watch();
    else this.wantedStep = null;
    this.silent = false;
    const cardReturns = reply.heard === "move" && reply.ignored && this.cardSent;
    if (reply.heard === "move") this.cardSent = null;
    if (cardReturns) this.cardIgnored = true;
    if (silent || cardReturns || step !== this.step) this.redraw();
    if (this.unanswered) return;
    if (!this.shown.error) this.afterSuccess?.();
    this.afterSuccess = null;
  };
}

// Stands in for anywidget's model of one screen, and holds its presses until Python has started.
import type { Shown } from "../../../frontend/scene";
import type { Display, Message, Reply } from "./protocol";

type Listener = (reply?: Reply) => void;

export class Model {
  private listeners = new Map<string, Set<Listener>>();
  private held: Message[] = [];
  private deliver?: (message: Message) => void;

  /** `display` is what a newcomer sees, and was drawn when the site was built. */
  constructor(
    private display: Display,
    private onHeld: () => void,
  ) {}

  get(name: string): unknown {
    return name === "_patient" || this.display[name];
  }

  on(event: string, listener: Listener): void {
    this.listeners.set(event, (this.listeners.get(event) ?? new Set()).add(listener));
  }

  off(event: string, listener: Listener): void {
    this.listeners.get(event)?.delete(listener);
  }

  send(message: Message): void {
    if (this.deliver) this.deliver(message);
    else if (message.action !== "look") {
      this.held.push(message);
      this.onHeld();
    }
  }

  /** Shows Python's first display, and sends the presses that still apply to it. */
  connect(display: Display, deliver: (message: Message) => void): void {
    const [before, held] = [this.display._shown, this.held.splice(0)];
    this.deliver = deliver;
    this.update(display);
    if (!before || !display._shown) return;
    const { revision, frame } = display._shown;
    const applies = taskOf(before) === taskOf(display._shown);
    let last = "";
    for (const message of held) {
      // Somebody who sees nothing happen presses again, and means it once.
      const press = JSON.stringify([message.action, message.value]);
      if (applies && press !== last)
        deliver({ ...message, revision, generation: frame.generation });
      else queueMicrotask(() => this.reply({ heard: message.action, ignored: true }));
      last = press;
    }
  }

  update(changed: Display): void {
    this.display = { ...this.display, ...changed };
    for (const part of Object.keys(changed)) this.emit(`change:${part}`);
  }

  reply(reply: Reply): void {
    this.emit("msg:custom", reply);
  }

  private emit(event: string, reply?: Reply): void {
    for (const listener of [...(this.listeners.get(event) ?? [])]) listener(reply);
  }
}

/** A returning learner may be shown another exercise, a later moment, or a match to go on with. */
function taskOf({ scene }: Shown): string {
  const cards = scene.felt?.cards.map(({ at, face }) => [at, face]);
  return JSON.stringify([scene.phase, scene.question?.title, cards, scene.felt?.centre?.text]);
}

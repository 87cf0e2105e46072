// One notebook's page: draws its screens with the table's bundle, and connects them to Python.
import { keep, recall } from "../../../frontend/storage";
import { drawDots, goToFirstUnsolved, type LessonPage } from "../../lesson_view/exercises";
import { addGermanPack } from "../../lesson_view/prose";
import { Model } from "./model";
import type { Answer, Assets, Display } from "./protocol";
import type { Python } from "./python";
import { showUnsaved, showWaiting, type Words } from "./status";

/** What pages.py writes into each page. */
export interface PageData {
  edition: string;
  root: string;
  assets: Assets;
  notebook: string;
  words: Words;
  /** The art and the words, which all screens share. */
  shared: Display;
  /** A screen that is different each time, such as a drill, has no display until Python runs. */
  cells: { source: string; display: Display }[];
}

export type Render = (view: { model: Model; el: HTMLElement }) => () => void;

export function dataOf(page: Document): PageData | null {
  return JSON.parse(page.getElementById("brandeln-page")?.textContent ?? "null");
}

export class Lesson {
  private models: Model[];
  private unmount = new Map<number, () => void>();
  private observer = new MutationObserver(() => this.followScreens());
  private page: LessonPage;
  private render?: Render;
  private isClosed = false;

  /** `body` need not be in the window yet. */
  constructor(
    readonly data: PageData,
    private body: HTMLElement,
    readonly link: string,
  ) {
    const onHeld = () => showWaiting(data.words);
    this.models = data.cells.map(
      ({ display }) => new Model({ ...data.shared, ...display }, onHeld),
    );
    this.page = {
      node: body,
      scroller: document.documentElement,
      visible: () => ({ top: body.querySelector("nav")?.offsetHeight ?? 0, bottom: innerHeight }),
      proseBefore: (root) => {
        const before = root.closest(".cell")?.previousElementSibling;
        return before?.matches(".prose") && before.clientHeight ? before : null;
      },
    };
  }

  async connect(python: Python): Promise<void> {
    const { notebook, cells } = this.data;
    const sources = cells.map(({ source }) => source);
    const answer = await python.ask({ notebook, sources, stored: recall(), link: this.link });
    this.store(answer);
    if (this.isClosed) return;
    for (const [cell, model] of this.models.entries()) {
      model.connect(answer.displays[cell] ?? {}, async (message) => {
        if (!this.isClosed) this.receive(await python.ask({ cell, message }), model);
      });
    }
    this.draw();
    // From this, each screen learns which Python it belongs to.
    for (const model of this.models) model.reply({ ...answer.replies[0], heard: "look" });
  }

  show(render: Render): void {
    this.render = render;
    const attributeFilter = ["data-solved", "data-grade", "data-pack"];
    this.observer.observe(this.body, { subtree: true, attributeFilter });
    this.draw();
  }

  /** Before the page is in the window, this spares the download of pictures that would not stay. */
  dropStills(): void {
    for (const [cell, el] of this.elements.entries()) {
      if (this.models[cell]?.get("_shown")) el.replaceChildren();
    }
  }

  goToFirstUnsolved(): void {
    goToFirstUnsolved(this.page);
  }

  /** A screen that is taken down sends what was being typed in it, so that comes first. */
  close(): void {
    for (const unmount of this.unmount.values()) unmount();
    this.observer.disconnect();
    this.isClosed = true;
  }

  private get elements(): HTMLElement[] {
    return [...this.body.querySelectorAll<HTMLElement>(".brandeln-cell")];
  }

  private receive(answer: Answer, sender: Model): void {
    this.store(answer);
    if (this.isClosed) return;
    for (const [cell, model] of this.models.entries()) model.update(answer.displays[cell] ?? {});
    for (const reply of answer.replies) sender.reply(reply);
    if (answer.displays.some((display) => display.picture)) this.draw();
  }

  /** The browser's copy must be written even if the page has been left meanwhile. */
  private store({ replies, unsaved }: Answer): void {
    for (const reply of replies) {
      keep(reply.keep ?? {});
      delete reply.keep;
    }
    if (unsaved) showUnsaved(this.data.words, unsaved);
  }

  private draw(): void {
    const { render } = this;
    if (!render) return;
    for (const [cell, el] of this.elements.entries()) {
      const model = this.models[cell];
      if (model?.get("picture")) el.innerHTML = String(model.get("picture"));
      if (!model?.get("_shown") || this.unmount.has(cell)) continue;
      el.replaceChildren();
      this.unmount.set(cell, render({ model, el }));
    }
    this.followScreens();
  }

  private followScreens(): void {
    const { body, data } = this;
    const dots = body.querySelector(".brandeln-dots");
    if (dots) drawDots(dots, this.page, data.words);
    const pack = body.querySelector<HTMLElement>("[data-pack]")?.dataset.pack;
    if (!body.classList.toggle("brandeln-german-pack", pack === "german")) return;
    for (const prose of body.querySelectorAll(".prose")) addGermanPack(prose, data.words);
  }
}

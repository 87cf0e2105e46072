// The slim bar above a lesson: Home, the title, a dot for each exercise, and the choice of view.
import type { NotebookPanel } from "@jupyterlab/notebook";
import { drawDots } from "../lesson_view/exercises";
import { lessonPage } from "./cells";
import type { Words } from "./words";

const HOUSE = "M3 11 12 3l9 8M6 9v11h4v-6h4v6h4V9";
const BRACKETS = "m8 7-5 5 5 5m8-10 5 5-5 5M13.5 5l-3 14";

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string) {
  return Object.assign(document.createElement(tag), { className });
}

export function button(className: string, onclick: () => void): HTMLButtonElement {
  const made = Object.assign(element("button", className), { onclick });
  made.dataset.lmSuppressShortcuts = "true";
  return made;
}

/** A phone shows only the icon. */
function label(control: HTMLElement, icon: string, text: string): void {
  if (control.title === text) return;
  control.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icon}"/></svg>`;
  control.appendChild(document.createElement("span")).textContent = text;
  control.title = control.ariaLabel = text;
}

export class Bar {
  private home = element("a", "brandeln-home");
  private title = element("b", "brandeln-title");
  private dots = element("div", "brandeln-dots");
  private choice: HTMLElement;

  constructor(
    private panel: NotebookPanel,
    private words: Words,
    toggle: () => void,
  ) {
    this.choice = button("brandeln-choice", toggle);
    label(this.home, HOUSE, words.home);
    const bar = element("nav", "brandeln-bar");
    bar.lang = words.language;
    bar.ariaLabel = words.lesson;
    bar.append(this.home, this.title, this.dots, this.choice);
    panel.node.prepend(bar);
  }

  linkHome(href: string | undefined): void {
    if (href) this.home.href = href;
  }

  update(asNotebook: boolean): void {
    const { panel, words, title, dots } = this;
    label(this.choice, BRACKETS, asNotebook ? words.as_lesson : words.as_notebook);
    const heading = title.textContent ? null : panel.content.node.querySelector("h1");
    if (heading) title.textContent = heading.textContent.replace(/¶$/, "");
    drawDots(dots, lessonPage(panel), words);
  }
}

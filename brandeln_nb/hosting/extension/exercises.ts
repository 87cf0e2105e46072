// Finds a lesson's exercises on the page, and scrolls to them.
import type { NotebookPanel } from "@jupyterlab/notebook";

const ROOT = ".brandeln-table";
const PAGE = ".bn-pager [data-action=page]";
const MARGIN_PX = 8;

/** Returns the root of each exercise or, where several share a root, the button of each. */
export function exercisesIn(panel: NotebookPanel): HTMLElement[] {
  const roots = panel.content.node.querySelectorAll<HTMLElement>(`.brandeln-cell ${ROOT}`);
  return [...roots].flatMap((root) => {
    const pages = [...root.querySelectorAll<HTMLElement>(PAGE)];
    return pages.length || !root.dataset.solved ? pages : [root];
  });
}

export function isSolved({ dataset }: HTMLElement): boolean {
  return dataset.solved === "true" || dataset.grade === "good";
}

export function goTo(panel: NotebookPanel, n: number): void {
  const exercise = exercisesIn(panel)[n];
  if (exercise?.matches(PAGE)) exercise.click();
  show(panel, exercise?.closest(ROOT));
}

/** With none unsolved, it shows the closing card. */
export function goToFirstUnsolved(panel: NotebookPanel): void {
  const n = exercisesIn(panel).findIndex((exercise) => !isSolved(exercise));
  if (n >= 0) goTo(panel, n);
  else show(panel, panel.content.node.querySelector(`${ROOT}[data-phase=finish]`));
}

/** The prose just before the screen is shown too, if both fit. */
function show(panel: NotebookPanel, root: HTMLElement | null | undefined): void {
  if (!root) return;
  const { outerNode: page, widgets } = panel.content;
  const before = widgets[widgets.findIndex((cell) => cell.node.contains(root)) - 1];
  const screen = root.getBoundingClientRect();
  const isProse = before?.model.type === "markdown" && before.node.offsetHeight;
  const prose = isProse ? before.node.getBoundingClientRect() : screen;
  const { top } = screen.bottom - prose.top + MARGIN_PX <= page.clientHeight ? prose : screen;
  page.scrollTop += top - page.getBoundingClientRect().top - MARGIN_PX;
  root.focus({ preventScroll: true });
}

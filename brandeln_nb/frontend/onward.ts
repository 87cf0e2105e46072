// "Continue" moves the page on to what follows this screen. Python is not involved.
const CELL = ".jp-Cell, .cell, .marimo-cell";
const SCREEN = ".brandeln-table";

function screensOfPage(root: HTMLElement): HTMLElement[] {
  const page = root.closest(".jp-Notebook") ?? root.ownerDocument;
  return [...page.querySelectorAll<HTMLElement>(SCREEN)];
}

function nextCell(root: HTMLElement): Element | null {
  let cell = root.closest(CELL)?.nextElementSibling ?? null;
  while (cell && !cell.clientHeight) cell = cell.nextElementSibling;
  return cell;
}

/** `to` may name the lesson's closing card, "finish", or its first open task, "unsolved". */
export function goOnward(root: HTMLElement, to: unknown): void {
  const all = screensOfPage(root);
  const wanted = { finish: "[data-phase=finish]", unsolved: "[data-solved=false]" }[String(to)];
  const named = all.find((each) => wanted && each.matches(wanted));
  const screen = named ?? all[all.indexOf(root) + 1];
  // The prose before the next screen is shown too, so that nobody skips it.
  const prose = named || root.closest(CELL)?.contains(screen ?? null) ? null : nextCell(root);
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
  (prose ?? screen)?.scrollIntoView({ block: named ? "center" : "start", behavior });
  screen?.focus({ preventScroll: true });
}

// "Continue" moves the page on to what follows this screen. Python is not involved.
const CELL = ".jp-Cell, .cell, .marimo-cell";
const SCREEN = ".brandeln-table";

function laterScreens(root: HTMLElement): HTMLElement[] {
  const page = root.closest(".jp-Notebook") ?? root.ownerDocument;
  const all = [...page.querySelectorAll<HTMLElement>(SCREEN)];
  return all.slice(all.indexOf(root) + 1);
}

function nextCell(root: HTMLElement): Element | null {
  let cell = root.closest(CELL)?.nextElementSibling ?? null;
  while (cell && !cell.clientHeight) cell = cell.nextElementSibling;
  return cell;
}

/** With "finish", it goes to the lesson's closing card. */
export function goOnward(root: HTMLElement, to: unknown): void {
  const later = laterScreens(root);
  const finish = later.find((each) => to === "finish" && each.dataset.phase === "finish");
  const [screen, sameCell] = [finish ?? later[0], root.closest(CELL)?.contains(later[0] ?? null)];
  // The prose before the next screen is shown too, so that nobody skips it.
  const target = finish ?? (sameCell ? screen : (nextCell(root) ?? screen));
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  target?.scrollIntoView({
    block: finish ? "center" : "start",
    behavior: still ? "auto" : "smooth",
  });
  screen?.focus({ preventScroll: true });
}

// Finds a lesson's exercises on the page, draws a dot for each, and scrolls to them.
const ROOT = ".brandeln-table";
const PAGE = ".bn-pager [data-action=page]";
const MARGIN_PX = 8;

/** A lesson as a host shows it: in a notebook, or on a page of the site. */
export interface LessonPage {
  /** It holds the lesson's cells. */
  node: HTMLElement;
  scroller: Element;
  /** The part of the window in which the lesson can be seen. */
  visible(): { top: number; bottom: number };
  /** The prose just before a screen, if there is any. */
  proseBefore(root: HTMLElement): Element | null;
}

/** Returns the root of each exercise or, where several share a root, the button of each. */
function exercisesIn({ node }: LessonPage): HTMLElement[] {
  return [...node.querySelectorAll<HTMLElement>(`.brandeln-cell ${ROOT}`)].flatMap((root) => {
    const pages = [...root.querySelectorAll<HTMLElement>(PAGE)];
    return pages.length || !root.dataset.solved ? pages : [root];
  });
}

function isSolved({ dataset }: HTMLElement): boolean {
  return dataset.solved === "true" || dataset.grade === "good";
}

export function drawDots(
  dots: Element,
  page: LessonPage,
  words: Record<"exercise" | "solved" | "unsolved", string>,
): void {
  const exercises = exercisesIn(page);
  while (dots.children.length > exercises.length) dots.lastChild?.remove();
  for (const [n, exercise] of exercises.entries()) {
    const dot = dots.children[n] ?? dots.appendChild(document.createElement("button"));
    const solved = isSolved(exercise);
    const name = `${words.exercise} ${n + 1}: ${solved ? words.solved : words.unsolved}`;
    if (dot.ariaLabel === name) continue;
    Object.assign(dot, { ariaLabel: name, title: name, onclick: () => goTo(page, n) });
    dot.setAttribute("data-lm-suppress-shortcuts", "true");
    dot.classList.toggle("brandeln-solved", solved);
  }
}

function goTo(page: LessonPage, n: number): void {
  const exercise = exercisesIn(page)[n];
  if (exercise?.matches(PAGE)) exercise.click();
  show(page, exercise?.closest(ROOT));
}

/** With none unsolved, it shows the closing card. */
export function goToFirstUnsolved(page: LessonPage): void {
  const n = exercisesIn(page).findIndex((exercise) => !isSolved(exercise));
  if (n >= 0) goTo(page, n);
  else show(page, page.node.querySelector(`${ROOT}[data-phase=finish]`));
}

/** The prose just before the screen is shown too, if both fit. */
function show(page: LessonPage, root: HTMLElement | null | undefined): void {
  if (!root) return;
  const [visible, screen] = [page.visible(), root.getBoundingClientRect()];
  const prose = page.proseBefore(root)?.getBoundingClientRect() ?? screen;
  const bothFit = screen.bottom - prose.top + MARGIN_PX <= visible.bottom - visible.top;
  page.scroller.scrollTop += (bothFit ? prose : screen).top - visible.top - MARGIN_PX;
  root.focus({ preventScroll: true });
}

// How far a page is scrolled. It is measured from a cell, because screens above it may grow.
export interface Place {
  cell: number;
  top: number;
}

const cells = () => [...document.querySelectorAll("main > .cell")];

export function currentPlace(): Place | null {
  const boxes = cells().map((cell) => cell.getBoundingClientRect());
  const cell = boxes.findIndex(({ bottom }) => bottom > innerHeight / 2);
  return scrollY && boxes[cell] ? { cell, top: boxes[cell].top } : null;
}

export function returnTo({ cell, top }: Place): void {
  scrollBy(0, (cells()[cell]?.getBoundingClientRect().top ?? top) - top);
}

// What keeps a widget from fitting the screen, as a list of sentences.
(widget) => {
  const all = (selector) => [...widget.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const seen = (element) => box(element).height > 1 && !element.closest(".bn-reading, .bn-read");
  const faults = [];

  const texts = document.createTreeWalker(widget, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: holder, data } = texts.currentNode;
    const size = parseFloat(getComputedStyle(holder).fontSize) * (holder.getScreenCTM?.().a ?? 1);
    if (data.trim() && seen(holder) && size < 11.95) faults.push(`"${data}" is ${size} px high`);
  }

  const cards = all('.bn-sprite:not([data-at^="pile"]) .bn-face').filter(seen);
  for (const plate of all(".bn-plate, .bn-says, .bn-rung, .bn-felt:not([data-size]) .bn-panel")) {
    const p = box(plate);
    const covers = (c) =>
      Math.min(p.right, c.right) - Math.max(p.left, c.left) > 2 &&
      Math.min(p.bottom, c.bottom) - Math.max(p.top, c.top) > 2;
    if (cards.map(box).some(covers)) faults.push(`"${plate.innerText}" covers a card`);
  }
  for (const part of [...cards, ...all(".bn-plate, .bn-rung")]) {
    const [p, felt] = [box(part), box(part.closest(".bn-felt"))];
    if (p.left < felt.left || p.right > felt.right || p.top < felt.top || p.bottom > felt.bottom) {
      faults.push(`${part.parentElement.dataset.at ?? part.innerText} leaves the felt`);
    }
  }

  for (const grip of all(".bn-grip")) {
    grip.scrollIntoView({ block: "center" });
    const { left, right, top, height } = box(grip);
    let free = 0;
    for (let x = Math.floor(left); x < right && free < 24; x++) {
      free += grip.contains(document.elementFromPoint(x, top + height / 2));
    }
    if (free < 24) faults.push(`${grip.ariaLabel} offers ${free} px`);
  }

  // A table's hand, trick and words must be in view together; of anything else, all of it.
  const trick = widget.querySelector(".bn-plate") && widget.querySelector(".bn-centre");
  const room = box(widget.closest(".jp-WindowedPanel-outer") ?? document.documentElement);
  // Figures that repeat a chart may lie below it.
  const last = widget.querySelector("img:has(+ div > table)") ?? widget;
  const height = box(last).bottom - box(trick || widget).top;
  if (height > room.height) faults.push(`it is ${height} px high, in ${room.height}`);
  if (widget.scrollWidth > room.width) faults.push(`it is ${widget.scrollWidth} px wide`);
  return faults;
};

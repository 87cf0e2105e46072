// A lesson's prose is written for the French pack. This adds the German pack's words.
import drawings from "../../render/german.svg";

const LETTERS: Record<string, string> = { Q: "O", J: "U" };
const SUITS: Record<string, string> = { "♣": "C", "♠": "S", "♥": "H", "♦": "D" };
const SIGN = /[♣♠♥♦]|(?<![\p{L}\d])[QJ](?![\p{L}\d])/u;
const shapes = new DOMParser().parseFromString(drawings, "image/svg+xml");

/** The author gives a word's replacement in <data value>. Signs and letters are looked up. */
export function addGermanPack(prose: Element, names: Record<string, string>): void {
  for (const word of prose.querySelectorAll<HTMLDataElement>("data:not(.brandeln-french *)")) {
    addAlternative(word, word.value);
  }
  const texts = document.createTreeWalker(prose, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    if (text.parentElement?.closest("code, .brandeln-french, .brandeln-german")) continue;
    const found = SIGN.exec(text.data);
    if (!found) continue;
    const sign = text.splitText(found.index);
    sign.splitText(1);
    const suit = SUITS[sign.data];
    addAlternative(sign, suit ? pip(suit, names[suit] ?? "") : (LETTERS[sign.data] ?? ""));
  }
}

/** Puts both versions on the page. lesson.css shows the one for the chosen pack. */
function addAlternative(french: ChildNode, german: Node | string): void {
  const [plain, other] = [span("brandeln-french"), span("brandeln-german")];
  french.replaceWith(plain, other);
  plain.append(french);
  other.append(german);
}

function span(className: string): HTMLElement {
  return Object.assign(document.createElement("span"), { className });
}

function pip(suit: string, name: string): Element {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const attributes = { viewBox: "-11 -12 22 24", role: "img", "aria-label": name, class: suit };
  for (const [key, value] of Object.entries(attributes)) svg.setAttribute(key, value);
  const parts = shapes.getElementById(`bn-pip-${suit}`)?.cloneNode(true) as Element;
  parts.removeAttribute("id");
  svg.append(parts);
  return svg;
}

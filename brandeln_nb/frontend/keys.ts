// Keyboard play: arrows choose among the moves, Page Up and Page Down step, focus is never lost.
import type { Kernel } from "./kernel";
import { OWN_KEYS } from "./parts";

const ON_FELT = ".bn-stage button";
const TYPING = "input:not([type=range]), textarea";

export function onKey(event: KeyboardEvent, root: HTMLElement, kernel: Kernel): void {
  const target = event.target as HTMLElement;
  const saving = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s";
  if (saving || event.key === "Escape") leaveToHost([target, root]);
  if (event.key === "Escape") root.closest<HTMLElement>(".jp-Cell")?.focus({ preventScroll: true });
  if (event.altKey || event.ctrlKey || event.metaKey || target.matches(TYPING)) return;
  if (event.key === "r") root.querySelector<HTMLElement>(".bn-read")?.click();
  // A slider keeps its arrow keys.
  if (target.matches("input") && event.key.startsWith("Arrow")) return;
  const presenting = root.matches(":fullscreen");
  const stride = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[event.key];
  // Neither a held key nor a notebook's Shift+Enter is meant to play a card.
  if (event.key === "Enter" && (event.repeat || event.shiftKey)) event.preventDefault();
  if (!stride) return;
  event.preventDefault();
  event.stopPropagation();
  const choices = [...root.querySelectorAll<HTMLElement>(ON_FELT)];
  const at = choices.indexOf(target);
  // Some presenters send arrows, so on a projector those step too.
  const choosing = !presenting && (at >= 0 || (target === root && choices.length));
  if (event.key.startsWith("Arrow") && choosing) {
    choices.at((at + stride) % choices.length)?.focus();
  } else if (kernel.shown.scene.timeline) {
    kernel.seek(kernel.step + stride);
  } else if (presenting && stride > 0) {
    kernel.send(root.querySelector(".bn-main[data-action=next]") ? "next" : "hint");
  }
}

/** The host hears a key after we do, and ignores it while these claim all keys. */
function leaveToHost(claimants: HTMLElement[]): void {
  for (const element of claimants) {
    for (const [name, value] of Object.entries(OWN_KEYS)) {
      element.removeAttribute(name);
      setTimeout(() => element.setAttribute(name, value));
    }
  }
}

/** Call before drawing, and call what it returns afterwards. */
export function holdFocus(root: HTMLElement): () => void {
  const active = () => (root.getRootNode() as Document).activeElement;
  const before = active();
  const inside = root.contains(before);
  return () => {
    if (!inside || (before !== root && before === active())) return;
    const first = (selector: string) => root.querySelector<HTMLElement>(selector);
    if (root.matches(":fullscreen") && !(before?.isConnected && before !== root))
      return root.focus();
    // A box that was emptied for the next entry keeps the focus.
    const field = before?.matches("input.bn-code")
      ? first(".bn-notes input, .bn-board input")
      : null;
    const next =
      before !== root && before?.isConnected
        ? (before as HTMLElement)
        : (field ??
          first('[data-move="pass"]') ??
          first(".bn-words .bn-main:not([data-action=check])") ??
          // A second Enter must not uncover the next player's hand.
          first(`${ON_FELT}:not([aria-disabled], [data-action=uncover])`) ??
          root);
    next.focus({ preventScroll: true });
  };
}

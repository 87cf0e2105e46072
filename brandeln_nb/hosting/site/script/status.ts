// The message at the foot of the window: Python is starting, has failed, or cannot save.
export type Words = Record<
  | ("waiting" | "failed" | "try_again" | "unsaved" | "unreachable" | "close")
  | ("exercise" | "solved" | "unsolved"),
  string
>;

const line = Object.assign(document.createElement("div"), { className: "status", hidden: true });
let hasToldOfUnsaved = false;

function show(kind: string, text: string, button?: [string, () => void]): void {
  line.setAttribute("role", button ? "alert" : "note");
  line.dataset.kind = kind;
  line.replaceChildren(text);
  if (button) {
    const [textContent, onclick] = button;
    line.append(Object.assign(document.createElement("button"), { textContent, onclick }));
  }
  line.hidden = false;
  document.body.append(line);
}

export function hideStatus(...kinds: string[]): void {
  if (kinds.includes(line.dataset.kind ?? "")) line.hidden = true;
}

export function showWaiting(words: Words): void {
  if (line.hidden) show("waiting", words.waiting);
}

export function showFailure(words: Words, cause: string, tryAgain: () => void): void {
  show("failure", `${words.failed} ${cause}`, [words.try_again, tryAgain]);
}

export function showUnreachable(words: Words): void {
  show("unreachable", words.unreachable, [words.close, () => hideStatus("unreachable")]);
}

export function showUnsaved(words: Words, cause: string): void {
  if (hasToldOfUnsaved) return;
  hasToldOfUnsaved = true;
  show("unsaved", `${words.unsaved} ${cause}`, [words.close, () => hideStatus("unsaved")]);
}

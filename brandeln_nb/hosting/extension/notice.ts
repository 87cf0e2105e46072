// A message at the foot of a notebook, which stays until it is closed.
import type { NotebookPanel } from "@jupyterlab/notebook";
import { wordsFor } from "./words";

export function showNotice(
  panel: NotebookPanel,
  text: string,
  notice: HTMLElement = document.createElement("div"),
): void {
  const close = document.createElement("button");
  close.textContent = wordsFor(panel).close;
  close.onclick = () => notice.remove();
  notice.className = "brandeln-notice";
  notice.setAttribute("role", "alert");
  notice.replaceChildren(text, close);
  panel.node.append(notice);
}

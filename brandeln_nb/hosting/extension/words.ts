// The extension shows these words before Python has started, so the build bundles them.
import type { NotebookPanel } from "@jupyterlab/notebook";

/** The keys of i18n/en/extension.toml. */
type Key = "starting" | "resting" | "saved_widgets" | "close" | "C" | "S" | "H" | "D";
export type Words = Record<Key, string>;

/** Returns the words in the language that the notebook's cells name, and English for any gap. */
export function wordsFor(panel: NotebookPanel): Words {
  const sources = panel.content.widgets.map((cell) => cell.model.sharedModel.getSource());
  const language = /language="([a-z-]+)"/.exec(sources.join("\n"))?.[1] ?? "en";
  return { ...read("en"), ...read(language) } as Words;
}

function read(language: string): Partial<Words> {
  try {
    // esbuild bundles every file that this path can stand for.
    const lines = require(`../../i18n/${language}/extension.toml`).matchAll(/^(\w+) = (".*")/gm);
    return Object.fromEntries([...lines].map(([, key, text]) => [key, JSON.parse(text ?? "")]));
  } catch {
    return {}; // The bundle has no such language.
  }
}

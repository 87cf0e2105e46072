// The extension shows these words before Python has started, so the build bundles them.
import type { NotebookPanel } from "@jupyterlab/notebook";

/** The keys of i18n/en/extension.toml, with the language and the path of its start page. */
type Key =
  | ("starting" | "resting" | "saved_widgets" | "changed_elsewhere" | "missing" | "close" | "run")
  | ("lesson" | "home" | "as_notebook" | "as_lesson" | "exercise" | "solved" | "unsolved")
  | ("cannot_start" | "slow_start" | "start_again" | "outdated" | "load_edition")
  | ("C" | "S" | "H" | "D" | "language" | "home_path");
export type Words = Record<Key, string>;

/** Returns the words in the language that the notebook's cells name, and English for any gap. */
export function wordsFor(panel: NotebookPanel): Words {
  const sources = panel.content.widgets.map((cell) => cell.model.sharedModel.getSource());
  const language = /language="([a-z-]+)"/.exec(sources.join("\n"))?.[1] ?? "en";
  return { ...read("en"), ...read(language), language } as Words;
}

function read(language: string): Partial<Words> {
  try {
    // esbuild bundles every file that this path can stand for.
    const lines = require(`../../i18n/${language}/extension.toml`).matchAll(/^(\w+) = (".*")/gm);
    const words = [...lines].map(([, key, text]) => [key, JSON.parse(text ?? "")]);
    const home = /^start-here = "(.*)"/m.exec(require(`../../i18n/${language}/language.toml`));
    return Object.fromEntries(home ? [...words, ["home_path", home[1]]] : words);
  } catch {
    return {}; // The bundle has no such language.
  }
}

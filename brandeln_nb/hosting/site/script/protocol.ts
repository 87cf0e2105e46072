// What a page and its worker say to each other. live.py is the other end.
import type { Shown } from "../../../frontend/scene";

/** The parts of a screen's display, or a picture. Python sends only the parts that changed. */
export interface Display {
  _shown?: Shown;
  picture?: string;
  [part: string]: unknown;
}

export interface Message {
  action: string;
  value: unknown;
  revision: number;
  generation: number;
  child: number | null;
}

export interface Reply {
  heard: string;
  child?: number | null;
  ignored?: boolean;
  keep?: Record<string, string | null>;
}

export type Request =
  | { notebook: string; sources: string[]; stored: Record<string, string>; link: string }
  | { cell: number; message: Message };

export interface Answer {
  displays: Display[];
  replies: Reply[];
  /** Why the browser could not store the files. */
  unsaved?: string;
}

/** The addresses of the files that have their content's hash in their name. */
export type Assets = Record<
  "table" | "worker" | "pyodide" | "stdlib" | "learner" | "teacher",
  string
>;

export type ToWorker = { root: string; assets: Assets } | Request;
export type FromWorker = Answer | { failure: string };

// What the kernel sends. felt.py and scene.py make these; the browser only draws them.

export interface Press {
  label: string;
  action: string;
  value: unknown;
  /** Why the rules forbid this move. It is shown instead of being sent. */
  refusal?: string;
  dim?: boolean;
  main?: boolean;
  on?: boolean;
  suit?: string;
  /** For a field, what is to be typed; for a reviewed move, its grade. */
  title?: string;
  grade?: string;
}

/** A card or a stack of tokens. Spots such as "hand-0" are placed by layout.css. */
export interface Sprite {
  key: string;
  at: string;
  from?: string;
  shift?: number;
  z: number;
  face?: string | null;
  tokens?: number;
  trump?: boolean;
  promoted?: boolean;
  marked?: boolean;
  badge?: string;
  value?: string;
  button?: Press;
}

export interface Plate {
  at: string;
  name: string;
  roles: Record<string, string>;
  says: string;
  tricks: number;
  turn: boolean;
}

export interface Rung {
  bid: string;
  name: string;
  needs: string;
  stake: number;
  bidder: string;
  button?: Press;
}

export interface Row {
  title: string;
  buttons: Press[];
}

/** Text to copy or, with a file name, to download. */
export interface Output {
  title: string;
  text: string;
  file?: string;
}

export interface Form {
  /** A link is the path of a lesson's notebook. */
  marks?: { title: string; solved: boolean[]; count: string; link: string; current?: boolean }[];
  go_on?: { label: string; link: string } | null;
  rows?: Row[];
  fields?: Press[];
  /** When it changes, the fields are emptied. */
  learner?: number;
  output?: Output;
  buttons?: Press[];
}

export interface Timeline {
  step: number;
  last: number;
  more: boolean;
  autoplay: boolean;
  hidden?: boolean;
}

export interface Scene {
  revision: number;
  phase: string;
  /** Milliseconds after which the kernel wants to hear a tick. */
  tick?: number | null;
  timeline?: Timeline;
  /** Exercises need less felt than a whole table. */
  size?: "single" | "double" | "form";
  /** The size of the hands, if they are so short that a phone needs less felt. */
  short?: number | null;
  question?: { title: string; text: string; solved: string };
  verdict?: "right" | "wrong";
  warning?: string;
  presenting?: boolean;
  /** Shown instead of the felt. */
  desk?: Form;
  more?: Form;
  output?: Output;
  review?: Row;
  offer?: Row;
  cards: Sprite[];
  plates: Plate[];
  centre: {
    title?: string;
    cover?: boolean;
    low?: boolean;
    ladder?: Rung[];
    rows?: Row[];
    buttons: Press[];
  };
  order?: { title: string; suit: string | null; ranks: string[]; caption: string } | null;
  contract?: { title: string; stake: string; text: string; taken: number; needed: number } | null;
  calls?: { title: string; calls: [string, string][] } | null;
  ledger?: { title: string; rows: [string, number, number][] } | null;
  actions: Press[];
  switches: Press[];
  story: string;
  prompt: string;
  note: string;
  reading: string[];
}

export interface Art {
  pack: string;
  names: Record<"index" | "rank" | "of" | "list", Record<string, string>>;
  defs: string;
  back: string;
  faces: Record<string, Record<string, string>>;
  ink: Record<string, string>;
}

export interface Traits {
  _scene: Scene;
  _art: Art;
  _words: Record<string, string>;
  _code: string;
  /** For the browser's storage: what to write or remove, and which keys the kernel wants. */
  _storage?: { keep: Record<string, string | null>; recall: string };
}

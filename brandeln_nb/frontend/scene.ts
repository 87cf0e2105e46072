// Written from render/scene.py by `python -m tests.screens.test_types`. Do not edit.

export interface Button {
  label: string;
  action: string;
  value?: unknown;
  refusal?: string;
  dim?: boolean;
  main?: boolean;
  on?: boolean;
  suit?: string;
  grade?: string;
}

export interface Sprite {
  key: string;
  at: string;
  z: number;
  face?: string;
  shift: number;
  origin?: string;
  target?: string;
  tokens?: number;
  trump?: boolean;
  promoted?: boolean;
  marked?: boolean;
  pointed?: boolean;
  badge?: string;
  value?: string;
  button?: Button;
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
  button?: Button;
}

export interface Row {
  title: string;
  buttons: Button[];
}

export interface Standing {
  place: number;
  name: string;
  tokens: number;
  person: boolean;
}

export interface Centre {
  buttons: Button[];
  title?: string;
  ladder?: Rung[];
  rows: Row[];
  cover?: boolean;
  low?: boolean;
  text?: string;
  standings?: Standing[];
  outcome?: "win" | "loss";
  menu?: boolean;
}

export interface TrumpPanel {
  title: string;
  suit?: string;
  ranks: string[];
  caption: string;
}

export interface ContractPanel {
  title: string;
  stake: string;
  text: string;
  taken: number;
  needed: number;
}

export interface CallsPanel {
  title: string;
  calls: [string, string][];
}

export interface LedgerPanel {
  title: string;
  rows: [string, number, number][];
  caption?: string;
}

export interface Worth {
  label: string;
  tokens: number;
  figure: string;
  accepted: boolean;
  chosen: boolean;
}

export interface WorthPanel {
  title: string;
  bars: Worth[];
}

export interface Felt {
  cards: Sprite[];
  plates: Plate[];
  centre: Centre;
  order?: TrumpPanel;
  contract?: ContractPanel;
  calls?: CallsPanel;
  ledger?: LedgerPanel;
  worth?: WorthPanel;
  size?: "single" | "double" | "form";
  short?: number;
  reading: string[];
}

export interface Styled {
  text: string;
  style: string;
}

export interface Link {
  label: string;
  path: string;
  main?: boolean;
}

export interface Words {
  story: string;
  prompt: string;
  note: Styled[];
  verdict?: "right" | "wrong";
  actions: Button[];
  link?: Link;
}

export interface Timeline {
  step: number;
  last: number;
  moves: number;
  more: boolean;
  autoplay: boolean;
  switches: Button[];
  hidden?: boolean;
}

export interface Heading {
  title: string;
  text: string;
  solved: string;
  won?: boolean;
}

export interface Field {
  title: string;
  button: Button;
  kind?: "lines" | "deal";
  key: string;
  stays?: boolean;
  text?: string;
  row?: Row;
}

export interface Upload {
  title: string;
  action: string;
  largest: number;
  multiple?: boolean;
}

export interface QrCode {
  title: string;
  caption: string;
  size: number;
  path: string;
}

export interface Output {
  title: string;
  text: string;
  shared?: string;
  file?: string;
  qr?: QrCode;
}

export interface Download {
  label: string;
  file: string;
  text: string;
}

export interface Block {
  html: string;
  buttons: Button[];
}

export interface LessonRow {
  title: string;
  solved: boolean[];
  count: string;
  path: string;
}

export interface PathPart {
  title: string;
  lessons: LessonRow[];
  current?: number;
}

export interface Form {
  rows: Row[];
  fields: Field[];
  buttons: Button[];
  output?: Output;
  lessons: LessonRow[];
  lead: Button[];
  links: Link[];
  path: PathPart[];
  listing: Row[];
  upload?: Upload;
  downloads: Download[];
}

export interface Cell {
  text: string;
  button: Button;
  column: number;
  moves: number;
  sign: string;
  lead?: boolean;
  won?: boolean;
  forks?: boolean;
  noted?: boolean;
}

export interface SheetRow {
  title: string;
  cells: Cell[];
}

export interface Line {
  button: Button;
  result: string;
}

export interface NoteBox {
  title: string;
  text: string;
  button: Button;
  holds_up?: boolean;
}

export interface StudyPanel {
  title: string;
  seats: string[];
  rows: SheetRow[];
  lines: Line[];
  key: Record<string, string>;
  note?: NoteBox;
  form: Form;
}

export interface Scene {
  words: Words;
  phase: string;
  question?: Heading;
  timeline?: Timeline;
  felt?: Felt;
  form?: Form;
  answer?: Form;
  more: Form;
  tools: Form;
  study?: StudyPanel;
  review?: Row;
  offer?: Row;
  pager?: Row;
  blocks: Block[];
  download?: Download;
  solved?: boolean;
  tick?: number;
}

export interface Frame {
  settings: Form;
  tools: Button[];
  ask?: Form;
  waiting?: boolean;
  learner?: string;
  generation: number;
  notice?: string;
  warning?: string;
  presenting?: boolean;
}

export interface Shown {
  revision: number;
  scene: Scene;
  frame: Frame;
  error?: string;
  halted?: boolean;
}

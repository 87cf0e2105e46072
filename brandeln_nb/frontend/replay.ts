// Stands in for the kernel on a saved page, by handing out scenes that were drawn beforehand.
import type { Art, Model } from "./kernel";
import type { Frame, Scene, StudyPanel } from "./scene";

/** In `parts`, [n] stands for the part at that place. */
type Part = [number];

interface Step {
  closed: Scene | null;
  open: Scene;
  code: string;
}

export interface Recording {
  parts: object[];
  lines: { moves: string[]; sheet: Part; steps: Part[] }[];
  openHands: boolean;
  frame: Frame;
  art: Art;
  words: Record<string, string>;
}

export function player({ parts, lines, openHands, frame, art, words }: Recording): Model {
  function whole(value: unknown): unknown {
    if (!Array.isArray(value)) return value;
    const part = parts[value[0]] ?? {};
    if (Array.isArray(part)) return part.map(whole);
    return Object.fromEntries(Object.entries(part).map(([key, each]) => [key, whole(each)]));
  }
  const listeners: Record<string, (answer?: object) => void> = {};
  const on: Record<string, boolean> = { open_hands: openHands, sheet: false };
  let [line, step, revision, autoplay] = [lines[0] as Recording["lines"][0], 0, 0, false];
  const get = (name: string) => {
    const { closed, open, code } = whole(line.steps[step]) as Step;
    const [scene, last] = [(!on.open_hands && closed) || open, line.steps.length - 1];
    const switches = scene.timeline?.switches.map((each) => ({ ...each, on: on[each.action] }));
    const timeline = { ...scene.timeline, last, more: step < last, autoplay, switches };
    const study = on.sheet ? (whole(line.sheet) as StudyPanel) : null;
    const shown = { ...scene, timeline, study, tick: autoplay ? scene.tick : null };
    const _shown = { revision, scene: shown, frame };
    return { _shown, _art: art, _words: words, _code: code }[name];
  };
  const send = ({ action, value }: { action: string; value: number & boolean & string }) => {
    if (action === "look") return;
    if (action in on) on[action] = !on[action];
    if (action === "line") {
      const before = line.steps;
      line = lines.find(({ moves }) => moves.join(" ") === value) ?? line;
      const fork = line.steps.findIndex(([place], n) => place !== before[n]?.[0]);
      [step, autoplay] = [fork < 0 ? step : fork, false];
    }
    const last = line.steps.length - 1;
    if (action === "tick") step++;
    if (action === "seek") [step, autoplay] = [Math.min(value, last), false];
    if (action === "autoplay") [step, autoplay] = [step < last ? step : 0, value];
    autoplay &&= step < last;
    revision++;
    listeners["change:_shown"]?.();
    listeners["msg:custom"]?.({});
  };
  const listen = (event: string, listener: () => void) => {
    listeners[event] = listener;
  };
  return { get, send, on: listen, off() {} } as Model;
}

// Stands in for the kernel on a saved page, by handing out scenes that were drawn beforehand.
import type { Art, Model } from "./kernel";
import type { Scene } from "./scene";

export interface Recording {
  closed: Scene[] | null;
  open: Scene[];
  codes: string[];
  openHands: boolean;
  art: Art;
  words: Record<string, string>;
}

export function player(recording: Recording): Model {
  const listeners: Record<string, (answer?: object) => void> = {};
  const last = recording.open.length - 1;
  let [step, revision, autoplay, open] = [0, 0, false, recording.openHands];
  const get = (name: string) => {
    const scene = ((!open && recording.closed) || recording.open)[step] as Scene;
    const timeline = { ...scene.timeline, more: step < last, autoplay };
    const tick = autoplay ? scene.tick : null;
    const _shown = { revision, scene: { ...scene, timeline, tick }, frame: { turn: 0 } };
    const { art, words, codes } = recording;
    return { _shown, _art: art, _words: words, _code: codes[step] }[name];
  };
  const send = ({ action, value }: { action: string; value: number & boolean }) => {
    if (action === "look") return;
    if (action === "open_hands") open = value;
    if (action === "tick") step++;
    if (action === "seek") [step, autoplay] = [Math.min(value, last), false];
    if (action === "autoplay") [step, autoplay] = [step < last ? step : 0, value];
    autoplay &&= step < last;
    revision++;
    listeners["msg:custom"]?.({});
    listeners["change:_shown"]?.();
  };
  const on = (event: string, listener: () => void) => {
    listeners[event] = listener;
  };
  return { get, send, on, off() {} } as Model;
}

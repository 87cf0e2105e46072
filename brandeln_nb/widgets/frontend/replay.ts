// Stands in for the kernel on a saved page, by handing out scenes that were drawn beforehand.
import type { Model } from "./kernel";
import type { Art, Scene } from "./scene";

type Recorded = Scene & { code: string };

export interface Recording {
  closed: Recorded[] | null;
  open: Recorded[];
  openHands: boolean;
  art: Art;
  words: Record<string, string>;
}

export function player(recording: Recording): Model {
  const listeners: Record<string, () => void> = {};
  const last = recording.open.length - 1;
  let [step, revision, autoplay, open] = [0, 0, false, recording.openHands];
  const get = (name: string) => {
    const scene = ((!open && recording.closed) || recording.open)[step] as Recorded;
    const timeline = { step, last, more: step < last, autoplay };
    const _scene = { ...scene, revision, timeline, tick: autoplay ? scene.tick : null };
    return { _scene, _art: recording.art, _words: recording.words, _code: scene.code }[name];
  };
  const send = ({ action, value }: { action: string; value: number & boolean }) => {
    if (action === "open_hands") open = value;
    if (action === "tick") step++;
    if (action === "seek") [step, autoplay] = [Math.min(value, last), false];
    if (action === "autoplay") [step, autoplay] = [step < last ? step : 0, value];
    autoplay &&= step < last;
    revision++;
    listeners["msg:custom"]?.();
    listeners["change:_scene"]?.();
  };
  const on = (event: string, listener: () => void) => {
    listeners[event] = listener;
  };
  return { get, send, on, off() {} } as Model;
}

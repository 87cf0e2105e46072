// The timeline's buttons and slider.
import { useContext } from "preact/hooks";
import type { Kernel } from "./kernel";
import { Button, OWN_KEYS, Table } from "./parts";
import type { Timeline } from "./scene";

const ICONS = {
  first: "M4 3v10M12 3 7 8l5 5",
  back: "M10 3 5 8l5 5",
  forward: "m6 3 5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  play: "m5 3 8 5-8 5z",
  pause: "M5 3v10m6-10v10",
};

function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class={`bn-icon bn-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function Steps({ timeline, kernel }: { timeline: Timeline; kernel: Kernel }) {
  const { words } = useContext(Table);
  const { step, last, more, autoplay } = timeline;
  const stepper = (name: keyof typeof ICONS, possible: boolean, to: () => number) => (
    <button
      type="button"
      class="bn-button"
      data-step={name}
      data-idle={!possible}
      title={words[name]}
      aria-label={words[name]}
      onClick={() => kernel.seek(to())}
      {...OWN_KEYS}
    >
      <Icon name={name} />
    </button>
  );
  const label = words.autoplay ?? "";
  return (
    <div class="bn-steps">
      {stepper("first", step > 0, () => 0)}
      {stepper("back", step > 0, () => kernel.step - 1)}
      {stepper("forward", more, () => kernel.step + 1)}
      {stepper("last", step < last, () => last)}
      <Button of={{ label, action: "autoplay", value: !autoplay, on: autoplay }} title={label}>
        <Icon name={autoplay ? "pause" : "play"} />
      </Button>
      <input
        type="range"
        max={last}
        value={kernel.step}
        aria-label={words.step}
        onInput={(event) => kernel.seek(event.currentTarget.valueAsNumber)}
        {...OWN_KEYS}
      />
    </div>
  );
}

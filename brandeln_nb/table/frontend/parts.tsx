// Small pieces that every part of the table uses.
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Art, Press } from "./scene";

export interface Shared {
  art: Art;
  /** Makes this view's SVG ids its own, so that it outlives any other view. */
  prefix: string;
  words: Record<string, string>;
  press(press: Press): void;
}

export const Table = createContext(null as unknown as Shared);

/** JupyterLab looks for this on the focused element itself before it takes a key. */
export const OWN_KEYS = { "data-lm-suppress-shortcuts": "true" };

export function Drawing(props: { markup: string; box: string; class: string; color?: string }) {
  const { prefix } = useContext(Table);
  const markup = props.markup.replaceAll(/(id="|href="#)bn-/g, `$1${prefix}`);
  return (
    <svg
      aria-hidden="true"
      class={props.class}
      viewBox={props.box}
      style={{ color: props.color }}
      // Our own art, never a text that a user wrote.
      dangerouslySetInnerHTML={{ __html: markup }}
    />
  );
}

export function Pip({ suit }: { suit: string }) {
  const color = useContext(Table).art.ink[suit];
  const markup = `<use href="#bn-pip-${suit}"/>`;
  return <Drawing class="bn-pip" box="-12 -12 24 24" color={color} markup={markup} />;
}

const repeatable = (press: Press) => press.on !== undefined || press.action === "hint";

type ButtonProps = JSX.HTMLAttributes<HTMLButtonElement> & { of: Press };

/** With children, the label is for screen readers only. */
export function Button({ of, children, ...rest }: ButtonProps) {
  const { press } = useContext(Table);
  const isMove = of.action === "move";
  return (
    <button
      type="button"
      class={of.main ? "bn-button bn-main" : "bn-button"}
      data-move={isMove ? of.value : undefined}
      data-action={isMove ? undefined : of.action}
      data-pick={of.action === "pick" ? of.value : undefined}
      aria-disabled={of.dim || undefined}
      aria-pressed={of.on}
      aria-label={children ? of.label : undefined}
      // A double click's second half would land on whatever the first put there.
      onClick={(event) => (event.detail < 2 || repeatable(of)) && press(of)}
      {...OWN_KEYS}
      {...rest}
    >
      {of.suit && <Pip suit={of.suit} />}
      {children ?? of.label}
    </button>
  );
}

export function Buttons({ of }: { of: Press[] }) {
  return (
    <div class="bn-buttons">
      {of.map((press) => (
        <Button
          key={press.on === undefined ? press.action + press.value : press.label}
          of={press}
        />
      ))}
    </div>
  );
}

/** Text stays text; a card named in it is set as a small card. */
export function Prose({ text }: { text: string }): ComponentChildren {
  return text
    .split(/((?:10|[AKQJ97])[♣♠♥♦])/)
    .map((part, i) =>
      i % 2 ? <b class={/[♥♦]/.test(part) ? "bn-named bn-red" : "bn-named"}>{part}</b> : part,
    );
}

export function classes(all: Record<string, unknown>): string {
  return Object.keys(all)
    .filter((name) => all[name])
    .map((name) => `bn-${name}`)
    .join(" ");
}

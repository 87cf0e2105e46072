// Small pieces that every part of the table uses.
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Art, Kernel } from "./kernel";
import type { Button as Press, Styled } from "./scene";

export interface Shared {
  kernel: Kernel;
  art: Art;
  words: Record<string, string>;
  press(press: Press): void;
  /** Gives the focus back to the table. */
  leaveBox(): void;
}

export const Table = createContext(null as unknown as Shared);

const SVG = "http://www.w3.org/2000/svg";

/** JupyterLab looks for this on the focused element itself before it takes a key. */
export const OWN_KEYS = { "data-lm-suppress-shortcuts": "true" };

/** Draws its children again only when `data` has changed. A press changes few parts of a scene. */
export function Memo({ data, children }: { data: unknown; children: ComponentChildren }) {
  return useMemo(() => children, [JSON.stringify(data)]);
}

/**
 * Shows a card or a pip as an image. Inline SVG would put some thousand shapes into the page for
 * each table, and the browser would visit them all whenever a card starts to move.
 */
export function Drawing({ markup, box, class: name }: Record<"markup" | "box" | "class", string>) {
  const { defs } = useContext(Table).art;
  const source = useMemo(() => {
    const svg = `<svg xmlns="${SVG}" viewBox="${box}"><defs>${defs}</defs>${markup}</svg>`;
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  }, [defs, markup]);
  return <img class={name} src={source} alt="" draggable={false} />;
}

export function Pip({ suit }: { suit: string }) {
  const markup = `<use href="#bn-pip-${suit}" color="${useContext(Table).art.ink[suit]}"/>`;
  return <Drawing class="bn-pip" box="-12 -12 24 24" markup={markup} />;
}

const repeatable = ({ on, action }: Press) =>
  action === "hint" ||
  (on !== undefined && !["pick", "mark", "hold_card", "open_hands"].includes(action));

type ButtonProps = JSX.HTMLAttributes<HTMLButtonElement> & { of: Press };

/** With children, the label is for screen readers only. */
export function Button({ of, children, ...rest }: ButtonProps) {
  const table = useContext(Table);
  const isMove = of.action === "move";
  return (
    <button
      type="button"
      class={of.main ? "bn-button bn-main" : "bn-button"}
      data-move={isMove ? of.value : undefined}
      data-action={isMove ? undefined : of.action}
      data-pick={of.action === "pick" ? of.value : undefined}
      data-grade={of.grade}
      aria-disabled={of.dim || undefined}
      aria-pressed={of.on}
      aria-label={children ? of.label : undefined}
      // A double click's second half would land on whatever the first put there.
      onClick={(event) => (event.detail < 2 || repeatable(of)) && table.press(of)}
      {...OWN_KEYS}
      {...rest}
    >
      {of.suit && <Pip suit={of.suit} />}
      {children ?? <Prose text={of.label} />}
    </button>
  );
}

export function Buttons({ of }: { of: Press[] }) {
  return (
    <div class="bn-buttons">
      {of.map((press) => (
        <Button
          key={press.action + (typeof press.value === "boolean" ? "" : press.value)}
          of={press}
        />
      ))}
    </div>
  );
}

/** Text stays text. Unicode's playing cards are set as small cards of the pack in use. */
export function Prose({ text }: { text: string }): ComponentChildren {
  const { pack, names, ink } = useContext(Table).art;
  const parts = text.split(/([\u{1F0A1}-\u{1F0DE}])/u).map((part, i) => {
    const place = (part.codePointAt(0) ?? 0) - 0x1f0a0;
    const [suit, rank] = ["SHDC".charAt(place >> 4), "-A-----7-9TJ-QK-".charAt(place & 15)];
    if (i % 2 === 0 || rank === "-") return part;
    const name = names.list.card
      ?.replace("{rank}", names.rank[rank] ?? "")
      .replace("{suit}", names.of[suit] ?? "");
    return (
      <b class="bn-named" role="img" aria-label={name} style={{ color: ink[suit] }}>
        {names.index[rank]}
        {pack === "german" ? <Pip suit={suit} /> : names.pip[suit]}
      </b>
    );
  });
  return <span key={text}>{parts}</span>;
}

export function Rich({ of }: { of: Styled[] }): ComponentChildren {
  return of.map(({ text, style }, n) => {
    let styled = <Prose key={n} text={text} />;
    if (style.includes("c")) styled = <code key={n}>{styled}</code>;
    if (style.includes("i")) styled = <em key={n}>{styled}</em>;
    return style.includes("b") ? <strong key={n}>{styled}</strong> : styled;
  });
}

export function classes(all: Record<string, unknown>): string {
  return Object.keys(all)
    .filter((name) => all[name])
    .map((name) => `bn-${name}`)
    .join(" ");
}

// A browser's translator swaps text nodes for its own, and Preact would go on changing the old
// ones. So every text gets an element, which is replaced when the text changes.
import { type ComponentChildren, h, options } from "preact";

const TEXT = "bn-text";

options.vnode = ({ type, props }) => {
  if (typeof type !== "string" || type === TEXT || props.children == null) return;
  const wrap = (child: unknown, n: number): unknown =>
    Array.isArray(child)
      ? child.map(wrap)
      : typeof child === "number" || (typeof child === "string" && child.trim())
        ? h(TEXT, { key: `${n} ${child}` }, child)
        : child;
  props.children = wrap(props.children, 0) as ComponentChildren;
};

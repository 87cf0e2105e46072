// A QR code, and the button that makes it fill the screen.
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { OWN_KEYS, Prose, Table } from "./parts";
import type { QrCode } from "./scene";

export function Qr({ of: { size, path } }: { of: QrCode }) {
  const { words } = useContext(Table);
  const svg = useRef<SVGSVGElement>(null);
  // A code that a press has brought up may end below the window, where no camera can read it.
  useEffect(() => {
    const isInUse = svg.current?.closest(".brandeln-table")?.matches(":focus-within");
    if (isInUse) svg.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <svg
      ref={svg}
      class="bn-qr"
      style={{ "--modules": size }}
      role="img"
      aria-label={words.qr}
      viewBox={`0 0 ${size} ${size}`}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}

/** A dialog fills the window even where a browser has no full screen, as on an iPhone. */
export function Enlarge({ of }: { of: QrCode }) {
  const { words } = useContext(Table);
  const [open, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const element = dialog.current;
    if (!open || !element) return;
    element.showModal();
    element.firstElementChild?.requestFullscreen?.().catch(() => {});
    element.onfullscreenchange = (event) => {
      event.stopPropagation(); // Otherwise the screen around it would take this for its own.
      if (!document.fullscreenElement) element.close();
    };
  }, [open]);
  const leave = () =>
    document.fullscreenElement ? document.exitFullscreen() : dialog.current?.close();
  return (
    <>
      <button type="button" class="bn-button" onClick={() => setOpen(true)} {...OWN_KEYS}>
        {words.enlarge}
      </button>
      <dialog
        class="bn-enlarged"
        ref={dialog}
        aria-label={of.title}
        onClose={() => setOpen(false)}
        onKeyDown={(event) => event.stopPropagation()}
      >
        {open && (
          <div>
            <Qr of={of} />
            <div>
              <b>
                <Prose text={of.title} />
              </b>
              <p translate={false}>
                {of.caption.split(/(?<=[/#])/).map((part, n) => [part, <wbr key={n} />])}
              </p>
              <button type="button" class="bn-button" onClick={leave} {...OWN_KEYS}>
                {words.leave}
              </button>
            </div>
          </div>
        )}
      </dialog>
    </>
  );
}

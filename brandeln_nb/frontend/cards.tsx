// Cards keep their element from scene to scene, so CSS transitions carry them across the felt.
import { useContext, useState } from "preact/hooks";
import { Button, classes, Drawing, Memo, Table } from "./parts";
import type { Sprite } from "./scene";

function placed(sprite: Sprite) {
  return {
    "data-at": sprite.at,
    "data-offered": sprite.button && "",
    style: {
      "--at": `var(--${sprite.at})`,
      "--from": `var(--${sprite.origin ?? sprite.at})`,
      "--shift": sprite.shift,
      zIndex: sprite.z + 1,
    },
  };
}

function Card({ sprite, lifted }: { sprite: Sprite; lifted: boolean }) {
  const { art } = useContext(Table);
  const { face, tokens, trump, promoted, marked, pointed, button } = sprite;
  // Only a card that is new on the felt flies in. Any other moves on from where it lies.
  const [enters] = useState(sprite.origin);
  const markup = (face && art.faces[face.charAt(1)]?.[face.charAt(0)]) || art.back;
  const looks = {
    sprite: true,
    "face-up": face,
    enters: enters && sprite.origin,
    stack: tokens,
    trump,
    promoted,
    marked,
    pointed,
    dim: button?.dim,
    chosen: button?.on && !pointed,
    lifted: lifted && button && !button.dim,
  };
  return (
    <div class={classes(looks)} {...placed(sprite)}>
      {tokens ? (
        <span class="bn-token">{tokens}</span>
      ) : (
        <Drawing class="bn-face" box="0 0 100 140" markup={markup} />
      )}
    </div>
  );
}

export function Cards({ sprites }: { sprites: Sprite[] }) {
  const table = useContext(Table);
  const { kernel } = table;
  const [lifted, lift] = useState("");
  const [, redraw] = useState(0);
  // A legal card starts on its way at once. Python's answer then confirms it, or it goes back.
  const play = ({ key, target, button }: Sprite, event: MouseEvent) => {
    if (!button || kernel.cardSent || event.detail > 1) return;
    table.press(button);
    if (button.refusal || !target || kernel.silent) return;
    kernel.cardSent = key;
    redraw((n) => n + 1);
  };
  const moved = (sprite: Sprite): Sprite =>
    sprite.key === kernel.cardSent && sprite.target
      ? { ...sprite, at: sprite.target, shift: 0, z: 20, button: undefined }
      : sprite;
  // Moving an element in the page would cut its flight short, so the order never changes.
  const steady = sprites.map(moved).sort((a, b) => (a.key < b.key ? -1 : 1));
  // The buttons lie over the cards in the order of the hand, which is the keyboard's order.
  const pressable = sprites.flatMap((sprite, i) =>
    sprite.button ? [{ sprite, of: sprite.button, whole: sprites[i + 1]?.at !== sprite.at }] : [],
  );
  return (
    <>
      <div class="bn-layer" aria-hidden="true">
        {steady.map((sprite) => (
          <Memo key={sprite.key} data={[sprite, sprite.key === lifted]}>
            <Card sprite={sprite} lifted={sprite.key === lifted} />
          </Memo>
        ))}
      </div>
      <div class="bn-layer bn-badges">
        {steady.map(
          (sprite) =>
            (sprite.badge ?? sprite.value) && (
              <div key={sprite.key} class="bn-sprite" aria-hidden="true" {...placed(sprite)}>
                <span class={classes({ badge: true, value: sprite.value })}>
                  {sprite.badge ?? sprite.value}
                </span>
              </div>
            ),
        )}
      </div>
      <div class="bn-layer bn-grips">
        {pressable.map(({ sprite, of, whole }) => (
          <div key={sprite.key} class="bn-sprite" {...placed(sprite)}>
            <Button
              of={of}
              class={classes({ grip: true, whole })}
              {...(of.action === "move" && { onClick: (event) => play(sprite, event) })}
              onPointerEnter={() => lift(sprite.key)}
              onPointerLeave={() => lift("")}
            >
              <span />
            </Button>
          </div>
        ))}
      </div>
    </>
  );
}

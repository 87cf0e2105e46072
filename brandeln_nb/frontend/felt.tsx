// The green cloth: seats, cards, the ladder of bids, and a panel in each corner.
import { Cards } from "./cards";
import { Button, Buttons, classes, Memo, Pip, Prose } from "./parts";
import type { Felt as Cloth, Plate, Rung, Standing, WorthPanel } from "./scene";

const signed = (n: number) => (n > 0 ? `+${n}` : n < 0 ? `−${-n}` : "0");

function Standings({ of }: { of: Standing[] }) {
  return (
    <div class="bn-standings">
      {of.map(({ place, name, tokens, person }) => (
        <div key={name} class={classes({ winner: place === 1, person })}>
          <span class="bn-token">{place}</span>
          <span>{name}</span>
          <b>{signed(tokens)}</b>
        </div>
      ))}
    </div>
  );
}

/** Tokens that fly out from the middle once. */
function Celebration() {
  return (
    <div class="bn-celebration" aria-hidden="true">
      {Array.from({ length: 18 }, (_, n) => (
        <i key={n} class="bn-token" style={{ "--n": n, "--far": 2 + (n % 3) }} />
      ))}
    </div>
  );
}

function Seat({ plate }: { plate: Plate }) {
  const style = { transform: `var(--${plate.at})` };
  return (
    <div class={classes({ plate: true, turn: plate.turn })} data-at={plate.at} style={style}>
      <b>{plate.name}</b>
      <span class="bn-roles">
        {Object.entries(plate.roles).map(([role, word]) => (
          <span key={role} class={`bn-${role}`}>
            {word}
          </span>
        ))}
      </span>
      {plate.says && <span class="bn-says">{plate.says}</span>}
      {plate.tricks > 0 && <span class="bn-count">{plate.tricks}</span>}
    </div>
  );
}

function Ladder({ rungs }: { rungs: Rung[] }) {
  return (
    <div class="bn-ladder">
      {rungs.map((rung, i) => {
        const looks = {
          class: classes({ rung: true, high: rung.bidder, main: rung.button?.main }),
          style: { "--rung": i },
        };
        const face = (
          <>
            {rung.bidder && <span class="bn-badge">{rung.bidder}</span>}
            <b>{rung.name}</b>
            <small>{rung.needs}</small>
            <span class="bn-token">{rung.stake}</span>
          </>
        );
        return rung.button ? (
          <Button key={rung.bid} of={rung.button} {...looks}>
            {face}
          </Button>
        ) : (
          <div key={rung.bid} {...looks}>
            {face}
          </div>
        );
      })}
    </div>
  );
}

/** Each bar runs from a common zero: to the right for a gain, and to the left for a loss. */
function Worth({ of: { title, bars } }: { of: WorthPanel }) {
  const values = bars.map((bar) => bar.tokens);
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const share = (tokens: number) => `${(100 * tokens) / (most - least || 1)}%`;
  return (
    <div class="bn-panel bn-worth">
      <b>{title}</b>
      {bars.map(({ label, tokens, figure, accepted, chosen }) => (
        <div key={label} class={classes({ accepted, given: chosen })}>
          <span>
            <Prose text={label} />
            {accepted ? " ✓" : chosen && " ✗"}
          </span>
          <span class="bn-bar" style={{ "--zero": share(-least) }}>
            <i
              style={{ left: share(Math.min(tokens, 0) - least), width: share(Math.abs(tokens)) }}
            />
          </span>
          <span>{figure}</span>
        </div>
      ))}
    </div>
  );
}

function Panels({ of: { order, contract, calls, ledger, worth } }: { of: Cloth }) {
  return (
    <div class="bn-panels">
      {order && (
        <div class="bn-panel bn-order">
          <b>
            {order.suit && <Pip suit={order.suit} />} {order.title}
          </b>
          <div>
            {order.ranks.map((rank) => (
              <span key={rank}>{rank}</span>
            ))}
          </div>
          <small>{order.caption}</small>
        </div>
      )}
      {contract && (
        <div class="bn-panel bn-contract">
          <b>{contract.title}</b> <small>{contract.stake}</small>
          <div aria-hidden="true">
            {Array.from({ length: Math.max(contract.needed, contract.taken) }, (_, n) => (
              <i
                key={n}
                class={classes({ taken: n < contract.taken, over: n >= contract.needed })}
              />
            ))}
          </div>
          <small>{contract.text}</small>
        </div>
      )}
      {calls && (
        <div class="bn-panel bn-calls">
          <b>{calls.title}</b>
          <ol>
            {calls.calls.map(([seat, call]) => (
              <li key={seat + call}>
                {seat} <b>{call}</b>
              </li>
            ))}
          </ol>
        </div>
      )}
      {worth && <Worth of={worth} />}
      {ledger && (
        <div class="bn-panel bn-ledger">
          <b>{ledger.title}</b>
          {ledger.rows.map(([seat, total, change]) => (
            <div key={seat}>
              <span>{seat}</span>
              <small>{change !== 0 && change !== total && `(${signed(change)})`}</small>
              <b>{signed(total)}</b>
            </div>
          ))}
          {ledger.caption && (
            <small>
              <Prose text={ledger.caption} />
            </small>
          )}
        </div>
      )}
    </div>
  );
}

export function Felt({ of, inert }: { of: Cloth; inert?: boolean }) {
  const { title, cover, low, ladder, rows, buttons, text, standings, outcome, menu } = of.centre;
  return (
    <div class="bn-felt" data-size={of.size} data-short={of.short} inert={inert}>
      <div class="bn-stage">
        <div class={classes({ centre: true, cover, low, menu })} data-outcome={outcome}>
          {outcome === "win" && <Celebration key={title} />}
          {title && <b class="bn-title">{title}</b>}
          {text && <span>{text}</span>}
          {standings && <Standings of={standings} />}
          {ladder && <Ladder rungs={ladder} />}
          {rows.map((row) => (
            <fieldset key={row.title}>
              <legend>{row.title}</legend>
              <Buttons of={row.buttons} />
            </fieldset>
          ))}
          <Buttons of={buttons} />
        </div>
        <Cards sprites={of.cards} />
        {of.plates.map((plate) => (
          <Memo key={plate.at} data={plate}>
            <Seat plate={plate} />
          </Memo>
        ))}
      </div>
      <Memo data={[of.order, of.contract, of.calls, of.ledger, of.worth]}>
        <Panels of={of} />
      </Memo>
    </div>
  );
}

// The score sheet, the study's lines, and the note on the position shown.
import { useContext } from "preact/hooks";
import { Note } from "./boxes";
import { FormView } from "./forms";
import { Button, classes, Prose, Table } from "./parts";
import type { Cell, StudyPanel } from "./scene";

const STRIDES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -4, ArrowDown: 4 };

/** The sheet is one stop for Tab, and the arrows go through its moves in the order of play. */
function onSheetKey(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const stride = STRIDES[event.key];
  if (!stride) return;
  event.preventDefault();
  event.stopPropagation();
  const to = Number((event.target as HTMLElement).dataset.moves) + stride;
  event.currentTarget.querySelector<HTMLElement>(`[data-moves="${to}"]`)?.focus();
}

function Move({ cell, at }: { cell: Cell; at: number }) {
  const { lead, won, forks, noted, moves } = cell;
  return (
    <Button
      of={cell.button}
      class={classes({ cell: true, lead, won, forks, noted })}
      data-moves={moves}
      aria-current={moves === at ? "step" : undefined}
      tabIndex={moves === Math.max(at, 1) ? 0 : -1}
    >
      <Prose text={cell.text + cell.sign} />
    </Button>
  );
}

export function Study({ of, at }: { of: StudyPanel; at: number }) {
  const { generation } = useContext(Table).kernel.shown.frame;
  return (
    <>
      <div class="bn-form bn-study">
        <table onKeyDown={onSheetKey}>
          <caption>{of.title}</caption>
          <tr>
            <td />
            {of.seats.map((seat) => (
              <th key={seat} scope="col">
                {seat}
              </th>
            ))}
          </tr>
          {of.rows.map(({ title, cells }) => (
            <tr key={cells[0]?.moves}>
              {title ? <th scope="row">{title}</th> : <td />}
              {of.seats.map((seat, column) => {
                const cell = cells.find((each) => each.column === column);
                return <td key={seat}>{cell && <Move cell={cell} at={at} />}</td>;
              })}
            </tr>
          ))}
        </table>
        <div class="bn-lines">
          {of.lines.map(({ button, result }, n) => (
            <Button key={n} of={button} aria-label={undefined}>
              <Prose text={button.label} /> <small>{result}</small>
            </Button>
          ))}
        </div>
        <small class="bn-key" aria-hidden="true">
          {Object.entries(of.key).map(([sign, meaning]) => (
            <span key={sign} class={`bn-cell bn-${sign}`}>
              {sign === "won" ? <span class="bn-named">{meaning}</span> : meaning}
            </span>
          ))}
        </small>
      </div>
      {of.form.buttons.length > 0 && (
        <div class="bn-form bn-notes">
          {of.note && <Note key={generation} of={of.note} />}
          <FormView of={of.form} />
        </div>
      )}
    </>
  );
}

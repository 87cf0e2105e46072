// The course as a path of lessons, and one lesson's marks as a row of dots.
import { classes, OWN_KEYS } from "./parts";
import type { LessonRow, PathPart } from "./scene";

export function Path({ of: { title, lessons, current } }: { of: PathPart }) {
  return (
    <div class="bn-path">
      <b>{title}</b>
      <ol>
        {lessons.map(({ title, solved, count, path }, n) => {
          const share = solved.filter(Boolean).length / solved.length;
          const looks = classes({ stop: true, done: share === 1 });
          return (
            <li key={title} class={looks} aria-current={n === current ? "step" : undefined}>
              <a href={path || undefined} title={count} {...OWN_KEYS}>
                <i aria-hidden="true" style={{ "--share": share }}>
                  {share === 1 ? "✓" : n === current && "▸"}
                </i>
                <span>{title}</span>
                <span class="bn-reading">{count}</span>
              </a>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

export function Marks({ of: { title, solved, count } }: { of: LessonRow }) {
  return (
    <div class="bn-marks">
      <span>{title}</span>
      <span aria-hidden="true">
        {solved.map((on, n) => (
          <i key={n} class={classes({ on })} />
        ))}
      </span>
      <span>
        {count} {count && solved.every(Boolean) && "✓"}
      </span>
    </div>
  );
}

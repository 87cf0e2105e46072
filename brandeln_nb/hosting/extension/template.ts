// The only code that ever runs by itself: one import from our package, and one call on it
// whose arguments are all string literals. docs/notebooks.md states the same rule in words.

/** No line break of any kind, since IPython reads a line that begins with "!" as a command. */
const TEXT = String.raw`"(?:[^"\\\p{C}\p{Zl}\p{Zp}]|\\["\\]|\\u[0-9a-f]{4}|\\U[0-9a-f]{8})*"`;
/** A name, a code or a relative path: nothing that could lead to another computer. */
const SOURCE = String.raw`"[\w.-][\w ./-]*"`;
const SETTING = `(?:language|pack)="[a-z-]+"`;
const SETTINGS = `(?:${SETTING}(?:, ${SETTING})?)?`;

const LESSON = `Lesson[(]${SOURCE}(?:, ${SETTING}){0,2}[)]`;
const TEACHER = `Teacher[(]${SETTINGS}[)]`;
const CALLS = {
  Lesson: [
    `${LESSON}[.](?:drill|exercise|explore|picture|table)[(]${TEXT}[)]`,
    `${LESSON}[.](?:exercises|go_on|hand_in|practise|progress)[(][)]`,
    `Lesson[.]from_teacher[(]${SETTINGS}[)]`,
  ],
  Teacher: [
    `${TEACHER}[.](?:deals|exercises|handouts|position|report)[(][)]`,
    `${TEACHER}[.]report[(]${SOURCE}[)]`,
  ],
  Table: [`Table[(]${SETTINGS}[)]`],
  "Match, Table": [`Table[(]Match[.]start[(]${TEXT}[)](?:, ${SETTING}){0,2}[)]`],
};

const TEMPLATES = Object.entries(CALLS).map(
  ([names, calls]) =>
    new RegExp(`^from brandeln_nb import ${names}\\n+(?:${calls.join("|")})\\n*$`, "u"),
);

export function fitsTemplate(source: string): boolean {
  return TEMPLATES.some((template) => template.test(source));
}

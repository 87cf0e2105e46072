// A button that sends the chosen files to Python, in pieces that Jupyter lets through.
const PIECE = 5_000_000;

export default {
  render({ model, el }) {
    const input = Object.assign(document.createElement("input"), {
      type: "file",
      hidden: true,
      multiple: model.get("multiple"),
    });
    const button = Object.assign(document.createElement("button"), {
      className: "jupyter-widgets jupyter-button widget-button",
      textContent: `↑ ${model.get("description")}`,
      onclick: () => input.click(),
    });
    input.onchange = async () => {
      const files = [...input.files];
      for (const file of files) {
        // One byte too many is enough for Python to refuse a file.
        const size = Math.min(file.size, model.get("largest") + 1);
        for (let start = 0; start === 0 || start < size; start += PIECE) {
          const bytes = await file.slice(start, Math.min(start + PIECE, size)).arrayBuffer();
          const message = { name: file.name, more: start + PIECE < size, last: file === files.at(-1) };
          model.send(message, undefined, [bytes]);
        }
      }
      input.value = "";
    };
    el.append(button, input);
  },
};

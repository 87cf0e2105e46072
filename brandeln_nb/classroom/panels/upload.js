// A button that sends the chosen files to Python, each in a message of its own.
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
        const bytes = await file.slice(0, model.get("largest") + 1).arrayBuffer();
        model.send({ name: file.name, last: file === files.at(-1) }, undefined, [bytes]);
      }
      input.value = "";
    };
    el.append(button, input);
  },
};

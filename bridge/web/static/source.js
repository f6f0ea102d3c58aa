// The dialog in which the file is edited as text. What is typed stays until it is applied or discarded.

import { h } from "./dom.js";
import { fileText, replaceFile } from "./files.js";
import { problemList } from "./problems.js";
import { post } from "./server.js";
import { state, update } from "./store.js";

const PAUSE = 600; // milliseconds without typing after which the text is checked
let timer;

export async function editAsText() {
  if (state.source?.isChanged) return update({ source: { ...state.source, isShown: true } });
  const base = JSON.stringify(state.file);
  const text = await fileText();
  if (!text) return;
  update({ source: { text, name: state.file.name, base, faults: [], isShown: true } });
  check();
}

/** Mark the text's faults. The result is its boards, unless it does not open or was typed in meanwhile. */
async function check() {
  clearTimeout(timer);
  if (!state.source) return;
  const { text, name } = state.source;
  const { boards, faults, problems } = await post("open", { text, name });
  if (state.source?.text !== text) return;
  update({ source: { ...state.source, faults: faults ?? problems } });
  return boards;
}

async function apply() {
  const boards = await check();
  if (!boards) return state.source?.faults[0]?.line && goTo(state.source.faults[0].line);
  const { name } = state.source;
  state.source = null;
  replaceFile({ name, boards, current: state.file.current });
}

function goTo(line) {
  const area = document.getElementById("source-text");
  const start = area.value.split("\n", line - 1).reduce((length, text) => length + text.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start);
  area.scrollTop = (line - 1) * parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2;
}

/** Open or close the dialog as the state says. It follows each drawing. */
export function showSource() {
  const dialog = document.getElementById("source");
  if (!state.source?.isShown) return dialog.close();
  if (dialog.open) return;
  dialog.showModal();
  goTo(state.source.faults[0]?.line ?? 1);
}

export function sourceDialog() {
  const { source } = state;
  const hide = () => state.source?.isShown && update({ source: { ...state.source, isShown: false } });
  const onclose = ({ target }) => target.open || hide();
  return h(
    "dialog.source",
    { id: "source", "aria-labelledby": "source-title", oncancel: hide, onclose },
    source && [
      h("h2", { id: "source-title" }, source.name),
      source.isChanged &&
        source.base !== JSON.stringify(state.file) &&
        h(
          "p.note",
          {},
          "This text is not of the board as it stands now. Apply replaces the board, and Undo brings it back.",
        ),
      editor(source),
      h("div.faults", { role: "alert" }, problemList(source.faults.map(withLine))),
      h(
        "div.actions",
        {},
        h("button.primary", { type: "button", onclick: apply }, "Apply"),
        h("button", { type: "button", onclick: hide }, source.isChanged ? "Close, keeping the text" : "Close"),
        source.isChanged && h("button.danger", { type: "button", onclick: () => update({ source: null }) }, "Discard"),
      ),
    ],
  );
}

const withLine = (fault) =>
  fault.line ? { ...fault, heading: `Line ${fault.line}`, show: () => goTo(fault.line) } : fault;

function editor({ text, faults }) {
  const oninput = ({ target }) => {
    update({ source: { ...state.source, text: target.value, isChanged: true } });
    clearTimeout(timer);
    timer = setTimeout(check, PAUSE);
  };
  const onscroll = ({ target }) => (target.previousSibling.scrollTop = target.scrollTop);
  const numbers = text.split("\n").map((_, index) => index + 1);
  const mark = (line) => h("mark", { "data-line": line, style: `--line-number: ${line}` }, line);
  return h(
    "div.editor",
    {},
    h(
      "pre.numbers",
      { "aria-hidden": true },
      numbers.join("\n"),
      [...new Set(faults.map(({ line }) => line))].filter(Boolean).map(mark),
    ),
    h("textarea", {
      id: "source-text",
      "aria-label": "The file's text",
      spellcheck: "false",
      wrap: "off",
      value: text,
      oninput,
      onscroll,
    }),
  );
}

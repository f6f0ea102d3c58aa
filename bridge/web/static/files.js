// Open and save board files, and edit one as text.

import { emptyBoard, entries, put, unlessEmpty } from "./board.js";
import { h } from "./dom.js";
import { problemList } from "./problems.js";
import { boardText, post, tooLarge } from "./server.js";
import { board, edit, state, update } from "./store.js";

export function newFile() {
  replaceFile({ name: "board.yaml", boards: [emptyBoard()], current: 0 });
}

/** Open a file's text. One that cannot be opened is shown as text, with its problems. */
export async function openText(text, name, { current = 0, readings = {} } = {}) {
  const { boards, problems } = await post("open", JSON.stringify({ text, name }));
  if (problems) return showSource({ text, name, problems });
  document.getElementById("source")?.close();
  for (const each of boards) put(each, "readings", unlessEmpty({ ...each.readings, ...readings }));
  replaceFile({ name, boards, current: Math.min(current, boards.length - 1) });
}

export async function openFile(file) {
  if (file.size > state.vocabulary.limits.bytes) return update({ notice: tooLarge().problems[0].text });
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    return update({ notice: `${file.name}: this is not UTF-8 text. Save the file as UTF-8.` });
  }
  await openText(text, file.name);
}

export async function saveFile() {
  const text = await fileText();
  if (text) download(new Blob([text], { type: "application/yaml" }), `${state.file.name.replace(/\.\w+$/, "")}.yaml`);
}

export async function editAsText() {
  const text = await fileText();
  if (text) showSource({ text, name: state.file.name });
}

export function download(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export function sourceDialog() {
  const { source } = state;
  const apply = () => openText(source.text, source.name, { current: state.file.current });
  const oninput = (event) => (source.text = event.target.value);
  return h(
    "dialog.source",
    { id: "source", "aria-labelledby": "source-title" },
    source && [
      h("h2", { id: "source-title" }, source.name),
      h("div", { role: "alert" }, problemList(source.problems)),
      h("textarea", { "aria-label": "The file's text", spellcheck: "false", wrap: "off", value: source.text, oninput }),
      h(
        "div.actions",
        {},
        h("button.primary", { type: "button", onclick: apply }, "Apply"),
        h("button", { type: "button", onclick: () => document.getElementById("source").close() }, "Cancel"),
      ),
    ],
  );
}

function showSource(source) {
  update({ source });
  const dialog = document.getElementById("source");
  if (!dialog.open) dialog.showModal();
}

async function fileText() {
  const { text, problems } = await post("save", `{"boards":[${state.file.boards.map(boardText)}]}`);
  if (problems) update({ notice: problems[0].text });
  return text;
}

function replaceFile(file) {
  edit(() => {
    state.file = { ...state.file, ...file };
    const first = entries().find(({ zone }) => zone === "battlefield");
    state.selected = first ? { entry: first.entry, copy: 0 } : null;
    Object.assign(state, { open: new Set(), ability: {}, tab: board().questions?.length ? "questions" : "permanent" });
    state.spell.options = {};
  });
}

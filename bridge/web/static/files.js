// Open and save board files.

import { emptyBoard, put, unlessEmpty } from "./board.js";
import { base64 } from "./link.js";
import { entries, identity } from "./references.js";
import { post, tooLarge } from "./server.js";
import { board, edit, state, update } from "./store.js";

export function newFile() {
  replaceFile({ name: "board.yaml", boards: [emptyBoard()], current: 0 });
}

/** Open `{name, text}`, or `{name, content}` in Base64. A file that cannot be opened is shown as text. */
export async function open(file, { current = 0, readings = {} } = {}) {
  const { boards, text, faults, problems } = await post("open", file);
  if (problems) return update({ notice: problems[0].text });
  if (boards) {
    for (const each of boards) put(each, "readings", unlessEmpty({ ...each.readings, ...readings }));
    replaceFile({ name: file.name, boards, current });
  } else if (!state.source?.isChanged || confirm(`${file.name} opens only as text. Discard the text that you typed?`)) {
    update({ source: { text, name: file.name, faults, isShown: true } });
  }
}

export async function openFile(file) {
  if (file.size > state.vocabulary.limits.bytes) return update({ notice: tooLarge().problems[0].text });
  await open({ name: file.name, content: await base64(file) });
}

export async function saveFile() {
  const text = await fileText();
  if (text) download(new Blob([text], { type: "application/yaml" }), `${state.file.name.replace(/\.\w+$/, "")}.yaml`);
}

export function download(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export async function fileText() {
  const { text, problems } = await post("save", { boards: state.file.boards });
  if (problems) update({ notice: problems[0].text });
  return text;
}

export function replaceFile({ name, boards, current }) {
  edit(() => {
    state.file = { name, boards, current: Math.min(current, boards.length - 1) };
    const first = entries().find(({ zone }) => zone === "battlefield");
    state.selected = first ? identity(first.entry) : null;
    Object.assign(state, { open: new Set(), ability: {}, tab: board().questions?.length ? "questions" : "permanent" });
    state.spell.options = {};
  });
}

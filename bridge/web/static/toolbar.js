// The bar of commands on the file as a whole.

import { h } from "./dom.js";
import { newFile, open, openFile, saveFile } from "./files.js";
import { writeLink } from "./link.js";
import { editAsText } from "./source.js";
import { redo, state, undo, update } from "./store.js";

export function toolbar() {
  const button = (label, onclick, isPossible = true) =>
    h(
      "button.quiet",
      { type: "button", "aria-disabled": !isPossible, "data-repeats": onclick === undo || onclick === redo, onclick },
      label,
    );
  const onchange = async ({ target }) => {
    if (target.files.length) await openFile(target.files[0]);
    target.value = "";
  };
  return h(
    "header.toolbar",
    {},
    h("span.brand", {}, h("img", { src: "icon.svg", alt: "", width: 22, height: 22 }), "manalogic"),
    h(
      "nav",
      { "aria-label": "File" },
      button("New", newFile),
      button("Examples", () => document.getElementById("examples").showModal()),
      button("Open", () => document.getElementById("file").click()),
      h("input", { id: "file", type: "file", hidden: true, accept: ".yaml,.yml,.json,.jsonl,.pzl,.txt", onchange }),
      button("Save", saveFile),
      button(state.source?.isChanged ? "Text (not applied)" : "Text", editAsText),
      button("Copy link", copyLink),
    ),
    h("div.history", {}, button("Undo", undo, state.past.length > 0), button("Redo", redo, state.future.length > 0)),
  );
}

export function examplesDialog() {
  const close = () => document.getElementById("examples").close();
  const item = ({ title, file, text }) => {
    const onclick = () => {
      close();
      open({ text, name: file });
    };
    return h(
      "li",
      {},
      h(
        "button.subject",
        { type: "button", onclick },
        h("span.title", {}, h("span.name", {}, title), h("span.facts", {}, file)),
      ),
    );
  };
  return h(
    "dialog.examples",
    { id: "examples", "aria-labelledby": "examples-title" },
    h("h2", { id: "examples-title" }, "Examples"),
    h(
      "div.listing",
      {},
      [...Map.groupBy(state.examples, ({ folder }) => folder)].map(([folder, listed]) => [
        folder && h("h3", {}, folder),
        h("ul", {}, listed.map(item)),
      ]),
    ),
    h("div.actions", {}, h("button", { type: "button", onclick: close }, "Close")),
  );
}

async function copyLink() {
  const problems = await writeLink();
  if (problems) return update({ notice: problems[0].text });
  const isCopied = await navigator.clipboard.writeText(location.href).then(
    () => true,
    () => false,
  );
  update({
    notice: isCopied ? "Copied a link that holds the whole file." : "Copy the address: it holds the whole file.",
  });
}

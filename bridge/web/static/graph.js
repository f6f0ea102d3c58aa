// Show a graph that the server drew. It is an image, so nothing in it can run.

import { h } from "./dom.js";
import { download } from "./files.js";
import { anchored, problemList } from "./problems.js";
import { live } from "./server.js";

let address; // of the one picture that is shown

export function graphView(fields, about, label) {
  const { reply, isStale } = live("graph", fields, { about, prepare });
  const enlarge = () => document.getElementById("picture").showModal();
  const image = reply?.blob && h("img", { src: reply.address, alt: label });
  return h(
    "div.result",
    { key: "graph", "aria-busy": isStale },
    !reply && h("p.none", {}, "Drawing…"),
    problemList(reply?.problems),
    image && [
      h("figure.graph", { onclick: enlarge }, image),
      h(
        "div.actions",
        {},
        h("button", { type: "button", onclick: enlarge }, "Full size"),
        h("button", { type: "button", onclick: () => download(reply.blob, "graph.svg") }, "Save as SVG"),
      ),
      h(
        "dialog.picture",
        { id: "picture", "aria-label": label },
        h(
          "div.actions",
          {},
          h("button", { type: "button", onclick: () => document.getElementById("picture").close() }, "Close"),
        ),
        h("div.graph", { tabindex: 0, role: "group", "aria-label": "The picture, which scrolls" }, image),
      ),
    ],
  );
}

function prepare() {
  const anchor = anchored();
  return (reply) => {
    if (!reply.svg) return anchor(reply);
    const blob = new Blob([reply.svg], { type: "image/svg+xml" });
    if (address) URL.revokeObjectURL(address);
    address = URL.createObjectURL(blob);
    return { blob, address };
  };
}

// Show a graph that the server drew, to zoom, pan and click. It is an image, so nothing in it can run.

import { h } from "./dom.js";
import { download } from "./files.js";
import { whyNoAnswer } from "./problems.js";
import { live } from "./server.js";
import { update } from "./store.js";

// A scale is in pixels to the point. The smallest text of a graph is of 10 points.
const NATURAL = 4 / 3;
const READABLE = 1;
const SMALLEST = 0.1;
const LARGEST = 4;
const STEP = 1.25;

let address; // of the one picture that is shown
let view = {}; // {about, node, scale}. The scale can also be "fit", and at first fits as far as the text stays readable.

export function graphView(fields, about, label) {
  if (view.about !== about) view = { about };
  const { reply, isStale } = live("graph", { ...fields, node: view.node }, { about, finish });
  const button = (text, onclick, name = text) =>
    h("button", { type: "button", key: name, "aria-label": name, "data-repeats": true, onclick }, text);
  return h(
    "div.result",
    { key: "graph", "aria-busy": isStale },
    !reply && h("p.none", {}, "Drawing…"),
    whyNoAnswer(reply?.problems),
    reply?.blob && [
      h(
        "div.actions",
        {},
        button("−", () => zoom(reply, 1 / STEP), "Zoom out"),
        button("+", () => zoom(reply, STEP), "Zoom in"),
        button("Fit", () => change({ scale: "fit" })),
        reply.node && button("Show the whole graph", () => change({ node: undefined, scale: undefined })),
        h("button", { type: "button", onclick: () => download(reply.blob, "graph.svg") }, "Save as SVG"),
      ),
      frame(reply, reply.node ? `What bears on ${reply.node}` : label),
      h(
        "p.facts",
        {},
        reply.node && `This is what bears on ${reply.node}. `,
        "Drag to move it.",
        reply.areas.length > 0 && " Click a card to see only what bears on it.",
      ),
    ],
  );
}

function change(changes) {
  Object.assign(view, changes);
  update();
}

function frame(reply, label) {
  const [width, height] = reply.size;
  const fitting = `min(100%, ${width * NATURAL}px)`;
  const widths = {
    undefined: `max(${fitting}, ${width * READABLE}px)`,
    fit: `min(${fitting}, var(--height) * ${width / height})`,
  };
  const percent = (length, whole) => `${(100 * length) / whole}%`;
  const area = ({ node, box: [left, top, right, bottom] }) =>
    h("button.area", {
      key: node,
      type: "button",
      "aria-label": `What bears on ${node}`,
      style: `left: ${percent(left, width)}; top: ${percent(top, height)}; width: ${percent(right - left, width)}; height: ${percent(bottom - top, height)}`,
      onclick: () => change({ node, scale: undefined }),
    });
  const onwheel = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom(reply, event.deltaY < 0 ? STEP : 1 / STEP, event);
  };
  return h(
    "figure.graph",
    { id: "graph", tabindex: 0, "aria-label": "The picture, which scrolls", onpointerdown: pan, onwheel },
    h(
      "div",
      { style: `width: ${widths[view.scale] ?? `${width * view.scale}px`}` },
      h("img", { src: reply.address, alt: label, draggable: "false", width, height }),
      reply.areas.map(area),
    ),
  );
}

/** Scale the picture about the pointer, or else about the middle of what is in view. */
function zoom({ size: [width] }, factor, pointer) {
  const figure = document.getElementById("graph");
  const [outer, before] = [figure, figure.firstChild].map((element) => element.getBoundingClientRect());
  const [x, y] = [pointer?.clientX ?? outer.x + outer.width / 2, pointer?.clientY ?? outer.y + outer.height / 2];
  change({ scale: Math.min(LARGEST, Math.max(SMALLEST, (before.width / width) * factor)) });
  const after = figure.firstChild.getBoundingClientRect();
  const grown = after.width / before.width;
  figure.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
}

/** A drag with the mouse scrolls, and is then no click. Touch scrolls by itself. */
function pan(start) {
  if (start.pointerType === "touch" || start.button !== 0) return;
  const figure = start.currentTarget;
  const [left, top] = [figure.scrollLeft + start.clientX, figure.scrollTop + start.clientY];
  if (start.target === figure) return; // its scroll bars
  const drag = new AbortController();
  const move = ({ clientX, clientY }) => {
    if (Math.hypot(clientX - start.clientX, clientY - start.clientY) > 4) figure.classList.add("dragged");
    figure.scrollTo(left - clientX, top - clientY);
  };
  const end = () => {
    drag.abort();
    figure.classList.remove("dragged");
  };
  addEventListener("pointermove", move, { signal: drag.signal });
  addEventListener("pointerup", end, { signal: drag.signal });
}

function finish(reply) {
  if (!reply.svg) return reply;
  const blob = new Blob([reply.svg], { type: "image/svg+xml" });
  if (address) URL.revokeObjectURL(address);
  address = URL.createObjectURL(blob);
  return { ...reply, blob, address };
}

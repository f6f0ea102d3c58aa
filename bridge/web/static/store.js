// The page's state, its history for undo, and the one way to change either.

const MOST_UNDOS = 100;

export const state = {
  vocabulary: null,
  examples: [],
  file: { name: "board.yaml", boards: [], current: 0 },
  selected: null, // the identity of the card that the panel is about
  open: new Set(), // the identities of the things whose forms are shown
  tab: "permanent",
  view: "could_produce",
  ability: {}, // the options of the question about the selected card
  spell: { kind: "cast", options: {} }, // and its `card`
  available: {}, // the question, which by default is about the active player
  pay: { pay: [] }, // the question
  source: null, // {text, name, faults, isChanged, isShown}: the file as text, until it is applied or discarded
  searches: {}, // by search box, {text, names}: what is being typed, and what was entered and is not added yet
  notice: "",
  past: [],
  future: [],
};

let hooks = { draw() {}, tidy() {} };
let isDrawing = false;

export const board = () => state.file.boards[state.file.current];

/** `draw` follows every update, and `tidy` is the last part of every edit. */
export function connect(given) {
  hooks = given;
}

/** Change what is shown, and redraw. */
export function update(change = {}) {
  Object.assign(state, change);
  if (isDrawing) return queueMicrotask(update); // removing a focused field fires its handlers
  isDrawing = true;
  try {
    hooks.draw();
  } finally {
    isDrawing = false;
  }
}

/** Change the file, as one step that can be undone. */
export function edit(change) {
  const before = JSON.stringify(state.file);
  state.notice = "";
  change();
  hooks.tidy();
  if (JSON.stringify(state.file) !== before) {
    state.past = [...state.past.slice(1 - MOST_UNDOS), before];
    state.future = [];
  }
  update();
}

export const undo = () => travel(state.past, state.future);
export const redo = () => travel(state.future, state.past);

function travel(from, to) {
  if (!from.length) return;
  to.push(JSON.stringify(state.file));
  update({ file: JSON.parse(from.pop()), notice: "" });
}

/** Focus a control, or the first one inside an element. */
export function focusOn(id) {
  const element = document.getElementById(id);
  const control = element?.matches("button, input")
    ? element
    : element?.querySelector("input, select, textarea, button");
  const folded = control?.closest("details");
  if (folded) folded.open = true;
  control?.focus();
}

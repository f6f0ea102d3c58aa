// The page's state, its history for undo, and the one way to change either.

const MOST_UNDOS = 100;

export const state = {
  vocabulary: null,
  examples: [],
  file: { name: "board.yaml", boards: [], current: 0 },
  selected: null, // {entry, copy}: the permanent that the panel is about
  open: new Set(), // the entries and players whose details are shown
  tab: "permanent",
  view: "could_produce",
  ability: {}, // the options of the question about the selected permanent
  spell: { kind: "cast", card: "", options: {} },
  source: null, // {text, name, problems}, while the file is edited as text
  notice: "",
  past: [],
  future: [],
};

let listener = () => {};
let isDrawing = false;

export const board = () => state.file.boards[state.file.current];

export function onUpdate(draw) {
  listener = draw;
}

/** Change what is shown, and redraw. */
export function update(change = {}) {
  Object.assign(state, change);
  if (isDrawing) return queueMicrotask(update); // removing a focused field fires its handlers
  isDrawing = true;
  try {
    listener();
  } finally {
    isDrawing = false;
  }
}

/** Change the file, as one step that can be undone. */
export function edit(change) {
  const before = JSON.stringify(state.file);
  state.notice = "";
  change();
  if (JSON.stringify(state.file) !== before) {
    state.past = [...state.past.slice(1 - MOST_UNDOS), before];
    state.future = [];
  }
  update();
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

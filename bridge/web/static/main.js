// Start the page, and draw all of it from the state.

import { assessment } from "./assessment.js";
import { addPlayer, emptyBoard, tidy } from "./board.js";
import { h, render } from "./dom.js";
import { open } from "./files.js";
import { graphView } from "./graph.js";
import { keptPanel } from "./kept.js";
import { keepLink, readLink } from "./link.js";
import { playerSection } from "./player.js";
import { placeOf, problemList } from "./problems.js";
import { permanentPanel, spellPanel } from "./questions.js";
import { dropDangling, find, identity } from "./references.js";
import { get } from "./server.js";
import { keepSession, resumeSession } from "./session.js";
import { addOwnCard, heading, ownCards, readings } from "./settings.js";
import { showSource, sourceDialog } from "./source.js";
import { board, connect, edit, focusOn, redo, state, undo, update } from "./store.js";
import { availablePanel, payPanel } from "./supply.js";
import { tabs } from "./tabs.js";
import { examplesDialog, toolbar } from "./toolbar.js";

const PANELS = {
  permanent: permanentPanel,
  spell: spellPanel,
  available: availablePanel,
  pay: payPanel,
  graph: () => graphView({}, identity(board()), "The graph of the board's effects"),
  questions: keptPanel,
};

function draw() {
  dropDangling();
  const { solver, rules, cards } = state.vocabulary.versions;
  render(document.getElementById("page"), [
    toolbar(),
    h("main", { class: state.tab === "graph" && "drawing" }, table(), panel()),
    h("footer", {}, `manalogic ${solver} · rules of ${rules} · cards ${cards}`),
    h("div.notice", { role: "status" }, state.notice && h("p", { key: state.notice }, state.notice)),
    sourceDialog(),
    examplesDialog(),
  ]);
  showSource();
  document.title = board().name ? `${board().name} · manalogic` : "manalogic";
  if (state.past.length || state.future.length || state.file.boards.length > 1) keepLink();
}

function table() {
  const assessed = assessment();
  const newPlayer = () => {
    edit(addPlayer);
    focusOn(`add-${identity(board().players.at(-1))}`);
  };
  return h(
    "div.table",
    { id: "table", "aria-busy": assessed.isStale },
    h("button.skip", { type: "button", onclick: () => focusOn(`tab-${state.tab}`) }, "Skip to the answers"),
    heading(),
    h(
      "div",
      { role: "alert" },
      problemList(
        assessed.problems.filter((problem) => !problem.place || (!find(placeOf(problem)) && !assessed.isStale)),
      ),
    ),
    board().players.map((player) => playerSection(player, assessed)),
    h(
      "div.actions",
      {},
      board().players.length < state.vocabulary.limits.players &&
        h("button", { id: "add-player", type: "button", onclick: newPlayer }, "Add a player"),
      h("button", { id: "add-own-card", key: "own", type: "button", onclick: addOwnCard }, "Write a card of your own"),
    ),
    ownCards(assessed),
    readings(),
  );
}

function panel() {
  const count = board().questions?.length;
  const titles = {
    permanent: "Permanent",
    spell: "Spell",
    available: "Available",
    pay: "Pay",
    graph: "Board graph",
    questions: count ? `Questions (${count})` : "Questions",
  };
  return h(
    "aside.card.panel",
    { id: "panel", "aria-label": "Answers" },
    tabs("tab", "What to ask about", titles, PANELS[state.tab]()),
  );
}

async function followLink() {
  try {
    const linked = await readLink();
    if (linked) await open({ text: linked.text, name: "board.yaml" }, linked);
  } catch {
    update({ notice: "This link is damaged or cut short, so its board cannot be opened." });
  }
}

function onkeydown(event) {
  const isTyping = event.target.matches("input:not([type=checkbox]), textarea") && event.target.value !== "";
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  (event.shiftKey ? redo : undo)();
}

/** What lies under the pointer changes with the first click, so a double click counts once, unless a button repeats. */
function onclick(event) {
  if (event.detail < 2 || !event.target.closest("button:not([data-repeats]), [role=option]")) return;
  event.stopPropagation();
}

state.vocabulary = await get("vocabulary");
state.file.boards = [emptyBoard()];
const isResumed = resumeSession();
connect({ draw, tidy });
if (!isResumed) {
  const { past } = state;
  await followLink();
  state.past = past;
}
update();
addEventListener("hashchange", followLink);
addEventListener("keydown", onkeydown);
addEventListener("click", onclick, { capture: true });
addEventListener("pagehide", keepSession);
update({ examples: await get("examples") });

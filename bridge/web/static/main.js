// Start the page, and draw all of it from the state.

import { assessment } from "./assessment.js";
import { addPlayer, emptyBoard, locate } from "./board.js";
import { h, identity, render } from "./dom.js";
import { openText, sourceDialog } from "./files.js";
import { graphView } from "./graph.js";
import { keepLink, readLink } from "./link.js";
import { playerSection } from "./player.js";
import { problemList } from "./problems.js";
import { permanentPanel, spellPanel, writtenPanel } from "./questions.js";
import { get } from "./server.js";
import { addOwnCard, heading, ownCards, readings } from "./settings.js";
import { board, edit, focusOn, onUpdate, state, update } from "./store.js";
import { tabs } from "./tabs.js";
import { examplesDialog, redo, toolbar, undo } from "./toolbar.js";

const PANELS = {
  permanent: permanentPanel,
  spell: spellPanel,
  graph: () => graphView({}, identity(board()), "The graph of the board's effects"),
  questions: writtenPanel,
};

function draw() {
  if (state.selected && !locate(state.selected.entry)) state.selected = null;
  const { solver, rules, cards } = state.vocabulary.versions;
  render(document.getElementById("page"), [
    toolbar(),
    h("main", { class: state.tab === "graph" && "drawing" }, table(), panel()),
    h("footer", {}, `manalogic ${solver} · rules of ${rules} · cards ${cards}`),
    h("div.notice", { role: "status" }, state.notice && h("p", { key: state.notice }, state.notice)),
    sourceDialog(),
    examplesDialog(),
  ]);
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
    h("div", { role: "alert" }, problemList(assessed.problems.filter(({ owner }) => !owner))),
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
    if (linked) await openText(linked.text, "board.yaml", linked);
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

state.vocabulary = await get("vocabulary");
state.file.boards = [emptyBoard()];
onUpdate(draw);
await followLink();
update({ past: [] });
addEventListener("hashchange", followLink);
addEventListener("keydown", onkeydown);
update({ examples: await get("examples") });

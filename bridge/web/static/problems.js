// Show a missing fact, a refusal or a mistake, with a button that leads to the control that mends it.

import { entries, locate, ZONES } from "./board.js";
import { reveal } from "./controls.js";
import { h, identity } from "./dom.js";
import { withMana } from "./mana.js";
import { board, focusOn, state, update } from "./store.js";

const HEADINGS = { unsupported: "Not modelled", limit: "Over a limit", fault: "Fault" };
const ACTIONS = {
  attached_to: "Say what it is attached to",
  exiled: "Say what it exiled",
  commanders: "Name the commanders",
  target: "Choose its target",
  targets: "Choose the targets",
  source: "Say where it came from",
  copy_of: "Say what it copies",
  timestamp: "Give both a timestamp",
  x: "Give X",
};

/** A function that ties the problems of a reply to the objects that their paths name at this moment. */
export function anchored() {
  const players = [...board().players];
  const cards = [...(board().cards ?? [])];
  const byPath = new Map(entries().map(({ entry, path }) => [path, entry]));
  const find = (path) => {
    const [top, position, zone, index, key] = path.split("/");
    if (top === "cards") return { owner: cards[position], key: zone };
    const player = top === "players" ? players[position] : undefined;
    const entry = Object.hasOwn(ZONES, zone) ? byPath.get(`players/${position}/${zone}/${index}`) : undefined;
    return entry ? { owner: entry, player, key } : { owner: player, player, key: zone };
  };
  return (reply) => {
    for (const problem of reply.problems ?? []) Object.assign(problem, find(problem.place ?? ""));
    return reply;
  };
}

export function problemList(problems = []) {
  return problems.length > 0 && h("ul.problems", {}, problems.map(problemItem));
}

function problemItem(problem) {
  const heading = problem.missing ? "Missing fact" : (HEADINGS[problem.kind] ?? "Problem");
  const text = problem.text.replace(/^[a-z](?=[a-z]*[ :])/, (letter) => letter.toUpperCase());
  return h(
    "li",
    { class: problem.missing ? "missing" : problem.kind },
    h("strong", {}, heading),
    h("span", {}, withMana(text)),
    problem.owner && h("button.link", { type: "button", onclick: () => mend(problem) }, action(problem)),
  );
}

function action({ missing = "", kind }) {
  if (missing.startsWith("chosen."))
    return `Choose its ${missing.slice(7).replace("color", "colour").replaceAll("_", " ")}`;
  return ACTIONS[missing] ?? (kind === "input" ? "Mend it" : "Show the card");
}

function mend({ owner, player, key, missing, text }) {
  if (missing === "x" || missing === "targets") {
    if (state.tab === "permanent" && state.view === "could_produce") state.view = missing === "x" ? "tap" : "activate";
    update();
    return focusOn(`question-${missing}`);
  }
  const holder = missing === "commanders" ? player : owner;
  const field = missing ?? key ?? "card";
  const isNamed = (found) => missing === "timestamp" && text.includes(`${found.player.name}/${found.entry.card}`);
  for (const object of [
    holder,
    ...entries()
      .filter(isNamed)
      .map(({ entry }) => entry),
  ]) {
    state.open.add(object);
    if (locate(object)) reveal(object, field);
  }
  update();
  const id = `field-${identity(holder)}-${field}`;
  focusOn(document.getElementById(id) ? id : `details-${identity(holder)}`);
}

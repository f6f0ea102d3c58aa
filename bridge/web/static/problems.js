// Show a missing fact, a refusal or a mistake, with a button that leads to the control that mends it.

import { assessment } from "./assessment.js";
import { inWords, reveal } from "./controls.js";
import { h } from "./dom.js";
import { withMana } from "./mana.js";
import { addTo } from "./player.js";
import { openQuestion } from "./questions.js";
import { entries, find, identity, locate, nameOf, refer } from "./references.js";
import { retry } from "./server.js";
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
  ability: "Pick the ability",
  alternative: "Try an alternative cost",
  effects: "Add the effect",
  used: "Mark it as used",
  affects: "Say what it locked in",
};
// What the question must give, whichever card it is wanted for.
const OF_QUESTION = ["x", "targets", "alternative", "additional"];

/** The identity of the thing that a problem is with. */
export const placeOf = ({ place = "" }) => place.split("/")[0];

export function problemList(problems = [], question) {
  return (
    problems.length > 0 &&
    h(
      "ul.problems",
      {},
      problems.map((problem) => problemItem(problem, question)),
    )
  );
}

/** Why there is no answer. A problem that the board shows already is only pointed to. */
export function whyNoAnswer(problems = [], question) {
  const shown = new Set(assessment().problems.map(({ place, text }) => place + text));
  const [known, others] = [true, false].map((is) =>
    problems.filter(({ place, text }) => shown.has(place + text) === is),
  );
  const pointer = (problem) => {
    const thing = find(placeOf(problem));
    const where = thing ? `at ${nameOf(refer(thing))}` : "above the board";
    return h("p.none", {}, `No answer yet: see the message ${where}. `, mendButton(problem));
  };
  return [known.map(pointer), problemList(others, question)];
}

function problemItem(problem, question) {
  const heading = problem.heading ?? (problem.missing ? "Missing fact" : (HEADINGS[problem.kind] ?? "Problem"));
  const text = problem.text.replace(/^[a-z](?=[a-z]*[ :])/, (letter) => letter.toUpperCase());
  return h(
    "li",
    { class: problem.missing ? "missing" : problem.kind },
    h("strong", {}, heading),
    h("span", {}, problem.line ? text : withMana(text)),
    mendButton(problem, question),
  );
}

/** `question` is the kept question that the problem came of, if it did of one. */
export function mendButton(problem, question) {
  const button = (label, onclick) => h("button.link", { type: "button", onclick }, label);
  if (problem.show) return button("Go there", problem.show);
  if (problem.kind === "fault") return button("Try again", retry);
  const { missing } = problem;
  const owner = find(placeOf(problem)) ?? (missing && namedIn(problem.text).find((entry) => takes(entry, missing)));
  const isOption = (key) => state.vocabulary.questions.some((kind) => key in state.vocabulary.keys[kind]);
  if (OF_QUESTION.includes(missing) || (missing && isOption(missing) && (!owner || owner === question))) {
    return button(action(problem), () => mendQuestion(missing, question, owner));
  }
  return owner && !board().questions?.includes(owner) && button(action(problem), () => mendBoard(problem, owner));
}

/** The entries that a message names. */
function namedIn(text) {
  const named = entries().filter(({ player, entry }) => text.includes(`${player.name}/${nameOf(entry.card)}`));
  return named.map(({ entry }) => entry);
}

function takes(entry, key) {
  const { keys } = state.vocabulary;
  return key in (keys[locate(identity(entry)).zone] ?? keys.listed);
}

function action({ missing = "", kind, place = "" }) {
  if (missing.startsWith("chosen.")) return `Choose its ${inWords(missing.slice(7)).toLowerCase()}`;
  return ACTIONS[missing] ?? (kind === "input" || place.endsWith("/oracle_text") ? "Mend it" : "Show the card");
}

function mendQuestion(key, question, owner) {
  if (question) openQuestion(question);
  if (state.tab === "pay") {
    const fields = [...document.querySelectorAll(`.purchases [id$="-${key}"]`)];
    const isEmpty = (field) => ["", "0"].includes(field.querySelector("input, select").value);
    return focusOn((fields.find(isEmpty) ?? fields[0])?.id);
  }
  if (state.tab !== "spell" && !document.getElementById(`question-${key}`)) {
    const selected = state.tab === "permanent" || !owner ? state.selected : identity(owner);
    update({ selected, tab: "permanent", view: key === "targets" ? "activate" : "tap" });
  }
  focusOn(`question-${key}`);
}

function mendBoard({ place = "", missing, text }, owner) {
  const player = locate(identity(owner))?.player;
  if (missing === "effects") return addTo(player ?? owner, "effects");
  const isPlayers =
    player && missing in state.vocabulary.keys.player && !(missing in state.vocabulary.keys.battlefield);
  const holder = isPlayers ? player : owner;
  const key = missing ?? place.split("/")[1] ?? "card";
  const offered = assessment().cards[identity(owner)]?.offered ?? [];
  const given = Object.keys(owner.chosen ?? {}).map((name) => `chosen.${name}`);
  const field = [...given, ...offered].find((other) => other.replace(/s$/, "") === key.replace(/s$/, "")) ?? key;
  for (const thing of [holder, ...(missing === "timestamp" ? namedIn(text) : [])]) {
    state.open.add(identity(thing));
    reveal(thing, field);
  }
  update();
  const id = `field-${identity(holder)}-${field}`;
  focusOn(document.getElementById(id) ? id : `details-${identity(holder)}`);
}

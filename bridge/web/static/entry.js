// One card's row: its name and facts, what it could produce, and what stands in the way of an answer.

import { put, removeCard } from "./board.js";
import { commitTyping, inWords } from "./controls.js";
import { h } from "./dom.js";
import { entryDetails } from "./entry_details.js";
import { TYPES, types } from "./mana.js";
import { placeOf, problemList } from "./problems.js";
import { identity, locate, nameOf, referenceInWords } from "./references.js";
import { edit, focusOn, state, update } from "./store.js";

const NO_ANSWER = {
  input: "needs a fact",
  unsupported: "not modelled",
  limit: "over a limit",
  differing: "these copies differ",
};

/** `links` are the entries that point at this one. */
export function entryRow(found, assessed, links = []) {
  const { entry, zone } = found;
  const uid = identity(entry);
  const isOpen = state.open.has(uid);
  const onkeydown = (event) => {
    if (event.key !== "Escape" || !isOpen) return;
    toggle(entry);
    focusOn(`edit-${uid}`);
  };
  const answer = assessed.answers[uid] ?? {};
  const heading = title(entry, links, answer);
  return h(
    "li.entry",
    { key: uid, class: state.selected === uid && state.tab === "permanent" && "selected", onkeydown },
    h(
      "div.row",
      {},
      zone === "effects" ? h("span.subject", {}, heading) : subjectButton(uid, heading, answer),
      tools(entry, zone, isOpen),
    ),
    problemList(assessed.problems.filter((problem) => placeOf(problem) === uid)),
    isOpen && entryDetails(found, assessed.cards[uid], links.length > 0),
  );
}

export function toggle(thing) {
  commitTyping();
  if (!state.open.delete(identity(thing))) state.open.add(identity(thing));
  update();
}

function subjectButton(uid, heading, answer) {
  const isSelected = state.selected === uid;
  const onclick = () => {
    update({ selected: uid, tab: "permanent", ability: isSelected ? state.ability : {} });
    if (matchMedia("(max-width: 899px)").matches) {
      document.getElementById("panel").scrollIntoView();
      document.getElementById("panel-title").focus({ preventScroll: true });
    }
  };
  return h(
    "button.subject",
    { type: "button", id: `select-${uid}`, "aria-current": isSelected, onclick },
    heading,
    answer.withheld ? h("span.types.none", {}, NO_ANSWER[answer.withheld]) : answer.types && types(answer.types),
  );
}

function title(entry, links, { readings = {} }) {
  const { count = 1 } = entry;
  const notes = [
    ...facts(entry),
    ...links.map((link) => `${link.key === "source" ? "source of" : "with"} ${nameOf(link.entry.card)}`),
    Object.keys(readings).length > 0 && "rests on a reading",
  ];
  return h(
    "span.title",
    {},
    h("span.name", {}, count !== 1 && h("span.count", {}, `${count}× `), nameOf(entry.card)),
    notes.some(Boolean) && h("span.facts", {}, notes.filter(Boolean).join(" · ")),
  );
}

function facts(entry) {
  const { chosen = {}, counters = {}, exiled, status = [] } = entry;
  const given = (key, words) => entry[key] !== undefined && `${words} ${nameOf(entry[key])}`;
  const pointing = (key, words) => entry[key] !== undefined && `${words} ${referenceInWords(entry[key])}`;
  const choice = ([key, value]) =>
    `${inWords(key).toLowerCase()}: ${[value]
      .flat()
      .map((one) => TYPES[one] ?? nameOf(one))
      .join(", ")}`;
  return [
    ...["summoning_sick", "entered_this_turn", "token", "face_down", "used"].map(
      (key) => entry[key] && key.replaceAll("_", " "),
    ),
    given("copy_of", "copy of"),
    ...Object.entries(counters).map(([kind, amount]) => `${amount} ${kind}`),
    ...(typeof chosen === "string" ? [`${chosen} choice`] : Object.entries(chosen).map(choice)),
    pointing("attached_to", "on"),
    pointing("target", "targets"),
    exiled && `exiled ${exiled.map(nameOf).join("; ") || "nothing"}`,
    entry.affects && `affects ${entry.affects.map(referenceInWords).join("; ") || "nothing"}`,
    given("owner", "owned by"),
    given("level", "level"),
    given("timestamp", "timestamp"),
    ...status.map((word) => String(word).replaceAll("_", " ")),
  ];
}

function tools(entry, zone, isOpen) {
  const remove = () => {
    const { player, index } = locate(identity(entry));
    edit(() => {
      removeCard(entry);
      state.notice = `Removed ${nameOf(entry.card)}.`;
    });
    const next = player.seat[zone]?.[index] ?? player.seat[zone]?.at(-1);
    focusOn(next ? `edit-${identity(next)}` : `add-${identity(player)}`);
  };
  const tap = () => edit(() => put(entry, "tapped", !entry.tapped || undefined));
  const button = (selector, label, attributes, text) =>
    h(selector, { type: "button", "aria-label": `${label}: ${nameOf(entry.card)}`, ...attributes }, text ?? label);
  return h(
    "div.tools",
    {},
    zone === "battlefield" &&
      button(
        "button.toggle",
        "Tapped",
        { "aria-pressed": Boolean(entry.tapped), onclick: tap },
        entry.tapped ? "Tapped" : "Tap",
      ),
    button("button.quiet", "Edit", {
      id: `edit-${identity(entry)}`,
      "aria-expanded": isOpen,
      onclick: () => toggle(entry),
    }),
    button("button.icon", "Remove", { onclick: remove }, "×"),
  );
}

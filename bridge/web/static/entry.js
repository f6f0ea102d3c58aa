// One card's row: its name and facts, what it could produce, and what stands in the way of an answer.

import { locate, put, referenceInWords, removeCard } from "./board.js";
import { inWords } from "./controls.js";
import { h, identity } from "./dom.js";
import { entryDetails } from "./entry_details.js";
import { TYPES, types } from "./mana.js";
import { problemList } from "./problems.js";
import { edit, focusOn, state, update } from "./store.js";

const NO_ANSWER = { input: "needs a fact", unsupported: "not modelled", limit: "over a limit" };

export function entryRow(found, assessed) {
  const { entry, zone } = found;
  const groups = assessed.answers.get(entry) ?? [];
  const isOpen = state.open.has(entry);
  const mistakes = assessed.problems.filter(({ owner }) => owner === entry);
  const unanswered = groups.flatMap(({ problems = [] }) => problems);
  const problems = [...new Map([...mistakes, ...unanswered].map((problem) => [problem.text, problem])).values()];
  const onkeydown = (event) => {
    if (event.key !== "Escape" || !isOpen) return;
    toggle(entry);
    focusOn(`edit-${identity(entry)}`);
  };
  return h(
    "li.entry",
    {
      key: identity(entry),
      class: state.selected?.entry === entry && state.tab === "permanent" && "selected",
      onkeydown,
    },
    h(
      "div.row",
      {},
      zone !== "effects"
        ? h(
            "div.copies",
            {},
            (groups.length ? groups : [{}]).map((group) => subjectButton(entry, group, groups.length > 1)),
          )
        : h("div.copies", {}, h("span.subject", {}, title(entry, entry.count))),
      tools(entry, zone, isOpen),
    ),
    problemList(problems),
    isOpen && entryDetails(found, assessed.cards.get(entry)),
  );
}

export function toggle(object) {
  if (!state.open.delete(object)) state.open.add(object);
  update();
}

function subjectButton(entry, group, isOneOfSeveral) {
  const copy = group.copy ?? 0;
  const isSelected = state.selected?.entry === entry && state.selected.copy === copy;
  const onclick = () => {
    update({ selected: { entry, copy }, tab: "permanent", ability: isSelected ? state.ability : {} });
    if (matchMedia("(max-width: 899px)").matches) {
      document.getElementById("panel").scrollIntoView();
      document.getElementById("panel-title").focus({ preventScroll: true });
    }
  };
  const result = group.problems
    ? h("span.types.none", {}, NO_ANSWER[group.problems[0].kind])
    : group.types && types(group.types);
  return h(
    "button.subject",
    { type: "button", id: `select-${identity(entry)}-${copy}`, "aria-current": isSelected, onclick },
    title(entry, isOneOfSeveral ? group.copies : entry.count, group),
    result,
  );
}

function title(entry, count = 1, { with: carried = [], readings = {} } = {}) {
  const notes = [
    ...facts(entry),
    ...carried.map((name) => `with ${name}`),
    Object.keys(readings).length > 0 && "rests on a reading",
  ];
  return h(
    "span.title",
    {},
    h("span.name", {}, count !== 1 && h("span.count", {}, `${count}× `), entry.card),
    notes.some(Boolean) && h("span.facts", {}, notes.filter(Boolean).join(" · ")),
  );
}

function facts(entry) {
  const { chosen = {}, counters = {}, exiled, status = [] } = entry;
  const given = (key, words) => entry[key] !== undefined && `${words} ${entry[key]}`;
  const pointing = (key, words) => entry[key] !== undefined && `${words} ${referenceInWords(entry[key])}`;
  const choice = ([key, value]) =>
    `${inWords(key).toLowerCase()}: ${[value]
      .flat()
      .map((one) => TYPES[one] ?? one)
      .join(", ")}`;
  return [
    ...["summoning_sick", "entered_this_turn", "token", "face_down"].map(
      (key) => entry[key] && key.replaceAll("_", " "),
    ),
    given("copy_of", "copy of"),
    ...Object.entries(counters).map(([kind, amount]) => `${amount} ${kind}`),
    ...(typeof chosen === "string" ? [`${chosen} choice`] : Object.entries(chosen).map(choice)),
    pointing("attached_to", "on"),
    pointing("target", "targets"),
    exiled && `exiled ${exiled.join("; ") || "nothing"}`,
    given("owner", "owned by"),
    given("level", "level"),
    given("timestamp", "timestamp"),
    ...status.map((word) => String(word).replaceAll("_", " ")),
  ];
}

function tools(entry, zone, isOpen) {
  const remove = () => {
    const { player, index } = locate(entry);
    edit(() => {
      removeCard(entry);
      state.notice = `Removed ${entry.card}.`;
    });
    const next = player.seat[zone]?.[index] ?? player.seat[zone]?.at(-1);
    focusOn(next ? `edit-${identity(next)}` : `add-${identity(player)}`);
  };
  const tap = () => edit(() => put(entry, "tapped", !entry.tapped || undefined));
  const button = (selector, label, attributes, text) =>
    h(selector, { type: "button", "aria-label": `${label}: ${entry.card}`, ...attributes }, text ?? label);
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

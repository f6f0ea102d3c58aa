// What belongs to the board as a whole: its title and turn, cards of the user's own, and the readings.

import { emptyBoard, put, unlessEmpty } from "./board.js";
import { bound, inWords, playerOptions, selectField, selectInput, strayKeys, textField } from "./controls.js";
import { h } from "./dom.js";
import { toggle } from "./entry.js";
import { placeOf, problemList } from "./problems.js";
import { forget, fresh, identity, same } from "./references.js";
import { board, edit, focusOn, state, update } from "./store.js";

const SAMPLES = {
  name: "",
  mana_cost: "{2}{G}",
  type_line: "Artifact",
  power: "",
  toughness: "",
  loyalty: "",
  color_indicator: "",
};
// The point at issue in each reading, and each of its values in words.
const READINGS = {
  non_mana_abilities: [
    "Abilities that add mana but are not mana abilities",
    { count: "Count for “could produce”", ignore: "Are ignored" },
  ],
  idle_effects: [
    "An effect for one type of mana that meets another",
    { wait: "Waits, and may apply later", spent: "Is used up" },
  ],
  unpaid_costs: [
    "A cost that sets the amount, in “could produce”",
    { any: "Any payment may be imagined", nothing: "Nothing is paid" },
  ],
  library_abilities: [
    "Abilities that add mana and touch a library",
    { not_mana: "Are not mana abilities", mana: "Are mana abilities" },
  ],
};

export function readingInWords(name, value) {
  const [point, values] = READINGS[name] ?? [inWords(name), {}];
  return { point, value: values[value] ?? inWords(value) };
}

export function heading() {
  const { boards, current } = state.file;
  const isOpen = state.open.has(identity(board()));
  const choose = (index) => {
    state.file.current = index;
    update({ selected: null });
  };
  const options = boards.map(({ name }, index) => [index, `${index + 1}. ${name ?? "Untitled board"}`]);
  return h(
    "section.heading",
    {},
    boards.length > 1 && selectInput({ label: "Board of this file", value: current, options, set: choose }),
    h(
      "header",
      {},
      h("h1", {}, String(board().name ?? "Untitled board")),
      h(
        "button.quiet",
        { type: "button", "aria-label": "Edit the board", "aria-expanded": isOpen, onclick: () => toggle(board()) },
        "Edit",
      ),
    ),
    !isOpen && typeof board().note === "string" && h("p.note", {}, board().note),
    isOpen && boardDetails(),
  );
}

function boardDetails() {
  const { file } = state;
  const change = (label, splice) => {
    const onclick = () => {
      edit(() => {
        splice();
        state.open.add(identity(board()));
      });
      focusOn(`details-${identity(board())}`);
    };
    return h("button", { type: "button", onclick }, label);
  };
  const insert = (make) => () => {
    const made = make();
    file.boards.splice(++file.current, 0, made);
  };
  return h(
    "div.card.details",
    { id: `details-${identity(board())}` },
    h(
      "div.fields",
      {},
      textField(bound(board(), "name", "Title")),
      selectField({ ...bound(board(), "active_player"), blank: "The first player", options: playerOptions() }),
      textField({ ...bound(board(), "note"), lines: 3, wide: true }),
      strayKeys(board(), state.vocabulary.keys.board),
    ),
    h(
      "div.actions",
      {},
      change("Add a board to the file", insert(emptyBoard)),
      change(
        "Duplicate",
        insert(() => fresh(structuredClone(board()))),
      ),
      file.boards.length > 1 &&
        change("Remove from the file", () => {
          file.boards.splice(file.current, 1);
          file.current = Math.max(0, file.current - 1);
        }),
    ),
  );
}

export function addOwnCard() {
  const cards = board().cards ?? [];
  let number = cards.length + 1;
  while (cards.some(({ name }) => same(name, `My card ${number}`))) number++;
  const card = fresh({ name: `My card ${number}`, type_line: "Artifact" });
  state.open.add(identity(card));
  edit(() => (board().cards = [...cards, card]));
  focusOn(`field-${identity(card)}-name`);
  document.activeElement.select();
}

export function ownCards(assessed) {
  const { cards = [] } = board();
  const rows = cards.map((card) =>
    ownCard(
      card,
      assessed.problems.filter((problem) => placeOf(problem) === identity(card)),
    ),
  );
  return (
    cards.length > 0 &&
    h(
      "section.card.own",
      { "aria-label": "Your cards" },
      h("header", {}, h("h2", {}, "Your cards")),
      h("ul.entries", {}, rows),
    )
  );
}

function ownCard(card, problems) {
  const isOpen = state.open.has(identity(card));
  const rename = (name = card.name) => edit(() => (card.name = name));
  const remove = () => {
    edit(() => {
      forget(card, String(card.name), { isEverywhere: true });
      put(board(), "cards", unlessEmpty(board().cards.filter((other) => other !== card)));
    });
    focusOn("add-own-card");
  };
  const atWording = problems.filter(({ place }) => isOpen && place.endsWith("/oracle_text"));
  const fields = Object.entries(SAMPLES).map(([key, placeholder]) =>
    textField({
      ...bound(card, key),
      placeholder,
      ...(key === "name" && { set: rename }),
      value: card[key]?.toString(),
    }),
  );
  const text = {
    ...bound(card, "oracle_text", "Rules text, in Oracle wording, one ability a line"),
    lines: 3,
    wide: true,
  };
  return h(
    "li.entry",
    { key: identity(card) },
    h(
      "div.row",
      {},
      h(
        "span.subject",
        {},
        h("span.title", {}, h("span.name", {}, String(card.name)), h("span.facts", {}, String(card.type_line ?? ""))),
      ),
      h(
        "div.tools",
        {},
        h(
          "button.quiet",
          {
            type: "button",
            "aria-label": `Edit your card: ${card.name}`,
            "aria-expanded": isOpen,
            onclick: () => toggle(card),
          },
          "Edit",
        ),
        h("button.icon", { type: "button", "aria-label": `Remove your card: ${card.name}`, onclick: remove }, "×"),
      ),
    ),
    problemList(problems.filter((problem) => !atWording.includes(problem))),
    isOpen &&
      h(
        "div.details",
        { id: `details-${identity(card)}` },
        h(
          "div.fields",
          {},
          fields.slice(0, 3),
          textField({ ...text, placeholder: "{T}: Add {G}." }),
          atWording.length > 0 &&
            h("div.field.wide", {}, problemList(atWording.map(({ place, ...problem }) => problem))),
          fields.slice(3),
          strayKeys(card, state.vocabulary.keys.card),
        ),
      ),
  );
}

export function setReading(name, value) {
  const given = { ...board().readings };
  put(given, name, value === state.vocabulary.readings[name][0] ? undefined : value);
  edit(() => put(board(), "readings", unlessEmpty(given)));
}

export function readings() {
  const given = board().readings ?? {};
  const changed = Object.keys(given).length;
  const fields = Object.entries(state.vocabulary.readings).map(([name, values]) =>
    selectField({
      id: `reading-${name}`,
      label: readingInWords(name, values[0]).point,
      wide: true,
      value: given[name] ?? values[0],
      options: values.map((value, index) => [value, readingInWords(name, value).value + (index ? "" : " (default)")]),
      set: (value) => setReading(name, value),
    }),
  );
  return h(
    "details.card.readings",
    {},
    h("summary", {}, "Readings ", h("span.facts", {}, changed ? `${changed} switched` : "where the rules leave room")),
    h("div.fields", {}, fields),
  );
}

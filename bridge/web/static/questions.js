// The panel's three ways to ask: about the selected permanent, about a spell, and the board's own questions.

import { abilitiesView, answerView } from "./answers.js";
import { entries, locate, put, referenceTo, unlessEmpty } from "./board.js";
import { combobox } from "./combobox.js";
import * as controls from "./controls.js";
import { h, identity } from "./dom.js";
import { graphView } from "./graph.js";
import { anchored, problemList } from "./problems.js";
import { live } from "./server.js";
import { board, edit, focusOn, state, update } from "./store.js";
import { tabs } from "./tabs.js";

const { checkField, inWords, numberField, selectField, textField } = controls;
const VIEWS = {
  could_produce: "Could produce",
  orderings: "Orderings",
  tap: "Tap",
  activate: "Activate",
  graph: "Graph",
};
const FROM = [
  ["command", "The command zone"],
  ["graveyard", "The graveyard"],
  ["exile", "Exile"],
];

export function permanentPanel() {
  const found = state.selected && locate(state.selected.entry);
  if (!found) {
    return h("p.hint", {}, "Add permanents to the board, and choose one to see what it could produce, and why.");
  }
  const back = h(
    "button.link.back",
    { type: "button", onclick: () => focusOn(`select-${identity(found.entry)}-${state.selected.copy}`) },
    "Back to the board",
  );
  return [
    h(
      "header",
      {},
      h("h2", { id: "panel-title", tabindex: -1 }, found.entry.card),
      h("span.facts", {}, found.player.name),
      back,
    ),
    found.zone === "battlefield"
      ? tabs("view", "Question", VIEWS, cardView(found, state.view))
      : [h("h3", {}, `Activate from ${found.zone}`), cardView(found, "activate")],
  ];
}

function cardView({ entry, path, player }, kind) {
  const subject = [path, state.selected.copy];
  const about = `${identity(entry)} ${state.selected.copy} ${kind}`;
  if (kind === "graph") return graphView({ subject }, about, `The effects that bear on ${entry.card}`);
  const options = optionsFor(kind, state.ability);
  const question = { [kind]: entry.card, ...options };
  const option = binder(state.ability);
  const isOnlyOne = () =>
    entries().filter((other) => other.player === player && other.entry.card === entry.card).length === 1;
  const written = () => ({
    [kind]: entry.id ?? (isOnlyOne() ? `${player.name}/${entry.card}` : referenceTo(entry)),
    ...options,
  });
  return [
    kind !== "could_produce" &&
      h(
        "div.fields",
        {},
        textField({ ...option("ability"), placeholder: kind === "activate" ? "1, or +2" : "all that add mana" }),
        numberField({ ...option("x", "X"), min: 0 }),
        kind === "orderings" && numberField({ ...option("limit", "Orders to list"), min: 0, placeholder: "24" }),
      ),
    kind === "activate" &&
      h(
        "details.more",
        {},
        h("summary", {}, `Targets${options.targets ? ` (${options.targets.length})` : ""}`),
        h("div.fields", {}, targetFields(state.ability)),
      ),
    asked(
      { question, subject },
      about,
      written,
      ({ answer }) =>
        kind === "orderings" &&
        answer?.sequences[0]?.effects.length > 0 && [
          h("h3", {}, "From state to state"),
          graphView({ question, subject }, about, `The states of ${entry.card}'s mana, and the effects between them`),
        ],
    ),
  ];
}

export function spellPanel() {
  const { spell } = state;
  const change = (changes) => update({ spell: { ...spell, ...changes } });
  const question = { [spell.kind]: spell.card, ...optionsFor(spell.kind, spell.options) };
  return [
    h(
      "div.adder",
      {},
      combobox({
        id: "spell",
        label: "The card to try",
        fit: spell.kind === "cast" ? "spell" : "permanent",
        onpick: (card) => change({ card, options: spell.options.by ? { by: spell.options.by } : {} }),
      }),
      controls.selectInput({
        label: "What to ask",
        value: spell.kind,
        options: [
          ["cast", "Cast it"],
          ["enters", "It enters"],
        ],
        set: (kind) => change({ kind }),
      }),
    ),
    spell.card
      ? [
          h("header", {}, h("h2", {}, spell.card)),
          spellOptions(spell),
          asked({ question }, spell.kind + spell.card, () => question),
        ]
      : h(
          "p.hint",
          {},
          "Find a card to see its total cost on this board and a way to pay it, or the counters that it enters with.",
        ),
  ];
}

function spellOptions({ kind, options }) {
  const option = binder(options);
  const words = (key) => (text) =>
    option(key).set(
      text &&
        unlessEmpty(
          text
            .split(",")
            .map((word) => word.trim())
            .filter(Boolean),
        ),
    );
  const more = h(
    "div.fields",
    {},
    numberField({ ...option("kicked", "Times kicked"), min: 0, placeholder: "0" }),
    selectField({
      ...option("face"),
      blank: "As named",
      options: [
        ["front", "Front"],
        ["back", "Back"],
      ],
    }),
    kind === "cast"
      ? [
          selectField({ ...option("from"), blank: "The hand", options: FROM }),
          numberField({ ...option("commander_casts", "Earlier casts as commander"), min: 0, placeholder: "0" }),
          textField({ ...option("alternative", "Alternative cost"), placeholder: "evoke, free, none" }),
          textField({
            ...option("additional", "Additional costs"),
            value: options.additional?.join(", "),
            set: words("additional"),
            placeholder: "buyback",
          }),
          targetFields(options),
        ]
      : checkField({
          label: "Without being cast",
          value: options.cast === false,
          set: (isPut) => option("cast").set(isPut && false),
        }),
  );
  const given = Object.keys(optionsFor(kind, options)).filter((key) => key !== "by" && key !== "x").length;
  return [
    h(
      "div.fields",
      {},
      selectField({ ...option("by"), blank: "The active player", options: controls.playerOptions() }),
      numberField({ ...option("x", "X"), min: 0, placeholder: "0" }),
    ),
    h("details.more", {}, h("summary", {}, `Kicker, zone and other options${given ? ` (${given} set)` : ""}`), more),
  ];
}

function targetFields(options) {
  const set = (listed) => edit(() => put(options, "targets", listed?.map(controls.referenced)));
  const onBoard = [...controls.cardOptions(["battlefield", "graveyard", "exile"]), ...controls.playerOptions()];
  const onpick = (card) => set([...(options.targets ?? []), card]);
  return [
    controls.listField({ ...binder(options)("targets"), options: onBoard, set }),
    controls.group(
      { id: "question-spell", label: "Or a spell on the stack" },
      combobox({ id: "target-spell", label: "Target a spell", fit: "spell", onpick }),
    ),
  ];
}

export function writtenPanel() {
  const { questions = [] } = board();
  if (!questions.length)
    return h(
      "p.hint",
      {},
      "This board has no questions of its own. “Keep this question”, under any answer, saves one with the file.",
    );
  const prepare = () => {
    const anchor = anchored();
    return (reply) => ({ ...anchor(reply), results: reply.results?.map(anchor) });
  };
  const { reply, isStale } = live("questions", {}, { about: `${identity(board())} ${questions.length}`, prepare });
  return h(
    "div.result",
    { "aria-busy": isStale },
    reply ? problemList(reply.problems) : h("p.none", {}, "Solving…"),
    h("ol.written", {}, reply?.results?.map(writtenQuestion)),
  );
}

function writtenQuestion(result, index) {
  const { note, ...question } = result.question;
  const [first = "Question", ...options] = Object.entries(question).map(([key, value]) => `${inWords(key)}: ${value}`);
  const remove = () => {
    edit(() => put(board(), "questions", unlessEmpty(board().questions.toSpliced(index, 1))));
    focusOn("tab-questions");
  };
  const { failed } = result;
  return h(
    "li",
    {},
    h(
      "header",
      {},
      h("h3", {}, first, options.length > 0 && h("span.facts", {}, ` ${options.join(" · ")}`)),
      failed &&
        h(
          "span.badge",
          { class: failed.length ? "warning" : "good" },
          failed.length ? `not as expected: ${failed.map(inWords).join(", ").toLowerCase()}` : "as expected",
        ),
      h("button.icon", { type: "button", "aria-label": `Remove the question ${first}`, onclick: remove }, "×"),
    ),
    typeof note === "string" && h("p.note", {}, note),
    answerView(result, { folded: true }),
  );
}

/** One live answer. `written` gives the question as a file would put it, and `more` what follows the answer. */
function asked(fields, about, written, more = () => null) {
  const { reply, isStale } = live("ask", fields, { about, prepare: anchored });
  const keep = () =>
    edit(() => {
      (board().questions ??= []).push(structuredClone(written()));
      state.notice = "The question is kept with the board, under Questions.";
    });
  return h(
    "div.result",
    { "aria-busy": isStale },
    reply ? [answerView(reply), more(reply), abilitiesView(reply.abilities)] : h("p.none", {}, "Solving…"),
    reply?.answer &&
      h("div.actions", { key: "keep" }, h("button", { type: "button", onclick: keep }, "Keep this question")),
  );
}

function optionsFor(kind, options) {
  return Object.fromEntries(Object.entries(options).filter(([key]) => key in state.vocabulary.keys[kind]));
}

function binder(options) {
  return (key, label = inWords(key)) => ({
    id: `question-${key}`,
    label,
    value: options[key],
    set: (value) => {
      put(options, key, value);
      update();
    },
  });
}

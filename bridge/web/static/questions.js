// The panel's two ways to ask: about the selected card, and about a spell.

import { abilitiesView, answerView } from "./answers.js";
import { put, unlessEmpty } from "./board.js";
import { combobox } from "./combobox.js";
import * as controls from "./controls.js";
import { h } from "./dom.js";
import { graphView } from "./graph.js";
import { keep } from "./kept.js";
import { poolField } from "./pool.js";
import { identity, locate, nameOf, refer } from "./references.js";
import { live } from "./server.js";
import { focusOn, state, update } from "./store.js";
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
  const found = locate(state.selected);
  if (!found) {
    return h("p.hint", {}, "Add permanents to the board, and choose one to see what it could produce, and why.");
  }
  const back = h(
    "button.link.back",
    { type: "button", onclick: () => focusOn(`select-${state.selected}`) },
    "Back to the board",
  );
  return [
    h(
      "header",
      {},
      h("h2", { id: "panel-title", tabindex: -1 }, nameOf(found.entry.card)),
      h("span.facts", {}, found.player.name),
      back,
    ),
    found.zone === "battlefield"
      ? tabs("view", "Question", VIEWS, cardView(found, state.view))
      : [h("h3", {}, `Activate from ${found.zone}`), cardView(found, "activate")],
  ];
}

function cardView({ entry }, kind) {
  const about = `${identity(entry)} ${kind}`;
  const name = nameOf(entry.card);
  if (kind === "graph") {
    return graphView({ question: { could_produce: refer(entry) } }, about, `The effects that bear on ${name}`);
  }
  const options = optionsFor(kind, state.ability);
  const question = { [kind]: refer(entry), ...options };
  const option = binder(state.ability);
  return [
    kind !== "could_produce" &&
      h(
        "div.fields",
        {},
        abilityField(entry, kind, option("ability")),
        numberField({ ...option("x", "X"), min: 0 }),
        kind === "orderings" && numberField({ ...option("limit", "Orders to list"), min: 0, placeholder: "24" }),
        kind === "activate" &&
          selectField({ ...option("by"), blank: "Its controller", options: controls.playerOptions() }),
      ),
    kind === "activate" &&
      h(
        "details.more",
        {},
        h("summary", {}, `Targets${options.targets ? ` (${options.targets.length})` : ""}`),
        h("div.fields", {}, targetFields(state.ability)),
      ),
    asked(
      question,
      about,
      ({ answer }) =>
        kind === "orderings" &&
        answer?.sequences[0]?.effects.length > 0 && [
          h("h3", {}, "From state to state"),
          graphView({ question }, about, `The states of ${name}'s mana, and the effects between them`),
        ],
    ),
  ];
}

/** The abilities are those that it has on this board, where it may have gained or lost some. */
export function abilityField(entry, kind, field) {
  const question = { activate: refer(entry) };
  const { reply } = live("abilities", { question }, { about: identity(entry), name: field.id });
  const options = (reply?.abilities ?? []).map((text, index) => [index + 1, `${index + 1}. ${text}`]);
  const blank = kind !== "activate" ? "Any that adds mana" : options.length > 1 ? "Pick one" : "Its only one";
  return selectField({ ...field, wide: true, blank, options });
}

export const kindOf = (question) => state.vocabulary.questions.find((kind) => kind in question);
const isAboutSpell = (kind) => kind === "cast" || kind === "enters";
export const isAboutObject = (kind) => !isAboutSpell(kind) && kind !== "available" && kind !== "pay";

/** Put a kept question into the panel, to ask it in other ways. */
export function openQuestion(question) {
  const kind = kindOf(question);
  const options = structuredClone(optionsFor(kind, question));
  if (isAboutSpell(kind)) update({ tab: "spell", spell: { kind, card: question[kind], options } });
  else if (kind === "available") update({ tab: kind, available: { available: question[kind], ...options } });
  else if (kind === "pay") update({ tab: kind, pay: { pay: structuredClone([question.pay].flat()), ...options } });
  else update({ tab: "permanent", view: kind, selected: question[kind]._ref, ability: options });
  focusOn(`tab-${state.tab}`);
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
          h("header", {}, h("h2", {}, nameOf(spell.card))),
          spellOptions(spell),
          asked(question, spell.kind + nameOf(spell.card), ({ answer }) => largestX(answer, spell.options)),
        ]
      : h(
          "p.hint",
          {},
          "Find a card to see its total cost on this board and a way to pay it, or the counters that it enters with.",
        ),
  ];
}

/** An answer has the steps for the X that was asked about, so this asks about the largest. */
function largestX(answer, options) {
  const most = answer?.max_x_prepared;
  const x = most === "unbounded" && Number.isInteger(answer.max_x) ? answer.max_x + 1 : most;
  const onclick = () => binder(options)("x").set(x);
  return (
    Number.isInteger(x) &&
    x !== answer.max_x &&
    x !== options.x &&
    h("p", {}, h("button.link", { type: "button", onclick }, `Show the steps for X = ${x}`))
  );
}

/** The options of a spell beside X and who casts it. */
export function spellFields(kind, options, id) {
  const option = binder(options, id);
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
  return [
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
          targetFields(options, id),
        ]
      : [
          checkField({
            label: "Without being cast",
            value: options.cast === false,
            set: (isPut) => option("cast").set(isPut && false),
          }),
          poolField(option("spent", "Mana spent")),
        ],
  ];
}

function spellOptions({ kind, options }) {
  const option = binder(options);
  const more = h("div.fields", {}, spellFields(kind, options));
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

export function targetFields(options, id = "question") {
  const field = binder(options, id)("targets");
  const onBoard = [...controls.cardOptions(["battlefield", "graveyard", "exile"]), ...controls.playerOptions()];
  const onpick = (card) => field.set([...(options.targets ?? []), card]);
  return [
    controls.listField({ ...field, options: onBoard, repeats: true }),
    controls.group(
      { id: `${id}-spell`, label: "Or a spell on the stack" },
      combobox({ id: `${id}-spell-search`, label: "Target a spell", fit: "spell", onpick }),
    ),
  ];
}

/** One live answer. `more` gives what follows it. */
export function asked(question, about, more = () => null) {
  const { reply, isStale } = live("ask", { question }, { about });
  return h(
    "div.result",
    { "aria-busy": isStale },
    reply ? [answerView(reply), more(reply), abilitiesView(reply.abilities)] : h("p.none", {}, "Solving…"),
    reply?.answer &&
      h(
        "div.actions",
        { key: "keep" },
        h("button", { type: "button", onclick: () => keep(question) }, "Keep this question"),
      ),
  );
}

function optionsFor(kind, options) {
  return Object.fromEntries(Object.entries(options).filter(([key]) => key in state.vocabulary.keys[kind]));
}

export function binder(options, id = "question") {
  return (key, label = inWords(key)) => ({
    id: `${id}-${key}`,
    label,
    value: options[key],
    set: (value) => {
      put(options, key, value);
      update();
    },
  });
}

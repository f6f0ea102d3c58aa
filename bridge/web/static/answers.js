// Put the answer to any of the six questions on the page, with its explanation.

import { inWords } from "./controls.js";
import { h } from "./dom.js";
import { symbol, types, withMana } from "./mana.js";
import { problemList } from "./problems.js";
import { readingInWords } from "./settings.js";
import { focusOn } from "./store.js";

const verdict = (value) => h("span.verdict", { class: value ? "yes" : "no" }, value ? "Yes" : "No");
const alternatives = (listed) =>
  listed.length
    ? listed.map((mana, index) => [
        index > 0 && h("span.none", {}, " or "),
        h("span.bag", {}, mana ? withMana(mana) : "no mana"),
      ])
    : "none";
const numbers = (table) =>
  Object.entries(table)
    .map(([name, number]) => `${name}: ${number}`)
    .join(", ") || "none";

// Each key of an answer, in the order shown: its label, and how its value is drawn.
const KEYS = {
  types: ["Could produce", types],
  legal: ["Can be activated", verdict],
  total_costs: ["Total cost", alternatives],
  payable: ["Can be paid", verdict],
  reason: ["Because", withMana],
  outcomes: ["Mana", alternatives],
  count: ["Orders", String],
  order_changes_mana: ["Order changes the mana", verdict],
  order_changes_types: ["Order changes the types", verdict],
  tapped_for_mana: ["Tapped for mana", verdict],
  triggered: ["Triggers", (names) => names.join("; ") || "nothing"],
  x: ["X in its enters abilities", String],
  permanent_x: ["X on the battlefield", String],
  mana_value: ["Mana value", String],
  max_x: ["Largest X", String],
  counters: ["Counters", numbers],
  life: ["Life afterwards", numbers],
};

/** `folded` puts the explanation behind a disclosure. */
export function answerView({ answer, problems }, { folded = false } = {}) {
  if (!answer) return problemList(problems);
  const why = explanation(answer);
  return [
    h(
      "dl.answer",
      {},
      Object.keys(KEYS)
        .filter((key) => key in answer)
        .map((key) => row(answer, key)),
    ),
    Object.entries(answer.readings).map(reading),
    answer.payment?.length > 0 && [h("h3", {}, "One way to pay"), steps(answer.payment)],
    answer.outcomes?.length > 0 && answer.sequences && sequences(answer),
    why.length > 0 && (folded ? h("details", {}, h("summary", {}, "Why"), why) : [h("h3", {}, "Why"), why]),
  ];
}

/** What the solver makes of a card's abilities. */
export function abilitiesView(abilities = []) {
  const item = ({ kind, text, modelled }) =>
    h(
      "li",
      {},
      h("span.badge", { class: !modelled && "warning" }, modelled ? kind : `${kind}, not modelled in full`),
      " ",
      withMana(text),
    );
  return (
    abilities.length > 0 &&
    h("details.abilities", {}, h("summary", {}, "The card, as the solver reads it"), h("ul", {}, abilities.map(item)))
  );
}

function row(answer, key) {
  const [label, draw] = KEYS[key];
  const value =
    answer[key] === null
      ? h("span.none", {}, withMana(`Undetermined: ${answer.undetermined[key]}`))
      : draw(answer[key]);
  return h("div", { key, "data-key": key }, h("dt", {}, label), h("dd", {}, value));
}

function reading([name, value]) {
  const words = readingInWords(name, value);
  return h(
    "p.reading",
    {},
    `This rests on a reading. ${words.point}: ${words.value.toLowerCase()}. `,
    h(
      "button.link",
      {
        type: "button",
        "aria-label": `Switch the reading: ${inWords(name)}`,
        onclick: () => focusOn(`reading-${name}`),
      },
      "Switch it",
    ),
  );
}

function steps(listed) {
  const item = ({ text, rules = [] }) =>
    h("li", {}, withMana(text), rules.length > 0 && [" ", h("span.rules", {}, `CR\u00a0${rules.join(", ")}`)]);
  return h("ol.steps", {}, listed.map(item));
}

function sequences({ sequences: listed, count }) {
  const item = ({ effects, outcomes }) =>
    h(
      "li",
      {},
      h(
        "div",
        {},
        h("span", {}, effects.join(" → ") || "No effect applies"),
        h("span.outcome", {}, alternatives(outcomes)),
      ),
    );
  const isWhole = listed.length.toLocaleString("en") === count;
  return [
    h("h3", {}, isWhole ? "Every order" : `The first ${listed.length} orders`),
    h("ol.steps.sequences", {}, listed.map(item)),
  ];
}

/** The steps, and then what `because` and `why_not` add to them. Types with the same reasons share a heading. */
function explanation({ explanation: main = [], because = {}, why_not: whyNot = {} }) {
  const said = new Set(main.map(({ text }) => text));
  const parts = [
    ["Why ", because],
    ["Why not ", whyNot],
  ].flatMap(([words, byType]) => {
    const fresh = Object.entries(byType).map(([letter, listed]) => [
      letter,
      listed.filter(({ text }) => !said.has(text)),
    ]);
    const alike = Map.groupBy(
      fresh.filter(([, listed]) => listed.length),
      ([, listed]) => JSON.stringify(listed),
    );
    return [...alike.values()].map((group) => [
      h(
        "h4",
        {},
        words,
        group.map(([letter]) => symbol(letter)),
      ),
      steps(group[0][1]),
    ]);
  });
  return main.length ? [steps(main), ...parts] : parts;
}

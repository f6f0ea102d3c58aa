// Put the answer to any question on the page, with its explanation.

import { inWords } from "./controls.js";
import { h } from "./dom.js";
import { symbol, types, withMana } from "./mana.js";
import { mendButton, whyNoAnswer } from "./problems.js";
import { find, nameOf } from "./references.js";
import { readingInWords, setReading } from "./settings.js";
import { state } from "./store.js";

const MOST_UNFOLDED = 6;
const ERRORS = { input: "A mistake or a missing fact", unsupported: "Not modelled", limit: "Over a limit" };

const verdict = (value) => h("span.verdict", { class: value ? "yes" : "no" }, value ? "Yes" : "No");
const either = (listed) => listed.map((item, index) => [index > 0 && h("span.none", {}, " or "), item]);
const bags = (listed) => either(listed.map((mana) => h("span.bag", {}, mana ? withMana(mana) : "no mana")));
const alternatives = (listed) =>
  listed.length > MOST_UNFOLDED
    ? h("details", {}, h("summary", {}, `One of ${listed.length}`), h("div", {}, bags(listed)))
    : listed.length
      ? bags(listed)
      : "none";
const costs = (listed) =>
  listed.some(Array.isArray)
    ? listed.map((each, index) => [index > 0 && h("span.none", {}, ", then "), alternatives([each].flat())])
    : alternatives(listed);
const byType = (table) =>
  Object.keys(table).length
    ? Object.entries(table).map(([letter, most], index) => [
        index > 0 && ", ",
        h("span.most", {}, symbol(letter), ` ${most}`),
      ])
    : "no mana";
const names = (listed) => listed.map(nameOf).join("; ") || "nothing";
const totals = (table) =>
  Object.entries(table)
    .map(([who, life]) => `${find(who)?.name ?? who}: ${life}`)
    .join(", ");
const counters = (table) =>
  Object.entries(table)
    .map(([kind, number]) => `${number} ${kind}`)
    .join(" and ") || "none";
const sentence = (problem, question) => [
  withMana(problem.text),
  problem.missing && [" ", mendButton(problem, question)],
];

// Each key of an answer, in the order shown: its label, and how its value is drawn. A verdict comes first.
const KEYS = {
  types: ["Could produce", types],
  legal: ["Can be activated", verdict],
  payable: ["Can be paid", verdict],
  reason: ["Because", sentence],
  payable_prepared: ["Can be paid after preparation", verdict],
  total_costs: ["Total cost", costs],
  most: ["Most mana", String],
  most_of: ["Most of each type", byType],
  unbounded: ["Without bound", types],
  options: ["Options", alternatives],
  more_options: ["There are more options", verdict],
  outcomes: ["Mana", alternatives],
  count: ["Orders", String],
  order_changes_mana: ["Order changes the mana", verdict],
  order_changes_types: ["Order changes the types", verdict],
  tapped_for_mana: ["Tapped for mana", verdict],
  triggered: ["Triggers", names],
  counters: ["Counters", counters],
  possible_counters: ["Counters", (listed) => either(listed.map(counters))],
  x: ["X in its enters abilities", String],
  permanent_x: ["X on the battlefield", String],
  mana_value: ["Mana value", String],
  max_x: ["Largest X", String],
  max_x_prepared: ["Largest X after preparation", String],
  life: ["Life afterwards", totals],
  left_unused: ["Left unused", names],
};
// When a key adds nothing to the others.
const IS_IDLE = {
  counters: (answer) => answer.possible_counters,
  payable_prepared: (answer) => answer.payable,
  max_x_prepared: (answer) => answer.max_x_prepared === answer.max_x,
  unbounded: () => true,
  options: (answer) => answer.most === "unbounded" || answer.most === 0,
  more_options: (answer) => !answer.more_options,
  left_unused: (answer) => !answer.left_unused?.length,
};

/** `folded` puts the explanation behind a disclosure. `question` is the kept question that this answers, if any. */
export function answerView({ answer, problems }, { folded = false, question } = {}) {
  if (!answer) return whyNoAnswer(problems, question);
  const why = explanation(answer);
  const isShown = (key) => key in answer && !IS_IDLE[key]?.(answer);
  const orders = answer.possible_counters
    ? (answer.explanation ?? []).filter(({ rules, text }) => rules.join() === "616.1" && text.includes(" gives "))
    : [];
  return [
    h(
      "dl.answer",
      {},
      Object.keys(KEYS)
        .filter(isShown)
        .map((key) => row(answer, key, question)),
    ),
    orders.length > 0 && h("div.orders", {}, h("h3", {}, "The order decides"), steps(orders)),
    answer.assumes.length > 0 &&
      h(
        "div.assumes",
        {},
        h("h3", {}, "This assumes"),
        h(
          "ul",
          {},
          answer.assumes.map((each) => h("li", {}, sentence(each, question))),
        ),
      ),
    Object.entries(answer.readings).map(reading),
    answer.payment?.length > 0 && [h("h3", {}, "One way to pay"), steps(answer.payment)],
    answer.preparation?.length > 0 && [h("h3", {}, "One way to prepare and pay"), steps(answer.preparation)],
    answer.steps?.length > 0 && [
      h("h3", {}, answer.most === "unbounded" ? "The loop" : "One way to make the most"),
      steps(answer.steps),
    ],
    answer.outcomes?.length > 0 && answer.sequences && sequences(answer),
    why.length > 0 &&
      (folded || answer.steps?.length ? h("details", {}, h("summary", {}, "Why"), why) : [h("h3", {}, "Why"), why]),
  ];
}

/** For each key on which a kept question fails: what was expected, and what came. */
export function comparison({ failed, answer, problems }) {
  const shown = (key, value) => {
    if (key === "error") return ERRORS[value] ?? "An answer";
    if (value === null || value === undefined) return "undetermined";
    return key in KEYS && key !== "reason" ? KEYS[key][1](value) : withMana(nameOf(value.text ?? value));
  };
  const line = ([key, expected]) =>
    h(
      "tr",
      { "data-failed": key },
      h("th", { scope: "row" }, KEYS[key]?.[0] ?? (key === "error" ? "Result" : inWords(key))),
      h("td", {}, shown(key, expected)),
      h("td", {}, shown(key, key === "error" ? problems?.[0].kind : answer[key])),
    );
  const head = h(
    "tr",
    {},
    h("td"),
    ["Expected", "Now"].map((title) => h("th", { scope: "col" }, title)),
  );
  return h("table.comparison", {}, h("thead", {}, head), h("tbody", {}, Object.entries(failed).map(line)));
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

function row(answer, key, question) {
  const [label, draw] = KEYS[key];
  const value =
    answer[key] === null
      ? h("span.none", {}, "Undetermined: ", sentence(answer.undetermined[key], question))
      : draw(answer[key], question);
  return h("div", { key, "data-key": key }, h("dt", {}, label), h("dd", {}, value));
}

function reading([name, value]) {
  const words = readingInWords(name, value);
  const values = state.vocabulary.readings[name];
  return h(
    "p.reading",
    {},
    `This rests on a reading. ${words.point}: ${words.value.toLowerCase()}. `,
    h(
      "button.link",
      {
        type: "button",
        "aria-label": `Switch the reading: ${inWords(name)}`,
        onclick: () => setReading(name, values[(values.indexOf(value) + 1) % values.length]),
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

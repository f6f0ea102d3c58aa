// The panel's two ways to ask about a player's mana: how much there is, and whether it pays for several things.

import { combobox } from "./combobox.js";
import * as controls from "./controls.js";
import { h } from "./dom.js";
import { withMana } from "./mana.js";
import { abilityField, asked, binder, spellFields, targetFields } from "./questions.js";
import { identity, isReference, locate, nameOf, refer, referenceInWords } from "./references.js";
import { board, focusOn, state, update } from "./store.js";

const { checkField, numberField, selectField } = controls;

export function availablePanel() {
  const option = binder(state.available);
  const question = { available: board().active_player ?? refer(board().players[0]), ...state.available };
  return [
    h(
      "div.fields",
      {},
      selectField({ ...option("available", "Of"), blank: "The active player", options: controls.playerOptions() }),
      numberField({ ...option("limit", "Options to list"), min: 0, placeholder: "24" }),
      controls.cardField({ ...option("for", "Only mana for this spell"), fit: "spell" }),
      checkField({
        id: "question-prepare",
        label: "Allow preparation",
        value: state.available.prepare !== false,
        set: (isAllowed) => option("prepare").set(isAllowed ? undefined : false),
      }),
    ),
    asked(question, `${identity(board())} available`),
  ];
}

export function payPanel() {
  const { pay: purchases } = state.pay;
  const add = (purchase) => {
    purchases.push(purchase);
    update();
  };
  const onchange = ({ target }) => {
    const cost = target.value.trim();
    target.value = "";
    if (cost) add(cost);
  };
  return [
    purchases.length > 0 && h("ol.purchases", {}, purchases.map(purchaseRow)),
    h(
      "div.fields",
      {},
      controls.group(
        { id: "question-pay", label: "Add a purchase" },
        combobox({
          id: "purchase",
          label: "Add a spell to pay for",
          placeholder: "A spell",
          fit: "spell",
          onpick: (cast, { count = 1 }) => Array.from({ length: count }, () => add({ cast })),
        }),
        h("input", { type: "text", placeholder: "A cost, such as {2}{U}", "aria-label": "Add a cost", onchange }),
        controls.selectInput({
          label: "Add an ability to pay for",
          blank: "An ability of…",
          isMenu: true,
          options: controls.cardOptions(["battlefield", "hand", "graveyard", "exile"]),
          set: (activate) => activate && add({ activate }),
        }),
      ),
      selectField({ ...binder(state.pay)("by"), blank: "The active player", options: controls.playerOptions() }),
    ),
    purchases.length
      ? asked(state.pay, `${identity(board())} pay`)
      : h("p.hint", {}, "Add spells, abilities and costs to see whether this board pays for all of them, in that order."),
  ];
}

/** A purchase is a cost, a card, or a question of its own. */
export function purchaseInWords(purchase) {
  if (!isQuestion(purchase)) return nameOf(purchase);
  const { cast, activate, ...options } = purchase;
  const said = Object.entries(options).map(
    ([key, value]) => `${controls.inWords(key).toLowerCase()}: ${[value].flat().map(referenceInWords).join(", ")}`,
  );
  const name = activate === undefined ? nameOf(cast) : `an ability of ${nameOf(activate)}`;
  return said.length ? `${name} (${said.join(", ")})` : name;
}

const isQuestion = (purchase) => typeof purchase === "object" && purchase !== null && !isReference(purchase);

function purchaseRow(purchase, index, purchases) {
  const id = `purchase-${index}`;
  const name = purchaseInWords(purchase);
  const button = (label, text, change) => {
    const onclick = () => {
      change();
      update();
      focusOn("purchase");
    };
    return h("button.icon", { type: "button", key: text, "aria-label": `${label}: ${name}`, onclick }, text);
  };
  return h(
    "li",
    { key: id },
    h(
      "header",
      {},
      h("span", {}, withMana(name)),
      index > 0 && button("Pay earlier", "↑", () => purchases.splice(index - 1, 0, ...purchases.splice(index, 1))),
      button("Remove the purchase", "×", () => purchases.splice(index, 1)),
    ),
    isQuestion(purchase) && h("details.more", {}, h("summary", {}, "Options"), purchaseFields(purchase, id)),
  );
}

function purchaseFields(purchase, id) {
  const option = binder(purchase, id);
  const entry = locate(purchase.activate?._ref)?.entry;
  return h(
    "div.fields",
    {},
    entry && abilityField(entry, "activate", option("ability")),
    numberField({ ...option("x", "X"), min: 0, placeholder: "0" }),
    "activate" in purchase ? targetFields(purchase, id) : spellFields("cast", purchase, id),
  );
}

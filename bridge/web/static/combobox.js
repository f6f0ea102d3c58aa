// A search box for cards, after the ARIA pattern for a combobox with a list.
// Enter frees the box at once. The name waits in line for its search, and stays in sight if that finds no card.

import { h } from "./dom.js";
import { withMana } from "./mana.js";
import { refer, ZONES } from "./references.js";
import { post } from "./server.js";
import { board, focusOn, state, update } from "./store.js";

const NONE_FOUND = {
  any: "No card has that name.",
  permanent: "No permanent has that name.",
  effect: "No card of that name sets up a lasting effect on mana or costs.",
  spell: "No spell has that name.",
};
const boxes = new Map();
let line = Promise.resolve();

/**
 * `fit` says which cards are offered. `onpick` gets the card, as a name or a reference, and then the option with its
 * `count`. A box that adds to a zone gives that as its `context`, which the option hands back. It also offers a card
 * that does not fit, with the `zone` where it does.
 */
export function combobox({ id, label, placeholder = "Search for a card", fit = "any", context, onpick }) {
  const box = boxes.get(id) ?? boxes.set(id, { found: null, active: null, isOpen: false }).get(id);
  const typed = state.searches[id] ?? { text: "", names: [] };
  const options = box.found?.options ?? [];
  const isListed = box.isOpen && options.length > 0;
  const isFresh = box.found?.text === typed.text && box.found.fit === fit && box.found.context === context;
  const active = box.active ?? (isFresh && box.found.isSure ? 0 : null);
  box.onpick = onpick;

  function search(text) {
    state.searches[id] = Object.assign(typed, { text });
    Object.assign(box, { active: null }, text.trim() ? {} : { found: null, isOpen: false });
    update();
    if (!text.trim()) return;
    find(text, fit, context).then((found) => {
      if (typed.text !== text) return;
      Object.assign(box, { found, active: null, isOpen: document.activeElement.id === id });
      update();
    });
  }

  /** Take an option or, without one, whatever the search for the text will find for sure. */
  function take(option) {
    const name = { text: typed.text };
    const found = option ? { isSure: true, options: [option] } : find(name.text, fit, context);
    typed.names.push(name);
    search("");
    line = line.then(async () => {
      const { isSure, options, problem } = await found;
      if (isSure && document.getElementById(id)) {
        drop(name);
        box.onpick(options[0].card, options[0]);
      } else name.problem = problem ?? (isSure ? "" : NONE_FOUND[fit]);
      update();
    });
  }

  function drop(name) {
    typed.names = typed.names.filter((other) => other !== name);
  }

  function onkeydown(event) {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && options.length) {
      event.preventDefault();
      const from = box.isOpen && active !== null ? active : step > 0 ? -1 : 0;
      Object.assign(box, { active: (from + step + options.length) % options.length, isOpen: true });
      update();
      document.getElementById(`${id}-${box.active}`).scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter" && typed.text.trim()) {
      event.preventDefault();
      if (active !== null || !isFresh) take(options[active]);
      else show(true);
    } else if (event.key === "Escape" && typed.text) {
      event.stopPropagation();
      show(false);
    }
  }

  function show(isOpen) {
    if (box.isOpen === isOpen) return;
    box.isOpen = isOpen;
    update();
  }

  function waiting(name) {
    if (name.problem === undefined) return h("li.none", { "aria-busy": true }, `Looking for “${name.text}”…`);
    const again = () => {
      if (typed.text.trim()) typed.names.push({ text: typed.text, problem: "" });
      drop(name);
      focusOn(id);
      search(name.text);
    };
    const dismiss = () => {
      drop(name);
      update();
      focusOn(id);
    };
    return h(
      "li",
      { role: "status" },
      `“${name.text}” is not added. ${name.problem} `,
      h("button.link", { type: "button", onclick: again }, "Search again"),
      h("button.icon", { type: "button", "aria-label": `Dismiss ${name.text}`, onclick: dismiss }, "×"),
    );
  }

  const item = (option, index) =>
    h(
      "li",
      { id: `${id}-${index}`, role: "option", "aria-selected": index === active, onclick: () => take(option) },
      h("span.name", {}, option.name),
      h("span.cost", {}, withMana(String(option.mana_cost ?? ""))),
      h(
        "span.line",
        {},
        String(option.type_line ?? ""),
        option.zone && h("strong", {}, ` · goes to ${ZONES[option.zone]}`),
      ),
    );
  const remark =
    box.found?.problem ?? `${NONE_FOUND[fit]}${options.length ? " Pick one of these if you meant it." : ""}`;
  return h(
    "div.search",
    { key: id },
    h(
      "div.combobox",
      {},
      h("input", {
        id,
        type: "text",
        role: "combobox",
        "aria-label": label,
        "aria-autocomplete": "list",
        "aria-expanded": isListed,
        "aria-controls": `${id}-list`,
        "aria-activedescendant": isListed && active !== null ? `${id}-${active}` : undefined,
        autocomplete: "off",
        autocapitalize: "off",
        spellcheck: "false",
        maxlength: 300,
        placeholder,
        value: typed.text,
        oninput: (event) => search(event.target.value),
        onblur: () => show(false),
        onkeydown,
      }),
      h(
        "div.options",
        { hidden: !box.isOpen, tabindex: -1, onmousedown: (event) => event.preventDefault() },
        box.isOpen && !box.found.isSure && h("p", { role: "status" }, remark),
        h(
          "ul",
          { id: `${id}-list`, role: "listbox", "aria-label": "Cards", hidden: !isListed },
          isListed && options.map(item),
        ),
      ),
    ),
    typed.names.length > 0 && h("ul.waiting", {}, typed.names.map(waiting)),
  );
}

async function find(text, fit, context) {
  const own = board().cards ?? [];
  const reply = await post("cards", { text, fit, own: own.map(({ name }) => String(name)) });
  if (!reply.options) return { text, options: [], problem: reply.problems?.[0].text ?? "The search failed." };
  const options = reply.options
    .filter(({ zone }) => context || !zone)
    .map((option) =>
      option.own === undefined
        ? { ...option, card: option.name }
        : { ...own[option.own], card: refer(own[option.own]) },
    )
    .map(({ name, card, mana_cost, type_line, zone, is_apart: isApart }) => ({
      name: String(name),
      card,
      mana_cost,
      type_line,
      zone,
      isApart,
      context,
      count: reply.count,
    }));
  return { text, context, fit, options, isSure: reply.is_sure || Boolean(options[0]?.zone) };
}

// A search box for cards, after the ARIA pattern for a combobox with a list.

import { h } from "./dom.js";
import { withMana } from "./mana.js";
import { get } from "./server.js";
import { board, update } from "./store.js";

const COUNTED = /^(\d{1,4})\s?x?\s+(\S.*)$/i;
const boxes = new Map();

/** `fit` says which cards are offered. With `counts`, "3 Forest" passes 3 to `onpick` as well. */
export function combobox({ id, label, placeholder = "Search for a card", fit = "any", counts = false, onpick }) {
  const box = boxes.get(id) ?? boxes.set(id, { text: "", options: [], active: 0, isOpen: false }).get(id);
  const isListed = box.isOpen && box.options.length > 0;

  function search(text) {
    const [, count = 1, name = text.trim()] = (counts && COUNTED.exec(text.trim())) || [];
    Object.assign(box, { text, count: Number(count) }, name ? {} : { options: [], isOpen: false });
    box.search = find(name, fit).then((options) => {
      if (box.text !== text) return;
      Object.assign(box, { options, active: 0, isOpen: Boolean(name) && document.activeElement.id === id });
      update();
    });
    update();
  }

  function pick(option) {
    Object.assign(box, { text: "", options: [], isOpen: false });
    onpick(option.name, box.count);
  }

  async function onkeydown(event) {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && box.options.length) {
      event.preventDefault();
      box.active = box.isOpen ? (box.active + step + box.options.length) % box.options.length : 0;
      box.isOpen = true;
      update();
      document.getElementById(`${id}-${box.active}`).scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter") {
      event.preventDefault();
      await box.search;
      if (box.isOpen && box.options.length) pick(box.options[box.active]);
    } else if (event.key === "Escape" && box.text) {
      event.stopPropagation();
      if (box.isOpen) close();
      else search("");
    }
  }

  function close() {
    if (!box.isOpen) return;
    box.isOpen = false;
    update();
  }

  const options = box.options.map((option, index) =>
    h(
      "li",
      { id: `${id}-${index}`, role: "option", "aria-selected": index === box.active, onclick: () => pick(option) },
      h("span.name", {}, option.name),
      h("span.cost", {}, withMana(String(option.mana_cost ?? ""))),
      h("span.line", {}, String(option.type_line ?? "")),
    ),
  );
  return h(
    "div.combobox",
    { key: id },
    h("input", {
      id,
      type: "text",
      role: "combobox",
      "aria-label": label,
      "aria-autocomplete": "list",
      "aria-expanded": isListed,
      "aria-controls": `${id}-list`,
      "aria-activedescendant": isListed ? `${id}-${box.active}` : undefined,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      maxlength: 300,
      placeholder,
      value: box.text,
      oninput: (event) => search(event.target.value),
      onblur: close,
      onkeydown,
    }),
    h(
      "ul.options",
      {
        id: `${id}-list`,
        role: "listbox",
        "aria-label": "Cards",
        tabindex: -1,
        hidden: !isListed,
        onmousedown: (event) => event.preventDefault(),
      },
      isListed && options,
    ),
    box.isOpen && !isListed && h("p.options.empty", { role: "status" }, NONE_FOUND[fit]),
  );
}

const NONE_FOUND = {
  any: "No card has that name.",
  permanent: "No permanent has that name. A spell that resolved goes under Resolved effects.",
  effect: "No card of that name sets up a lasting effect on mana or costs.",
  spell: "No spell has that name.",
};

async function find(text, fit) {
  if (!text) return [];
  const own = (board().cards ?? []).filter(
    ({ name }) => name && String(name).toLowerCase().includes(text.toLowerCase()),
  );
  const known = await get(`cards?${new URLSearchParams({ text, fit })}`).catch(() => []);
  const found = [...own, ...known.filter(({ name }) => !own.some((card) => card.name === name))];
  const [exact, others] = [true, false].map((is) =>
    found.filter(({ name }) => (String(name).toLowerCase() === text.toLowerCase()) === is),
  );
  return [...exact, ...others];
}

// Labelled form controls. Each takes its value and a function that is given the new one, or undefined for none.

import { put, unlessEmpty } from "./board.js";
import { combobox } from "./combobox.js";
import { h } from "./dom.js";
import { entries, identity, isReference, keysOf, nameOf, refer, referenceInWords, same } from "./references.js";
import { board, edit, focusOn } from "./store.js";

const revealed = new Map();
let typing = null; // commits the text field that is being typed in

/** Show the control of a key that has no value yet. */
export function reveal(thing, key) {
  revealed.set(identity(thing), new Set(revealedKeys(thing)).add(key));
}

export const revealedKeys = (thing) => [...(revealed.get(identity(thing)) ?? [])];

/** A text field takes effect on Enter, when it is left, or when it is about to go. */
export function commitTyping() {
  const commit = typing;
  typing = null;
  commit?.();
}

export function inWords(key) {
  const words = key.replaceAll("_", " ").replace("color", "colour").replace("citys", "city's");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The id, label, value and setter of one key of an object of the board. */
export function bound(object, key, label = inWords(key)) {
  return {
    id: `field-${identity(object)}-${key}`,
    label,
    value: object[key],
    set: (value) => edit(() => put(object, key, value)),
  };
}

function labelled({ id, label, wide }, control) {
  return h("label.field", { id, key: id, class: wide && "wide" }, h("span", {}, label), control);
}

export function group({ id, label }, ...controls) {
  return h("div.field.wide", { id, key: id, role: "group", "aria-label": label }, h("span", {}, label), controls);
}

export function textField({ value, set, placeholder, lines, ...field }) {
  const shown = typeof value === "object" ? JSON.stringify(value) : value;
  const attributes = {
    value: shown,
    placeholder,
    spellcheck: "false",
    oninput: ({ target }) => (typing = () => set(target.value.trim() || undefined)),
    onblur: commitTyping,
    onkeydown: ({ key, isComposing }) => key === "Enter" && !lines && !isComposing && commitTyping(),
  };
  return labelled(
    field,
    lines ? h("textarea", { ...attributes, rows: lines }) : h("input", { ...attributes, type: "text" }),
  );
}

export function numberInput({ value, set, min, placeholder, label }) {
  // A field that is emptied while typing is not taken for "none" until it is left. Any other value is passed on, so
  // that the server says what is wrong with it. Browsers do not give the text of one that is no number.
  const oninput = ({ target }) => {
    if (target.value !== "") set(target.valueAsNumber);
    else if (target.validity.badInput) set("?");
  };
  const onblur = ({ target }) =>
    target.value === "" && !target.validity.badInput && value !== undefined && set(undefined);
  const shown = typeof value === "boolean" ? Number(value) : Number.isNaN(Number(value)) ? "" : value;
  return h("input", {
    type: "number",
    step: 1,
    min,
    placeholder,
    value: shown,
    "aria-label": label,
    oninput,
    onchange: onblur,
    onblur,
  });
}

export function numberField({ id, label, ...input }) {
  return labelled({ id, label }, numberInput(input));
}

export function checkField({ id, label, value, set }) {
  const onchange = (event) => set(event.target.checked || undefined);
  return h("label.check", { id, key: id }, h("input", { type: "checkbox", checked: value, onchange }), label);
}

/**
 * `options` are [value, label] pairs. A value that is none of them is offered as it was written.
 * Choosing from a menu does more than set a value, so a key opens its list instead of taking the next option.
 */
export function selectInput({ value, set, options, label, blank, isMenu }) {
  const listed = [...(blank === undefined ? [] : [[undefined, blank]]), ...options];
  let chosen = listed.findIndex(
    ([own]) =>
      own === value || ((typeof own === "string" || isReference(own)) && value !== undefined && same(own, value)),
  );
  if (chosen < 0) chosen = listed.push([value, referenceInWords(value ?? "")]) - 1;
  const onchange = (event) => set(listed[event.target.selectedIndex][0]);
  return h(
    "select",
    { value: chosen, "aria-label": label, onchange, onkeydown: isMenu ? openList : undefined },
    listed.map(([, text], index) => h("option", { value: index }, text)),
  );
}

function openList(event) {
  const wouldChoose =
    /^(Arrow\w+|Home|End|Page\w+|\S)$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (!wouldChoose || !event.target.showPicker) return;
  event.preventDefault();
  event.target.showPicker();
}

export function selectField({ id, label, wide, ...select }) {
  return labelled({ id, label, wide }, selectInput({ ...select, label }));
}

function chips(id, items, remove, show = nameOf) {
  const chip = (item, index) => {
    const onclick = () => {
      remove(index);
      focusOn(id);
    };
    return h(
      "li",
      {},
      show(item),
      h("button.icon", { type: "button", "aria-label": `Remove ${show(item)}`, onclick }, "×"),
    );
  };
  return items.length > 0 && h("ul.chips", {}, items.map(chip));
}

/** Several values, picked from `options` one at a time. With `repeats`, one can be picked again, as a row of copies can. */
export function listField({ value, set, options, repeats, ...field }) {
  const items = [value ?? []].flat();
  const show = (item) => options.find(([own]) => same(own, item))?.[1] ?? referenceInWords(item);
  const add = (item) => item !== undefined && set([...items, item]);
  const left = options.filter(([own]) => repeats || !items.some((item) => same(own, item)));
  return group(
    field,
    chips(field.id, items, (index) => set(unlessEmpty(items.toSpliced(index, 1))), show),
    selectInput({ set: add, options: left, blank: "Add…", isMenu: true, label: `${field.label}: add` }),
  );
}

/** Names of cards. "None" is a fact of its own, unlike not saying. */
export function cardsField({ value, set, ...field }) {
  const items = [value ?? []].flat();
  return group(
    field,
    combobox({
      id: `${field.id}-search`,
      label: `${field.label}: add a card`,
      onpick: (card) => set([...items, card]),
    }),
    chips(field.id, items, (index) => set(items.toSpliced(index, 1))),
    !items.length &&
      checkField({ label: "There are none", value: value !== undefined, set: (isNone) => set(isNone && []) }),
  );
}

/** The name of one card. `words` are [value, label] pairs for what may stand in its place. */
export function cardField({ value, set, fit, words = [], ...field }) {
  const isCard = value !== undefined && !words.some(([word]) => same(word, value));
  return group(
    field,
    combobox({ id: `${field.id}-search`, label: `${field.label}: search`, fit, onpick: (name) => set(name) }),
    isCard && chips(field.id, [value], () => set(undefined)),
    !isCard &&
      words.map(([word, label]) => checkField({ label, value: same(word, value), set: (is) => set(is && word) })),
  );
}

/** A number for each name. With `free`, any name can be typed, and `names` are only suggestions. */
export function tallyField({ value = {}, set, names, free, ...field }) {
  const change = (name, amount) => {
    const changed = { ...value };
    put(changed, name, amount);
    set(unlessEmpty(changed));
  };
  const add = (name) => {
    if (!name) return;
    change(name, Object.hasOwn(value, name) ? value[name] : 1);
    focusOn(`${field.id}-${Object.keys({ ...value, [name]: 1 }).indexOf(name)}`);
    document.activeElement.select?.();
  };
  const rows = Object.entries(value).map(([name, amount], index) => {
    const label = free ? name : inWords(name);
    const onclick = () => {
      change(name, undefined);
      focusOn(field.id);
    };
    return h(
      "li",
      { key: name, id: `${field.id}-${index}` },
      h("label", {}, label, numberInput({ value: amount, min: 0, set: (number) => change(name, number ?? 0) })),
      h("button.icon", { type: "button", "aria-label": `Remove ${label}`, onclick }, "×"),
    );
  });
  const label = `${field.label}: add`;
  const onchange = ({ target }) => {
    const name = target.value.trim();
    target.value = "";
    add(name);
  };
  const adder = free
    ? [
        h("input", {
          type: "text",
          list: `${field.id}-kinds`,
          placeholder: `Add a kind, such as ${names[0]}`,
          "aria-label": label,
          onchange,
        }),
        h(
          "datalist",
          { id: `${field.id}-kinds` },
          names.map((name) => h("option", { value: name })),
        ),
      ]
    : selectInput({
        set: add,
        label,
        blank: "Add…",
        isMenu: true,
        options: names.map((name) => [name, inWords(name)]),
      });
  return group(field, rows.length > 0 && h("ul.chips.tally", {}, rows), adder);
}

export const playerOptions = () => board().players.map((player) => [refer(player), player.name]);

/** The cards that a reference can point at. Rows that would read alike are numbered. */
export function cardOptions(zones, besides) {
  const listed = entries().filter(({ entry, zone }) => zones.includes(zone) && entry !== besides);
  const words = listed.map(({ entry, player, zone }) => {
    const notes = [player.name, zone !== "battlefield" && zone, entry.tapped && "tapped", entry.id];
    return `${nameOf(entry.card)} (${notes.filter(Boolean).join(", ")})`;
  });
  const alike = Map.groupBy(words.keys(), (index) => words[index]);
  return listed.map(({ entry }, index) => {
    const rivals = alike.get(words[index]);
    return [refer(entry), rivals.length > 1 ? `${words[index]}, row ${rivals.indexOf(index) + 1}` : words[index]];
  });
}

/** Keys that a file gave and the format does not have. They are kept until the user removes them. */
export function strayKeys(object, known, thing = object) {
  const stray = keysOf(object).filter((key) => !Object.hasOwn(known, key));
  const id = `field-${identity(thing)}-stray`;
  return (
    stray.length > 0 &&
    group(
      { id, label: "Unknown keys" },
      chips(id, stray, (index) => edit(() => delete object[stray[index]])),
    )
  );
}

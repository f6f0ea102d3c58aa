// A pool of mana, as `mana_pool` and `spent` hold it: some without a source, and some from a card or a permanent.

import { combobox } from "./combobox.js";
import { cardOptions, group, numberInput, selectInput } from "./controls.js";
import { h } from "./dom.js";
import { amounts, pool, symbol, TYPES } from "./mana.js";
import { nameOf } from "./references.js";
import { focusOn } from "./store.js";

const hasSource = (entry) => entry?.from !== undefined && entry.from !== null;

function parts(value) {
  const listed = [value ?? []].flat();
  const plain = listed.filter((entry) => !hasSource(entry)).map((entry) => entry?.mana ?? entry);
  return { plain: plain.join(""), sourced: listed.filter(hasSource) };
}

export function poolInWords(value) {
  const { plain, sourced } = parts(value);
  const listed = sourced.map((entry) => `${entry.mana || "nothing"} from ${nameOf(entry.from)}`);
  return [plain, ...listed].filter(Boolean).join(", ");
}

export function poolField({ value, set, ...field }) {
  const { plain, sourced } = parts(value);
  const write = (mana, listed) => set(listed.length ? [mana, ...listed].filter(Boolean) : mana || undefined);
  const permanents = cardOptions(["battlefield"]);
  const add = (from) => {
    if (from === undefined) return;
    write(plain, [...sourced, { mana: "", from }]);
    focusOn(`${field.id}-${sourced.length}-mana`);
  };
  const row = (entry, index) => {
    const name = nameOf(entry.from);
    const change = (changes) => write(plain, sourced.with(index, { ...entry, ...changes }));
    const onclick = () => {
      write(plain, sourced.toSpliced(index, 1));
      focusOn(field.id);
    };
    return h(
      "div.sourced",
      { key: index },
      h("span", {}, "From"),
      selectInput({
        label: `Source ${index + 1} of the mana`,
        value: entry.from,
        options: permanents,
        set: (from) => change({ from }),
      }),
      h("button.icon", { type: "button", "aria-label": `Remove the mana from ${name}`, onclick }, "×"),
      inputs(`${field.id}-${index}-mana`, entry.mana, ` from ${name}`, (mana = "") => change({ mana })),
    );
  };
  return group(
    field,
    inputs(`${field.id}-mana`, plain, "", (mana) => write(mana, sourced)),
    sourced.map(row),
    h(
      "div.adder",
      {},
      combobox({
        id: `${field.id}-search`,
        label: `${field.label}: add mana from a card`,
        placeholder: "Add mana from a card",
        onpick: add,
      }),
      selectInput({
        label: `${field.label}: add mana from a permanent`,
        blank: "From a permanent…",
        isMenu: true,
        options: permanents,
        set: add,
      }),
    ),
  );
}

function inputs(id, mana, whose, set) {
  const held = amounts(mana);
  const input = ([letter, name]) =>
    h(
      "label",
      {},
      symbol(letter),
      numberInput({
        label: `${name} mana${whose}`,
        value: held[letter] || undefined,
        min: 0,
        placeholder: "0",
        set: (count = 0) => set(pool({ ...held, [letter]: count })),
      }),
    );
  return h("div.pool", { id }, Object.entries(TYPES).map(input));
}

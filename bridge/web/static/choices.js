// The controls for what was chosen for a permanent or an effect.

import { put, unlessEmpty } from "./board.js";
import {
  cardField,
  checkField,
  inWords,
  listField,
  numberField,
  playerOptions,
  selectField,
  textField,
} from "./controls.js";
import { TYPES } from "./mana.js";
import { identity } from "./references.js";
import { edit, state } from "./store.js";

const WORDS = [
  ["any", "Every possible choice"],
  ["none", "No choice was made"],
];

export const choiceLabel = (key) => `Chosen ${inWords(key).toLowerCase()}`;

export function anyChoiceField(entry) {
  const set = (isAny) => edit(() => put(entry, "chosen", isAny && "any"));
  return checkField({
    id: `field-${identity(entry)}-chosen`,
    label: "Try every possible choice",
    value: entry.chosen === "any",
    set,
  });
}

export function choiceField(entry, key, summary) {
  const chosen = typeof entry.chosen === "object" ? { ...entry.chosen } : {};
  const set = (value) => {
    put(chosen, key, value);
    edit(() => put(entry, "chosen", unlessEmpty(chosen)));
  };
  const value = entry.chosen === "any" ? "any" : chosen[key];
  const field = { id: `field-${identity(entry)}-chosen.${key}`, label: choiceLabel(key), value, set };
  const singular = state.vocabulary.plurals[key];
  if (key === "card_name") return cardField({ ...field, words: WORDS });
  if (key === "number") return numberField({ ...field, min: 0, placeholder: value === "any" ? "any" : "" });
  const options = optionsOf(singular ?? key, summary);
  const isList = singular || Array.isArray(value) || summary?.offered.includes(`chosen.${key}s`);
  if (!options.length) return textField(field);
  if (isList) return listField({ ...field, value: chosen[key], options });
  return selectField({ ...field, blank: "Not given", options: [...options, ...WORDS] });
}

function optionsOf(key, summary) {
  const types = Object.entries(TYPES).map(([letter, name]) => [letter, inWords(name)]);
  if (key === "mana_type") return types;
  if (key === "color") return types.filter(([letter]) => letter !== "C");
  if (key === "player") return playerOptions();
  const own = { parity: ["even", "odd"], mode: summary?.modes }[key];
  return (own ?? state.vocabulary[key.replace(/^(first|second)_/, "")] ?? []).map((name) => [name, inWords(name)]);
}

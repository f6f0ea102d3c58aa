// Mana symbols as plain lettered circles.

import { h } from "./dom.js";

export const TYPES = { W: "white", U: "blue", B: "black", R: "red", G: "green", C: "colourless" };
const NAMES = { ...TYPES, T: "tap", Q: "untap", S: "snow", P: "Phyrexian", E: "energy" };
const SYMBOL = /\{([0-9]+|[A-Z0-9](?:\/[A-Z]){0,2})\}(?:\*(-?[0-9]+(?:\.[0-9]+)?))?/g;

/** The braces are not seen, and come along when the text is copied. */
export function symbol(letters) {
  const label = letters
    .split("/")
    .map((part) => NAMES[part] ?? part)
    .join(" or ");
  return h(
    "span.mana",
    { class: letters in TYPES && `mana-${letters}`, role: "img", "aria-label": label, title: label },
    h("span.brace", {}, "{"),
    letters,
    h("span.brace", {}, "}"),
  );
}

/** Text in which each `{G}` is a circle. */
export function withMana(text) {
  const parts = [];
  let end = 0;
  for (const match of text.matchAll(SYMBOL)) {
    parts.push(text.slice(end, match.index), symbol(match[1]), match[2] && `×${match[2]}`);
    end = match.index + match[0].length;
  }
  return [...parts, text.slice(end)];
}

export function types(letters) {
  return h("span.types", {}, letters.length ? letters.map(symbol) : h("span.none", {}, "no mana"));
}

/** The amount of each type in a pool such as `{G}{G}{U}*30`. */
export function amounts(pool) {
  const found = Object.fromEntries(Object.keys(TYPES).map((letter) => [letter, 0]));
  for (const [, letter, times] of String(pool ?? "").matchAll(SYMBOL))
    if (letter in found) found[letter] += Number(times ?? 1);
  return found;
}

export function pool(byType) {
  const runs = Object.entries(byType).map(([letter, count]) =>
    !Number.isInteger(count) || count < 0 || count > 5 ? `{${letter}}*${count}` : `{${letter}}`.repeat(count),
  );
  return runs.join("") || undefined;
}

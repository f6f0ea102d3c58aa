// What the server last said of the whole board.

import { identity } from "./references.js";
import { live } from "./server.js";
import { board } from "./store.js";

/** `cards` and `answers` hold each entry's summary and mana by its identity, and `life` the players' totals. */
export function assessment() {
  const { reply, isStale } = live("board", {}, { about: identity(board()) });
  return { cards: {}, answers: {}, life: [], problems: [], ...reply, isStale };
}

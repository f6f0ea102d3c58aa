// What the server last said of the whole board, by entry, so that it stays with a card that moves.

import { entries } from "./board.js";
import { identity } from "./dom.js";
import { anchored } from "./problems.js";
import { live } from "./server.js";
import { board } from "./store.js";

const NOTHING = { cards: new Map(), answers: new Map(), life: new Map(), problems: [] };

/** `cards` and `answers` map entries to their summaries and their groups of copies, and `life` players to totals. */
export function assessment() {
  const revision = [...entries().map(({ entry }) => entry), ...board().players, ...(board().cards ?? [])]
    .map(identity)
    .join();
  const { reply, isStale } = live("board", {}, { about: identity(board()), revision, prepare });
  return { ...(reply ?? NOTHING), isStale };
}

function prepare() {
  const listed = entries();
  const players = [...board().players];
  const anchor = anchored();
  return ({ cards = {}, answers = {}, life = [], problems }) => {
    const byEntry = (table) => new Map(listed.map(({ entry, path }) => [entry, table[path]]));
    Object.values(answers).flat().forEach(anchor);
    const totals = new Map(players.map((player, seat) => [player, life[seat]]));
    return { ...anchor({ problems }), cards: byEntry(cards), answers: byEntry(answers), life: totals };
  };
}

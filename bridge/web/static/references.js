// The things of a board, and references to them. A reference is {_ref: identity}, so no edit can break it.
// The server turns references into names for a file, and names into references when it opens one.

import { board, state } from "./store.js";

export const ZONES = {
  battlefield: "Battlefield",
  effects: "Resolved effects",
  hand: "Hand",
  graveyard: "Graveyard",
  exile: "Exile",
};
export const LINKS = ["attached_to", "target", "source", "affects"];

export const identity = (thing) => thing._uid;
export const refer = (thing) => ({ _ref: thing._uid });
export const isReference = (value) => value?._ref !== undefined;
export const pointsAt = (value, thing) => value?._ref === thing._uid;

/** The keys of a thing that a file has too. */
export const keysOf = (thing) => Object.keys(thing).filter((key) => key !== "_uid" && key !== "_remarks");

/** A new board, player, entry, card or question. */
export const fresh = (fields) => ({ ...fields, _uid: crypto.randomUUID().slice(-12) });

/** Whether two values are one reference, or one word in any case. */
export function same(one, other) {
  if (isReference(one) || isReference(other)) return one?._ref === other?._ref;
  return String(one).toLowerCase() === String(other).toLowerCase();
}

/** Every card of the board, with where it stands. */
export function entries() {
  return board().players.flatMap((player) =>
    Object.keys(ZONES).flatMap((zone) =>
      (player.seat[zone] ?? []).map((entry, index) => ({ entry, player, zone, index })),
    ),
  );
}

export const locate = (uid) => entries().find(({ entry }) => identity(entry) === uid);

/** The thing of the board that has this identity. */
export function find(uid) {
  const { players, cards = [], questions = [] } = board();
  return [...players, ...cards, ...questions].find((thing) => identity(thing) === uid) ?? locate(uid)?.entry;
}

/** The name of a player or a card, which may be given by reference. */
export function nameOf(value) {
  if (!isReference(value)) return typeof value === "object" ? JSON.stringify(value) : String(value);
  const thing = find(value._ref);
  return thing?.card === undefined ? String(thing?.name ?? "") : nameOf(thing.card);
}

/** Like `nameOf`, with the controller of a card on the board. */
export function referenceInWords(value) {
  const found = isReference(value) && locate(value._ref);
  return found ? `${nameOf(value)} (${found.player.name})` : nameOf(value);
}

/** For each entry that something is attached to, targets or otherwise points at: those other entries, and the keys. */
export function hosts() {
  const links = entries().flatMap(({ entry }) =>
    LINKS.flatMap((key) => [entry[key]].flat().map((value) => ({ entry, key, uid: value?._ref }))),
  );
  return Map.groupBy(links, ({ uid }) => uid);
}

/**
 * Before a thing leaves the board, take away the references to it. Where `name` stands in for it, nothing else is
 * lost: in a kept question, which then says what it lacks, and with `isEverywhere` in the board's facts too.
 */
export function forget(thing, name, { isEverywhere = false } = {}) {
  const is = (value) => pointsAt(value, thing);
  replace(board().questions, is, name);
  replace(board(), is, isEverywhere ? name : undefined);
  for (const life of (board().questions ?? []).map(({ expect }) => expect?.life)) {
    if (life?.[identity(thing)] === undefined) continue;
    Object.defineProperty(life, name, Object.getOwnPropertyDescriptor(life, identity(thing)));
    delete life[identity(thing)];
  }
}

/** The panel is no part of the file, so an undo or another board can leave it pointing at nothing. */
export function dropDangling() {
  const isGone = (value) => isReference(value) && !find(value._ref);
  replace(state.pay.pay, (purchase) => isGone(purchase?.cast ?? purchase?.activate));
  for (const options of [state.ability, state.spell, state.available, state.pay]) replace(options, isGone);
  if (!locate(state.selected)) state.selected = null;
}

function replace(holder, is, by) {
  if (typeof holder !== "object" || holder === null) return;
  for (const [key, value] of Object.entries(holder).reverse()) {
    if (!is(value)) replace(value, is, by);
    else if (by !== undefined) holder[key] = by;
    else if (Array.isArray(holder)) holder.splice(key, 1);
    else delete holder[key];
  }
}

// Read and change a board, keeping what refers to a player or a permanent in step with it.

import { board, state, update } from "./store.js";

export const ZONES = {
  battlefield: "Battlefield",
  effects: "Resolved effects",
  hand: "Hand",
  graveyard: "Graveyard",
  exile: "Exile",
};
export const LINKS = ["attached_to", "target", "source"];
// The keys, in a board or a question, whose values may name a player.
const NAMING = [...LINKS, "owner", "player", "active_player", "by", "targets"];
const ASKING = ["could_produce", "orderings", "tap", "activate"];

export const same = (one, other) => String(one).toLowerCase() === String(other).toLowerCase();

export function emptyBoard() {
  return { players: ["Alice", "Bob"].map((name) => ({ name, seat: {} })) };
}

/** Every card of the board, with the path by which the server names it. */
export function entries() {
  return board().players.flatMap((player, seat) =>
    Object.keys(ZONES).flatMap((zone) =>
      (player.seat[zone] ?? []).map((entry, index) => ({
        entry,
        player,
        zone,
        index,
        path: `players/${seat}/${zone}/${index}`,
      })),
    ),
  );
}

export const locate = (entry) => entries().find((found) => found.entry === entry);

/** Give a key a value, or drop it for `undefined`. */
export function put(object, key, value) {
  if (value === undefined) delete object[key];
  else Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
}

export const unlessEmpty = (value) => (Object.keys(value).length ? value : undefined);

export function addCard(player, zone, card, count) {
  const listed = (player.seat[zone] ??= []);
  const last = listed.at(-1);
  const isPlain = last && Object.keys(last).every((key) => key === "card" || key === "count");
  if (isPlain && last.card === card) last.count = (last.count ?? 1) + count;
  else listed.push(count === 1 ? { card } : { card, count });
  return listed.at(-1);
}

export function removeCard(entry) {
  const { player, zone, index } = locate(entry);
  player.seat[zone].splice(index, 1);
  put(player.seat, zone, unlessEmpty(player.seat[zone]));
  if (entry.id !== undefined) rewrite((reference) => (same(reference, entry.id) ? undefined : reference));
}

export function moveCard(entry, step) {
  const { player, zone, index } = locate(entry);
  if (player.seat[zone][index + step]) player.seat[zone].splice(index + step, 0, ...player.seat[zone].splice(index, 1));
}

export function giveCard(entry, to) {
  const { player, zone, index } = locate(entry);
  (to.seat[zone] ??= []).push(...player.seat[zone].splice(index, 1));
  put(player.seat, zone, unlessEmpty(player.seat[zone]));
}

/** Make one copy an entry of its own, so that it can differ from the rest. */
export function splitOff(entry) {
  if (!(entry.count > 1)) return entry;
  const { player, zone, index } = locate(entry);
  const { count, id, ...one } = structuredClone(entry);
  put(entry, "count", count > 2 ? count - 1 : undefined);
  player.seat[zone].splice(index + 1, 0, one);
  return one;
}

/** The id of one copy of an entry, which gets one if need be. */
export function referenceTo(entry) {
  if (entry.id !== undefined) return entry.id;
  const one = splitOff(entry);
  const stem = entry.card
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
  const taken = [...entries().map((found) => found.entry.id), ...board().players.map((player) => player.name)];
  one.id = unused((number) => `${stem}-${number}`, taken);
  return one.id;
}

export function renameId(entry, id) {
  const { id: old } = entry;
  const inWords = `${locate(entry).player.name}/${entry.card}`;
  put(entry, "id", id);
  if (old !== undefined) rewrite((reference) => (same(reference, old) ? (id ?? inWords) : reference));
}

/** A reference as the page shows it: an id stands for its card. */
export function referenceInWords(reference) {
  const found = entries().find(({ entry }) => entry.id !== undefined && same(entry.id, reference));
  return found ? `${found.entry.card} (${found.player.name})` : String(reference);
}

export function addPlayer() {
  const { players } = board();
  players.push({
    name: unused(
      (number) => `Player ${players.length + number}`,
      players.map(({ name }) => name),
    ),
    seat: {},
  });
}

export function renamePlayer(player, name) {
  const old = player.name;
  player.name = name;
  for (const team of board().teams ?? []) team.forEach((member, index) => same(member, old) && (team[index] = name));
  rewrite((reference) => {
    if (same(reference, old)) return name;
    return same(reference.slice(0, old.length + 1), `${old}/`) ? name + reference.slice(old.length) : reference;
  });
  for (const { expect } of (board().questions ?? []).filter((question) => question?.expect?.life)) {
    expect.life = Object.fromEntries(
      Object.entries(expect.life).map(([who, life]) => [same(who, old) ? name : who, life]),
    );
  }
}

export function removePlayer(player) {
  for (const { entry } of entries().filter((found) => found.player === player)) removeCard(entry);
  joinTeam(player, undefined);
  board().players.splice(board().players.indexOf(player), 1);
  rewrite((reference) => (same(reference, player.name) ? undefined : reference));
}

export function teamOf(player) {
  const names = board().teams?.find((team) => team.some((member) => same(member, player.name))) ?? [player.name];
  return board().players.filter(({ name }) => names.some((member) => same(member, name)));
}

/** Put a player on another's team, or on none. A team has one life total, so the newcomer's is dropped. */
export function joinTeam(player, mate) {
  const team = mate ? [...teamOf(mate).filter((other) => other !== player), player] : [];
  const leaving = [player, ...team];
  const others = (board().teams ?? []).map((names) =>
    names.filter((member) => !leaving.some(({ name }) => same(member, name))),
  );
  put(board(), "teams", unlessEmpty([...others, team.map(({ name }) => name)].filter((names) => names.length > 1)));
  if (mate) delete player.seat.life;
}

/** Undo or redo. The board is rebuilt, so what was selected or open is found again by its place. */
export function travel(from, to) {
  if (!from.length) return;
  const places = () => [
    ...entries().map(({ entry, path }) => [entry, `${path} ${entry.card}`]),
    ...board().players.map((player, seat) => [player, seat]),
  ];
  const before = new Map(places());
  to.push(JSON.stringify(state.file));
  state.file = JSON.parse(from.pop());
  const after = new Map(places().map(([object, place]) => [place, object]));
  const again = (object) => after.get(before.get(object));
  const entry = again(state.selected?.entry);
  update({ open: new Set([...state.open].map(again)), selected: entry ? { entry, copy: 0 } : null, notice: "" });
}

function unused(make, taken) {
  let number = 1;
  while (taken.some((name) => same(name, make(number)))) number++;
  return make(number);
}

/** Pass every reference through `change`. A question keeps a reference that is gone, and so says what it lacks. */
function rewrite(change) {
  const apply = (holder, keys, mayDrop) => {
    const changed = (value) => (typeof value === "string" ? (change(value) ?? (mayDrop ? undefined : value)) : value);
    for (const key of keys.filter((key) => holder?.[key] !== undefined)) {
      put(holder, key, Array.isArray(holder[key]) ? holder[key].map(changed).filter(Boolean) : changed(holder[key]));
    }
  };
  for (const holder of [
    board(),
    state.spell.options,
    state.ability,
    ...entries().flatMap(({ entry }) => [entry, entry.chosen]),
  ]) {
    apply(holder, NAMING, true);
  }
  for (const question of board().questions ?? []) apply(question, [...NAMING, ...ASKING], false);
}

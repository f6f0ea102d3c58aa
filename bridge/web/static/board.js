// The changes that can be made to a board.

import { entries, forget, fresh, hosts, identity, isReference, keysOf, LINKS } from "./references.js";
import { locate, nameOf, pointsAt, refer, same } from "./references.js";
import { board, state } from "./store.js";

const MOST_ROWS_AT_ONCE = 20;

export function emptyBoard() {
  return fresh({ players: ["Alice", "Bob"].map((name) => fresh({ name, seat: {} })) });
}

/** Give a key a value, or drop it for `undefined`. */
export function put(object, key, value) {
  if (value === undefined) delete object[key];
  else Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
}

export const unlessEmpty = (value) => (Object.keys(value).length ? value : undefined);

/** Copies share a row, unless they are `isApart`: each then has facts of its own to give, such as what it is on. */
export function addCard(player, zone, card, count, isApart) {
  const listed = (player.seat[zone] ??= []);
  const last = listed.at(-1);
  const isPlain =
    last && keysOf(last).every((key) => key === "card" || key === "count") && !hosts().has(identity(last));
  if (isApart && count > 0 && count <= MOST_ROWS_AT_ONCE) {
    listed.push(...Array.from({ length: count }, () => fresh({ card })));
  } else if (isPlain && !isReference(card) && last.card === card) last.count = Number(last.count ?? 1) + count;
  else listed.push(fresh(count === 1 ? { card } : { card, count }));
  return listed.at(-1);
}

export function removeCard(entry) {
  const { player, zone, index } = locate(identity(entry));
  // Mana outlasts its source.
  const pools = [
    ...board().players.map(({ seat }) => seat.mana_pool),
    ...[...(board().questions ?? []), state.spell.options].map(({ spent }) => spent),
  ];
  for (const mana of pools.flat()) if (pointsAt(mana?.from, entry)) mana.from = structuredClone(entry.card);
  forget(entry, `${player.name}/${nameOf(entry.card)}`);
  player.seat[zone].splice(index, 1);
  put(player.seat, zone, unlessEmpty(player.seat[zone]));
}

export function giveCard(entry, to) {
  const { player, zone, index } = locate(identity(entry));
  (to.seat[zone] ??= []).push(...player.seat[zone].splice(index, 1));
  put(player.seat, zone, unlessEmpty(player.seat[zone]));
}

/** Make one copy an entry of its own, so that it can differ from the rest. Questions stay with the rest. */
export function splitOff(entry) {
  const { player, zone, index } = locate(identity(entry));
  const { count, id, _remarks, ...one } = structuredClone(entry);
  put(entry, "count", count > 2 ? count - 1 : undefined);
  player.seat[zone].splice(index + 1, 0, fresh(one));
  return player.seat[zone][index + 1];
}

/** Keep every row to copies that are alike: the one that another card points at gets a row of its own. */
export function tidy() {
  const { current } = state.file;
  for (state.file.current of state.file.boards.keys()) tidyBoard();
  state.file.current = current;
}

function tidyBoard() {
  const rows = new Map(entries().map(({ entry }) => [identity(entry), entry]));
  const single = (value) => (rows.get(value?._ref)?.count > 1 ? refer(splitOff(rows.get(value._ref))) : value);
  let before;
  // A copy that is split off may point at something in its turn.
  while (before !== (before = entries().length)) {
    for (const { entry } of entries()) {
      for (const key of LINKS.filter((key) => key in entry)) {
        entry[key] = Array.isArray(entry[key]) ? entry[key].map(single) : single(entry[key]);
      }
    }
  }
  for (const { entry, player, zone } of entries()) {
    if (entry.chosen && typeof entry.chosen === "object") put(entry, "chosen", unlessEmpty(entry.chosen));
    if (zone !== "effects" || "source" in entry) continue;
    // An effect that names no source is taken to come from its player's permanent of that name.
    const namesakes = (player.seat.battlefield ?? []).filter(({ card }) => same(card, entry.card));
    if (namesakes.length === 1 && namesakes[0].count > 1) entry.source = refer(splitOff(namesakes[0]));
  }
}

/** Whether the reader could take this name for a player or for the id of a card other than `besides`. */
export function isTaken(name, besides) {
  const things = [...board().players, ...entries().map(({ entry }) => entry)].filter((thing) => thing !== besides);
  return things.some((thing) => same((thing.seat ? thing.name : thing.id) ?? "", name));
}

export function addPlayer() {
  let number = board().players.length + 1;
  while (isTaken(`Player ${number}`)) number++;
  board().players.push(fresh({ name: `Player ${number}`, seat: {} }));
}

export function removePlayer(player) {
  for (const { entry } of entries().filter((found) => found.player === player)) removeCard(entry);
  joinTeam(player, undefined);
  forget(player, player.name);
  board().players.splice(board().players.indexOf(player), 1);
}

export function teamOf(player) {
  const members = board().teams?.find((team) => team.some((member) => pointsAt(member, player))) ?? [refer(player)];
  return board().players.filter((other) => members.some((member) => pointsAt(member, other)));
}

/** Put a player on another's team, or on none. A team has one life total, so the newcomer's is dropped. */
export function joinTeam(player, mate) {
  const team = mate ? [...teamOf(mate).filter((other) => other !== player), player] : [];
  const leaving = [player, ...team];
  const others = (board().teams ?? []).map((members) =>
    members.filter((member) => !leaving.some((other) => pointsAt(member, other))),
  );
  put(board(), "teams", unlessEmpty([...others, team.map(refer)].filter((members) => members.length > 1)));
  if (mate) delete player.seat.life;
}

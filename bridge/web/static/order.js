// Move a card earlier or later. A list gives the order of one player's cards, and timestamps outrank it.

import { entries, identity, locate, referenceInWords, refer } from "./references.js";
import { state } from "./store.js";

const isStamped = (entry) => Number.isInteger(entry?.timestamp);

/** The card that this one would pass: the next row or, between timestamps, the next of those on the whole board. */
export function neighbour(entry, step) {
  const { player, zone } = locate(identity(entry));
  const listed = byTimestamp(player.seat[zone]);
  const next = listed[listed.indexOf(entry) + step];
  if (!isStamped(entry) || (next && !isStamped(next))) return next;
  const distance = (other) => (other.timestamp - entry.timestamp) * step;
  const beyond = entries().filter(({ entry: other }) => other !== entry && isStamped(other) && distance(other) >= 0);
  return beyond.map((found) => found.entry).sort((one, other) => distance(one) - distance(other))[0];
}

export function moveCard(entry, step) {
  const other = neighbour(entry, step);
  const { player, zone } = locate(identity(entry));
  const listed = (player.seat[zone] = byTimestamp(player.seat[zone]));
  if (!isStamped(entry) || !isStamped(other)) {
    const [from, to] = [listed.indexOf(entry), listed.indexOf(other)];
    [listed[from], listed[to]] = [other, entry];
    return;
  }
  if (entry.timestamp === other.timestamp) entry.timestamp += step;
  else [entry.timestamp, other.timestamp] = [other.timestamp, entry.timestamp];
  player.seat[zone] = byTimestamp(listed);
  state.notice = `It now comes ${step < 0 ? "before" : "after"} ${referenceInWords(refer(other))}.`;
}

/** The list, with the rows that have timestamps put in their order. The others keep their places. */
function byTimestamp(listed) {
  const stamped = listed.filter(isStamped).sort((one, other) => one.timestamp - other.timestamp);
  return listed.map((entry) => (isStamped(entry) ? stamped.shift() : entry));
}

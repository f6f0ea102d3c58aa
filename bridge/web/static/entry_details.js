// The form for one card of the board. It shows the facts that the card has or reads, and offers the rest.

import { giveCard, isTaken, splitOff } from "./board.js";
import { anyChoiceField, choiceField, choiceLabel } from "./choices.js";
import * as controls from "./controls.js";
import { h } from "./dom.js";
import { moveCard, neighbour } from "./order.js";
import { identity, keysOf, locate, nameOf } from "./references.js";
import { board, edit, focusOn, state, update } from "./store.js";

const { bound, checkField, inWords, numberField, selectField, textField } = controls;
const COUNTERS = ["+1/+1", "-1/-1", "charge", "depletion", "flood", "level", "loyalty", "luck", "mining", "storage"];
const FLAGS = ["summoning_sick", "entered_this_turn", "token", "face_down", "used"];
const LABELS = {
  card: "Card",
  id: "Name to refer to it by",
  exiled: "Cards exiled with it",
  ability: "Which effect",
  used: "Its one use is spent",
  affects: "Permanents that it locked in",
};
const ALWAYS = {
  battlefield: ["count", "summoning_sick", "counters"],
  effects: ["count", "target"],
  listed: ["count"],
};

/** A card that another points at is a single one, and so has no count to set. */
export function entryDetails(found, summary, isHost) {
  const { entry, zone } = found;
  const kind = zone in ALWAYS ? zone : "listed";
  const known = state.vocabulary.keys[kind];
  const choices = "chosen" in known ? state.vocabulary.chosen : [];
  const all = ["count", ...choices.map((key) => `chosen.${key}`), ...Object.keys(known)];
  const given = keysOf(entry).filter((key) => key !== "card" && (key !== "chosen" || typeof entry.chosen === "string"));
  const chosen = Object.keys(typeof entry.chosen === "object" ? entry.chosen : {}).map((key) => `chosen.${key}`);
  // `color` and `colors` are one fact, so the one that is given stands for both.
  const isGiven = (key) => chosen.includes(`${key}s`) || chosen.includes(key.replace(/s$/, ""));
  const offered = [...(summary?.offered ?? []).filter((key) => !isGiven(key)), summary?.effects && "ability"];
  const wanted = new Set([...ALWAYS[kind], ...offered, ...given, ...chosen, ...controls.revealedKeys(entry)]);
  const keys = [...new Set([...all, ...chosen])].filter((key) => key !== "tapped" && (key !== "count" || !isHost));
  const [shown, hidden] = [true, false].map((is) => keys.filter((key) => wanted.has(key) === is));
  const isFlag = (key) => FLAGS.includes(key) || key === "chosen";
  const fields = (listed) => listed.map((key) => field(entry, key, summary));
  return h(
    "div.details",
    { id: `details-${identity(entry)}`, role: "group", "aria-label": `Details of ${nameOf(entry.card)}` },
    h("div.fields", {}, fields(shown.filter((key) => !isFlag(key))), controls.strayKeys(entry, known)),
    h("div.checks", {}, fields(shown.filter(isFlag))),
    h("div.actions", {}, adder(entry, hidden), moves(found)),
  );
}

function adder(entry, keys) {
  const set = (key) => {
    controls.reveal(entry, key);
    update();
    focusOn(`field-${identity(entry)}-${key}`);
  };
  const options = keys.map((key) => [key, labelOf(key)]).sort((one, other) => one[1].localeCompare(other[1]));
  return (
    keys.length > 0 && controls.selectInput({ label: "Add a fact", blank: "Add a fact…", isMenu: true, options, set })
  );
}

function labelOf(key) {
  if (key === "chosen") return "Choices left open";
  return key.startsWith("chosen.") ? choiceLabel(key.slice(7)) : (LABELS[key] ?? inWords(key));
}

function moves({ entry, player }) {
  const button = (label, isPossible, change) =>
    h(
      "button",
      {
        type: "button",
        key: label,
        "data-repeats": true,
        "aria-disabled": !isPossible,
        onclick: () => isPossible && edit(change),
      },
      label,
    );
  const others = board().players.filter((other) => other !== player);
  const give = (other) => {
    edit(() => giveCard(entry, other));
    focusOn(`edit-${identity(entry)}`);
  };
  return [
    button("Earlier", Boolean(neighbour(entry, -1)), () => moveCard(entry, -1)),
    button("Later", Boolean(neighbour(entry, 1)), () => moveCard(entry, 1)),
    button("Split one off", entry.count > 1, () => splitOff(entry)),
    others.length > 0 &&
      controls.selectInput({
        label: "Give to",
        blank: "Give to…",
        isMenu: true,
        options: others.map((other) => [other, other.name]),
        set: give,
      }),
  ];
}

function field(entry, key, summary) {
  if (key.startsWith("chosen.")) return choiceField(entry, key.slice(7), summary);
  const own = bound(entry, key, labelOf(key));
  if (FLAGS.includes(key)) return checkField(own);
  switch (key) {
    case "card":
      return controls.cardField({
        ...own,
        set: (name) => own.set(name ?? entry.card),
        fit: fitOf(locate(identity(entry)).zone),
      });
    case "chosen":
      return anyChoiceField(entry);
    case "count":
      return numberField({
        ...own,
        value: entry.count ?? 1,
        min: 1,
        set: (count) => own.set(count === 1 ? undefined : count),
      });
    case "level":
      return numberField({ ...own, min: 1 });
    case "timestamp":
      return numberField({ ...own, placeholder: "lower is earlier" });
    case "counters":
      return controls.tallyField({ ...own, names: COUNTERS, free: true });
    case "exiled":
      return controls.cardsField(own);
    case "copy_of":
      return controls.cardField({ ...own, fit: "permanent", words: [["none", "It copies nothing"]] });
    case "owner":
      return selectField({ ...own, blank: "Its controller", options: controls.playerOptions() });
    case "status":
      return controls.listField({ ...own, options: state.vocabulary.status.map((word) => [word, inWords(word)]) });
    case "ability": {
      const options = (summary?.effects ?? []).map((text, index) => [index + 1, `${index + 1}. ${text}`]);
      return selectField({ ...own, wide: true, blank: "Not given", options });
    }
    case "attached_to":
    case "target":
    case "source":
      return referenceField(entry, key, own);
    case "id":
      return textField({
        ...own,
        set: (id) => (id && isTaken(id, entry) ? update({ notice: `The name ${id} is in use.` }) : own.set(id)),
      });
    case "affects":
      return controls.listField({ ...own, options: controls.cardOptions(["battlefield"]) });
    default:
      return textField({ ...own, wide: true });
  }
}

export const fitOf = (zone) => ({ battlefield: "permanent", effects: "effect" })[zone] ?? "any";

function referenceField(entry, key, own) {
  const zones = key === "target" ? ["battlefield", "graveyard", "exile", "hand"] : ["battlefield"];
  const others = key === "source" ? [["none", "No permanent"]] : controls.playerOptions();
  return selectField({
    ...own,
    wide: true,
    isMenu: true,
    blank: "Not given",
    options: [...controls.cardOptions(zones, entry), ...others],
  });
}

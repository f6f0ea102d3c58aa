// One player's part of the board: their facts, their zones, and the search that adds a card.

import { addCard, isTaken, joinTeam, put, removePlayer, teamOf } from "./board.js";
import { combobox } from "./combobox.js";
import * as controls from "./controls.js";
import { h } from "./dom.js";
import { entryRow, toggle } from "./entry.js";
import { fitOf } from "./entry_details.js";
import { withMana } from "./mana.js";
import { poolField, poolInWords } from "./pool.js";
import { placeOf, problemList } from "./problems.js";
import { hosts, identity, nameOf, refer, same, ZONES } from "./references.js";
import { board, edit, focusOn, state, update } from "./store.js";

const COUNTERS = ["energy", "poison", "experience", "rad", "speed"];
const addingTo = new Map();

export function playerSection(player, assessed) {
  const isOpen = state.open.has(identity(player));
  const life = player.seat.life ?? assessed.life[board().players.indexOf(player)];
  const isActive = same(board().active_player ?? refer(board().players[0]), refer(player));
  return h(
    "section.card.player",
    { key: identity(player), "aria-label": player.name },
    h(
      "header",
      {},
      h("h2", {}, player.name),
      isActive && h("span.badge", {}, "active"),
      h("span.facts", {}, facts(player, life)),
      h(
        "button.quiet",
        {
          type: "button",
          "aria-label": `Edit player: ${player.name}`,
          "aria-expanded": isOpen,
          onclick: () => toggle(player),
        },
        "Edit",
      ),
    ),
    problemList(assessed.problems.filter((problem) => placeOf(problem) === identity(player))),
    isOpen && details(player, life),
    Object.keys(ZONES).map((zone) => zoneList(player, zone, assessed)),
    adder(player),
  );
}

function facts(player, life) {
  const { commanders = [] } = player.seat;
  const mana = poolInWords(player.seat.mana_pool);
  const mates = teamOf(player).filter((other) => other !== player);
  const team = mates.length > 0 && `with ${mates.map(({ name }) => name).join(", ")}`;
  return withMana(
    [life !== undefined && `${life} life`, team, mana, commanders.map(nameOf).join("; ")].filter(Boolean).join(" · "),
  );
}

function zoneList(player, zone, assessed) {
  const listed = player.seat[zone] ?? [];
  if (!listed.length) return null;
  const links = hosts();
  return h(
    "div.zone",
    { key: zone },
    zone !== "battlefield" && h("h3", {}, ZONES[zone]),
    h(
      "ul.entries",
      { "aria-label": ZONES[zone] },
      listed.map((entry, index) => entryRow({ entry, player, zone, index }, assessed, links.get(identity(entry)))),
    ),
  );
}

/** Make a player's search add to this zone, and go to it. */
export function addTo(player, zone) {
  addingTo.set(identity(player), zone);
  update();
  focusOn(`add-${identity(player)}`);
}

function adder(player) {
  const zone = addingTo.get(identity(player)) ?? "battlefield";
  const onpick = (card, { count, isApart, context, zone: instead }) =>
    edit(() => {
      const to = instead ?? context;
      const entry = addCard(player, to, card, count, to === "effects" || (to === "battlefield" && isApart));
      if (to === "battlefield") state.selected ??= identity(entry);
      if (instead) state.notice = `${nameOf(card)} cannot go under ${ZONES[context]}, so it is under ${ZONES[to]}.`;
    });
  const set = (chosen) => {
    addingTo.set(identity(player), chosen);
    update();
  };
  return h(
    "div.adder",
    {},
    combobox({
      id: `add-${identity(player)}`,
      label: `Add a card for ${player.name}`,
      placeholder: "Add a card",
      fit: fitOf(zone),
      context: zone,
      onpick,
    }),
    controls.selectInput({
      label: `Zone to add to, for ${player.name}`,
      value: zone,
      options: Object.entries(ZONES),
      set,
    }),
  );
}

function details(player, life) {
  const { seat } = player;
  const own = (key, label) => ({ ...controls.bound(seat, key, label), id: `field-${identity(player)}-${key}` });
  const others = board().players.filter((other) => other !== player);
  const setLife = (total) =>
    edit(() => teamOf(player).forEach((mate) => put(mate.seat, "life", mate === player ? total : undefined)));
  const remove = () => {
    edit(() => removePlayer(player));
    focusOn("add-player");
  };
  const { this_turn: counts, designations } = state.vocabulary;
  return h(
    "div.details",
    { id: `details-${identity(player)}`, role: "group", "aria-label": `Details of ${player.name}` },
    h(
      "div.fields",
      {},
      controls.textField({ ...own("name"), value: player.name, set: (name) => rename(player, name) }),
      controls.numberField({ ...own("life"), value: life, set: setLife }),
      controls.selectField({
        ...own("team", "Team-mate"),
        value: teamOf(player).find((other) => other !== player),
        blank: "None",
        options: others.map((other) => [other, other.name]),
        set: (mate) => edit(() => joinTeam(player, mate)),
      }),
      poolField(own("mana_pool")),
      controls.cardsField(own("commanders")),
      controls.tallyField({ ...own("this_turn", "So far this turn"), names: counts }),
      controls.tallyField({ ...own("counters"), names: COUNTERS, free: true }),
      controls.listField({
        ...own("designations"),
        options: designations.map((word) => [word, controls.inWords(word)]),
      }),
      controls.strayKeys(seat, state.vocabulary.keys.player, player),
    ),
    others.length > 0 &&
      h("div.actions", {}, h("button.danger", { type: "button", onclick: remove }, `Remove ${player.name}`)),
  );
}

function rename(player, name = player.name) {
  if (isTaken(name, player)) update({ notice: `The name ${name} is in use.` });
  else edit(() => (player.name = name));
}

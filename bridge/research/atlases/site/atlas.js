// The atlas's three views. Names reach the page only as text, never as markup.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const subjects = data.subjects.map(([name, group, error]) => ({ name, error, number: group, ...data.groups[group] }));
const MOST_LISTED = 200;
const ticked = new Map(); // for each ticked card, the name of its way
const noted = new Set();
let subject = subjects.find((each) => each.name === "Forest") ?? subjects[0];
let focused = null;

const byId = (id) => document.getElementById(id);
const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
const folded = (text) => text.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();

function make(tag, attributes, ...children) {
  const isDrawn = ["g", "path", "circle", "text", "title"].includes(tag);
  const element = isDrawn ? document.createElementNS(byId("drawing").namespaceURI, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false) element.setAttribute(name, value);
  }
  element.append(...children.flat());
  return element;
}

const symbols = (types) => (types.length ? [...types].map((type) => make("span", { class: `mana ${type}` }, type)) : ["nothing"]);
const link = (each) => make("a", { href: `#land=${encodeURIComponent(each.name)}`, "aria-current": each === subject && "true" }, each.name);
const links = (listed) => listed.flatMap((each, index) => (index ? ["; ", link(each)] : [link(each)]));

// A land
// ------

function listMatches() {
  const wanted = folded(byId("search").value);
  const rank = (each) => (folded(each.name) === wanted ? 0 : folded(each.name).startsWith(wanted) ? 1 : 2);
  const found = subjects.filter((each) => folded(each.name).includes(wanted)).sort((a, b) => rank(a) - rank(b));
  const cut = found.length > MOST_LISTED ? `, of which these are the first ${MOST_LISTED}` : "";
  byId("found").textContent = found.length ? counted(found.length, "land") + cut : "No land of this atlas has that name.";
  byId("matches").replaceChildren(...found.slice(0, MOST_LISTED).map((each) => make("li", {}, link(each))));
}

function control(card) {
  const ways = subject.ways.find(([name]) => name === card)?.[1];
  if (ways && ticked.has(card) && !ways.includes(ticked.get(card))) ticked.set(card, ways[0]);
  const options = (ways ?? [card]).map((way) => {
    const words = way.slice(card.length + 2) || "as a permanent";
    return make("option", { value: way, selected: ticked.get(card) === way }, words);
  });
  const box = make("input", { type: "checkbox", checked: ticked.has(card), change: update });
  const choice = make("select", { "aria-label": `The choice for ${card}`, change: () => update((box.checked = true)) }, options);
  function update() {
    if (box.checked) ticked.set(card, choice.value);
    else ticked.delete(card);
    showAnswer();
  }
  const label = make("label", ways ? {} : { class: "quiet", title: "It does nothing to this land." }, box, " ", card);
  return make("div", {}, label, options.length > 1 ? choice : []);
}

// Hosts, late choices and orders of timestamps are offered where a law names them.
function noteControls() {
  const ways = new Set(subject.ways.flatMap(([, names]) => names));
  const notes = new Set(subject.laws.flatMap(([, clauses]) => clauses.flatMap(([, present]) => present)));
  return [...notes].filter((note) => !ways.has(note)).map((note) => {
    const change = (event) => showAnswer(event.target.checked ? noted.add(note) : noted.delete(note));
    return make("div", {}, make("label", {}, make("input", { type: "checkbox", checked: noted.has(note), change }), " ", note));
  });
}

function showAnswer() {
  const there = new Set([...ticked.values(), ...noted]);
  const holds = ([, present, absent]) => present.every((name) => there.has(name)) && !absent.some((name) => there.has(name));
  const items = byId("laws").querySelectorAll("li");
  subject.laws.flatMap(([, clauses]) => clauses).forEach((clause, index) => items[index].classList.toggle("holds", holds(clause)));
  const met = new Set(subject.laws.filter(([, clauses]) => clauses.some(holds)).map(([, , key]) => key));
  const ways = new Set(subject.ways.flatMap(([, names]) => names));
  const waits = ([, present, absent]) => holds([null, present.filter((name) => ways.has(name)), absent]);
  const isOpen = !noted.size && subject.laws.some(([, clauses, key]) => !met.has(key) && key !== "order" && clauses.some(waits));
  const order = met.has("order") ? " The order of the effects changes the types." : "";
  const answer = ["It could produce ", ...symbols([..."WUBRGC"].filter((type) => met.has(type))), make("small", { class: "quiet" }, order)];
  const refusal = isOpen ? "That depends on a host or on which card came later. Tick that too." : "This board has no answer.";
  byId("answer").replaceChildren(...(met.has("error") || isOpen ? [refusal] : answer));
}

function showSubject() {
  const alike = subjects.filter((each) => each.number === subject.number && each !== subject);
  byId("name").textContent = subject.name;
  byId("facts").textContent = `${counted(subject.boards, "board")}. The order of effects changes the types on ${subject.ordered.toLocaleString("en")} of them.`;
  byId("error").hidden = !subject.error;
  byId("error").textContent = subject.error ? `Some boards have no answer: ${subject.error.message}` : "";
  byId("effects").replaceChildren(...data.cards.map(control), ...noteControls());
  const laws = subject.laws.map(([title, clauses, key]) => {
    const heading = key.length === 1 ? ["It could produce ", ...symbols(key)] : [title];
    const lines = make("ul", {}, clauses.map(([words]) => make("li", {}, words)));
    return make("details", { open: key !== "order" }, make("summary", {}, heading), lines);
  });
  byId("laws").replaceChildren(...(laws.length ? laws : ["It could produce nothing on any of these boards."]));
  byId("tally").replaceChildren(...subject.tally.map(([types, boards]) => make("tr", {}, make("td", {}, symbols(types)), make("td", {}, counted(boards, "board")))));
  byId("alike-title").textContent = `It behaves just like ${counted(alike.length, "other land")}`;
  byId("alike").replaceChildren(...links(alike));
  listMatches();
  showAnswer();
}

// Pairs
// -----

function showPairs() {
  const lands = new Map();
  for (const each of subjects) {
    for (const key of each.clashes.flatMap(([one, other]) => [JSON.stringify([one, other]), JSON.stringify([other, one])])) {
      if (!lands.has(key)) lands.set(key, []);
      lands.get(key).push(each);
    }
  }
  const most = Math.max(1, ...[...lands.values()].map((listed) => listed.length));
  function cell(one, other) {
    const listed = lands.get(JSON.stringify([one, other]));
    if (!listed) return make("td", {});
    const words = `${one} and ${other}: ${counted(listed.length, "land")}`;
    const heat = Math.log(1 + listed.length) / Math.log(1 + most);
    const style = `background: hsl(18 85% ${95 - 57 * heat}%); color: ${heat > 0.85 ? "#fff" : "#111"}`;
    const click = () => byId("pair").replaceChildren(make("b", {}, `${words}. `), ...links(listed));
    return make("td", {}, make("button", { type: "button", style, title: words, "aria-label": words, click }, `${listed.length}`));
  }
  byId("heat").replaceChildren(
    make("tr", {}, make("th", {}), data.cards.map((card) => make("th", { scope: "col" }, card))),
    ...data.cards.map((card) => make("tr", {}, make("th", { scope: "row" }, card), data.cards.map((other) => cell(card, other)))),
  );
}

// The graph
// ---------

function arrow(from, to, bend) {
  const middle = [(from[0] + to[0]) * 0.3 + (to[1] - from[1]) * bend, (from[1] + to[1]) * 0.3 - (to[0] - from[0]) * bend];
  const angle = Math.atan2(to[1] - middle[1], to[0] - middle[0]);
  const back = (length, turn) => `${to[0] - 7 * Math.cos(angle) - length * Math.cos(angle + turn)} ${to[1] - 7 * Math.sin(angle) - length * Math.sin(angle + turn)}`;
  return `M${from.join(" ")} Q${middle.join(" ")} ${back(0, 0)} M${back(10, 0.35)} L${back(0, 0)} L${back(10, -0.35)}`;
}

function showGraph() {
  const shown = [...byId("relations").querySelectorAll(":checked")].map((box) => box.value);
  const edges = data.relations.filter(([card, relation, other]) => shown.includes(relation) && [null, card, other].includes(focused));
  const turn = (card) => (2 * Math.PI * data.cards.indexOf(card)) / data.cards.length;
  const place = (card, radius = 250) => [radius * Math.cos(turn(card)), radius * Math.sin(turn(card))];
  const bends = { enables: 0.03, blocks: 0.07, overrides: 0.11 };
  const arrows = edges.map(([card, relation, other]) =>
    make("path", { class: relation, d: arrow(place(card), place(other), bends[relation]) }, make("title", {}, `${card} ${relation} ${other}`)),
  );
  const nodes = data.cards.map((card, index) => {
    const [[cx, cy], [x, y]] = [place(card), place(card, 266)];
    function click() {
      focused = focused === card ? null : card;
      showGraph();
      byId("drawing").querySelectorAll("g")[index].focus();
    }
    const keydown = (event) => ["Enter", " "].includes(event.key) && (event.preventDefault(), click());
    const text = make("text", { x, y: y + 5, "text-anchor": x < 0 ? "end" : "start" }, card);
    return make("g", { role: "button", tabindex: 0, "aria-pressed": `${focused === card}`, click, keydown }, make("circle", { cx, cy, r: 6 }), text);
  });
  byId("drawing").replaceChildren(...arrows, ...nodes);
  const rows = edges.map(([card, relation, other, lands, example]) =>
    make("tr", { class: relation }, [card, make("b", {}, relation), other, `on ${counted(lands, "land")}, such as ${example}`].map((cell) => make("td", {}, cell))),
  );
  byId("edges").replaceChildren(...rows);
}

// The address says which view, and which land
// -------------------------------------------

function follow() {
  const address = new URLSearchParams(location.hash.slice(1));
  const view = ["pairs", "graph"].find((name) => address.has(name)) ?? "land";
  const named = subjects.find((each) => each.name === address.get("land"));
  if (named && named !== subject) noted.clear();
  subject = named ?? subject;
  for (const tab of document.querySelectorAll("nav a")) {
    byId(`view-${tab.hash.slice(1)}`).hidden = tab.hash !== `#${view}`;
    tab.ariaCurrent = tab.hash === `#${view}` ? "page" : null;
  }
  ({ land: showSubject, pairs: showPairs, graph: showGraph })[view]();
}

const { summary } = data;
const start = data.board.length ? ` Every board starts with ${data.board.join("; ")}.` : "";
const readings = Object.entries(data.readings).map(([name, value]) => ` It reads ${name} as ${value}.`).join("");
byId("about").textContent = `${counted(summary.subjects, "land")} in ${counted(summary.groups, "group")}, under every subset of ${counted(data.cards.length, "card")}: ${counted(summary.boards, "board")} (CR 106.7).${start}${readings}`;
byId("versions").textContent = `Made by manalogic ${summary.versions.solver}, with the rules of ${summary.versions.rules} and the cards of ${summary.versions.cards}. This is unofficial Fan Content, not approved or endorsed by Wizards of the Coast.`;
byId("search").addEventListener("input", listMatches);
byId("search").addEventListener("keydown", (event) => event.key === "Enter" && byId("matches").querySelector("a")?.click());
byId("clear").addEventListener("click", () => showSubject(ticked.clear(), noted.clear()));
byId("relations").addEventListener("change", showGraph);
addEventListener("hashchange", follow);
follow();

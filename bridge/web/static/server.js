// Talk to the server, and keep each answer on the page up to date with the board.

import { board, state, update } from "./store.js";

const GRACE = 400; // milliseconds for which an outdated request may still finish before it is given up
const NOT_IN_YAML = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g; // JSON leaves these bare
const slots = new Map();

export async function get(route) {
  const response = await fetch(`api/${route}`);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/** The reply, or `{problems}`. `body` is JSON text. */
export async function post(route, body, signal) {
  const { bytes } = state.vocabulary.limits;
  if (new Blob([body]).size > bytes) return tooLarge();
  try {
    const response = await fetch(`api/${route}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
      signal,
    });
    return await response.json();
  } catch {
    return {
      problems: [{ kind: "fault", text: "The server does not answer. Start `manalogic serve` again, and reload." }],
    };
  }
}

export function tooLarge() {
  const limit = state.vocabulary.limits.bytes.toLocaleString("en");
  return {
    problems: [{ kind: "limit", text: `This is over the page's limit of ${limit} bytes. Use \`manalogic ask\`.` }],
  };
}

/** A board as the JSON of a board file. It is put together as text to keep the players in order. */
export function boardText({ players, ...rest }) {
  const seats = players.map(({ name, seat }) => `${JSON.stringify(name)}:${JSON.stringify(seat)}`);
  const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return withKey(rest, "players", `{${seats.join(",")}}`).replace(NOT_IN_YAML, escaped);
}

/**
 * The latest reply to a request about the board, as `{reply, isStale}`; it is sent whenever it has changed.
 * While a new one is awaited, the last stands, unless that was `about` something else.
 * `prepare` runs as the request leaves, and returns a function that the reply is passed through.
 */
export function live(route, fields = {}, { about = "", prepare = () => (reply) => reply, revision = "" } = {}) {
  const { name, note, questions, ...facts } = board();
  const sent = route === "questions" ? { ...facts, questions } : facts;
  const body = withKey(fields, "board", boardText(sent));
  const wanted = body + about + revision;
  const slot = slots.get(route) ?? slots.set(route, {}).get(route);
  if (slot.pending && slot.pending.wanted !== wanted) {
    const { control, began } = slot.pending;
    slot.pending.timer ??= setTimeout(() => control.abort(), began + GRACE - performance.now());
  } else if (!slot.pending && slot.answered !== wanted) {
    const control = new AbortController();
    const finish = prepare();
    slot.pending = { wanted, control, began: performance.now() };
    post(route, body, control.signal).then((reply) => {
      if (!control.signal.aborted) Object.assign(slot, { reply: finish(reply), answered: wanted, about });
      slot.pending = null;
      update();
    });
  }
  return { reply: slot.about === about ? slot.reply : undefined, isStale: slot.answered !== wanted };
}

function withKey(object, key, text) {
  const others = JSON.stringify(object).slice(1, -1);
  return `{${others}${others && ","}"${key}":${text}}`;
}

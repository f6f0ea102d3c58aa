// Talk to the server, and keep each answer on the page up to date with the board.

import { board, state, update } from "./store.js";

const GRACE = 400; // milliseconds for which an outdated request may still finish before it is given up
const slots = new Map();

export async function get(route) {
  const response = await fetch(`api/${route}`);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/** The reply, or `{problems}`. */
export async function post(route, fields, signal) {
  const body = JSON.stringify(fields);
  if (new Blob([body]).size > state.vocabulary.limits.bytes) return tooLarge();
  try {
    const response = await fetch(`api/${route}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
      signal,
    });
    return await response.json();
  } catch {
    return { problems: [{ kind: "fault", text: "The server does not answer. Start `manalogic serve` again." }] };
  }
}

export function tooLarge() {
  const limit = state.vocabulary.limits.bytes.toLocaleString("en");
  return {
    problems: [{ kind: "limit", text: `This is over the page's limit of ${limit} bytes. Use \`manalogic ask\`.` }],
  };
}

/** The board without what no answer depends on. */
export function facts() {
  const { name, note, questions, ...rest } = board();
  return rest;
}

/**
 * The latest reply to a request about the board, as `{reply, isStale}`; it is sent whenever it has changed.
 * While a new one is awaited, the last stands, unless that was `about` something else.
 * A reply is passed through `finish` once. Requests to one route that are in view together each have a `name`.
 */
export function live(route, fields = {}, { about = "", name = route, finish = (reply) => reply } = {}) {
  const request = { board: facts(), ...fields };
  const wanted = JSON.stringify(request) + about;
  const slot = slots.get(name) ?? slots.set(name, {}).get(name);
  if (slot.pending && slot.pending.wanted !== wanted) {
    const { control, began } = slot.pending;
    slot.pending.timer ??= setTimeout(() => control.abort(), began + GRACE - performance.now());
  } else if (!slot.pending && slot.answered !== wanted) {
    const control = new AbortController();
    slot.pending = { wanted, control, began: performance.now() };
    post(route, request, control.signal).then((reply) => {
      if (!control.signal.aborted) Object.assign(slot, { reply: finish(reply), answered: wanted, about });
      slot.pending = null;
      update();
    });
  }
  return { reply: slot.about === about ? slot.reply : undefined, isStale: slot.answered !== wanted };
}

/** Ask again for everything that is shown. */
export function retry() {
  for (const slot of slots.values()) slot.answered = undefined;
  update();
}

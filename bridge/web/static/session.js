// Carry the work over a reload: the file, its history, and whatever is half typed. It stays in this tab alone.

import { commitTyping } from "./controls.js";
import { state } from "./store.js";

const KEY = "manalogic";
const KEPT = ["file", "selected", "tab", "view", "ability", "spell", "available", "pay", "source", "searches"];

export function keepSession() {
  commitTyping();
  const kept = Object.fromEntries(KEPT.map((key) => [key, state[key]]));
  const session = { ...kept, open: [...state.open], hash: location.hash, release: state.vocabulary.versions.solver };
  // The browser's room is limited, so the oldest steps of the history give way.
  for (const steps of [Infinity, 10, 0]) {
    const latest = (listed) => listed.slice(Math.max(0, listed.length - steps));
    try {
      return sessionStorage.setItem(
        KEY,
        JSON.stringify({ ...session, past: latest(state.past), future: latest(state.future) }),
      );
    } catch {}
  }
}

/** Whether the work was taken up again. At another address than it was left at, it is one Undo away instead. */
export function resumeSession() {
  let session;
  try {
    session = JSON.parse(sessionStorage.getItem(KEY));
    sessionStorage.removeItem(KEY);
  } catch {}
  if (session?.release !== state.vocabulary.versions.solver) return false;
  const { hash, release, open, ...kept } = session;
  if (hash !== location.hash) {
    const source = kept.source && { ...kept.source, isShown: false };
    Object.assign(state, { past: [...kept.past, JSON.stringify(kept.file)], source });
    return false;
  }
  for (const name of Object.values(kept.searches).flatMap(({ names }) => names)) name.problem ??= "";
  Object.assign(state, kept, { open: new Set(open) });
  return true;
}

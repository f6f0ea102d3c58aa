// Keep the whole file in the address's fragment, which a browser never sends anywhere.

import { post } from "./server.js";
import { state } from "./store.js";

let written = { source: null, done: Promise.resolve() };
let timer;

/** Bring the address up to date shortly: browsers limit how often it may change. */
export function keepLink() {
  clearTimeout(timer);
  timer = setTimeout(writeLink, 300);
}

/** Bring the address up to date. The result is the problems that stood in the way, if any did. */
export function writeLink() {
  const source = JSON.stringify(state.file);
  const write = async () => {
    if (written.source !== source) return;
    const { boards, current } = JSON.parse(source);
    const { text, problems } = await post("save", { boards });
    if (problems) written.source = null;
    if (written.source !== source) return problems;
    const options = { ...(current > 0 && { at: current + 1 }), board: await packed(text) };
    history.replaceState(null, "", `#${new URLSearchParams(options)}`);
  };
  if (source !== written.source) written = { source, done: written.done.then(write, write) };
  return written.done;
}

/** What the address holds, or null. It throws if the link is damaged. Readings beside the file go for all its boards. */
export async function readLink() {
  clearTimeout(timer);
  written.source = null;
  const options = new URLSearchParams(location.hash.slice(1));
  if (!options.has("board")) return null;
  const known = Object.entries(state.vocabulary.readings).filter(([name, values]) =>
    values.includes(options.get(name)),
  );
  return {
    text: await unpacked(options.get("board")),
    current: Math.max(0, (parseInt(options.get("at"), 10) || 1) - 1),
    readings: Object.fromEntries(known.map(([name]) => [name, options.get(name)])),
  };
}

export async function base64(blob) {
  const bytes = new Uint8Array(await new Response(blob).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

async function packed(text) {
  const code = await base64(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")));
  return code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpacked(code) {
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  let size = 0;
  const limited = new TransformStream({
    transform(chunk, output) {
      if ((size += chunk.length) > state.vocabulary.limits.bytes) throw new RangeError("too large");
      output.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limited),
  ).text();
}

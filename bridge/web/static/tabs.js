// A row of tabs over one panel, after the ARIA pattern.

import { h } from "./dom.js";
import { focusOn, state, update } from "./store.js";

/** `state[key]` says which of `titles` is chosen, and `content` is what that one shows. */
export function tabs(key, label, titles, content) {
  const names = Object.keys(titles);
  const onkeydown = (event) => {
    const at = names.indexOf(state[key]);
    const to = { ArrowRight: (at + 1) % names.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    update({ [key]: names.at(to) });
    focusOn(`${key}-${names.at(to)}`);
  };
  const tab = (name) => {
    const isChosen = name === state[key];
    const attributes = {
      id: `${key}-${name}`,
      "aria-selected": isChosen,
      "aria-controls": `${key}-panel`,
      tabindex: isChosen ? 0 : -1,
    };
    return h(
      "button",
      { type: "button", role: "tab", ...attributes, onclick: () => update({ [key]: name }) },
      titles[name],
    );
  };
  return [
    h("div.tabs", { class: key, role: "tablist", "aria-label": label, onkeydown }, names.map(tab)),
    h(
      "div.tabpanel",
      { key: state[key], id: `${key}-panel`, role: "tabpanel", "aria-labelledby": `${key}-${state[key]}` },
      content,
    ),
  ];
}

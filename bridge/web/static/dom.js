// Describe elements, and bring the document up to date with the description.
// Elements are reused, so focus and half-typed text survive an update. Text only ever becomes text nodes.

const described = new WeakMap();

/** A description of an element: h("button.quiet", {onclick}, "Save"). False and null children are left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { key = selector, ...rest } = attributes ?? {};
  rest.class = [...classes, rest.class].filter(Boolean).join(" ") || undefined;
  return { tag, key, attributes: rest, children };
}

export function render(root, children) {
  const focused = document.activeElement;
  patchChildren(root, children);
  if (focused?.isConnected && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

function patchChildren(parent, children) {
  const spare = Map.groupBy(parent.childNodes, (node) => nameOf(described.get(node)));
  const wanted = children.flat(Infinity).filter((child) => child || child === 0);
  const nodes = wanted.map((child) => {
    const node = spare.get(nameOf(child))?.shift();
    return child.tag ? patchElement(node ?? document.createElement(child.tag), child) : patchText(node, String(child));
  });
  for (const node of [...spare.values()].flat()) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

function nameOf(description) {
  return description?.tag ? `${description.tag} ${description.key}` : "";
}

function patchText(node, text) {
  if (node && node.data !== text) node.data = text;
  return node ?? document.createTextNode(text);
}

function patchElement(element, description) {
  const before = described.get(element)?.attributes ?? {};
  const now = description.attributes;
  described.set(element, description);
  patchChildren(element, description.children);
  for (const name of Object.keys({ ...before, ...now })) {
    const value = now[name];
    if (name.startsWith("on"))
      element[name] = value ? (event) => void value(event) : null; // false would cancel it
    else if (name === "checked") element.checked = Boolean(value);
    else if (name === "value" && description.tag !== "option") patchValue(element, value, before.value);
    else if (name === "style")
      element.style.cssText = value ?? ""; // the security policy forbids the attribute
    else if (value !== before[name]) patchAttribute(element, name, value);
  }
  return element;
}

/** What is being typed is left alone until the described value itself changes. */
function patchValue(element, value, before) {
  const isTypedIn = element === document.activeElement && element.tagName !== "SELECT";
  const text = String(value ?? "");
  if (element.value !== text && (!isTypedIn || value !== before)) element.value = text;
}

function patchAttribute(element, name, value) {
  const isAria = name.startsWith("aria-");
  if (value === undefined || value === null || (value === false && !isAria)) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !isAria ? "" : value);
}

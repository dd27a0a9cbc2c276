/**
 * Make an element: h("a.button.primary", {href, onclick, "aria-label": …}, …children).
 * Strings become text, never markup. Null, undefined and false are skipped, as children and as attributes.
 */
export function h(selector, ...content) {
  return build((tag) => document.createElement(tag), selector, content);
}

/** The same for SVG. */
export function svg(selector, ...content) {
  return build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, content);
}

/** Replace an element's children, taking them as `h` does. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isPresent));
  return element;
}

/** The same for a list of elements, where those that stay are left alone, so that they keep the focus. */
export function arrange(list, elements) {
  [...list.children].filter((child) => !elements.includes(child)).forEach((child) => child.remove());
  elements.forEach((element, index) => {
    if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
  });
}

export const byId = (id) => document.getElementById(id);

function build(create, selector, content) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag || "div");
  element.classList.add(...classes);
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("aria-") && typeof value === "boolean") element.setAttribute(name, value);
    else if (!isPresent(value)) continue;
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.classList.add(...value.split(" ").filter(Boolean));
    // The content security policy refuses a style attribute, but not this.
    else if (name === "style") Object.entries(value).forEach((pair) => element.style.setProperty(...pair));
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, content);
}

function isPresent(value) {
  return value !== null && value !== undefined && value !== false;
}

import { fill, h } from "./dom.js";
import { _ } from "./i18n.js";

/** `kind` is "primary", "quiet" or "danger"; `key` is only shown. A failure of the action becomes a toast. */
export function button(label, action, { kind, key, ...attributes } = {}) {
  const onclick = (event) => attempt(() => action(event));
  return h(
    "button.button",
    { type: "button", class: kind, onclick, ...attributes },
    label,
    key && h("kbd", key),
  );
}

/** Buttons of which one is pressed. `options` is [[value, label], …]. */
export function switcher(label, options, chosen, choose) {
  const press = (value, { currentTarget }) => {
    buttons.forEach((each) => (each.ariaPressed = each === currentTarget));
    return choose(value);
  };
  const buttons = options.map(([value, text]) =>
    button(text, (event) => press(value, event), { "aria-pressed": value === chosen }),
  );
  return h(".row.switcher", { role: "group", "aria-label": label }, buttons);
}

export async function attempt(action) {
  try {
    return await action();
  } catch (error) {
    toast(error.message, { kind: "bad" });
    if (error.status === undefined) throw error; // A bug, not an answer from the server.
  }
}

/** `action` is [label, function], such as an undo. */
export function toast(message, { kind, action } = {}) {
  const element = h(".toast", { class: kind }, h("bdi", message));
  if (action) element.append(button(action[0], () => (element.remove(), action[1]())));
  fill(document.querySelector(".toasts"), element);
  setTimeout(() => element.remove(), action || kind ? 9000 : 3500);
}

export const notice = (kind, ...content) =>
  h(".notice", { class: kind, role: kind === "bad" && "alert" }, content);

/** Why something failed, and what can be done about it. */
export function failure(error, ...remedies) {
  return notice("bad", h(".row.spread", h("bdi", error.message), signInLink(error) || remedies));
}

export function signInLink(error) {
  const href = `/sign-in/?next=${encodeURIComponent(location.pathname + location.search)}`;
  return error.status === 401 && h("a", { href }, _("Sign in"));
}

export const empty = (title, ...content) => h(".empty", h("strong", title), content);

const latestLoad = new WeakMap();

/** Fill an element with what `produce` resolves to, showing meanwhile that it loads, or else why it failed. */
export async function load(element, produce) {
  latestLoad.set(element, produce);
  if (!element.hasChildNodes()) fill(element, h(".loading"));
  element.setAttribute("aria-busy", "true");
  let content;
  try {
    content = await produce();
  } catch (error) {
    const retry = button(_("Try again"), () => load(fill(element), produce));
    content = failure(error, retry);
    if (error.status === undefined) reportError(error);
  }
  if (latestLoad.get(element) === produce) fill(element, content).removeAttribute("aria-busy");
}

/** Run `action(data)` when the form is submitted, and show its failure inside the form. */
export function onSubmit(form, action) {
  const problem = h("div", { hidden: true });
  form.append(problem);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const data = new FormData(form, event.submitter);
    const buttons = [...form.querySelectorAll("button:enabled")];
    buttons.forEach((each) => (each.disabled = true));
    problem.hidden = true;
    try {
      await action(data);
    } catch (error) {
      fill(problem, formFailure(form, error)).hidden = false;
      if (error.status === undefined) throw error;
    } finally {
      buttons.forEach((each) => (each.disabled = false));
    }
  });
  return form;
}

/** The API names a field as a script would. Where the form has that field, its label is clearer. */
function formFailure(form, error) {
  const faults = Object.entries(error.fields ?? {}).map(([name, messages]) => ({
    label: form.elements.namedItem(name)?.closest?.(".field")?.firstElementChild.textContent,
    messages: new Set(Object.values(messages).flat()), // A list's faults come by position.
  }));
  if (!faults.length || faults.some(({ label }) => !label)) return failure(error);
  const line = ({ label, messages }) => h("p", h("strong", label, ": "), h("bdi", [...messages].join(" ")));
  return notice("bad", faults.map(line));
}

export const field = (label, control, help) =>
  h("label.field", h("span", label), control, help && h("span.muted.small", help));

/** select([[value, label], …], {name, onchange, …}, chosen) */
export function select(options, attributes, chosen) {
  return h(
    "select",
    attributes,
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/** Cells are text, elements or numbers. `numeric` lists the columns that hold figures. */
export function table(headings, rows, { numeric = [] } = {}) {
  const cells = (tag, row) =>
    row.map((cell, index) => h(tag, { class: numeric.includes(index) && "number" }, cell));
  const body = h(
    "tbody",
    rows.map((row) => h("tr", cells("td", row))),
  );
  return h(".scroll", { tabindex: 0 }, h("table.table", h("thead", h("tr", cells("th", headings))), body));
}

/** Previous and next buttons for a page of results from the API. */
export function pager({ previous, next }, page, go) {
  if (!previous && !next) return null;
  return h(
    ".row.spread",
    button(_("Previous"), () => go(page - 1), { disabled: !previous }),
    h("span.muted", _("Page %(page)s", { page })),
    button(_("Next"), () => go(page + 1), { disabled: !next }),
  );
}

/** Open a modal dialog, which is removed when it closes. */
export function dialog(title, ...content) {
  const close = button("✕", () => element.close(), { kind: "quiet", "aria-label": _("Close") });
  const element = h(
    "dialog",
    { "aria-label": title },
    h(".stack", h(".row.spread", h("h2", title), close), content),
  );
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  element.showModal();
  return element;
}

/** A dialog that is one form, and closes once `action(data)` has succeeded. Ctrl+Enter submits it too. */
export function ask(title, fields, label, action, ...otherButtons) {
  const onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) form.requestSubmit();
  };
  const form = h(
    "form.stack",
    { onkeydown },
    fields,
    h(".row", h("button.button.primary", label), otherButtons),
  );
  const element = dialog(title, form);
  onSubmit(form, async (data) => {
    await action(data);
    element.close();
  });
}

/** Resolves to whether the person went ahead. */
export function confirmed(title, explanation, label) {
  return new Promise((resolve) => {
    const actions = h(
      ".row",
      button(label, () => element.close("yes"), { kind: "primary" }),
      button(_("Cancel"), () => element.close()),
    );
    const element = dialog(title, h("p", explanation), actions);
    element.addEventListener("close", () => resolve(element.returnValue === "yes"));
  });
}

/** What a reader changed in order to accept its files, if anything. The notes are in English. */
export function adjustments(notes) {
  const list = h(
    "ul",
    { lang: "en", dir: "ltr" },
    notes.map((note) => h("li", note)),
  );
  return notes.length > 0 && notice("warn", h("strong", _("Adjustments")), list);
}

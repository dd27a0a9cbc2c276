// The list of expressions, and its filters, which live in the page's address.

import { remember } from "../lib/address.js";
import { get } from "../lib/api.js";
import { byId, h } from "../lib/dom.js";
import { _, formatNumber } from "../lib/i18n.js";
import { empty, load, pager } from "../lib/widgets.js";
import { restoreChoices } from "../reports/choices.js";
import { phrase } from "../sentence/view.js";
import { clusterUrl } from "./heading.js";
import { KINDS } from "./reasons.js";

const form = byId("filters");
const readFilters = () =>
  Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, value.trim()]));

export class Queue {
  entries = [];
  #page = 1;
  #current = null;
  #order = [];

  /** `onOpen(id)` shows an expression; `onLoaded` hears of new entries. */
  constructor({ onOpen, onLoaded }) {
    Object.assign(this, { onOpen, onLoaded });
    form.elements.kind.append(
      ...Object.entries(KINDS).map(([value, label]) => h("option", { value }, label)),
    );
    restoreChoices(form);
    this.filters = readFilters();
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", ({ target }) => {
      this.filters = readFilters();
      remember({ ...this.filters, expression: null });
      if (target.matches("select:not(:focus-visible)")) target.blur(); // The next key is meant for the page.
      this.#turnTo(1);
    });
  }

  get isFiltered() {
    const { state, ...others } = this.filters;
    return state !== "open" || Object.values(others).some(Boolean);
  }

  #turnTo(page) {
    this.#page = page;
    byId("queue").scrollTop = 0;
    return this.load();
  }

  load() {
    return load(byId("queue"), async () => {
      const { filters } = this;
      const answer = await this.#fetch();
      if (filters === this.filters) {
        this.entries = answer.results;
        this.mark(this.#current);
        this.onLoaded();
      }
      if (!answer.count) return empty(this.isFiltered ? _("Nothing matches") : _("Nothing to decide"));
      return [
        h(
          "ul",
          answer.results.map((entry) => this.#entry(entry)),
        ),
        pager(answer, this.#page, (page) => this.#turnTo(page)),
      ];
    });
  }

  async #fetch() {
    try {
      return await get("review/", { ...this.filters, page: this.#page });
    } catch (error) {
      if (error.status !== 404 || this.#page === 1) throw error;
      this.#page -= 1; // The last page has been worked off.
      return this.#fetch();
    }
  }

  #entry({ id, wording, kinds, count }) {
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.currentTarget.blur();
      this.onOpen(id);
    };
    const names = new Intl.ListFormat(document.documentElement.lang, { type: "unit" }).format(
      kinds.map((kind) => KINDS[kind]),
    );
    return h(
      "li",
      h(
        "a",
        { href: clusterUrl(id), "data-id": id, "aria-current": id === this.#current, onclick },
        phrase(wording),
        h("span.muted.small.push", names),
        h("span.count", formatNumber(count)),
      ),
    );
  }

  mark(id) {
    const isNew = id !== this.#current;
    this.#current = id;
    if (isNew || !this.#order.includes(id)) this.#order = this.entries.map((entry) => entry.id);
    for (const link of byId("queue").querySelectorAll("a")) {
      link.ariaCurrent = Number(link.dataset.id) === id;
      if (link.ariaCurrent === "true" && isNew) link.scrollIntoView({ block: "nearest" });
    }
  }

  /** Open the next or previous one. Decisions move the current one, so this goes by where it first stood. */
  step(direction) {
    const order = direction > 0 ? this.#order : this.#order.toReversed();
    const waiting = this.entries.map((entry) => entry.id).filter((id) => id !== this.#current);
    const id = order.slice(order.indexOf(this.#current) + 1).find((each) => waiting.includes(each));
    if (waiting.length) this.onOpen(id ?? waiting[0]);
  }
}

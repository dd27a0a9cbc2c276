// One group of a cluster's occurrences. It loads when it is opened, and its rows stay put while it reloads.

import { get } from "../lib/api.js";
import { arrange, fill, h } from "../lib/dom.js";
import { _, formatNumber } from "../lib/i18n.js";
import { attempt, button } from "../lib/widgets.js";
import { placeOf } from "./decisions.js";

const FIRST_ROWS = 25;
const PAGE_ROWS = 200;

export class Section {
  #rows = new Map();
  #wanted = FIRST_ROWS;
  #total = 0;
  #version = 0;
  #loads = 0;
  #title = h("summary.eyebrow");
  #list = h("ul.cases");
  #more = button(_("Show more"), () => this.#showMore(), { hidden: true });

  /** `cluster` gives the id, the filters, the version, the decisions, `drawRow(item)` and `draw()`. */
  constructor(cluster, name, label, open) {
    Object.assign(this, { cluster, name, label });
    this.element = h("details.review-section", { open, hidden: true }, this.#title, this.#list, this.#more);
    this.#title.addEventListener("click", () =>
      setTimeout(() => attempt(() => this.load().then(() => cluster.draw()))),
    );
  }

  /** Each as {item, element}. */
  get rows() {
    if (!this.element.open) return [];
    return [...this.#rows.values()].filter(({ item }) => !this.cluster.decisions.hides(item, this.#version));
  }

  /** How many it has, counting those not loaded and not those just decided. */
  get size() {
    return this.element.open ? this.#total - this.#rows.size + this.rows.length : this.#total;
  }

  set total(count) {
    if (!this.element.open) this.#total = count;
  }

  async load() {
    if (!this.element.open) return;
    const { id, filters, version } = this.cluster;
    const ticket = ++this.#loads;
    const query = {
      ...(this.name === filters.state && filters),
      section: this.name,
      page_size: Math.min(this.#wanted, PAGE_ROWS),
    };
    const items = [];
    let answer;
    for (let page = 1; page === 1 || (answer.next && items.length < this.#wanted); page++) {
      answer = await get(`review/clusters/${id}/occurrences/`, { ...query, page });
      items.push(...answer.results);
    }
    if (ticket !== this.#loads) return;
    [this.#total, this.#version] = [answer.count, version];
    // Scores shift with each decision, but a row must not move while someone is about to press a key.
    const fresh = new Map(items.map((item) => [placeOf(item), item]));
    const places = new Set([...this.#rows.keys(), ...fresh.keys()].filter((place) => fresh.has(place)));
    this.#rows = new Map(
      [...places].map((place) => [place, this.#row(fresh.get(place), this.#rows.get(place))]),
    );
  }

  #row(item, earlier) {
    if (earlier && JSON.stringify(earlier.item) === JSON.stringify(item)) return earlier;
    return { item, element: this.cluster.drawRow(item) };
  }

  async #showMore() {
    this.#wanted = (Math.floor(this.#wanted / PAGE_ROWS) + 1) * PAGE_ROWS;
    await this.load();
    this.cluster.draw();
  }

  draw() {
    const elements = this.rows.map((row) => row.element);
    this.element.hidden = this.size === 0;
    this.#more.hidden = this.#total <= this.#rows.size;
    fill(this.#title, `${this.label} · ${formatNumber(this.size)}`);
    arrange(this.#list, elements);
  }
}

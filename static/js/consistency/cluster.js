// One expression with all its occurrences. Keys act on the selected rows, or else on the current one.

import { get, send } from "../lib/api.js";
import { categoryButtons } from "../lib/categories.js";
import { fill, h } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { attempt, button, toast } from "../lib/widgets.js";
import { accept, correct, keep, placeOf } from "./decisions.js";
import { heading } from "./heading.js";
import { occurrenceRow } from "./occurrence.js";
import { Section } from "./section.js";

const SECTIONS = {
  open: _("To decide"),
  parked: _("Parked"),
  chance: _("Probably chance"),
  unsettled: _("In sentences not yet settled"),
  decided: _("Decided in review"),
  annotated: _("Annotated alike"),
  rejected: _("Ruled not an MWE"),
  other: _("Other co-occurrences"),
};

export class Cluster {
  #selected = new Set();
  #cursor = { place: null, index: 0 };
  #heading = h(".stack.tight");
  #applyAll = h("span");
  #bulk = h(".row.review-bulk", { hidden: true });
  #done = h(".notice.row.spread", { hidden: true });

  /** `onRegrouped` asks the server what is new; `onNext` leaves for the next expression. */
  constructor({ id, filters, decisions, onRegrouped, onNext }) {
    Object.assign(this, { id, filters, decisions, onRegrouped });
    const opened = ["open", filters.state === "all" ? "annotated" : filters.state];
    this.sections = Object.entries(SECTIONS).map(
      ([name, label]) => new Section(this, name, label, opened.includes(name)),
    );
    fill(this.#done, _("Nothing left to decide here."), button(_("Next expression"), onNext, { key: "N" }));
    const talk = h("details.review-section", h("summary.eyebrow", _("Discussion")));
    const mount = async () => {
      const { discussion } = await import("../campaign/discussion.js");
      talk.append(discussion({ expression: this.id }));
    };
    talk.addEventListener("toggle", mount, { once: true });
    const sections = this.sections.map((section) => section.element);
    this.element = h(".stack", this.#heading, this.#done, h("div", sections, talk), this.#bulk);
  }

  /** `version` is that of the clusters before this call, so the answers are at least as new. */
  async load(version) {
    this.version = version;
    const [overview] = await Promise.all([
      get(`review/clusters/${this.id}/`),
      ...this.sections.map((section) => section.load()),
    ]);
    this.id = overview.id;
    for (const section of this.sections) section.total = overview.sections[section.name] ?? 0;
    fill(this.#heading, heading(overview, this.#applyAll, this.onRegrouped));
    this.draw();
  }

  get rows() {
    return this.sections.flatMap((section) => section.rows);
  }

  get current() {
    return this.rows.find(({ item }) => placeOf(item) === this.#cursor.place)?.item;
  }

  get #chosen() {
    return this.rows.map(({ item }) => item).filter((item) => this.#selected.has(placeOf(item)));
  }

  get #proposals() {
    return this.sections[0].rows.map(({ item }) => item).filter(accept);
  }

  drawRow(item) {
    return occurrenceRow(item, {
      decide: (choice) => this.decisions.make([item], choice),
      onSelect: () => this.toggle(item),
      onPoint: () => ((this.#cursor.place = placeOf(item)), this.#drawCursor()),
      onLemma: this.onRegrouped,
    });
  }

  draw() {
    this.sections.forEach((section) => section.draw());
    this.#done.hidden = this.sections[0].size > 0 || this.filters.state !== "open";
    const count = this.#proposals.length;
    const label = ngettext("Apply %(count)s proposal", "Apply %(count)s proposals", count);
    fill(this.#applyAll, count > 1 && button(label, () => this.applyAll(), { key: "⇧ Enter" }));
    this.#drawCursor();
    this.#drawSelection();
  }

  /** When the current row leaves, the next in the section being worked on takes over, and no other. */
  #drawCursor() {
    const rows = this.rows;
    let index = rows.findIndex(({ item }) => placeOf(item) === this.#cursor.place);
    if (index < 0) {
      const inTurn = ({ item }) => item.section === this.filters.state;
      const following = rows.findIndex((row, at) => at >= this.#cursor.index && inTurn(row));
      index = following < 0 ? rows.findLastIndex(inTurn) : following;
    }
    this.#cursor = { place: rows[index] && placeOf(rows[index].item), index: Math.max(index, 0) };
    rows.forEach(({ element }, at) => {
      element.ariaCurrent = at === index ? "true" : null;
      element.querySelector(".review-accept")?.classList.toggle("primary", at === index);
    });
  }

  #drawSelection() {
    for (const { item, element } of this.rows) element.firstChild.checked = this.#selected.has(placeOf(item));
    const chosen = this.#chosen;
    this.#bulk.hidden = !chosen.length;
    fill(
      this.#bulk,
      h("strong", ngettext("%(count)s selected", "%(count)s selected", chosen.length)),
      chosen.some(accept) &&
        button(_("Apply proposals"), () => this.decide(accept), { kind: "primary", key: "Enter" }),
      categoryButtons((category) => this.decide(correct({ category }))),
      button(_("Keep as it is"), () => this.decide(keep), { key: "K" }),
      button(_("Split off"), () => this.#split(chosen)),
      button(_("Select all"), () => this.selectAll(), { kind: "quiet", key: "A" }),
      button(_("Clear"), () => this.clear(), { kind: "quiet", key: "Esc" }),
    );
  }

  move(step) {
    const row = this.rows[this.current ? this.#cursor.index + step : 0];
    if (!row) return false;
    this.#cursor.place = placeOf(row.item);
    this.#drawCursor();
    this.#reveal();
  }

  #reveal() {
    this.element.querySelector(".review-row[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  toggle(item = this.current) {
    if (item && !this.#selected.delete(placeOf(item))) this.#selected.add(placeOf(item));
    this.#drawSelection();
  }

  /** All the rows shown in the current one's section. */
  selectAll() {
    const section = this.current?.section;
    this.rows.forEach(({ item }) => item.section === section && this.#selected.add(placeOf(item)));
    this.#drawSelection();
  }

  clear() {
    this.#selected.clear();
    this.#drawSelection();
  }

  decide(choice) {
    const items = this.#chosen.length ? this.#chosen : [this.current].filter(Boolean);
    this.clear();
    this.decisions.make(items, choice);
    this.#reveal();
  }

  applyAll() {
    this.decisions.make(this.#proposals, accept);
  }

  async #split(items) {
    const occurrences = items.map(({ sentence, match }) => ({ sentence: sentence.id, words: match }));
    const { id } = await send("POST", `review/clusters/${this.id}/split/`, { occurrences });
    const undo = () =>
      attempt(() => send("PUT", `review/clusters/${id}/merge/`, { into: this.id }).then(this.onRegrouped));
    toast(_("Split off as an expression of its own"), { action: [_("Undo"), undo] });
    this.clear();
    this.onRegrouped();
  }
}

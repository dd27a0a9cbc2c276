// The main panel of the adjudication page: the cases on show, one of which takes the keys.

import { arrange, fill, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { button } from "../lib/widgets.js";
import { phrase } from "../sentence/view.js";
import { caseItem, choicesFor } from "./case.js";
import { questionText } from "./questions.js";

export class CaseList {
  cases = [];
  index = 0;
  #heading = h(".row");
  #list = h("ul.cases");
  #more = h("p.muted", _("More follow as you rule on these."));
  /** Each case's element, by its JSON: after a ruling most stay as they are, and drawing them is slow. */
  #items = new Map();
  element = h("section.card.stack", this.#heading, this.#list, this.#more);

  /** `actions` are those of `caseItem`. */
  constructor(actions) {
    this.actions = actions;
    this.#list.addEventListener("click", ({ target }) => {
      const index = [...this.#list.children].indexOf(target.closest(".case"));
      if (index >= 0) this.#highlight(index);
    });
  }

  get current() {
    return this.cases[this.index];
  }

  /** Show a page of cases. `wording` names their expression, if they are like cases. */
  show({ results, count }, wording) {
    this.cases = results;
    const item = (found, json) => [json, this.#items.get(json) ?? caseItem(found, this.actions)];
    this.#items = new Map(results.map((found) => item(found, JSON.stringify(found))));
    arrange(this.#list, [...this.#items.values()]);
    this.#more.hidden = count === results.length;
    if (count) fill(this.#heading, wording ? this.#alike(wording, count) : h("h2", _("One sentence")));
  }

  #alike(wording, count) {
    const [first] = this.cases;
    const label = _("All %(count)s:", { count });
    const rulings = choicesFor(first.options, first.sentence).map(({ label, key, keep }) =>
      button(label, () => this.actions.rule(first, { keep, reach: "expression" }), { key: key && `⇧${key}` }),
    );
    return [
      h("h2.wording", phrase(wording)),
      h("span.chip.warn", questionText(first.question)),
      count > 1 && h(".row.push", { role: "group", "aria-label": label }, h("span.muted", label), rulings),
    ];
  }

  moveBy(step) {
    this.#highlight(this.index + step);
    (this.index ? this.#list.children[this.index] : this.#heading).scrollIntoView({ block: "nearest" });
  }

  #highlight(index) {
    this.index = Math.max(0, Math.min(index, this.cases.length - 1));
    [...this.#list.children].forEach((item, at) => (item.ariaCurrent = at === this.index));
  }
}

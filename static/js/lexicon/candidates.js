// A page of candidates, judged by key or by click.

import { send } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { _, formatNumber } from "../lib/i18n.js";
import { attempt, button } from "../lib/widgets.js";
import { phrase } from "../sentence/view.js";
import { concordance } from "./concordance.js";
import { decimal, MEASURES } from "./measures.js";
import { entryUrl, reviewUrl } from "./entries.js";

// Verdicts go one at a time, so that a quick change of mind cannot overtake the first.
let saving = Promise.resolve();

export class Candidates {
  #at = 0;
  #examples = h("tr.examples");

  /** `first` is the rank of the first one. `onEnd` is called after a verdict on the last. */
  constructor(candidates, { first, onJudged, onEnd }) {
    Object.assign(this, { candidates, first, onJudged, onEnd });
    this.rows = candidates.map((_candidate, at) =>
      h("tr.candidate", { onclick: ({ target }) => !target.closest("a, button") && this.#select(at) }),
    );
    candidates.forEach((_candidate, at) => this.#draw(at));
    const numbers = Object.values(MEASURES).map((name) => h("th.number", name));
    const head = h(
      "tr",
      h("th", "#"),
      h("th", _("Candidate")),
      h("th.pattern", _("Pattern")),
      numbers,
      h("th", _("Verdict")),
    );
    this.element = h(".scroll", h("table.table.candidates", h("thead", head), h("tbody", this.rows)));
    this.#select(
      Math.max(
        candidates.findIndex((each) => each.right === null),
        0,
      ),
    );
  }

  #draw(at) {
    const candidate = this.candidates[at];
    const { expression, pattern, right, sent, annotated } = candidate;
    const verdict = (value, label, key) =>
      button(label, () => (this.#select(at), this.judge(right === value ? null : value)), {
        key,
        kind: value ? "right" : "wrong",
        "aria-pressed": right === value,
      });
    const figure = (name) => (name === "frequency" ? formatNumber : decimal)(candidate[name]);
    fill(
      this.rows[at],
      h("td.muted", formatNumber(this.first + at)),
      h(
        "td",
        h(
          ".row",
          phrase(expression),
          annotated && h("a.chip.good", { href: entryUrl(annotated) }, _("In the lexicon")),
          sent && h("a.chip.warn", { href: reviewUrl(sent) }, _("Sent to review")),
        ),
      ),
      h("td.pattern", h("code", pattern)),
      Object.keys(MEASURES).map((name) => h("td.number", h("bdi", { dir: "ltr" }, figure(name)))),
      h("td", h(".row.verdicts", verdict(true, _("Right"), "Y"), verdict(false, _("Wrong"), "N"))),
    );
  }

  #select(at) {
    this.rows[this.#at].removeAttribute("aria-current");
    this.#at = at;
    this.rows[at].setAttribute("aria-current", "true");
    const lines = concordance(this.candidates[at].lines, { layer: "final" });
    this.rows[at].after(fill(this.#examples, h("td", { colspan: this.rows[at].cells.length }, lines)));
  }

  move(step) {
    if (!this.rows[this.#at + step]) return;
    this.#select(this.#at + step);
    [this.#examples, this.rows[this.#at]].forEach((row) => row.scrollIntoView({ block: "nearest" }));
  }

  /** Null withdraws the verdict. The cursor moves on at once, and the row changes when it is saved. */
  judge(right) {
    const at = this.#at;
    const save = async () => {
      const candidate = this.candidates[at];
      Object.assign(candidate, await send("PUT", `discovery/candidates/${candidate.id}/`, { right }));
      this.#draw(at);
      this.onJudged();
      if (right !== null && at === this.rows.length - 1) this.onEnd();
    };
    saving = saving.then(() => attempt(save));
    if (right !== null) this.move(1);
  }
}

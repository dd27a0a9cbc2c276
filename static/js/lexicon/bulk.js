// Choosing hits, and giving them all one category.

import { newId, send } from "../lib/api.js";
import { categoryButtons, labelOf } from "../lib/categories.js";
import { fill, h } from "../lib/dom.js";
import { undoOperation } from "../lib/history.js";
import { _, isolated, ngettext } from "../lib/i18n.js";
import { layerLabel } from "../lib/project.js";
import { attempt, button, toast } from "../lib/widgets.js";

const MAX_HITS = 5000;

export class Bulk {
  #everyHit = false;
  #busy = false;
  #actions = h(".row");

  constructor(answer, refresh) {
    Object.assign(this, { answer, refresh });
    const label = (number) => _("Choose result %(number)s", { number });
    const onchange = () => this.#draw(false);
    this.boxes = answer.results.map((_line, at) =>
      h("input", { type: "checkbox", "aria-label": label(at + 1), onchange }),
    );
    this.all = h("input", { type: "checkbox", onchange: () => this.#choosePage(this.all.checked) });
    this.element = h(".row.bulk", h("label.check", this.all, _("Choose this page")), this.#actions);
    this.#draw(false);
  }

  get #chosen() {
    return this.answer.results.filter((_line, at) => this.boxes[at].checked);
  }

  get #count() {
    return this.#everyHit ? this.answer.count : this.#chosen.length;
  }

  #choosePage(checked) {
    this.boxes.forEach((box) => (box.checked = checked));
    this.#draw(false);
  }

  #draw(everyHit) {
    const { count, complete, search } = this.answer;
    this.#everyHit = everyHit;
    this.all.checked = this.#chosen.length === this.boxes.length;
    const offersAll = this.all.checked && complete && count > this.#count && count <= MAX_HITS;
    const layer = isolated(layerLabel(search.annotator));
    fill(
      this.#actions,
      offersAll && button(_("Choose all %(count)s", { count }), () => this.#draw(true)),
      this.#count > 0 && [
        h("strong", _("Annotate %(count)s in %(layer)s as", { count: this.#count, layer })),
        categoryButtons((category) => this.annotate(category)),
      ],
    );
  }

  annotate(category) {
    if (this.#count && !this.#busy) attempt(() => this.#save(category));
  }

  async #save(category) {
    const { search, revision } = this.answer;
    const count = this.#count;
    const hits = this.#everyHit
      ? undefined
      : this.#chosen.map(({ sentence, words }) => ({ sentence: sentence.id, words }));
    this.#busy = true;
    try {
      const done = await send("POST", "search/annotate/", {
        operation: newId(),
        search,
        revision,
        category,
        hits,
        count,
      });
      const values = { category: isolated(labelOf(category)) };
      toast(
        ngettext(
          "%(count)s result is now %(category)s.",
          "%(count)s results are now %(category)s.",
          count,
          values,
        ),
        {
          action: [_("Undo"), () => undoOperation(done.id).then(this.refresh)],
        },
      );
      await this.refresh();
    } catch (error) {
      if (error.status === 409) this.refresh();
      throw error;
    } finally {
      this.#busy = false;
    }
  }
}

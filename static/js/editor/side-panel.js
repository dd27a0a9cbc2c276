// Beside the sentence: the selected words and their categories, and below them the advice.

import { categoryButtons } from "../lib/categories.js";
import { byId, fill, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { isArabic } from "../lib/project.js";
import { phrase, spanText, wordsOf } from "../sentence/view.js";

const ROOM_FOR_PARTS = 56;

export class SidePanel {
  #advice = null;

  constructor(editor, commands) {
    Object.assign(this, { editor, commands });
    // Nothing is selected at first, so the sentence need not wait for these modules.
    import("./advice.js").then(({ Advice }) => (this.#advice = new Advice(editor)).draw());
  }

  draw() {
    const busy = this.editor.selected.length > 0;
    byId("side").classList.toggle("busy", busy);
    fill(byId("selection"), busy ? this.#selection() : this.#invitation());
    this.#advice?.draw();
  }

  /** On a narrow screen the panel docks over the text, and must not hide the word just picked. */
  uncover(word) {
    const [panel, box] = [byId("side"), word].map((each) => each.getBoundingClientRect());
    const hidden = box.bottom + ROOM_FOR_PARTS - panel.top;
    const isDocked = this.editor.selected.length > 0 && panel.left < box.left && box.right < panel.right;
    if (isDocked && hidden > 0) scrollBy(0, hidden);
  }

  #invitation() {
    if (!this.editor.writable)
      return h("p.muted", _("This is someone else’s layer: you can read it, but not change it."));
    return [
      h("h2.eyebrow", _("Selected")),
      h(
        "p.muted",
        _(
          "Pick the words of an expression, next to each other or not. Then choose a category, or let the guide lead you to one.",
        ),
      ),
      h(
        ".row.categories",
        categoryButtons(() => {}, { disabled: true }),
      ),
      h(
        "p.muted.small",
        isArabic() ? _("A thin line marks verbs, masdars and participles.") : _("A thin line marks verbs."),
      ),
    ];
  }

  #selection() {
    const { editor, commands } = this;
    const words = wordsOf(editor.bench.sentence).filter(({ id }) => editor.selected.includes(id));
    const lemmas = words.map(({ lemma, form }) => (lemma === "_" ? form : lemma)).join(" ");
    const glosses = words
      .map(({ gloss }) => gloss)
      .filter(Boolean)
      .join(" + ");
    return [
      h(
        ".row.spread",
        h("h2.eyebrow", editor.editing ? _("Editing") : _("Selected")),
        h("span.push"),
        editor.writable && commands.button("flag", { kind: "quiet", label: _("Flag"), withKey: true }),
        commands.button("clear", { kind: "quiet", label: _("Clear"), withKey: true }),
      ),
      h(
        "div",
        h("p", phrase(spanText(editor.bench.sentence, editor.selected))),
        h("p.muted", h("bdi", lemmas), glosses && [" · ", h("bdi", glosses)]),
      ),
      editor.writable && [
        h(
          ".row.categories",
          categoryButtons((category) => editor.categorise(category), { chosen: editor.current?.category }),
        ),
        editor.editing && h("div", commands.button("finish", { label: _("Save the span"), withKey: true })),
      ],
    ];
  }
}

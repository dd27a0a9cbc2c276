// Help with the selected words: the guide, and how they were decided elsewhere.

import { precedents } from "../consistency/precedents.js";
import { byId, fill, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { bindKeys } from "../lib/keys.js";
import { button, load } from "../lib/widgets.js";
import { guideGraph, GuideWalk } from "../sentence/guide.js";

// Someone who goes straight on to a category key causes no requests.
const PAUSE_MILLISECONDS = 120;

export class Advice {
  #pause = null;
  /** The words that have just been through the main tree, which the IAV step may follow. */
  #decided = null;

  constructor(editor) {
    this.editor = editor;
    bindKeys({ KeyI: () => (this.#decided ? this.#takeAfterStep() : false) });
    guideGraph().catch(() => {});
  }

  draw() {
    const { bench, selected, writable } = this.editor;
    this.#decided = null;
    clearTimeout(this.#pause);
    fill(byId("guide")).hidden = true;
    byId("precedents").hidden = true;
    if (!selected.length) return;
    this.#pause = setTimeout(() => {
      if (writable) this.#startGuide();
      if (!bench.aids || selected.length < 2) return;
      byId("precedents").hidden = false;
      load(fill(byId("precedent-list")), () => precedents(bench.sentence.id, selected));
    }, PAUSE_MILLISECONDS);
  }

  #startGuide() {
    const { editor } = this;
    const words = editor.selected;
    const onOutcome = ({ category, ...guided }) => {
      editor.categorise(category, guided);
      if (walk.graph.after && guided.path[0][0] !== walk.graph.after) this.#offerAfterStep(words);
    };
    const walk = new GuideWalk({
      sentence: editor.bench.sentence,
      words,
      after: editor.atAfterStep,
      onOutcome,
    });
    fill(byId("guide"), walk.element).hidden = false;
  }

  #offerAfterStep(words) {
    this.#decided = words;
    const question = _(
      "Does it call for a particular preposition? If so, take the IAV test, and add the preposition to the selection.",
    );
    const take = button(_("IAV test"), () => this.#takeAfterStep(), { key: "I" });
    const offer = h(".stack.tight", h("h2.eyebrow", _("One more step")), h("p", question), h("div", take));
    fill(byId("guide"), offer).hidden = false;
  }

  #takeAfterStep() {
    this.editor.select(this.#decided, { after: true });
  }
}

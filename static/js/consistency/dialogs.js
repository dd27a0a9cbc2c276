// The decisions and regroupings that need more than one key.

import { get, send } from "../lib/api.js";
import { chip, UNDECIDED } from "../lib/categories.js";
import { fill, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { ask, button, dialog, field, load, onSubmit, select } from "../lib/widgets.js";
import { GuideWalk } from "../sentence/guide.js";
import { askForSpan } from "../sentence/span-dialog.js";
import { corpusText, drawSentence, phrase } from "../sentence/view.js";
import { correct, park } from "./decisions.js";

const TAGS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split(" ");

export async function editSpan({ sentence, words }, decide) {
  const correction = await askForSpan(_("Edit the span"), sentence, { words });
  if (correction) decide(correct(correction));
}

export function walkGuide({ sentence, words }, decide) {
  const walk = new GuideWalk({
    sentence,
    words,
    onOutcome: (outcome) => (element.close(), decide(correct(outcome))),
    onCancel: () => element.close(),
  });
  const marked = drawSentence(sentence, [{ words, category: UNDECIDED, proposed: true }], { context: 10 });
  const element = dialog(_("Walk the guide"), marked, walk.element);
}

export function askNote(decide, earlier = "") {
  const note = h(
    "textarea",
    { name: "note", rows: 3, maxlength: 2000, dir: "auto", required: true, autofocus: true },
    earlier,
  );
  const question = field(_("What makes this a special case?"), note);
  ask(_("Park with a note"), question, _("Park"), () => decide(park(note.value)));
}

export function editLemmas({ sentence, words }, onSaved) {
  const path = `sentences/${sentence.id}/lemmas/`;
  const body = h(".stack");
  const help = _("Matching will use this lemma here. Exports keep the treebank's.");
  const element = dialog(_("Override a lemma"), h("p.muted", help), body);
  load(body, async () => {
    const lemmas = await get(path);
    const save = (change) =>
      send("PATCH", path, { word: Number(which.value), ...change }).then(() => (element.close(), onSaved()));
    const fields = h(".stack");
    const show = () => {
      const { lemma, upos, overridden } = lemmas[which.value - 1];
      fill(
        fields,
        field(
          _("Lemma"),
          h("input", { ...corpusText, name: "lemma", value: lemma, maxlength: 100, required: true }),
        ),
        field(
          _("Part of speech"),
          select(
            TAGS.map((tag) => [tag, tag]),
            { name: "upos" },
            TAGS.includes(upos) ? upos : "X",
          ),
        ),
        h(
          ".row",
          h("button.button.primary", _("Save")),
          overridden && button(_("Restore the treebank's"), () => save({ lemma: "" })),
        ),
      );
    };
    const options = lemmas.map(({ word, form }) => [word, `${word} ${form}`]);
    const which = select(options, { ...corpusText, onchange: show }, words[0]);
    show();
    return onSubmit(h("form.stack", field(_("Word"), which), fields), (data) =>
      save(Object.fromEntries(data)),
    );
  });
}

/** `merge(id)` gets the expression to bring in. */
export function pickExpression(cluster, merge) {
  const results = h("div");
  const option = ({ id, wording, category }) =>
    h(
      "li.row",
      phrase(wording),
      category && chip(category),
      button(_("Merge"), () => (element.close(), merge(id)), { kind: "push" }),
    );
  const search = () =>
    load(results, async () => {
      const found = await get("review/", { state: "all", text: text.value.trim(), page_size: 8 });
      const others = found.results.filter(({ id }) => id !== cluster.id);
      return others.length
        ? h("ul.list", others.map(option))
        : h("p.muted", _("No other expression has these letters."));
    });
  const text = h("input", {
    ...corpusText,
    type: "search",
    maxlength: 100,
    autofocus: true,
    oninput: search,
  });
  const element = dialog(_("Merge another expression into this one"), field(_("Wording"), text), results);
  search();
}

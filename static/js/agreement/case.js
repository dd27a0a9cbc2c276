// One disagreement: the sentence with every side drawn on it, and the ways to rule.

import { labelOf, NOT_MWE, UNDECIDED } from "../lib/categories.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { button } from "../lib/widgets.js";
import { sentencePlace } from "../reports/place.js";
import { phrase, SentenceView, spanText } from "../sentence/view.js";
import { sideList } from "./sides.js";

const CONTEXT_WORDS = 15;

const canStand = ({ category }) => !category.split(";").includes(UNDECIDED);

/** The rulings that take one key: each {label, key, keep}, where `keep` indexes the options. */
export function choicesFor(options, sentence) {
  const spans = new Set(options.map(({ words }) => String(words)));
  const sides = options.map(({ words, category }, index) => ({
    label: [h("bdi", labelOf(category)), spans.size > 1 && phrase(spanText(sentence, words))],
    key: index < 9 ? String(index + 1) : null,
    keep: [index],
  }));
  const keepAll = {
    label: options.length > 2 ? _("Keep all") : _("Keep both"),
    key: "B",
    keep: [...options.keys()],
  };
  return [
    ...sides.filter((_side, index) => canStand(options[index])),
    ...(spans.size > 1 && spans.size === options.length && options.every(canStand) ? [keepAll] : []),
    { label: labelOf(NOT_MWE), key: "0", keep: [] },
  ];
}

export const keptMarks = (found) => found.final.filter(({ category }) => category !== NOT_MWE);

/** `actions` has `rule(case, {keep})`, `edit(case)`, `add(case)` and `discuss(case)`. */
export function caseItem(found, actions) {
  const { sentence, options } = found;
  const disputed = options.flatMap(({ words }) => words);
  const isNear = ({ words }) => disputed.some((id) => Math.abs(id - words[0].id) <= CONTEXT_WORDS);
  const numbered = options.length > 1;
  const marks = options.map((option, index) => ({
    ...option,
    number: numbered && index + 1,
    proposed: !numbered,
  }));
  const sides = found.sides.map(({ layer, option, annotations }) => ({
    name: layer === "final" ? _("Earlier ruling") : layer,
    annotations,
    number: numbered && option !== null && option + 1,
  }));
  const rulings = choicesFor(options, sentence).map(({ label, key, keep }) =>
    button(label, () => actions.rule(found, { keep }), { key }),
  );
  const draw = (shows) => new SentenceView(sentence, shows).mark([...keptMarks(found), ...marks]).element;
  const excerpt = draw(isNear);
  const more = h(
    "details.menu",
    h("summary.button", _("More")),
    h(
      ".menu-items",
      button(_("Edit the words or category"), () => actions.edit(found), { key: "E" }),
      button(_("Add an MWE that everyone missed"), () => actions.add(found), { key: "M" }),
      button(_("Discuss"), () => actions.discuss(found), { key: "D" }),
      button(_("Show the whole sentence"), () => excerpt.replaceWith(draw())),
    ),
  );
  return h(
    "li.case",
    excerpt,
    h(
      ".case-foot",
      sideList(sentence, sides),
      h(".case-actions", h(".row", rulings, more), sentencePlace(sentence, "final")),
    ),
  );
}

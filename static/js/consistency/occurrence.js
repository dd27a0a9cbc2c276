// One occurrence in its sentence, with why it is suspect and what can be done about it.

import { chip, choices, labelOf, NOT_MWE } from "../lib/categories.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { sentenceUrl } from "../lib/project.js";
import { button } from "../lib/widgets.js";
import { decimal } from "../reports/parts.js";
import { drawSentence, phrase, sameWords, spanText } from "../sentence/view.js";
import { accept, correct, keep, reopen } from "./decisions.js";
import { askNote, editLemmas, editSpan, walkGuide } from "./dialogs.js";
import { reasonOf, titleOf } from "./reasons.js";

const CONTEXT_WORDS = 6;
const VERDICTS = { corrected: _("Corrected."), kept: _("Kept as it is."), parked: _("Parked.") };

/** `decide(choice)` acts on this occurrence. */
export function occurrenceRow(item, { decide, onSelect, onPoint, onLemma }) {
  const text = h(".review-text", drawSentence(item.sentence, marksOf(item), { context: CONTEXT_WORDS }));
  const showAll = () => text.replaceChildren(drawSentence(item.sentence, marksOf(item)));
  const label = _("Select %(words)s", { words: spanText(item.sentence, item.words) });
  return h(
    "li.case.review-row",
    { onmousedown: onPoint, onfocusin: onPoint },
    h("input", { type: "checkbox", "aria-label": label, onchange: onSelect }),
    text,
    h("p.review-reason", explanation(item)),
    h(".row.review-actions", mainActions(item, decide), moreActions(item, decide, showAll, onLemma)),
  );
}

function marksOf({ words, match, category, finding, section }) {
  const proposed = finding && section !== "chance" && finding.category ? finding.category : NOT_MWE;
  const outline = finding?.words ?? match;
  return [
    category && { words, category },
    (!category || !sameWords(outline, words)) && {
      words: outline,
      category: proposed,
      proposed: true,
    },
  ].filter(Boolean);
}

function explanation({ category, finding, section, verdict, note }) {
  return [
    category && [chip(category), " "],
    verdict && [h("strong", VERDICTS[verdict]), " ", note && h("bdi.review-note", note), " "],
    section === "open" && [h("strong", titleOf(finding)), " "],
    finding && [
      reasonOf(finding),
      " ",
      h("span.review-score", _("Score %(score)s", { score: decimal(finding.score) })),
    ],
  ];
}

function mainActions(item, decide) {
  const { category, finding, section } = item;
  const act = (label, choice, key, kind) => button(label, () => decide(choice), { key, kind });
  if (section === "decided") return act(_("Reopen"), reopen);
  if (!finding) return section === "parked" && act(_("Reopen"), reopen);
  const respanned = !sameWords(finding.words, item.words);
  const proposal = [
    h("bdi", labelOf(finding.category)),
    respanned && phrase(spanText(item.sentence, finding.words)),
  ];
  return [
    finding.category && act(proposal, accept, "Enter", "review-accept"),
    category
      ? act(_("Keep as it is"), keep, "K")
      : act(labelOf(NOT_MWE), correct({ category: NOT_MWE }), "0"),
  ];
}

function moreActions(item, decide, showAll, onLemma) {
  const entry = (label, action, key) =>
    h("button", { type: "button", onclick: action }, h("bdi", label), key && h("kbd", key));
  const { label, file, id } = item.sentence;
  return h(
    "details.menu",
    h("summary.button", _("More")),
    h(
      ".menu-items.review-more",
      h(
        "div",
        choices().map(({ category, key }) =>
          entry(labelOf(category), () => decide(correct({ category })), key),
        ),
      ),
      h(
        "div",
        entry(_("Keep as it is"), () => decide(keep), "K"),
        entry(_("Edit the span…"), () => editSpan(item, decide), "E"),
        entry(_("Walk the guide…"), () => walkGuide(item, decide), "G"),
        entry(_("Park with a note…"), () => askNote(decide, item.note), "P"),
        item.verdict && entry(_("Reopen"), () => decide(reopen)),
        entry(_("Override a lemma…"), () => editLemmas(item, onLemma)),
        entry(_("Show the whole sentence"), showAll),
        h("a", { href: sentenceUrl(id, "final"), title: `${file} · ${label}` }, _("Open in the editor")),
      ),
    ),
  );
}

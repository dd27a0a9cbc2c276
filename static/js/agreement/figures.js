// How measures and counts are named and printed.

import { h } from "../lib/dom.js";
import { _, formatNumber } from "../lib/i18n.js";
import { decimal } from "../reports/parts.js";

/** The confusion matrix's label for a span that one side did not mark. */
export const UNMARKED = "*";

/** Each measure's symbol, and what it compares. */
export const MEASURES = {
  f_span: ["F", "span", _("same words")],
  kappa_span: ["κ", "span", _("by verbs")],
  kappa_span_sentences: ["κ", "span", _("by sentences")],
  kappa_cat: ["κ", "cat", _("categories")],
  f_token: ["F", "token", _("shared words")],
};
export const ALPHAS = {
  alpha_span: ["α", "span", _("by verbs")],
  alpha_span_sentences: ["α", "span", _("by sentences")],
  alpha_cat: ["α", "cat", _("categories")],
};
export const SCHEMES = { strict: _("Strict"), exact: _("Exact"), partial: _("Partial"), type: _("Type") };
export const VERDICTS = {
  COR: _("Correct"),
  INC: _("Incorrect"),
  PAR: _("Partly correct"),
  MIS: _("Missing"),
  SPU: _("Spurious"),
};

const REASONS = {
  "no MWE was marked": _("No MWE was marked."),
  "no word is tagged VERB": _("No word is tagged VERB."),
  "no span was marked by more than one annotator": _("No span was marked by more than one annotator."),
  "every shared span has one and the same category": _("Every shared span has one and the same category."),
  "everything was marked by everyone": _("Everything was marked by everyone."),
};

export const plainName = ([letter, subscript, gloss]) => `${letter}_${subscript} (${gloss})`;

export const range = (interval) =>
  interval ? h("bdi", { dir: "ltr" }, interval.map((bound) => decimal(bound)).join(" – ")) : _("n/a");

export const reasonOf = (figures, name) => REASONS[figures.undefined[name]];

/** One measure in large type, with its interval or the reason why it has no value. */
export function tile(figures, name, ...behind) {
  const [letter, subscript, gloss] = MEASURES[name] ?? ALPHAS[name];
  const interval = figures.intervals?.[name];
  return h(
    ".tile",
    { "data-measure": name },
    h("h3", h("bdi", letter, h("sub", subscript)), " ", h("span.muted.small", gloss)),
    h("p.figure", decimal(figures[name], 4)),
    h("p.muted.small", reasonOf(figures, name) ?? (interval && [_("95% interval"), " ", range(interval)])),
    behind.length > 0 &&
      h(
        "dl.behind",
        behind.map(([label, count]) => [h("dt", label), h("dd", count)]),
      ),
  );
}

/** A count that links to its sentences, if it has any. */
export const linked = (count, href) =>
  count ? h("a", { href }, formatNumber(count)) : h("span.muted", formatNumber(0));

/** A table shaded by `share`, from 0 to 1. `cell(row, column)` gives {content, share, warm}, or null. */
export function matrix(corner, labels, cell) {
  const shaded = (found) =>
    h("td", { class: found?.warm && "warm", style: { "--share": found?.share ?? 0 } }, found?.content);
  const heading = (scope) => (label) => h("th", { scope }, h("bdi", label));
  const rows = labels.map((label, row) =>
    h(
      "tr",
      heading("row")(label),
      labels.map((_label, column) => shaded(cell(row, column))),
    ),
  );
  const head = h("thead", h("tr", h("td.muted.small", corner), labels.map(heading("col"))));
  return h(".scroll", { tabindex: 0 }, h("table.matrix", head, h("tbody", rows)));
}

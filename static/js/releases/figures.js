// The figures of `tarkib stats` as charts and tables.

import { chip, colourOf } from "../lib/categories.js";
import { barChart, columnChart } from "../lib/charts.js";
import { h } from "../lib/dom.js";
import { _, formatNumber } from "../lib/i18n.js";
import { table } from "../lib/widgets.js";
import { decimal, figureRow, panel, percent } from "../reports/parts.js";

const LAST_BUCKET = 3;

const byFrequency = ({ categories }) => Object.keys(categories).sort((a, b) => categories[b] - categories[a]);

export function statisticsView(summary) {
  const totals = figureRow([
    [_("Sentences"), summary.sentences],
    [_("Tokens"), summary.tokens],
    [_("MWEs"), summary.mwes],
    [_("Distinct lemma sets"), summary.expressions],
    [_("MWEs per sentence"), decimal(summary.density)],
  ]);
  return [
    h("section.card", totals),
    summary.mwes > 0 &&
      h(
        ".grid.chart-cards",
        categoryCard(summary),
        histogramCard(_("Length in words"), summary.lengths, 1, summary.mean_length, summary.mwes),
        histogramCard(_("Words in gaps"), summary.gaps, 0, summary.mean_gap, summary.mwes),
      ),
    summary.parts.length > 1 &&
      panel(
        _("By file"),
        partsTable(summary, byFrequency(summary)),
        h("p.muted.small", _("An MWE is unseen if no MWE in the files above its own has the same lemmas.")),
      ),
  ];
}

function categoryCard(summary) {
  const points = byFrequency(summary).map((label) => {
    const value = summary.categories[label];
    return {
      label,
      value,
      colour: colourOf(label),
      text: `${formatNumber(value)} · ${percent(value / summary.mwes, 1)}`,
    };
  });
  return panel(_("Categories"), barChart(_("Categories"), points));
}

function histogramCard(title, histogram, first, mean, total) {
  const counts = Array.from({ length: LAST_BUCKET + 2 - first }, () => 0);
  for (const [size, count] of Object.entries(histogram))
    counts[Math.min(size, LAST_BUCKET + 1) - first] += count;
  const points = counts.map((value, index) => ({
    label: index + first > LAST_BUCKET ? `>${LAST_BUCKET}` : String(index + first),
    value,
    text: percent(value / total, 1),
  }));
  const heading = h(
    ".row.spread",
    h("h2", title),
    h("span.muted", _("Mean %(mean)s", { mean: decimal(mean) })),
  );
  return h("section.card.stack", heading, columnChart(title, points));
}

/** A row for each part and one for all, with a column for each of the categories given. */
export function partsTable(summary, categories = []) {
  const headings = [
    _("File"),
    _("Sentences"),
    _("Tokens"),
    ...categories.map((label) => chip(label)),
    _("MWEs"),
    _("Unseen"),
  ];
  const row = (name, part) => [
    name,
    ...[
      part.sentences,
      part.tokens,
      ...categories.map((label) => part.categories[label] ?? 0),
      part.mwes,
      part.unseen,
    ].map((count) => (typeof count === "number" ? formatNumber(count) : "–")),
  ];
  const rows = [
    ...summary.parts.map((part) => row(h("bdi", part.name), part)),
    row(h("strong", _("Total")), summary),
  ];
  return table(headings, rows, { numeric: [...headings.keys()].slice(1) });
}

// The figures of the whole team.

import { search } from "../lib/address.js";
import { lineChart } from "../lib/charts.js";
import { h } from "../lib/dom.js";
import { _, formatNumber } from "../lib/i18n.js";
import { select, table } from "../lib/widgets.js";
import { decimal, explainedPanel } from "../reports/parts.js";
import { ALPHAS, matrix, MEASURES, plainName, reasonOf, tile } from "./figures.js";

const TRENDS = {
  f_span: "#0d5c55",
  kappa_span: "#0b5cad",
  kappa_span_sentences: "#8f5a00",
  kappa_cat: "#a82a74",
};

/** `choose({first, second})` or `choose({measure})` hears of a click. */
export function heatMap({ pairs, team }, chosen, measure, choose) {
  const names = team.annotators;
  const cell = (row, column) => {
    const [first, second] = [Math.min(row, column), Math.max(row, column)].map((index) => names[index]);
    const pair = pairs.find(({ annotators }) => annotators[0] === first && annotators[1] === second);
    if (!pair) return null;
    const attributes = {
      type: "button",
      title: reasonOf(pair, measure),
      "aria-pressed": pair === chosen,
      onclick: () => choose({ first, second }),
    };
    return { content: h("button", attributes, decimal(pair[measure])), share: Math.max(pair[measure], 0) };
  };
  const options = Object.entries(MEASURES).map(([name, parts]) => [name, plainName(parts)]);
  const onchange = (event) => choose({ measure: event.target.value });
  return explainedPanel(
    _("All pairs"),
    _("Choose a pair to see its figures below."),
    h("div", select(options, { onchange, "aria-label": _("Measure") }, measure)),
    matrix("", names, cell),
  );
}

export function alphas(team) {
  return explainedPanel(
    _("Krippendorff’s alpha"),
    _("The whole team, on every sentence that two or more finished."),
    h(
      ".tiles",
      Object.keys(ALPHAS).map((name) => tile(team, name)),
    ),
    h("p.muted.small", _("Sentences"), ": ", formatNumber(team.sentences)),
  );
}

export function trend(rounds) {
  const measured = rounds.filter(({ team }) => team?.sentences);
  if (!measured.length) return null;
  const series = Object.entries(TRENDS).map(([name, colour]) => ({
    name: plainName(MEASURES[name]),
    values: measured.map(({ team }) => team.means[name]),
    colour,
  }));
  const rows = measured.map(({ id, name, team }) => [
    h("a", { href: search({ round: id }) }, h("bdi", name)),
    formatNumber(team.sentences),
    ...Object.keys(TRENDS).map((measure) => decimal(team.means[measure])),
  ]);
  const title = _("Over the rounds");
  const labels = measured.map(({ name }) => name);
  return explainedPanel(
    title,
    _("The mean over pairs, weighted by the sentences that they share."),
    h(
      ".halves",
      measured.length > 1 && lineChart(title, labels, series, { max: 1 }),
      table([_("Round"), _("Sentences"), ...series.map(({ name }) => h("bdi", name))], rows, {
        numeric: [1, 2, 3, 4, 5],
      }),
    ),
  );
}

// Small charts. Their labels are ordinary text, so they wrap, mirror in Arabic and can be read aloud.
// A page that draws one also loads css/charts.css.

import { h, svg } from "./dom.js";
import { formatNumber, formatPercent } from "./i18n.js";

const percent = (share) => formatPercent(share, 2);
const largest = (points) => Math.max(...points.map(({ value }) => value), 0) || 1;

/**
 * Bars that lie on their side, for named things. A point is {label, value, text, colour};
 * `text` replaces the printed value, and `max` is the value of a full bar.
 */
export function barChart(title, points, { max = largest(points) } = {}) {
  return h("ul.chart.bars", { "aria-label": title }, points.map(bar(max)));
}

/** The same, upright, for a scale such as lengths or a dozen days. */
export function columnChart(title, points, { max = largest(points) } = {}) {
  return h("ul.chart.columns", { "aria-label": title }, points.map(bar(max)));
}

const bar =
  (max) =>
  ({ label, value, text = formatNumber(value), colour }) =>
    h(
      "li",
      { style: { "--size": percent(Math.max(value, 0) / max), "--colour": colour ?? "" } },
      h("bdi.chart-label", label),
      h("span.chart-track", h("span.chart-bar"), h("bdi.chart-value", text)),
    );

/** Lines over shared `labels`, such as days. A series is {name, values, colour}; null leaves a gap. */
export function lineChart(title, labels, series, { max, format = formatNumber } = {}) {
  max ??= largest(series.flatMap(({ values }) => values.map((value) => ({ value }))));
  const x = (index) => percent(labels.length > 1 ? index / (labels.length - 1) : 0.5);
  const y = (value) => percent(1 - Math.max(value, 0) / max);
  const line = ({ name, values, colour }) =>
    svg(
      "g",
      { style: { "--colour": colour ?? "" } },
      values.map((value, index) => {
        if (value === null) return null;
        const before = values[index - 1] ?? null;
        const tip = svg("title", `${name}, ${labels[index]}: ${format(value)}`);
        return [
          before !== null && svg("line", { x1: x(index - 1), y1: y(before), x2: x(index), y2: y(value) }),
          svg("circle", { cx: x(index), cy: y(value), r: 3.5 }, tip),
        ];
      }),
    );
  const rules = [max, max / 2, 0].map((value) =>
    svg("line.chart-rule", { x1: 0, x2: "100%", y1: y(value), y2: y(value) }),
  );
  const key = ({ name, colour }) => h("bdi.chart-key", { style: { "--colour": colour ?? "" } }, name);
  return h(
    ".chart.lines",
    { dir: "ltr" },
    h(".chart-scale", h("span", format(max)), h("span", format(0))),
    svg("svg", { role: "img", "aria-label": title }, rules, series.map(line)),
    h(".row.spread", h("bdi", labels[0]), labels.length > 1 && h("bdi", labels.at(-1))),
    series.length > 1 && h(".row", series.map(key)),
  );
}

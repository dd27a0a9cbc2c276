// What the pages of figures are made of. A page that uses these also loads css/reports.css.

import { h } from "../lib/dom.js";
import { _, formatNumber, formatPercent } from "../lib/i18n.js";

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Null stands for a figure that is undefined. */
export function decimal(value, digits = 2) {
  if (value === null) return _("n/a");
  return formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export const percent = (share, digits = 0) => (share === null ? "–" : formatPercent(share, digits));

export const share = (part, whole) => (whole ? part / whole : null);

export const panel = (title, ...content) => h("section.card.stack", h("h2", title), content);

/** A panel with a line of explanation under its title. */
export const explainedPanel = (title, note, ...content) =>
  h("section.card.stack", h(".stack.tight", h("h2", title), h("p.muted.small", note)), content);

/** Large figures side by side, from [label, number or text] pairs. */
export function figureRow(figures) {
  const figure = ([label, value]) =>
    h("div", h(".figure", typeof value === "number" ? formatNumber(value) : value), h(".muted", label));
  return h(".figure-row", figures.filter(Boolean).map(figure));
}

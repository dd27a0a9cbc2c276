// Linking to an expression, and labelling it.

import { chip } from "../lib/categories.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { pageUrl } from "../lib/project.js";

export const entryUrl = (id) => pageUrl(`lexicon/${id}/`);
export const reviewUrl = (id) => pageUrl(`review/?expression=${id}`);

/** An entry's categories, and where it comes from if nobody has annotated it. */
export function entryChips({ categories, category, listed, frequency }) {
  const counted = Object.entries(categories).sort((one, other) => other[1] - one[1]);
  if (frequency)
    return counted.map(([name, count]) =>
      chip(name, counted.length > 1 ? { text: `${name} × ${count}` } : {}),
    );
  const source = { list: _("From a list"), discovery: _("From discovery") }[listed];
  return [category && chip(category, { proposed: true }), source && h("span.chip", source)];
}

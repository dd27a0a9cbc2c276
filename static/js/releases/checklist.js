import { h } from "../lib/dom.js";
import { _, formatNumber } from "../lib/i18n.js";
import { pageUrl, project } from "../lib/project.js";
import { empty } from "../lib/widgets.js";

/** A count of null is not known yet. */
function item(label, count, page, text = count === null ? _("Checking…") : formatNumber(count)) {
  const isOpen = count !== 0;
  return h(
    "li",
    h("span.tick", { class: isOpen && "open", "aria-hidden": true }, isOpen ? "!" : "✓"),
    isOpen && page !== null ? h("a", { href: pageUrl(page) }, label) : h("span", label),
    h(count ? "strong" : "span.muted", h("bdi", text)),
  );
}

const inFinalLayer = (sentence) => `annotate/${sentence}/?layer=final`;

export function checklistView({ ready, pending, disputed, undecided, ...others }) {
  const total = ready + pending + disputed + undecided;
  if (!total) return empty(_("No sentences yet"), _("An admin imports the corpus first."));
  const title = _("Sentences ready: %(ready)s of %(total)s", { ready, total });
  const unofficial = others.unofficial_categories;
  const group = (heading, ...items) => h("div", h("h3.eyebrow", heading), h("ul.list.checklist", items));
  return [
    h(".stack.tight", h("p", title), h("progress.wide", { value: ready, max: total, "aria-label": title })),
    group(
      _("Left out until settled"),
      item(_("Unfinished sentences"), pending, ""),
      item(_("Sentences that await adjudication"), disputed, "adjudicate/"),
      item(_("Sentences with an undecided MWE"), undecided, inFinalLayer(others.first_undecided)),
    ),
    group(
      _("Released as they stand"),
      item(_("Occurrences to decide in the review"), others.unreviewed, "review/"),
      item(_("Sentences with an MWE marked unsure"), others.unsure, inFinalLayer(others.first_unsure)),
      item(_("Sentences with a treebank flag"), others.flagged, "flags/"),
      item(
        _("Categories that the official validator refuses"),
        unofficial.length,
        project.role === "admin" ? "settings/" : null,
        unofficial.join(", ") || "0",
      ),
    ),
  ];
}

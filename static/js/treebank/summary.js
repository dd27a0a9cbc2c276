// What an upgrade does, or would do, in figures.

import { h } from "../lib/dom.js";
import { _, formatNumber, ngettext } from "../lib/i18n.js";
import { layerLabel } from "../lib/project.js";
import { adjustments, notice, table } from "../lib/widgets.js";
import { figureRow, sum } from "../reports/parts.js";
import { phrase } from "../sentence/view.js";

export const names = (list) => list.map((name, index) => [index > 0 && " · ", h("bdi", name)]);

export function summaryOf({ summary }) {
  const { sentences, layers, lemmas, relemmatised, gone, kept, notes } = summary;
  const rows = layers.map((layer) => [
    h("bdi", layerLabel(layer.name)),
    formatNumber(layer.carried),
    formatNumber(layer.queued),
  ]);
  return [
    h("p", h("span.muted", _("In place of:")), " ", names(summary.replaced)),
    kept.length > 0 &&
      notice(
        "warn",
        _("These files stay as they are, since the upload has less than half of each:"),
        " ",
        names(kept),
      ),
    figureRow([
      [_("Sentences with the same words"), sentences.same],
      [_("With changed words or boundaries"), sentences.changed],
      [_("Not in the new edition"), sentences.gone],
      [_("New sentences"), sentences.added],
      sentences.skipped > 0 && [_("Left out"), sentences.skipped],
    ]),
    rows.length > 0 && table([_("Layer"), _("Annotations carried"), _("Queued")], rows, { numeric: [1, 2] }),
    relemmatised > 0 &&
      folded(
        ngettext("%(count)s MWE has other lemmas", "%(count)s MWEs have other lemmas", relemmatised),
        table(
          [_("Earlier edition"), _("New edition"), _("MWEs")],
          lemmas.map(([before, after, count]) => [phrase(before), phrase(after), formatNumber(count)]),
          { numeric: [2] },
        ),
        sum(lemmas.map(([, , count]) => count)) < relemmatised,
      ),
    gone.length > 0 &&
      folded(
        _("Sentences that are not in the new edition"),
        h("p.small", names(gone)),
        gone.length < sentences.gone,
      ),
    summary.corrections_left > 0 &&
      notice(
        "warn",
        _("Corrected lemmas and split-off occurrences that stay behind, as their words changed: %(count)s", {
          count: summary.corrections_left,
        }),
      ),
    adjustments(notes),
  ];
}

function folded(title, content, isCut) {
  return h(
    "details",
    h("summary", title),
    content,
    isCut && h("p.muted.small", _("Only the first are listed.")),
  );
}

// A round's progress, as the Overview and the Rounds page both show it.

import { h } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";

export const unfinished = ({ total, done }) => total - done;

export const isFinished = (round) => !round.batches.some(unfinished);

export function progressBar(name, { done, total }) {
  const bar = h("progress", { value: done, max: total || 1, "aria-label": name });
  return h(".row.batch", bar, h("span.small", _("%(done)s of %(total)s", { done, total })));
}

export function roundHeading(round, ...actions) {
  return h(
    ".row",
    h("h2", h("bdi", round.name)),
    round.closed ? h("span.chip", _("Closed")) : h("span.chip.good", _("Under way")),
    round.blind && h("span.chip", round.aids ? _("Blind, with precedents") : _("Blind")),
    h("span.muted", ngettext("%(count)s sentence", "%(count)s sentences", round.sentences)),
    h(".row.push", actions),
  );
}

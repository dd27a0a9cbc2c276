import { newId, send } from "./api.js";
import { h } from "./dom.js";
import { _, formatTime, ngettext } from "./i18n.js";
import { button, confirmed } from "./widgets.js";

const KINDS = {
  edit: _("Edit"),
  import: _("Import"),
  undo: _("Undo"),
  review: _("Review"),
  adjudication: _("Adjudication"),
  search: _("Bulk annotation"),
  round: _("Round"),
  upgrade: _("Treebank upgrade"),
  merge: _("Expressions merged"),
  unmerge: _("Expressions separated"),
  split: _("Occurrences split off"),
  lemma: _("Lemma corrected"),
};

/** Take back an operation. Resolves to the new one, which can be undone in turn. */
export const undoOperation = (id) => send("POST", `operations/${id}/undo/`, { operation: newId() });

function confirmUndo(count) {
  const reach = ngettext(
    "%(count)s sentence goes back to how it was. You can undo that in turn.",
    "%(count)s sentences go back to how they were. You can undo that in turn.",
    count,
  );
  return confirmed(_("Undo this change?"), reach, _("Undo"));
}

/** Who did what and when. With `onUndone`, also a way to take it back. */
export function operationLine({ id, kind, user, created, undone, sheets }, onUndone) {
  const undo = async () => {
    if (sheets > 1 && !(await confirmUndo(sheets))) return;
    await undoOperation(id);
    await onUndone();
  };
  return h(
    ".row",
    h("strong", KINDS[kind] ?? kind),
    h("bdi", user ?? _("command line")),
    h("span.muted.small", formatTime(created)),
    undone ? h("span.chip.push", _("Undone")) : onUndone && button(_("Undo"), undo, { kind: "push" }),
  );
}

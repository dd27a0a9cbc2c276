// Who changed what in one sentence.

import { get } from "../lib/api.js";
import { chip } from "../lib/categories.js";
import { h } from "../lib/dom.js";
import { operationLine } from "../lib/history.js";
import { _ } from "../lib/i18n.js";
import { empty } from "../lib/widgets.js";
import { phrase, sameWords, spanText } from "../sentence/view.js";
import { sheetPath } from "./outbox.js";

export async function changeList(editor, redraw) {
  const { sentence } = editor.bench;
  const { results } = await get(`${sheetPath({ layer: editor.layer, sentence: sentence.id })}history/`, {
    page_size: 200,
  });
  if (!results.length) return empty(_("No changes yet"));
  const onUndone = () => editor.desk.refresh(sentence.id).then(redraw);
  const row = (change) => {
    // Undoing an import or a bulk decision reaches far beyond this sentence, so it belongs on the History page.
    const undoable = editor.writable && !change.flowed && change.operation.kind === "edit";
    return h(
      "li.stack.tight",
      operationLine(change.operation, undoable && onUndone),
      differences(sentence, change),
    );
  };
  return h("ul.list", results.map(row));
}

function differences(sentence, { before, after }) {
  const [was, now] = [before, after].map(
    (state) => new Map(state.annotations?.map((each) => [each.id, each])),
  );
  const drawn = (each) => [chip(each.category), phrase(spanText(sentence, each.words))];
  const line = (verb, ...content) => h(".row", h("span.muted", verb), content);
  const annotations = [...new Set([...was.keys(), ...now.keys()])].map((id) => {
    const [old, fresh] = [was.get(id), now.get(id)];
    if (!old) return line(_("Added"), drawn(fresh));
    if (!fresh) return line(_("Deleted"), drawn(old));
    if (old.category !== fresh.category || !sameWords(old.words, fresh.words)) {
      return line(_("Changed"), drawn(old), h("span.muted", _("to")), drawn(fresh));
    }
    if (old.comment !== fresh.comment) return line(_("Comment"), drawn(fresh), h("bdi", fresh.comment));
    return old.confidence !== fresh.confidence && line(_("Confidence changed"), drawn(fresh));
  });
  return [
    annotations,
    before.done !== after.done && line(after.done ? _("Marked as done") : _("Reopened")),
    before.flags?.length !== after.flags?.length && line(_("Treebank flags changed")),
  ];
}

import { get } from "../lib/api.js";
import { byId, h } from "../lib/dom.js";
import { operationLine } from "../lib/history.js";
import { _, ngettext } from "../lib/i18n.js";
import { layerLabel, sentenceUrl } from "../lib/project.js";
import { empty, load, pager } from "../lib/widgets.js";

function show(page) {
  return load(byId("history"), async () => {
    const answer = await get("operations/", { page });
    if (!answer.count)
      return empty(
        _("No changes yet"),
        _("Every import, edit and decision is listed here, and can be undone."),
      );
    return [h("ul.list", answer.results.map(row)), pager(answer, page, show)];
  });
}

function row(operation) {
  const { sheets, sentence, layer, undoable, subject } = operation;
  const reach = sheets > 0 && ngettext("%(count)s sentence", "%(count)s sentences", sheets);
  const link = sentence ? h("a", { href: sentenceUrl(sentence, layer) }, reach) : reach;
  return h(
    "li",
    operationLine(operation, undoable && sentence && (() => show(1))),
    Boolean(subject) && h("p", h("bdi", subject)),
    reach && h("p.small.muted", link, " · ", h("bdi", layerLabel(layer))),
  );
}

show(1);

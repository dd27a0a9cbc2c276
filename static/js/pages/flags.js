import { get } from "../lib/api.js";
import { UNDECIDED } from "../lib/categories.js";
import { byId, h } from "../lib/dom.js";
import { flagKinds } from "../lib/flags.js";
import { _ } from "../lib/i18n.js";
import { layerLabel, sentenceUrl } from "../lib/project.js";
import { empty, load, pager } from "../lib/widgets.js";
import { drawSentence } from "../sentence/view.js";

function show(page) {
  return load(byId("flags"), async () => {
    const answer = await get("flags/", { page });
    if (!answer.count)
      return empty(
        _("No flags"),
        _("In the editor, select words and press F to flag a wrong tokenisation or lemma."),
      );
    return [h("ul.list", answer.results.map(rows)), pager(answer, page, show)];
  });
}

function rows({ sentence, layer, flags }) {
  return flags.map(({ words, kind, note }) =>
    h(
      "li.stack.tight",
      drawSentence(sentence, [{ words, category: UNDECIDED, proposed: true }], { context: 8 }),
      h(
        ".row",
        h("span.chip.bad", flagKinds[kind]),
        h("bdi", note),
        h("bdi.muted.push", layerLabel(layer)),
        h("a", { href: sentenceUrl(sentence.id, layer) }, _("Sentence %(number)s", sentence)),
      ),
    ),
  );
}

show(1);

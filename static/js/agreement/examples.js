import { currentPage, remember } from "../lib/address.js";
import { get } from "../lib/api.js";
import { NOT_MWE } from "../lib/categories.js";
import { h } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { empty, load, pager } from "../lib/widgets.js";
import { sentencePlace } from "../reports/place.js";
import { drawSentence } from "../sentence/view.js";
import { sideList } from "./sides.js";

/** The sentences behind a count, a page at a time. `layer` is the one that their links open. */
export function examples(path, parameters, names, layer) {
  const element = h(".stack");
  const show = (page) =>
    load(element, async () => {
      const answer = await get(path, { ...parameters, page });
      if (!answer.count) return empty(_("No sentences here"));
      const go = (next) => {
        remember({ page: next });
        show(next).then(() => element.scrollIntoView());
      };
      return [
        h("p.eyebrow", ngettext("%(count)s sentence", "%(count)s sentences", answer.count)),
        h(
          "ul.list",
          answer.results.map((result) => example(result, names, layer)),
        ),
        pager(answer, page, go),
      ];
    });
  show(currentPage());
  return element;
}

function example({ sentence, replaced, pairs }, names, layer) {
  const marks = new Map(
    pairs
      .flat()
      .filter((each) => each && each.category !== NOT_MWE)
      .map(({ words, category }) => [`${words} ${category}`, { words, category }]),
  );
  const sidesOf = (pair) =>
    pair.map((each, side) => ({ name: names[side], annotations: each ? [each] : [] }));
  return h(
    "li.stack.tight",
    drawSentence(sentence, [...marks.values()], { context: 20 }),
    h(
      ".example-foot",
      h(
        ".stack",
        pairs.map((pair) => sideList(sentence, sidesOf(pair))),
      ),
      !replaced && sentencePlace(sentence, layer),
    ),
  );
}

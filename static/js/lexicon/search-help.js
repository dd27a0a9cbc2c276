import { search } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { isArabic } from "../lib/project.js";
import { table } from "../lib/widgets.js";

export function searchHelp() {
  const [verb, noun, form] = isArabic() ? ["اتخذ", "قرار", "القرار"] : ["take", "decision", "decisions"];
  const examples = [
    [noun, isArabic() ? _("A form or lemma, whatever its vowels, hamza and clitics") : _("A form or lemma")],
    [`${verb} ${noun}`, _("Both words in any order, near each other or linked in the tree")],
    [`"${form}"`, _("Only this spelling")],
    [`lemma:${verb} pos:NOUN within:tree`, _("A lemma with any noun that is linked to it")],
    isArabic() && [`verb:${verb} ${noun}`, _("The verb, its masdar or its participles")],
    isArabic() && ["root:قرر+pos:VERB", _("One word that meets both conditions")],
    [`${verb} pos:ADP|PART within:0`, _("Either part of speech, right beside the word")],
    ["category:any confidence:unsure", _("With no words, the annotations themselves")],
  ];
  const rows = examples
    .filter(Boolean)
    .map(([q, meaning]) => [
      h("a.example", { href: search({ q }), dir: q.includes(":") ? "ltr" : "auto" }, q),
      meaning,
    ]);
  return [h("h2", _("How to search")), table([_("Query"), _("Finds")], rows)];
}

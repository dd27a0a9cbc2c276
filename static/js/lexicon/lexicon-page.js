import { currentPage, navigation, query, search } from "../lib/address.js";
import { apiUrl, get } from "../lib/api.js";
import { colourOf, UNDECIDED } from "../lib/categories.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, formatNumber, ngettext } from "../lib/i18n.js";
import { project } from "../lib/project.js";
import { button, empty, load, notice, pager, select, switcher, table } from "../lib/widgets.js";
import { phrase } from "../sentence/view.js";
import { importList } from "./list-import.js";
import { entryChips, entryUrl } from "./entries.js";

const go = navigation(show);
const [views, downloads, results] = [
  h("div"),
  h(".row"),
  h("section.card.stack", { "aria-label": _("Expressions") }),
];
const control = (name, label) => ({
  "aria-label": label,
  onchange: ({ target }) => go({ [name]: target.value }),
});
const controls = {
  q: h("input.lexicon-filter", {
    type: "search",
    dir: "auto",
    maxlength: 300,
    placeholder: _("Filter by word or gloss"),
    "aria-label": _("Filter by word or gloss"),
    oninput: ({ target }) => go({ q: target.value }, { replace: true }),
  }),
  category: select(
    [["", _("All categories")], ...project.categories.map((name) => [name, name])],
    control("category", _("Category")),
  ),
  sort: select(
    [
      ["", _("Most frequent first")],
      ["spelling", _("Alphabetical")],
    ],
    control("sort", _("Sort by")),
  ),
};
const importing = project.role !== "annotator" && button(_("Import a list"), () => importList(show));
fill(
  byId("page"),
  h(".row", h("h1", _("Lexicon")), h(".row.push", downloads, importing)),
  h(".row", views, h(".row.push", Object.values(controls))),
  results,
);

let retry;

function show() {
  clearTimeout(retry);
  const { by = "", ...filters } = query();
  for (const [name, element] of Object.entries(controls)) element.value = filters[name] ?? "";
  const options = [
    ["", _("Expressions")],
    ["verb", _("By verb")],
    ["noun", _("By noun")],
  ];
  fill(
    views,
    switcher(_("View"), options, by, (value) => go({ by: value, verb: "", noun: "" })),
  );
  const download = (format, label) => h("a.button", { href: apiUrl(`lexicon/${format}/`, filters) }, label);
  fill(downloads, download("csv", _("Download CSV")), download("json", _("Download JSON")));
  return load(results, async () => {
    const answer = await get("lexicon/", query());
    clearTimeout(retry);
    if (answer.behind) retry = setTimeout(show, 1500);
    return [
      answer.blind && notice("", _("Sentences in an open blind round are left out until it closes.")),
      answer.behind && notice("warn", _("The latest changes are still being counted.")),
      answer.count ? (by ? groups(answer, by) : entries(answer, filters)) : nothing(filters),
      pager(answer, currentPage(), (page) => go({ page })),
    ];
  });
}

function nothing({ q, category, verb, noun }) {
  if (q || category || verb || noun) return empty(_("Nothing found"), _("No expression fits these filters."));
  return empty(
    _("No expressions yet"),
    _("They appear once they are annotated in the final layer, or imported from a list."),
  );
}

const expressions = (count) => ngettext("%(count)s expression", "%(count)s expressions", count);

function entries({ count, results: found }, { verb, noun }) {
  const browse = (part, word) => word && h("a.plain", { href: search({ [part]: word }) }, phrase(word));
  const rows = found.map((entry) => [
    h("a.headword.nowrap", { href: entryUrl(entry.id) }, phrase(entry.expression)),
    h(".row", entryChips(entry)),
    h("bdi", entry.gloss),
    browse("verb", entry.verb),
    browse("noun", entry.noun),
    formatNumber(entry.frequency),
  ]);
  const only = (verb || noun) && [
    phrase(verb || noun),
    button(_("Show all"), () => go({ verb: "", noun: "" })),
  ];
  return [
    h(".row", h("h2", expressions(count)), only),
    table([_("Expression"), _("Category"), _("Gloss"), _("Verb"), _("Noun"), _("Frequency")], rows, {
      numeric: [5],
    }),
  ];
}

function groups(answer, by) {
  const partner = (entry) =>
    h(
      "a.partner",
      {
        href: entryUrl(entry.id),
        title: entry.category,
        style: { "--colour": colourOf(entry.category || UNDECIDED) },
      },
      phrase(entry.expression),
      h("span.small", { dir: "ltr" }, `${entry.category} ${formatNumber(entry.frequency)}`),
    );
  const row = ({ word, size, entries: members }) =>
    h(
      "li.group",
      h(
        "div",
        h("div.headword", phrase(word)),
        h("a.small", { href: search({ [by]: word }), dir: "auto" }, expressions(size)),
      ),
      h(".row", members.map(partner), size > members.length && "…"),
    );
  return h("ul.list", { dir: project.direction }, answer.groups.map(row));
}

import { currentPage, navigation, query } from "../lib/address.js";
import { apiUrl, get } from "../lib/api.js";
import { categoryKeys } from "../lib/categories.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { noWorker } from "../lib/jobs.js";
import { bindKeys } from "../lib/keys.js";
import { empty, failure, load, notice, pager } from "../lib/widgets.js";
import { Bulk } from "./bulk.js";
import { concordance } from "./concordance.js";
import { SearchForm } from "./search-form.js";
import { searchHelp } from "./search-help.js";

const go = navigation(show);
const form = new SearchForm(go);
const results = h("section.card.stack", { "aria-label": _("Results") });
fill(byId("page"), h("h1", _("Search")), form.element, results);
if (!query().q) byId("query").focus();

let requests = 0;
let retry, bulk;
bindKeys(categoryKeys((category) => bulk?.element.isConnected && bulk.annotate(category)));

function show() {
  byId("query").value = query().q ?? "";
  return refresh();
}

function refresh() {
  clearTimeout(retry);
  const own = ++requests;
  return load(results, async () => {
    let answer;
    try {
      answer = await get("search/", query());
    } catch (error) {
      if (error.status !== 400 && error.status !== 403) throw error;
      return [failure(error), searchHelp()];
    }
    // Someone may already be typing the next query.
    const typed = byId("query").value;
    const isLatest = own === requests;
    if (isLatest) form.show({ ...answer.search, q: typed === (query().q ?? "") ? answer.search.q : typed });
    if (answer.indexing) return indexing(answer.indexing);
    return answer.asked ? hits(answer, isLatest) : searchHelp();
  });
}

function indexing({ progress, stalled, error }) {
  if (error) return notice("bad", h("bdi", _("The corpus could not be indexed: %(error)s", { error })));
  retry = setTimeout(refresh, 700);
  const title = _("The corpus is being indexed");
  return [
    empty(
      title,
      _("The results will appear by themselves."),
      h("progress", { value: progress, "aria-label": title }),
    ),
    stalled && noWorker(),
  ];
}

function hits(answer, isLatest) {
  const { count, complete, search } = answer;
  const pages = pager(answer, currentPage(), (page) => go({ page }));
  if (!answer.results.length)
    return [
      empty(_("Nothing found"), _("Try fewer words, a wider distance or fewer filters.")),
      pages,
      searchHelp(),
    ];
  const choosing = answer.writable ? new Bulk(answer, refresh) : null;
  if (isLatest) bulk = choosing;
  const download = (format, label) => h("a.button", { href: apiUrl(`search/${format}/`, search) }, label);
  const total = complete
    ? ngettext("%(count)s result", "%(count)s results", count)
    : _("At least %(count)s results", { count });
  return [
    h(
      ".row",
      h("h2", { role: "status" }, total),
      h(".row.push", download("csv", _("Download CSV")), download("cupt", _("Download CUPT"))),
    ),
    choosing?.element,
    concordance(answer.results, { layer: editorLayer(answer), lead: (_line, at) => choosing?.boxes[at] }),
    pages,
  ];
}

/** An annotator who looks at the final layer can open only their own. */
const editorLayer = ({ search, writable }) =>
  search.annotator === "final" && !writable ? undefined : search.annotator;

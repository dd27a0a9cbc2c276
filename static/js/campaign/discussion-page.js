// The Discussion page: a list of threads beside the one that is open.

import { get } from "../lib/api.js";
import { showTabCount } from "../lib/bar.js";
import { UNDECIDED } from "../lib/categories.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, formatTime, isolated, ngettext } from "../lib/i18n.js";
import { pageUrl, project, sentenceUrl } from "../lib/project.js";
import { empty, load, pager, switcher } from "../lib/widgets.js";
import { sentencePlace } from "../reports/place.js";
import { drawSentence } from "../sentence/view.js";
import { subjectOf, threadUrl, threadView } from "./thread.js";

const FILTERS = {
  inbox: [_("Inbox"), _("Mentions of you, and replies in your threads, arrive here.")],
  open: [_("Unresolved"), _("Start a thread from a sentence in the editor, or from an expression.")],
  resolved: [_("Resolved"), _("Threads that are resolved stay here.")],
};
const view = { show: byId("threads").dataset.show, page: 1 };
const openId = () => Number(location.pathname.match(/discussion\/(\d+)\/$/)?.[1]);

function showList(change = {}) {
  Object.assign(view, change);
  return load(byId("threads"), async () => {
    const found = await get("threads/", { ...view, page_size: 15 });
    byId("blind").hidden = !found.blind;
    showTabCount(found.unread);
    if (!found.count) return empty(_("No threads here"), FILTERS[view.show][1]);
    return [
      h("ul.thread-list", found.results.map(row)),
      pager(found, view.page, (page) => showList({ page })),
    ];
  });
}

function row(thread) {
  const last = thread.comments.at(-1);
  const unread = thread.comments.filter((comment) => comment.unread);
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", threadUrl(thread));
    showThread().then(() => byId("thread").scrollIntoView({ block: "nearest" }));
  };
  const badge = unread.some((comment) => comment.mentions_me) ? _("Mentions you") : _("Unread");
  const count = ngettext("%(count)s comment", "%(count)s comments", thread.comments.length);
  const facts = [thread.resolved && _("Resolved"), isolated(last.author), count, formatTime(last.created)];
  return h(
    "li",
    h(
      "a",
      { href: threadUrl(thread), onclick, "aria-current": thread.id === openId() },
      h(".row.spread", subjectOf(thread), unread.length > 0 && h("span.count", badge)),
      h(".excerpt", { dir: "auto" }, last.text),
      h(".muted.small", facts.filter(Boolean).join(" · ")),
    ),
  );
}

function showThread() {
  for (const link of byId("threads").querySelectorAll("a")) {
    link.setAttribute("aria-current", link.pathname === location.pathname);
  }
  return load(byId("thread"), async () => {
    if (!openId()) return empty(_("No thread is open"), _("Choose one from the list."));
    const thread = await get(`threads/${openId()}/`);
    return [
      h(".row.spread", h("h2", subjectOf(thread)), wayThere(thread)),
      thread.sentence && sentenceOf(thread),
      threadView(thread, () => showList()),
    ];
  });
}

function wayThere({ sentence, expression }) {
  if (sentence) return h("a.button", { href: sentenceUrl(sentence.id) }, _("Open in the editor"));
  return project.role === "annotator"
    ? h("a.button", { href: pageUrl(`lexicon/${expression.id}/`) }, _("Open in the lexicon"))
    : h("a.button", { href: pageUrl(`review/?expression=${expression.id}`) }, _("Open in review"));
}

function sentenceOf({ sentence, words }) {
  const marks = words.length ? [{ words, category: UNDECIDED }] : [];
  return h(".discussed", drawSentence(sentence, marks), sentencePlace(sentence));
}

addEventListener("popstate", showThread);
const filters = Object.entries(FILTERS).map(([show, [label]]) => [show, label]);
fill(
  byId("filters"),
  switcher(_("Threads"), filters, view.show, (show) => showList({ show, page: 1 })),
);
showList();
showThread();

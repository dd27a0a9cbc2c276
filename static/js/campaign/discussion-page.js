// The Discussion page: a list of threads beside the one that is open.

import { get } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, formatTime, isolated, ngettext } from "../lib/i18n.js";
import { pageUrl, project, sentenceUrl } from "../lib/project.js";
import { button, empty, load, notice, pager } from "../lib/widgets.js";
import { drawSentence } from "../sentence/view.js";
import { subjectOf, threadUrl, threadView } from "./thread.js";

const FILTERS = {
  inbox: [_("Inbox"), _("Mentions of you, and replies in your threads, arrive here.")],
  open: [_("Unresolved"), _("Start a thread from a sentence in the editor, or from an expression.")],
  resolved: [_("Resolved"), _("Threads that are resolved stay here.")],
};
const view = { show: "inbox", page: 1 };
const openId = () => Number(location.pathname.match(/discussion\/(\d+)\/$/)?.[1]);

function showList(change = {}) {
  Object.assign(view, change);
  const filter = ([show, [label]]) =>
    button(label, () => showList({ show, page: 1 }), { "aria-pressed": show === view.show });
  fill(byId("filters"), Object.entries(FILTERS).map(filter));
  return load(byId("threads"), async () => {
    const found = await get("threads/", { ...view, page_size: 15 });
    const note = _("A blind round is open. What others write about it appears when it closes.");
    fill(byId("blind"), notice("", note)).hidden = !found.blind;
    showUnread(found.unread);
    if (!found.count) return empty(_("No threads here"), FILTERS[view.show][1]);
    const more = pager(found, view.page, (page) => showList({ page }));
    return [h("ul.thread-list", found.results.map(row)), more && h(".thread-pager", more)];
  });
}

function showUnread(count) {
  const badge = document.querySelector(".bar [aria-current=page] .count");
  if (badge) fill(badge, String(count)).hidden = count === 0;
}

function row(thread) {
  const last = thread.comments.at(-1);
  const unread = thread.comments.filter((comment) => comment.unread);
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", threadUrl(thread));
    showThread();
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
  const place = _("%(file)s, sentence %(number)s", { ...sentence, file: isolated(sentence.file) });
  const marks = words.length ? [{ words, category: "TODO" }] : [];
  return h(".discussed", drawSentence(sentence, marks), h("p.muted.small", place));
}

addEventListener("popstate", showThread);
showList({ show: byId("threads").dataset.show });
showThread();

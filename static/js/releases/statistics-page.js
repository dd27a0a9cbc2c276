import { get } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { follow } from "../lib/jobs.js";
import { empty, load } from "../lib/widgets.js";
import { statisticsView } from "./figures.js";
import { outputLinks } from "./results.js";

const source = byId("source"); // Its values are queries, such as "layer=final".

function view(job, { statistics, left_out: leftOut, outputs }) {
  fill(byId("downloads"), statistics.sentences > 0 && outputLinks(job, outputs));
  if (!statistics.sentences) {
    return h(".card", empty(_("Nothing to count yet"), _("Figures appear once a sentence is finished.")));
  }
  const note = ngettext(
    "%(count)s unfinished sentence is not counted.",
    "%(count)s unfinished sentences are not counted.",
    leftOut,
  );
  return [statisticsView(statistics), leftOut > 0 && h("p.muted", note)];
}

/** Earlier figures show at once, and give way to those of the refresh. */
function showStatistics() {
  const query = source.value;
  const isWanted = () => query === source.value;
  const progress = h("div");
  fill(byId("downloads"));
  return load(fill(byId("statistics")), async () => {
    const { latest, refresh } = await get("statistics/", Object.fromEntries(new URLSearchParams(query)));
    if (!isWanted()) return null;
    if (!refresh) return view(latest, latest.result);
    fill(byId("statistics"), progress, latest && view(latest, latest.result)).removeAttribute("aria-busy");
    const result = await follow(
      refresh,
      progress,
      latest ? _("Bringing the figures up to date…") : _("Counting…"),
    );
    return isWanted() && view(refresh, result);
  });
}

if (location.search) source.value = location.search.slice(1);
if (!source.value) source.selectedIndex = 0;
source.addEventListener("change", () => {
  history.replaceState(null, "", `?${source.value}`);
  showStatistics();
});
showStatistics();

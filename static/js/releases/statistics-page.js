import { get } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { follow } from "../lib/jobs.js";
import { empty, load, select } from "../lib/widgets.js";
import { statisticsView } from "./figures.js";
import { outputLinks } from "./results.js";

const currentQuery = () => location.search.slice(1) || "layer=final";

async function sourceChoice() {
  const [layers, releases] = await Promise.all([get("layers/"), get("releases/", { page_size: 200 })]);
  const options = [
    ...layers.map(({ name, is_final }) => [{ layer: name }, is_final ? _("Final layer") : name]),
    ...releases.results.map(({ id, version }) => [{ release: id }, _("Version %(version)s", { version })]),
  ].map(([query, label]) => [String(new URLSearchParams(query)), label]);
  const onchange = (event) => {
    history.replaceState(null, "", `?${event.target.value}`);
    showStatistics();
  };
  return select(options, { "aria-label": _("What to count"), onchange }, currentQuery());
}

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
  const query = currentQuery();
  const isWanted = () => query === currentQuery();
  const progress = h(".optional");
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

load(byId("source"), sourceChoice);
showStatistics();

import { get, send } from "../lib/api.js";
import { chip } from "../lib/categories.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, formatNumber, isolated } from "../lib/i18n.js";
import { follow } from "../lib/jobs.js";
import { button, empty, load, pager, select } from "../lib/widgets.js";
import { sum } from "../reports/parts.js";
import { sentencePlace } from "../reports/place.js";
import { drawSentence } from "../sentence/view.js";

const CHANGES = {
  added: [_("MWE added"), "good"],
  removed: [_("MWE removed"), "bad"],
  category: [_("Category changed"), "warn"],
  span: [_("Words changed"), "warn"],
  "sentence-added": [_("Sentence added"), "good"],
  "sentence-removed": [_("Sentence removed"), "bad"],
  "sentence-moved": [_("Sentence moved"), "warn"],
};
const sides = { old: "", new: "", ...Object.fromEntries(new URLSearchParams(location.search)) };

async function start() {
  const { results } = await get("releases/", { page_size: 200 });
  if (!results.length) return h(".card", empty(_("No release yet")));
  sides.old ||= String(results[0].id);
  const versions = results.map(({ id, version }) => [
    String(id),
    _("Version %(version)s", { version: isolated(version) }),
  ]);
  const choice = (side, label, options) => {
    const onchange = (event) => {
      sides[side] = event.target.value;
      history.replaceState(null, "", `?${new URLSearchParams(sides)}`);
      load(fill(byId("differences")), comparison);
    };
    return h("label.row", label, select(options, { onchange }, sides[side]));
  };
  fill(
    byId("sides"),
    choice("old", _("From"), versions),
    choice("new", _("To"), [["", _("Now")], ...versions]),
  );
  return comparison();
}

async function comparison() {
  const job = await send("POST", "releases/comparisons/", { old: sides.old, new: sides.new || null });
  const { counts } = await follow(job, byId("progress"), _("Comparing…"));
  const total = sum(Object.values(counts));
  if (!total)
    return h(".card", empty(_("No difference"), _("Both hold the same sentences and the same MWEs.")));
  const filters = h(".row");
  const list = h(".card.stack");
  const filter = (change, label, count, chosen) =>
    button([label, h("span.muted", formatNumber(count))], () => show(change, 1), {
      "aria-pressed": change === chosen,
    });
  function show(chosen, page) {
    const found = Object.keys(CHANGES).filter((change) => counts[change]);
    fill(
      filters,
      filter("", _("All"), total, chosen),
      found.map((change) => filter(change, CHANGES[change][0], counts[change], chosen)),
    );
    return load(list, async () => {
      const rows = await get(`releases/comparisons/${job.id}/`, { change: chosen, page, page_size: 25 });
      return [h("ul.list", rows.results.map(row)), pager(rows, page, (next) => show(chosen, next))];
    });
  }
  show("", 1);
  return [filters, list];
}

function row({ change, before, after }) {
  const [label, tone] = CHANGES[change];
  const present = [before, after].filter(Boolean);
  const { sentence } = present.at(-1);
  const badge = (side) =>
    side.category ? chip(side.category) : side.part !== "" && h("span.chip", side.part);
  const badges = (change === "span" ? present.slice(1) : present).map(badge);
  const drawn = (side) => drawSentence(side.sentence, side.category ? [side] : [], { context: 8 });
  const captioned = (caption, side) => h("div", h("span.eyebrow", caption), drawn(side));
  return h(
    "li.stack.tight",
    h(
      ".row",
      h("span.chip", { class: tone }, label),
      h("span.row", { dir: "ltr" }, badges[0], badges[1] && ["→", badges[1]]),
      h(".push", sentencePlace(sentence)),
    ),
    change === "span"
      ? [captioned(_("Before"), before), captioned(_("After"), after)]
      : drawn(present.at(-1)),
  );
}

load(byId("differences"), start);

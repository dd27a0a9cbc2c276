import { remember } from "../lib/address.js";
import { get, send } from "../lib/api.js";
import { chip } from "../lib/categories.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, formatNumber } from "../lib/i18n.js";
import { follow } from "../lib/jobs.js";
import { empty, load, pager, switcher } from "../lib/widgets.js";
import { restoreChoices } from "../reports/choices.js";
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
const sides = byId("sides");

async function comparison() {
  const chosen = Object.fromEntries(new FormData(sides));
  const job = await send("POST", "releases/comparisons/", { old: chosen.old, new: chosen.new || null });
  const { counts } = await follow(job, byId("progress"), _("Comparing…"));
  const total = sum(Object.values(counts));
  if (!total)
    return h(".card", empty(_("No difference"), _("Both hold the same sentences and the same MWEs.")));
  const list = h(".card.stack");
  const option = (change, label, count) => [change, [label, h("span.muted", formatNumber(count))]];
  const found = Object.entries(CHANGES).filter(([change]) => counts[change]);
  const options = [
    option("", _("All"), total),
    ...found.map(([change, [label]]) => option(change, label, counts[change])),
  ];
  function show(change, page = 1) {
    return load(list, async () => {
      const rows = await get(`releases/comparisons/${job.id}/`, { change, page, page_size: 25 });
      return [h("ul.list", rows.results.map(row)), pager(rows, page, (next) => show(change, next))];
    });
  }
  show("");
  return [switcher(_("Kind"), options, "", show), list];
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

const compare = () => load(fill(byId("differences")), () => comparison());

restoreChoices(sides);
sides.addEventListener("change", ({ target }) => {
  remember({ [target.name]: target.value });
  compare();
});
compare();

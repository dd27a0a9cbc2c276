// An annotator's own work against the final layer, which comes first in every pair.

import { query, search } from "../lib/address.js";
import { get } from "../lib/api.js";
import { byId, h } from "../lib/dom.js";
import { _, formatNumber, ngettext } from "../lib/i18n.js";
import { project } from "../lib/project.js";
import { empty } from "../lib/widgets.js";
import { explainedPanel } from "../reports/parts.js";
import { countTitle } from "./counts.js";
import { examples } from "./examples.js";
import { categories, confusion, splittingTests } from "./pair.js";
import { showReport } from "./refreshing.js";

const { layer = project.user, count = "different" } = query();
const path = `layers/${encodeURIComponent(layer)}/results/`;
const names = [_("Final layer"), layer];
const hrefOf = (name) => `${search({ layer: query().layer, count: name })}#sentences`;
const OUTCOMES = {
  "strict:COR": _("Confirmed"),
  "strict:MIS": _("Missed"),
  "strict:SPU": _("Not kept"),
  other_category: _("Category changed"),
  "partial:PAR": _("Words changed"),
};

function draw({ report }, status) {
  const pair = report?.pairs[0];
  const hint = _("Your work appears here once its sentences are settled and their blind round is closed.");
  return [status, pair ? figures(pair) : report && h(".card", empty(_("Nothing to compare yet"), hint))];
}

function figures(pair) {
  const outcomes = Object.entries(OUTCOMES).map(([name, label]) => {
    const [scheme, verdict] = name.split(":");
    const value = verdict ? pair.schemes.find((row) => row.scheme === scheme)[verdict] : pair.counts[name];
    const attributes = { href: hrefOf(name), "aria-current": name === count };
    return h("a.tile", attributes, h("h3", label), h("p.figure", formatNumber(value)));
  });
  const settled = ngettext(
    "%(count)s settled sentence",
    "%(count)s settled sentences",
    pair.counts.sentences,
  );
  const title = Object.hasOwn(OUTCOMES, count) ? OUTCOMES[count] : countTitle(count, names);
  return [
    explainedPanel(_("Against the final layer"), settled, h(".tiles", outcomes)),
    pair.categories.length > 0 &&
      h(
        ".halves",
        categories(pair, hrefOf, names),
        confusion(pair, hrefOf, names),
        pair.tests.length > 0 && splittingTests(pair, hrefOf),
      ),
    h(
      "section.card.stack",
      { id: "sentences" },
      h(
        ".row.spread",
        h("h2", title),
        count !== "different" && h("a", { href: hrefOf("different") }, _("All differences")),
      ),
      examples(`${path}sentences/`, { count }, names, layer),
    ),
  ];
}

byId("layer")?.addEventListener("change", ({ target }) => location.assign(search({ layer: target.value })));
await showReport(byId("report"), () => get(path), draw);
if (location.hash) byId("sentences")?.scrollIntoView();

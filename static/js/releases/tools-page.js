import { send } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { follow } from "../lib/jobs.js";
import { onSubmit, switcher } from "../lib/widgets.js";
import { decimal, figureRow } from "../reports/parts.js";
import { partsTable, statisticsView } from "./figures.js";
import { adjustmentsView, faultsView, outputLinks, report, verdict } from "./results.js";

const score = (value) => decimal(100 * value);

/** Each tool's name, what its result card holds, and what follows that card. */
const TOOLS = {
  validate: {
    label: _("Validation"),
    inCard: ({ validation, sentences }) => [
      h(".row", verdict(validation), h("span.muted", _("Sentences checked: %(sentences)s", { sentences }))),
      faultsView(validation),
    ],
  },
  convert: { label: _("Conversion") },
  stats: { label: _("Statistics"), below: ({ statistics }) => statisticsView(statistics) },
  evaluate: {
    label: _("Scoring"),
    inCard: ({ mwe_based: mwes, token_based: tokens, text }) => [
      figureRow([
        [_("MWE-based F1"), score(mwes.f)],
        [_("Precision"), score(mwes.precision)],
        [_("Recall"), score(mwes.recall)],
        [_("Token-based F1"), score(tokens.f)],
      ]),
      report(text.trim()),
    ],
  },
  split: { label: _("Splitting"), inCard: ({ statistics }) => partsTable(statistics) },
};
const forms = [...document.querySelectorAll("form[data-tool]")];
const outcomes = Object.fromEntries(Object.keys(TOOLS).map((tool) => [tool, h(".stack")]));

function choose(chosen) {
  history.replaceState(null, "", `#${chosen}`);
  for (const form of forms) form.hidden = form.dataset.tool !== chosen;
  fill(byId("outcome"), outcomes[chosen]);
}

async function run(tool, data) {
  // A file field that was left alone still sends one nameless file.
  for (const [name, value] of [...data]) if (value instanceof File && !value.name) data.delete(name);
  const outcome = fill(outcomes[tool], h("p.muted", _("Uploading…")));
  const job = await send("POST", `tools/${tool}/`, data).finally(() => fill(outcome));
  const result = await follow(job, outcome, _("Working…"));
  const { inCard, below } = TOOLS[tool];
  const heading = h(".row", h("h2", _("Result")), h(".row.push", outputLinks(job, result.outputs)));
  fill(
    outcome,
    h("section.card.stack", heading, inCard?.(result), adjustmentsView(result.notes)),
    below?.(result),
  );
  outcome.scrollIntoView({ block: "nearest" });
}

for (const form of forms) onSubmit(form, (data) => run(form.dataset.tool, data));
const first = Object.hasOwn(TOOLS, location.hash.slice(1)) ? location.hash.slice(1) : "validate";
const options = Object.entries(TOOLS).map(([tool, { label }]) => [tool, label]);
fill(byId("choice"), switcher(_("Tools"), options, first, choose));
choose(first);

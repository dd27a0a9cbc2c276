import { get, send } from "../lib/api.js";
import { colourOf, labelOf } from "../lib/categories.js";
import { barChart } from "../lib/charts.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, formatNumber, formatTime } from "../lib/i18n.js";
import { follow } from "../lib/jobs.js";
import { layerLabel } from "../lib/project.js";
import { button, empty, load, notice, table } from "../lib/widgets.js";
import { figureRow, panel, percent, share } from "../reports/parts.js";
import { precision, recall } from "./rates.js";

const train = button(_("Train now"), async () => watch(await send("POST", "suggestions/training/")));

async function watch(job) {
  train.disabled = true;
  await follow(job, byId("progress"), _("Training…")).catch(() => {}); // The status shows a failure.
  train.disabled = false;
  await load(byId("training"), training);
}

async function training() {
  const { last, job, first_after: count } = await get("suggestions/training/");
  if (job && job.state !== "failed") watch(job);
  const failure = job?.state === "failed" && notice("bad", h("bdi", job.error));
  if (!last?.mwes) {
    const advice =
      last || !count
        ? _("Training needs some settled MWEs outside open blind rounds.")
        : _("Training starts by itself once %(count)s sentences are settled.", { count });
    return [failure, empty(_("No suggestions yet"), advice)];
  }
  const score = { ...last, gold: last.mwes };
  const figures = [
    [_("MWEs learnt from"), last.mwes],
    [_("Suggestions on unsettled sentences"), last.waiting],
    [_("Suggestions that are right"), percent(precision(score))],
    [_("MWEs that are suggested"), percent(recall(score))],
  ];
  return [
    failure,
    figureRow(figures),
    h(
      "p.muted.small",
      _("Last trained %(time)s. The rates are measured on settled sentences, each held out in turn.", {
        time: formatTime(last.finished),
      }),
    ),
  ];
}

async function acceptance() {
  const { layers, categories } = await get("suggestions/acceptance/");
  if (!layers.some(({ accepted, rejected }) => accepted + rejected))
    return panel(
      _("Acceptance"),
      empty(_("No suggestion has been answered yet"), _("In the editor, A accepts one and X rejects it.")),
    );
  const rows = layers.map(({ name, accepted, rejected, unaided }) => [
    h("bdi", layerLabel(name)),
    ...[accepted, rejected].map((count) => formatNumber(count)),
    percent(share(accepted, accepted + rejected)),
    formatNumber(unaided),
    percent(share(accepted, accepted + unaided)),
  ]);
  const headings = [
    _("Layer"),
    _("Accepted"),
    _("Rejected"),
    _("Acceptance rate"),
    _("Found unaided"),
    _("MWEs that began as suggestions"),
  ];
  const points = categories.map(({ name, accepted, unaided }) => ({
    label: labelOf(name),
    colour: colourOf(name),
    value: share(accepted, accepted + unaided),
    text: _("%(part)s of %(whole)s", { part: accepted, whole: accepted + unaided }),
  }));
  const title = _("MWEs that began as suggestions, by category");
  return [
    panel(
      _("Acceptance"),
      table(headings, rows, { numeric: [1, 2, 3, 4, 5] }),
      h(
        "p.muted.small",
        _(
          "Someone who accepts far more than is right, or finds little unaided, may be leaning on suggestions.",
        ),
      ),
    ),
    points.length > 0 && panel(title, barChart(title, points, { max: 1 })),
  ];
}

fill(byId("train"), train);
load(byId("training"), training);
load(byId("acceptance"), acceptance);

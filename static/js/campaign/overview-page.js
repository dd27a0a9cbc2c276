import { get } from "../lib/api.js";
import { chip, colourOf, PALETTE } from "../lib/categories.js";
import { barChart, lineChart } from "../lib/charts.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, formatNumber } from "../lib/i18n.js";
import { follow } from "../lib/jobs.js";
import { pageUrl, project } from "../lib/project.js";
import { empty, load, table } from "../lib/widgets.js";
import { figureRow, panel, sum } from "../reports/parts.js";
import { isFinished, progressBar, roundHeading } from "./batches.js";

const DAY = 24 * 3600 * 1000;
const MOST_POINTS = 40;

/** Figures that are behind are shown at once, and replaced when their job has run. */
async function overview() {
  const [{ progress, job }, rounds] = await Promise.all([get("overview/"), get("rounds/", { open: true })]);
  if (!job) return panels(progress, rounds.results);
  if (progress) fill(byId("progress"), panels(progress, rounds.results));
  await follow(job, byId("freshness"), _("Counting the latest work"));
  return panels((await get("overview/")).progress, rounds.results);
}

function panels(progress, openRounds) {
  const { final, annotators } = progress;
  const working = annotators.filter((layer) => layer.finished > 0);
  return [
    figures(progress),
    openRounds.map(roundCard),
    h(
      ".halves",
      overTime([...working, { ...final, name: _("Final layer"), colour: "var(--ink)" }]),
      categories(final),
      working.length > 0 && [perPerson(working), categoriesPerPerson(working)],
    ),
  ];
}

function figures({ sentences, disputed, final }) {
  return h(
    "section.card.stack",
    figureRow([
      [_("Sentences"), sentences],
      [_("Settled"), final.finished],
      [_("Disputed"), disputed],
      [_("Pending"), sentences - final.finished - disputed],
      [_("MWEs in settled sentences"), sum(Object.values(final.categories))],
    ]),
    h("progress.wide", { value: final.finished, max: sentences, "aria-label": _("Settled") }),
  );
}

function roundCard(round) {
  const href = pageUrl("rounds/");
  const manage = isFinished(round)
    ? h("a.button.primary", { href }, _("Close the round"))
    : h("a.button", { href }, _("Rounds"));
  const batch = (each) => h("div", h("bdi", each.annotator), progressBar(each.annotator, each));
  return h(
    "section.card.stack",
    roundHeading(round, project.role === "admin" && manage),
    h(".grid", round.batches.map(batch)),
  );
}

function perPerson(annotators) {
  const title = _("Sentences finished by each person");
  const points = annotators.map(({ name, finished }) => ({ label: name, value: finished }));
  return panel(title, barChart(title, points));
}

/** Running totals from the day before the first work until today, at even steps. */
function overTime(layers) {
  const title = _("Sentences finished over time");
  const days = layers.flatMap((layer) => Object.keys(layer.days)).map(Date.parse);
  if (!days.length) return panel(title, empty(_("No sentence is finished yet")));
  const last = Math.max(...days, Date.now() - (Date.now() % DAY));
  const span = (last - Math.min(...days)) / DAY + 1;
  const step = Math.ceil(span / MOST_POINTS);
  const dates = Array.from(
    { length: Math.ceil(span / step) + 1 },
    (_value, index) => last - index * step * DAY,
  )
    .reverse()
    .map((time) => new Date(time).toISOString().slice(0, 10));
  const series = layers.map(({ name, days, colour }, index) => ({
    name,
    colour: colour ?? PALETTE[index % PALETTE.length],
    values: dates.map((date) => sum(Object.entries(days).map(([day, count]) => (day <= date ? count : 0)))),
  }));
  return panel(title, lineChart(title, dates, series));
}

function categories(final) {
  const title = _("Categories in the final layer");
  const points = Object.entries(final.categories)
    .sort(([, one], [, other]) => other - one)
    .map(([label, value]) => ({ label, value, colour: colourOf(label) }));
  return panel(title, points.length ? barChart(title, points) : empty(_("No MWEs to show yet")));
}

function categoriesPerPerson(annotators) {
  const title = _("Categories that each person found");
  const finders = annotators.filter((layer) => Object.keys(layer.categories).length > 0);
  const found = new Set(finders.flatMap((layer) => Object.keys(layer.categories)));
  const labels = [...new Set([...project.categories, ...found])].filter((label) => found.has(label));
  if (!labels.length) return panel(title, empty(_("No MWEs to show yet")));
  const rows = finders.map(({ name, categories }) => [
    h("bdi", name),
    ...labels.map((label) => formatNumber(categories[label] ?? 0)),
  ]);
  const numeric = labels.map((_label, index) => index + 1);
  return panel(title, table([_("Annotator"), ...labels.map((label) => chip(label))], rows, { numeric }));
}

load(byId("progress"), overview);

import { get } from "../lib/api.js";
import { chip, colourOf, PALETTE } from "../lib/categories.js";
import { barChart, lineChart } from "../lib/charts.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, formatNumber } from "../lib/i18n.js";
import { follow } from "../lib/jobs.js";
import { pageUrl, project } from "../lib/project.js";
import { empty, load, table } from "../lib/widgets.js";
import { progressBar, roundHeading } from "./batches.js";

const DAY = 24 * 3600 * 1000;
const MOST_POINTS = 40;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const panel = (title, ...content) => h("section.card.stack", h("h2", title), content);

/** Figures that are behind are shown at once, and replaced when their job has run. */
async function overview() {
  const { progress, job } = await get("overview/");
  if (!job) return panels(progress);
  if (progress) fill(byId("progress"), panels(progress));
  await follow(job, byId("freshness"), _("Counting the latest work"));
  return panels((await get("overview/")).progress);
}

function panels(progress) {
  fill(byId("figures"), figures(progress));
  const { final, annotators } = progress;
  const working = annotators.filter((layer) => layer.finished > 0);
  return [
    perPerson(annotators),
    overTime([...working, { ...final, name: _("Final layer"), colour: "var(--ink)" }]),
    categories(final),
    categoriesPerPerson(working),
  ];
}

function figures({ sentences, disputed, final }) {
  const figure = (label, value, note) =>
    h(".card.stack.tight", h("span.eyebrow", label), h("span.figure", formatNumber(value)), note);
  const settled = h("progress.wide", { value: final.finished, max: sentences, "aria-label": _("Settled") });
  return [
    figure(_("Sentences"), sentences),
    figure(_("Settled"), final.finished, settled),
    figure(
      _("Disputed"),
      disputed,
      disputed > 0 && h("a.small", { href: pageUrl("adjudicate/") }, _("Adjudicate")),
    ),
    figure(_("Pending"), sentences - final.finished - disputed),
    figure(_("MWEs in settled sentences"), sum(Object.values(final.categories))),
  ];
}

function perPerson(annotators) {
  const title = _("Sentences finished by each person");
  const points = annotators.map(({ name, finished }) => ({ label: name, value: finished }));
  return panel(title, points.length ? barChart(title, points) : empty(_("No annotators yet")));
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

async function openRounds() {
  const { results } = await get("rounds/", { open: true });
  byId("open-rounds").hidden = results.length === 0;
  const manage = () => project.role === "admin" && h("a.button", { href: pageUrl("rounds/") }, _("Rounds"));
  const batch = (each) => h("div", h("bdi", each.annotator), progressBar(each.annotator, each));
  return results.map((round) =>
    h("section.card.stack", roundHeading(round, manage()), h(".grid", round.batches.map(batch))),
  );
}

load(byId("progress"), overview);
load(byId("open-rounds"), openRounds);

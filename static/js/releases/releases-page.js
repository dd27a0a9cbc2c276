import { apiUrl, get, send } from "../lib/api.js";
import { byId, h } from "../lib/dom.js";
import { _, formatNumber, formatTime, isolated } from "../lib/i18n.js";
import { follow } from "../lib/jobs.js";
import { pageUrl } from "../lib/project.js";
import { attempt, empty, load, onSubmit, pager, toast } from "../lib/widgets.js";
import { checklistView } from "./checklist.js";
import { partsTable } from "./figures.js";
import { adjustmentsView, faultsView, verdict } from "./results.js";

const form = byId("release-form"); // Only admins have it.
let following = false;

function showForm(shown) {
  form.hidden = !shown;
  byId("new-release").hidden = shown;
}

function showChecklist() {
  return load(byId("checklist"), async () => {
    const checklist = await get("releases/checklist/");
    if (checklist.job && form && !following) attempt(() => finish(checklist.job));
    else if (checklist.unreviewed === null) setTimeout(showChecklist, 3000);
    return checklistView(checklist);
  });
}

function showReleases(page = 1) {
  return load(byId("releases"), async () => {
    const releases = await get("releases/", { page, page_size: 10 });
    const [last] = releases.results;
    if (form) showForm(!last || !form.hidden);
    if (!last) return !form && h(".card", empty(_("No release yet"), _("An admin makes them here.")));
    if (form && page === 1) continueFrom(last);
    return [releases.results.map(releaseCard), pager(releases, page, showReleases)];
  });
}

function continueFrom({ licence, credit }) {
  form.elements.licence.value ||= licence;
  form.elements.credit.value ||= credit;
  byId("fresh-split").hidden = byId("no-release").hidden = false;
}

function releaseCard(release) {
  const { id, version, author, validation, keeps } = release;
  const megabytes = formatNumber(Math.max(release.size / 1e6, 0.1), {
    style: "unit",
    unit: "megabyte",
    maximumFractionDigits: 1,
  });
  const leftOut = Object.values(release.left_out).some(Boolean)
    ? _(
        "Sentences left out: %(pending)s unfinished, %(disputed)s disputed, %(undecided)s undecided.",
        release.left_out,
      )
    : _("No sentence was left out.");
  const kept = keeps && _("It keeps the split of version %(version)s.", { version: isolated(keeps) });
  return h(
    "article.card.stack",
    h(
      ".row",
      h("h2", _("Version %(version)s", { version: isolated(version) })),
      verdict(validation),
      h("span.muted.small.push", formatTime(release.created), author && [" · ", h("bdi", author)]),
    ),
    release.notes !== "" && h("p", { dir: "auto" }, release.notes),
    partsTable(release.statistics),
    h("p.muted.small", leftOut, " ", kept),
    !validation.valid &&
      h("details", h("summary", _("Show the faults")), h(".stack", faultsView(validation))),
    adjustmentsView(release.adjustments),
    h(
      ".row",
      h(
        "a.button.primary",
        { href: apiUrl(`releases/${id}/download/`) },
        _("Download"),
        h("bdi", `(${megabytes})`),
      ),
      h("a.button", { href: pageUrl(`releases/differences/?old=${id}`) }, _("Changes since")),
      h("a.button", { href: pageUrl(`statistics/?release=${id}`) }, _("Statistics")),
    ),
  );
}

async function finish(job) {
  following = true;
  showForm(true);
  await follow(job, byId("progress"), _("Making the release…")).finally(() => (following = false));
  toast(_("The release is ready."));
  form.reset();
  showForm(false);
  await Promise.all([showChecklist(), showReleases()]);
}

async function submit(data) {
  const fields = Object.fromEntries(data);
  const targets = { unseen_test: fields.unseen_test || null, unseen_dev: fields.unseen_dev || null };
  await finish(await send("POST", "releases/", { ...fields, ...targets }));
}

if (form) {
  onSubmit(form, submit);
  byId("new-release").addEventListener("click", () => (showForm(true), form.elements.version.focus()));
  byId("no-release").addEventListener("click", () => (showForm(false), byId("new-release").focus()));
}
showChecklist();
showReleases();

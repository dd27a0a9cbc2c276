import { get, send } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, formatTime, isolated } from "../lib/i18n.js";
import { follow } from "../lib/jobs.js";
import { pageUrl } from "../lib/project.js";
import { button, confirmed, empty, load, notice, select } from "../lib/widgets.js";
import { trainingForm, uploadForm } from "./forms.js";
import { runLabel, scoreTables } from "./scores.js";

const progressBars = new Map(); // By run, so that drawing the list again does not follow a job twice.
const results = h(".stack");
let release = new URLSearchParams(location.search).get("release");

const refresh = () => load(results, runList);

async function start() {
  const [releases, setup] = await Promise.all([
    get("releases/", { page_size: 200 }),
    get("benchmarks/setup/"),
  ]);
  const versions = releases.results.map(({ id, version }) => [
    String(id),
    _("Version %(version)s", { version: isolated(version) }),
  ]);
  if (!versions.length)
    return h(
      ".card",
      empty(
        _("No release yet"),
        _("Systems are trained and scored on the split of a release."),
        h("a.button.primary", { href: pageUrl("releases/") }, _("Releases")),
      ),
    );
  if (!versions.some(([id]) => id === release)) release = versions[0][0];
  const onchange = (event) => location.assign(`?release=${event.target.value}`);
  fill(byId("release"), select(versions, { onchange, "aria-label": _("Release") }, release));
  refresh();
  return h(
    ".split",
    h(".stack", trainingForm(release, setup, refresh), uploadForm(release, refresh)),
    results,
  );
}

async function runList() {
  const { results: runs } = await get("benchmarks/", { release, page_size: 200 });
  if (!runs.length)
    return h(
      ".card",
      empty(_("No runs yet"), _("Each system learns from train and dev, and is scored on test.")),
    );
  const scored = runs.filter((run) => run.result);
  const list = h("section.card.stack.tight", h("h2", _("Runs")), h("ul.list", runs.map(runRow)));
  const tables = scored.length > 0 && scoreTables(scored);
  return scored.length < runs.length ? [list, tables] : [tables, list];
}

function runRow(run) {
  const isActive = !run.result && ["queued", "running"].includes(run.job?.state);
  const remove = async () => {
    const explanation = _("Its scores and mistakes will be gone.");
    if (run.result && !(await confirmed(_("Remove this run?"), explanation, _("Remove")))) return;
    await send("DELETE", `benchmarks/${run.id}/`);
    await refresh();
  };
  return h(
    "li.stack.tight",
    h(
      ".row",
      h("div", runLabel(run)),
      run.result &&
        h(
          "span.muted.small",
          _(
            "Sentences: %(training_sentences)s to learn from, %(test_sentences)s to test on · %(seconds)s s",
            run.result,
          ),
        ),
      h("span.muted.small.push", formatTime(run.created)),
      button(isActive ? _("Cancel") : _("Remove"), remove, { kind: "quiet" }),
    ),
    isActive && progressBar(run),
    !isActive && !run.result && notice("bad", h("bdi", run.job?.error || _("This run did not finish."))),
    run.result?.notes.map((note) => notice("warn", h("bdi", note))),
  );
}

function progressBar(run) {
  if (!progressBars.has(run.id)) {
    progressBars.set(run.id, h("div"));
    follow(run.job, progressBars.get(run.id), _("Working…")).then(refresh, refresh);
  }
  return progressBars.get(run.id);
}

load(byId("benchmark"), start);

import { get, send } from "../lib/api.js";
import { byId, h } from "../lib/dom.js";
import { _, formatTime } from "../lib/i18n.js";
import { follow } from "../lib/jobs.js";
import { button, confirmed, empty, load, notice } from "../lib/widgets.js";
import { restoreChoices } from "../reports/choices.js";
import { trainingForm, uploadForm } from "./forms.js";
import { runLabel, scoreTables } from "./scores.js";

const progressBars = new Map(); // By run, so that drawing the list again does not follow a job twice.
const choice = byId("choice");
restoreChoices(choice);
const release = choice.elements.release.value;

const refresh = () => load(byId("runs"), runList);

async function forms() {
  return [trainingForm(release, await get("benchmarks/setup/"), refresh), uploadForm(release, refresh)];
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

choice.addEventListener("change", () => choice.submit());
load(byId("forms"), forms);
refresh();

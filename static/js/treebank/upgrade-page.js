import { get, send } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, formatTime } from "../lib/i18n.js";
import { follow } from "../lib/jobs.js";
import { project } from "../lib/project.js";
import { button, confirmed, empty, failure, load, onSubmit } from "../lib/widgets.js";
import { panel } from "../reports/parts.js";
import { queueCard } from "./queue.js";
import { names, summaryOf } from "./summary.js";

const isAdmin = project.role === "admin";
const form = byId("upload");
const progress = byId("progress");

const STEPS = {
  "upgrade-preview": _("Matching the sentences…"),
  "upgrade-apply": _("Carrying the annotations over…"),
  "upgrade-undo": _("Going back to the earlier edition…"),
};
const STATES = {
  preview: () => h("span.chip.warn", _("Preview")),
  applied: () => h("span.chip.good", _("Applied")),
  undone: () => h("span.chip", _("Undone")),
};

function show() {
  load(byId("upgrades"), async () => {
    const { upgrades, job } = await get("upgrades/");
    if (job) return void watch(job);
    const current = upgrades.find((each) => each.waiting && each.state !== "preview") ?? upgrades[0];
    const offerUpload = (waiting) => (form.hidden = !isAdmin || waiting > 0 || current?.state === "preview");
    offerUpload(current?.waiting);
    if (!current)
      return (
        !isAdmin &&
        h(".card", empty(_("No upgrades yet"), _("An admin loads a new edition of the treebank here.")))
      );
    const others = upgrades.filter((each) => each !== current);
    return [
      h(
        "section.card.stack",
        heading("h2", current),
        current.state !== "undone" && summaryOf(current),
        actions(current),
      ),
      queueCard(current, offerUpload),
      others.length > 0 &&
        panel(
          _("Other upgrades"),
          h(
            "ul.list",
            others.map((each) => h("li.row.spread", heading("strong", each), actions(each))),
          ),
        ),
    ];
  });
}

function heading(tag, { state, summary, user, created }) {
  return h(
    ".row",
    h(tag, names(summary.files)),
    STATES[state](),
    h("span.muted.small", h("bdi", user ?? _("command line")), " · ", formatTime(created)),
  );
}

function actions(upgrade) {
  const path = `upgrades/${upgrade.id}/`;
  const start = async (step) => watch(await send("POST", `${path}${step}/`));
  const undo = async () => {
    const explanation = _(
      "The earlier files come back. The work done since the upgrade is carried back to them.",
    );
    if (await confirmed(_("Undo this upgrade?"), explanation, _("Undo"))) await start("undo");
  };
  if (!isAdmin) return null;
  if (upgrade.state !== "preview") return upgrade.undoable && h(".row", button(_("Undo the upgrade"), undo));
  return h(
    ".row",
    button(_("Apply the upgrade"), () => start("apply"), { kind: "primary" }),
    button(_("Discard"), () => send("DELETE", path).then(show)),
    h("span.muted.small", _("Nothing changes until you apply it.")),
  );
}

/** A step goes on when its page is closed, so this also takes up one that is under way. */
async function watch(job) {
  const card = h(".card");
  form.hidden = true;
  fill(byId("upgrades"));
  fill(progress, card);
  try {
    await follow(job, card, STEPS[job.kind]);
    fill(progress);
  } catch (error) {
    fill(progress, failure(error));
  }
  show();
}

onSubmit(form, async (data) => {
  fill(progress, h("p.muted", _("Uploading…")));
  const job = await send("POST", "upgrades/", data).finally(() => fill(progress));
  form.reset();
  await watch(job);
});
show();

import { apiUrl, get, send } from "../lib/api.js";
import { chip, labelOf } from "../lib/categories.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, formatNumber, formatTime, isolated, ngettext } from "../lib/i18n.js";
import { follow } from "../lib/jobs.js";
import { layerLabel, pageUrl } from "../lib/project.js";
import {
  adjustments,
  attempt,
  button,
  confirmed,
  empty,
  load,
  notice,
  onSubmit,
  table,
} from "../lib/widgets.js";

const form = byId("upload");
const outcome = byId("outcome");

function show() {
  load(byId("files"), async () => fileTable(await get("files/")));
  load(byId("layers"), async () => layerTable(...(await Promise.all([get("layers/"), get("files/")]))));
}

function fileTable(files) {
  if (!files.length) return empty(_("No files yet"), _("Import a treebank or an annotated corpus above."));
  const rows = files.map((file) => [
    [h("bdi", file.name), " ", file.state === "removed" && h("span.chip", _("Removed"))],
    formatNumber(file.sentence_count),
    h("span.muted", formatTime(file.created)),
    file.state === "removed"
      ? button(_("Restore"), () => setState(file, "ready"))
      : button(_("Remove"), () => remove(file), { kind: "danger" }),
  ]);
  return table([_("File"), _("Sentences"), _("Imported"), h("span.visually-hidden", _("Actions"))], rows, {
    numeric: [1, 3],
  });
}

async function remove(file) {
  const explanation = ngettext(
    "Its %(count)s sentence and all the work on it will leave the project. You can restore the file here.",
    "Its %(count)s sentences and all the work on them will leave the project. You can restore the file here.",
    file.sentence_count,
  );
  if (await confirmed(_("Remove %(name)s?", { name: isolated(file.name) }), explanation, _("Remove")))
    await setState(file, "removed");
}

const setState = (file, state) => send("PATCH", `files/${file.id}/`, { state }).then(show);

function layerTable(layers, files) {
  const total = files.reduce((sum, file) => sum + (file.state === "ready" ? file.sentence_count : 0), 0);
  byId("export").hidden = total === 0;
  fill(
    byId("annotators"),
    layers.filter((layer) => !layer.is_final).map(({ name }) => h("option", { value: name })),
  );
  const rows = layers.map(({ name, is_final: isFinal, finished }) => [
    h(isFinal ? "strong" : "bdi", layerLabel(name)),
    formatNumber(finished),
    formatNumber(total - finished),
    h(
      "a.button",
      { href: apiUrl(`layers/${encodeURIComponent(name)}/export/`), download: true },
      _("Download CUPT"),
    ),
  ]);
  return h(
    ".stack",
    table([_("Layer"), _("Finished"), _("Not finished"), h("span.visually-hidden", _("Actions"))], rows, {
      numeric: [1, 2, 3],
    }),
    h(
      "p.muted.small",
      _(
        "In the final layer, a sentence that is not settled is written as _. An annotator’s file includes their unfinished work.",
      ),
    ),
  );
}

const nextSteps = () =>
  h(
    ".row",
    _("The import is complete."),
    h("a.button.push", { href: pageUrl("annotate/") }, _("Start annotating")),
    h("a.button", { href: pageUrl("") }, _("See what to do next")),
  );

function report({ files, notes, preview: isPreview }) {
  const counts = (categories) =>
    Object.entries(categories).map(([category, count]) =>
      chip(category, { text: `${labelOf(category)} × ${formatNumber(count)}` }),
    );
  const rows = files.map((file) => [
    h("bdi", file.name),
    ...[file.sentences, file.new, file.annotated].map((count) => formatNumber(count)),
    h(".row", counts(file.categories)),
  ]);
  return h(
    ".stack",
    notice("", isPreview ? _("Preview: nothing is stored until you press Import.") : nextSteps()),
    table([_("File"), _("Sentences"), _("New"), _("Annotated"), _("Annotations")], rows, {
      numeric: [1, 2, 3],
    }),
    adjustments(notes),
  );
}

async function watch(job) {
  const result = await follow(job, outcome, _("Reading the files…"));
  fill(outcome, report(result));
  if (!result.preview) form.reset();
  show();
}

onSubmit(form, async (data) => {
  fill(outcome, h("p.muted", _("Uploading…")));
  await watch(await send("POST", "imports/", data).finally(() => fill(outcome)));
});
show();
// An import goes on when its page is closed.
attempt(async () => {
  for (const job of await get("imports/")) await watch(job);
});

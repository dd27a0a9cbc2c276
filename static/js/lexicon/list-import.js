import { send } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { follow } from "../lib/jobs.js";
import { ask, field, select, toast } from "../lib/widgets.js";

export function importList(onDone) {
  const encodings = [
    ["utf-8-sig", _("CSV UTF-8")],
    ["cp1256", _("CSV from an Arabic Windows")],
    ["cp1252", _("CSV from a Western Windows")],
    ["utf-16", _("Unicode text")],
  ];
  const progress = h("div");
  const fields = [
    h("p", _("Review then looks for these expressions, even where nobody has annotated them yet.")),
    field(
      _("File"),
      h("input", { type: "file", name: "file", accept: ".csv,.tsv,.txt", required: true }),
      _("It needs a column headed “expression”, and may have “category”, “gloss” and “note”."),
    ),
    field(_("Saved from Excel as"), select(encodings, { name: "encoding" })),
    h(
      "label.check",
      h("input", { type: "checkbox", name: "overwrite" }),
      _("Replace the glosses and notes that differ"),
    ),
    progress,
  ];
  ask(_("Import a list"), fields, _("Import"), async (data) => {
    const job = await send("POST", "lexicon/lists/", data);
    const { listed, kept } = await follow(job, progress, _("Reading the list"));
    const done = ngettext("%(count)s expression is listed.", "%(count)s expressions are listed.", listed);
    toast(kept ? `${done} ${_("Glosses or notes kept as they were: %(count)s.", { count: kept })}` : done, {
      kind: "good",
    });
    onDone();
  });
}

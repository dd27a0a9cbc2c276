import { discussion } from "../campaign/discussion.js";
import { get, send } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, formatNumber, ngettext } from "../lib/i18n.js";
import { pageUrl, project } from "../lib/project.js";
import { button, empty, field, load, onSubmit, pager, toast, switcher } from "../lib/widgets.js";
import { phrase } from "../sentence/view.js";
import { concordance } from "./concordance.js";
import { variantLabel, variantTables } from "./variants.js";
import { entryChips, reviewUrl } from "./entries.js";

const reviews = project.role !== "annotator";
const [heading, uses] = [h(".stack.tight"), h("section.card.stack", { "aria-label": _("Uses") })];
let entry;

load(byId("page"), async () => {
  const back = h("a.small", { href: pageUrl("lexicon/") }, _("All expressions"));
  try {
    entry = await get(`lexicon/${byId("page").dataset.expression}/`);
  } catch (error) {
    if (error.status !== 404) throw error;
    return h(".card", empty(_("This expression is not in the lexicon"), back));
  }
  showHeading();
  showUses({ use: Object.keys(entry.uses).find((use) => entry.uses[use]) ?? "annotated" });
  const choose = (variant) =>
    showUses({ use: "annotated", variant }).then(() => uses.scrollIntoView({ block: "nearest" }));
  return [
    h("div", back),
    heading,
    entry.variants.length > 0 &&
      h("section.card.stack", h("h2", _("Variants")), variantTables(entry, choose)),
    uses,
    h(
      ".grid",
      (entry.editable || entry.note) && h("section.card.stack", description()),
      h("section.card.stack", h("h2", _("Discussion")), discussion({ expression: entry.id })),
    ),
  ];
});

function showHeading() {
  document.title = `${entry.expression} · ${_("Lexicon")} · Tarkib`;
  const unlist = async () => {
    await send("DELETE", `lexicon/${entry.id}/listing/`);
    location.assign(pageUrl("lexicon/"));
  };
  fill(
    heading,
    h(
      ".row",
      h("h1.entry-name", phrase(entry.expression)),
      entryChips(entry),
      h(
        "span.muted",
        ngettext("%(count)s annotated occurrence", "%(count)s annotated occurrences", entry.frequency),
      ),
      reviews &&
        h(
          ".row.push",
          Boolean(entry.listed) && button(_("Take off the list"), unlist),
          h("a.button", { href: reviewUrl(entry.id) }, _("Open in review")),
        ),
    ),
    entry.gloss && h("p", h("bdi", entry.gloss)),
  );
}

function description() {
  if (!entry.editable) return [h("h2", _("Note")), h("p.entry-note", { dir: "auto" }, entry.note)];
  const line = (name, placeholder) =>
    h("input", { name, value: entry[name], placeholder, dir: "auto", maxlength: 300 });
  const form = h(
    "form.stack",
    field(_("Canonical form"), line("canonical", entry.expression)),
    field(_("Gloss"), line("gloss")),
    field(_("Note"), h("textarea", { name: "note", dir: "auto", rows: 3, maxlength: 4000 }, entry.note)),
    h(".row", h("button.button.primary", _("Save"))),
  );
  const seen = { canonical: entry.canonical, gloss: entry.gloss, note: entry.note };
  onSubmit(form, async (data) => {
    const changed = Object.fromEntries([...data].filter(([name, text]) => text.trim() !== seen[name]));
    entry = await send("PATCH", `lexicon/${entry.id}/`, { ...changed, seen });
    Object.keys(changed).forEach((name) => (seen[name] = entry[name]));
    showHeading();
    toast(_("Saved"));
  });
  return [h("h2", _("Description")), form];
}

function showUses({ use, variant, page = 1 }) {
  const names = {
    annotated: _("Annotated"),
    literal: _("Literal or by chance"),
    rejected: _("Rejected"),
    undecided: _("Awaiting a decision"),
  };
  const options = Object.entries(names).map(([name, label]) => [
    name,
    `${label} · ${formatNumber(entry.uses[name])}`,
  ]);
  return load(uses, async () => {
    const answer = await get(`lexicon/${entry.id}/uses/`, {
      use,
      page,
      facet: variant?.facet,
      value: variant?.value,
    });
    const clear = () => showUses({ use });
    return [
      h(
        ".row",
        h("h2", _("Uses")),
        switcher(_("Uses"), options, use, (chosen) => showUses({ use: chosen })),
        variant && h(".row.push", variantLabel(variant), button(_("Show all"), clear)),
      ),
      answer.count
        ? concordance(answer.results, { layer: reviews ? "final" : undefined })
        : empty(_("No such use in the corpus")),
      pager(answer, page, (next) => showUses({ use, variant, page: next })),
    ];
  });
}

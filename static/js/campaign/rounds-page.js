import { get, send } from "../lib/api.js";
import { byId, h } from "../lib/dom.js";
import { _, formatTime, isolated, ngettext } from "../lib/i18n.js";
import { pageUrl } from "../lib/project.js";
import { ask, button, confirmed, empty, field, load, pager, select, table, toast } from "../lib/widgets.js";
import { sum } from "../reports/parts.js";
import { isFinished, progressBar, roundHeading, unfinished } from "./batches.js";
import { setUpRoundForm } from "./round-form.js";

const activeMembers = JSON.parse(byId("active-members").textContent);
let currentPage = 1;

function showRounds(page = currentPage) {
  currentPage = page;
  return load(byId("rounds"), async () => {
    const found = await get("rounds/", { page, page_size: 8 });
    const purpose = _(
      "A round shares sentences out among annotators. Without one, everyone works through the whole corpus.",
    );
    if (!found.count) return h(".card", empty(_("No rounds yet"), purpose));
    return [found.results.map(card), pager(found, page, showRounds)];
  });
}

function card(round) {
  const actions = [
    h("a.button", { href: pageUrl(`agreement/?round=${round.id}`) }, _("Agreement")),
    button(_("Edit"), () => edit(round)),
    !round.closed &&
      button(_("Close the round"), () => close(round), { kind: isFinished(round) && "primary" }),
  ];
  const rows = round.batches.map((batch) => [
    h(
      ".row",
      h("bdi", batch.annotator),
      !round.closed && !activeMembers.includes(batch.annotator) && h("span.chip.warn", _("Deactivated")),
    ),
    progressBar(batch.annotator, batch),
    h(
      ".row.actions",
      !round.closed && unfinished(batch) > 0 && button(_("Reassign"), () => reassign(round, batch)),
    ),
  ]);
  const times = { started: formatTime(round.created), closed: round.closed && formatTime(round.closed) };
  return h(
    "section.card.stack.tight.round",
    roundHeading(round, actions),
    h(
      "p.muted.small",
      round.closed ? _("From %(started)s to %(closed)s", times) : _("Since %(started)s", times),
    ),
    table([_("Annotator"), _("Finished"), h("span.visually-hidden", _("Actions"))], rows),
  );
}

function edit(round) {
  const name = h("input", {
    name: "name",
    value: round.name,
    required: true,
    maxlength: 100,
    dir: "auto",
    autofocus: true,
  });
  const aids = h("input", { type: "checkbox", name: "aids", checked: round.aids });
  const hasAids = round.blind && !round.closed;
  const fields = [
    field(_("Name"), name),
    hasAids && h("label.check", aids, _("Offer precedents and suggestions, though blind")),
  ];
  const save = async () => {
    await send("PATCH", `rounds/${round.id}/`, { name: name.value, aids: aids.checked });
    showRounds();
  };
  const onRemove = ({ target }) => (target.closest("dialog").close(), remove(round));
  const removal = !round.closed && button(_("Delete the round"), onRemove, { kind: "danger push" });
  ask(round.name, fields, _("Save"), save, removal);
}

function reassign(round, batch) {
  const others = activeMembers.filter((name) => name !== batch.annotator).map((name) => [name, name]);
  const left = unfinished(batch);
  const fields = [
    field(
      _("Give them to"),
      select([...others, ["", _("Nobody: withdraw them")]], { name: "taker", autofocus: true }),
      _("Sentences that this person has already in the round stay where they are."),
    ),
    field(
      _("Sentences"),
      h("input", { type: "number", name: "count", min: 1, max: left, value: left, required: true }),
      _("Whole documents move, from the end of the batch."),
    ),
  ];
  const title = _("Reassign what %(name)s has not finished", { name: isolated(batch.annotator) });
  ask(title, fields, _("Reassign"), async (data) => {
    const wanted = { giver: batch.annotator, taker: data.get("taker") || null, count: data.get("count") };
    const { count } = await send("POST", `rounds/${round.id}/reassign/`, wanted);
    toast(ngettext("%(count)s sentence moved", "%(count)s sentences moved", count));
    showRounds();
  });
}

async function close(round) {
  const left = sum(round.batches.map(unfinished));
  const effect = [
    _("Its agreement is frozen as the work stands now, and it is no longer blind. This cannot be undone."),
    left > 0 &&
      " " + _("Assignments that are not finished, and are no longer waited for: %(left)s.", { left }),
  ];
  const title = _("Close %(name)s?", { name: isolated(round.name) });
  if (!(await confirmed(title, effect, _("Close the round")))) return;
  await send("POST", `rounds/${round.id}/close/`);
  await showRounds();
}

async function remove(round) {
  const effect = _("Its batches are taken back, and it is no longer blind. What was annotated in it stays.");
  const title = _("Delete %(name)s?", { name: isolated(round.name) });
  if (!(await confirmed(title, effect, _("Delete the round")))) return;
  await send("DELETE", `rounds/${round.id}/`);
  await showRounds(1);
}

if (byId("round-form")) setUpRoundForm();
showRounds();

import { query, remember } from "../lib/address.js";
import { get, newId, send } from "../lib/api.js";
import { showTabCount } from "../lib/bar.js";
import { byId, h } from "../lib/dom.js";
import { undoOperation } from "../lib/history.js";
import { _, ngettext } from "../lib/i18n.js";
import { follow } from "../lib/jobs.js";
import { bindKeys } from "../lib/keys.js";
import { attempt, dialog, load, toast } from "../lib/widgets.js";
import { askForSpan } from "../sentence/span-dialog.js";
import { sameWords } from "../sentence/view.js";
import { CaseList } from "./case-list.js";
import { choicesFor, keptMarks } from "./case.js";
import { drawQueue } from "./queue-panel.js";

const list = new CaseList({ rule, edit, add, discuss });
const view = { question: "", likeness: byId("work").dataset.first, ...query(), page: 1 };
const undoable = []; // Each {operation, view}.
let groups = [];

/** One thing at a time, so that a key pressed twice never rules on a case that nobody has seen. */
async function alone(action) {
  if (list.element.ariaBusy) return;
  list.element.ariaBusy = true;
  await attempt(action).finally(() => (list.element.ariaBusy = null));
}

async function fetchQueue() {
  for (;;) {
    const queue = await get("disputes/", { question: view.question, page: view.page }).catch((error) => {
      if (error.status !== 404 || view.page === 1) throw error;
    });
    if (queue?.job) await follow(queue.job, byId("state"), _("Finding the disagreements…"));
    else if (!queue) view.page -= 1;
    else if (view.question && !queue.count) view.question = "";
    else return queue;
  }
}

const fetchCases = () =>
  get("disputes/cases/", view.sentence ? { sentence: view.sentence } : { likeness: view.likeness });

/** Show the view as it now stands. Once a group is settled, the one that followed it takes its place. */
async function refresh() {
  const isChosen = view.sentence || view.likeness;
  // The cases cannot be had while a job updates the queue, and are then asked for again.
  const [queue, early] = await Promise.all([fetchQueue(), isChosen && fetchCases().catch(() => null)]);
  let found = isChosen && (early ?? (await fetchCases()));
  const following = groups.slice(groups.findIndex(isShown) + 1);
  groups = queue.results;
  if (!found?.count && groups.length) {
    const isListed = ({ likeness }) => groups.some((group) => group.likeness === likeness);
    const next = (view.likeness && following.find(isListed)) || groups[0];
    Object.assign(view, { sentence: null, likeness: next.likeness });
    list.index = 0;
    found = await fetchCases();
  }
  draw(queue, groups.length ? found : { results: [], count: 0 });
}

function isShown({ likeness }) {
  return likeness === view.likeness;
}

function draw(queue, found) {
  const [first] = found.results;
  remember({ question: view.question, sentence: view.sentence, likeness: first && view.likeness });
  showTabCount(queue.sentences);
  list.show(found, !view.sentence && (groups.find(isShown) ?? first)?.wording);
  byId("nothing").hidden = groups.length > 0;
  byId("work").hidden = groups.length === 0;
  if (!groups.length) return;
  const ruleAll = first?.question === view.question && ((keep) => rule(first, { keep, reach: "question" }));
  drawQueue(queue, view, go, ruleAll);
  if (first) list.moveBy(0);
}

function go(change) {
  return alone(() => {
    Object.assign(view, { sentence: null }, change);
    list.index = 0;
    return refresh();
  });
}

/** Send a change, offer to undo it, and show what is left. After a conflict, show what stands now. */
function change(method, path, body, message) {
  return alone(async () => {
    const operation = newId();
    try {
      const answer = await send(method, path, { operation, ...body });
      const done = { operation, view: { ...view } };
      undoable.push(done);
      toast(message(answer), { action: [_("Undo"), () => undo(done)] });
    } catch (error) {
      if (error.status !== 409) throw error;
      toast(error.message, { kind: "bad" });
    }
    await refresh();
  });
}

function rule(found, ruling) {
  const message = ({ sentences }) =>
    ngettext("Ruled on %(count)s sentence.", "Ruled on %(count)s sentences.", sentences);
  return change("POST", `sentences/${found.sentence.id}/rulings/`, { case: found.key, ...ruling }, message);
}

async function edit(found) {
  const start = { words: found.options[0].words, marks: keptMarks(found) };
  const instead = await askForSpan(_("Edit the words or category"), found.sentence, start);
  if (instead) await rule(found, { keep: [], instead });
}

async function add(found) {
  const marks = [...keptMarks(found), ...found.options.map((option) => ({ ...option, proposed: true }))];
  const added = await askForSpan(_("Add an MWE that everyone missed"), found.sentence, { marks });
  if (!added) return;
  const path = `layers/final/sentences/${found.sentence.id}/`;
  const remove = found.final.filter(({ words }) => sameWords(words, added.words)).map(({ id }) => id);
  await change("PATCH", path, { version: found.version, put: [added], remove }, () =>
    _("Added to the final layer."),
  );
}

/** The dialog opens before its code arrives, or the first letters typed would be taken for rulings. */
function discuss({ sentence, options }) {
  const body = h("div");
  dialog(_("Discuss"), body);
  return load(body, async () => {
    const { discussion } = await import("../campaign/discussion.js");
    return discussion({ sentence: sentence.id, words: options[0].words });
  });
}

function undo(done = undoable.at(-1)) {
  return alone(async () => {
    if (!undoable.includes(done)) return;
    const forget = () => undoable.splice(undoable.indexOf(done), 1);
    await undoOperation(done.operation).then(forget, (error) => {
      if ([400, 409].includes(error.status)) forget(); // Or it would bar the way to earlier ones.
      throw error;
    });
    toast(_("Undone."));
    Object.assign(view, done.view);
    await refresh();
  });
}

function onCurrent(action) {
  return (event) => Boolean(list.current) && void (event.repeat || attempt(() => action(list.current)));
}

function rulingKeys(prefix, reach) {
  return [..."0123456789B"].map((key) => [
    `${prefix}${key === "B" ? "Key" : "Digit"}${key}`,
    onCurrent((found) => {
      const choice = choicesFor(found.options, found.sentence).find((each) => each.key === key);
      return choice && rule(found, { keep: choice.keep, reach: view.sentence ? "case" : reach });
    }),
  ]);
}

function stepGroup(step) {
  const next = groups[groups.findIndex(isShown) + step];
  if (next) go({ likeness: next.likeness });
}

bindKeys({
  ...Object.fromEntries([...rulingKeys("", "case"), ...rulingKeys("Shift+", "expression")]),
  KeyE: onCurrent(edit),
  KeyM: onCurrent(add),
  KeyD: onCurrent(discuss),
  ArrowDown: () => list.moveBy(1),
  ArrowUp: () => list.moveBy(-1),
  KeyN: () => stepGroup(1),
  "Shift+KeyN": () => stepGroup(-1),
  KeyZ: () => undo(),
  "Ctrl+KeyZ": () => undo(),
});

byId("work").append(list.element);
load(byId("state"), refresh);

import { categoryKeys } from "../lib/categories.js";
import { byId, fill, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { bindKeys } from "../lib/keys.js";
import { empty, load } from "../lib/widgets.js";
import { Cluster } from "./cluster.js";
import { accept, correct, Decisions, keep } from "./decisions.js";
import { askNote, editSpan, walkGuide } from "./dialogs.js";
import { Freshness } from "./freshness.js";
import { Queue } from "./queue.js";

let cluster = null;

const freshness = new Freshness(reload);
const decisions = new Decisions({ onChange: () => cluster?.draw(), onSaved: freshness.check });
const queue = new Queue({
  onOpen: open,
  onFilter: () => queue.load().then(() => open(queue.entries[0]?.id)),
});

function open(id) {
  const query = Object.entries({ ...queue.filters, expression: id }).filter(([, value]) => value);
  history.replaceState(null, "", `?${new URLSearchParams(query)}`);
  queue.mark(id);
  const { filters } = queue;
  const opened =
    id && new Cluster({ id, filters, decisions, onRegrouped: freshness.check, onNext: () => queue.step(1) });
  cluster = null; // Keys wait until it is on the screen.
  load(byId("cluster"), async () => {
    if (!opened) return nothingToShow();
    await opened.load(freshness.status.version);
    if (new URLSearchParams(location.search).get("expression") === String(id)) cluster = opened;
    return opened.element;
  });
}

function nothingToShow() {
  if (queue.isFiltered) return empty(_("Nothing matches"), _("Try other filters."));
  if (freshness.status.total)
    return empty(_("Nothing to decide"), _("Every expression is annotated consistently."));
  return empty(_("No expressions yet"), _("They appear here as annotated sentences reach the final layer."));
}

async function reload() {
  const { version, settled, total } = freshness.status;
  const badge = document.querySelector(".bar-link[aria-current] .count");
  if (badge) fill(badge, total - settled).hidden = total === settled;
  const wanted = Number(new URLSearchParams(location.search).get("expression"));
  // A failure to reload leaves what is shown; the next check reports the cause.
  if (cluster) cluster.load(version).catch((error) => error.status ?? reportError(error));
  else if (wanted) open(wanted);
  await queue.load();
  if (!wanted && !location.search.includes("expression=")) open(queue.entries[0]?.id);
}

const decide = (choice) => cluster?.decide(choice);

/** The dialog's answer is for this occurrence, wherever the cursor is by then. */
function withCurrent(ask) {
  const item = cluster?.current;
  if (item) ask(item, (choice) => decisions.make([item], choice));
}

/** Holding a key down must not decide a run of occurrences that nobody has read. */
const once = (keys) =>
  Object.fromEntries(Object.entries(keys).map(([key, action]) => [key, (event) => event.repeat || action()]));

bindKeys({
  ...once({
    ...categoryKeys((category) => decide(correct({ category }))),
    Enter: () => decide(accept),
    "Shift+Enter": () => cluster?.applyAll(),
    KeyK: () => decide(keep),
    KeyP: () => withCurrent((item) => askNote(decide, item.note)),
    KeyE: () => withCurrent(editSpan),
    KeyG: () => withCurrent(walkGuide),
    KeyZ: () => decisions.undo(),
    "Ctrl+KeyZ": () => decisions.undo(),
  }),
  ArrowDown: () => cluster?.move(1),
  ArrowUp: () => cluster?.move(-1),
  Space: () => cluster?.toggle(),
  KeyA: () => cluster?.selectAll(),
  Escape: () => cluster?.clear(),
  KeyN: () => queue.step(1),
  "Shift+KeyN": () => queue.step(-1),
});

const hint = (keys, label) =>
  h(
    "span",
    keys.map((key) => h("kbd", key)),
    " ",
    label,
  );
fill(
  byId("keys"),
  hint(["↑", "↓"], _("occurrence")),
  hint(["N"], _("next expression")),
  hint(["Space"], _("select")),
  hint(["E"], _("span")),
  hint(["G"], _("guide")),
  hint(["P"], _("park")),
  hint(["Z"], _("undo")),
);
freshness.check();

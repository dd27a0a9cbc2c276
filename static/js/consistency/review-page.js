import { query, remember } from "../lib/address.js";
import { showTabCount } from "../lib/bar.js";
import { categoryKeys } from "../lib/categories.js";
import { byId, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { bindKeys } from "../lib/keys.js";
import { pageUrl } from "../lib/project.js";
import { empty, load } from "../lib/widgets.js";
import { Cluster } from "./cluster.js";
import { accept, correct, Decisions, keep } from "./decisions.js";
import { askNote, editSpan, walkGuide } from "./dialogs.js";
import { Freshness } from "./freshness.js";
import { Queue } from "./queue.js";

const start = JSON.parse(byId("start").textContent);
const openId = () => Number(query().expression);
let cluster = null;

const freshness = new Freshness(start.status, reload);
const decisions = new Decisions({ onChange: () => cluster?.draw(), onSaved: freshness.check });
const queue = new Queue({
  onOpen: open,
  onLoaded: () => openId() || open(queue.entries[0]?.id),
});

function open(id) {
  remember({ expression: id });
  queue.mark(id);
  const { filters } = queue;
  const opened =
    id && new Cluster({ id, filters, decisions, onRegrouped: freshness.check, onNext: () => queue.step(1) });
  cluster = null; // Keys wait until it is on the screen.
  load(byId("cluster"), async () => {
    if (!opened) return nothingToShow();
    await opened.load(freshness.status.version);
    if (openId() === id) cluster = opened;
    return opened.element;
  });
}

function nothingToShow() {
  if (queue.isFiltered) return empty(_("Nothing matches"), _("Try other filters."));
  if (!freshness.status.total)
    return empty(
      _("No expressions yet"),
      _("They appear here as annotated sentences reach the final layer."),
    );
  const onward = h("a.button", { href: pageUrl("releases/") }, _("Go on to the releases"));
  return empty(_("Nothing to decide"), _("Every expression is annotated consistently."), onward);
}

function reload() {
  const { version, settled, total } = freshness.status;
  showTabCount(total - settled);
  // A failure to reload leaves what is shown; the next check reports the cause.
  if (cluster) cluster.load(version).catch((error) => error.status ?? reportError(error));
  else if (openId()) open(openId());
  queue.load();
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

if (start.expression) remember({ expression: start.expression });
reload();

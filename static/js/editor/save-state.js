// Says truthfully whether the work is stored, and offers a way on for an edit that the server refused.

import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { _, ngettext } from "../lib/i18n.js";
import { sentenceUrl } from "../lib/project.js";
import { button, notice, signInLink } from "../lib/widgets.js";
import { sameWords } from "../sentence/view.js";
import { outbox, sheetPath } from "./outbox.js";

/** `onDiscard(entry)` hears that a sheet's waiting edits were given up. */
export function showSaveState(status, problems, onDiscard) {
  let anySaved = false;
  let shown = "";
  const draw = () => {
    const count = outbox.entries().length;
    const stuck = count > 0 && (outbox.obstacle || outbox.refusals.size > 0);
    status.className = stuck ? "waiting" : !count && anySaved ? "saved" : "";
    if (stuck) status.textContent = ngettext("%(count)s edit waiting", "%(count)s edits waiting", count);
    else if (count) status.textContent = _("Saving…");
    else status.textContent = anySaved ? _("Saved") : _("Up to date");

    // Redrawing at each retry would pull the buttons from under the pointer.
    const obstacle = count > 0 && outbox.obstacle;
    const gist = JSON.stringify([obstacle?.message, ...outbox.refusals.keys()]);
    if (gist === shown) return;
    shown = gist;
    fill(
      problems,
      obstacle && obstacleNotice(obstacle),
      [...outbox.refusals.values()].map((each) => refusalNotice(each, onDiscard)),
    );
  };
  outbox.addEventListener("saved", () => (anySaved = true));
  outbox.addEventListener("refused", () => (anySaved = false));
  for (const type of ["change", "elsewhere"]) outbox.addEventListener(type, draw);
  outbox.flush();
}

function obstacleNotice(error) {
  const reassurance = _("Your edits are kept in this browser, and will be sent by themselves.");
  return notice("warn", error.message, " ", reassurance, " ", signInLink(error));
}

function refusalNotice({ entry, error }, onDiscard) {
  const isConflict = error.status === 409;
  const discard = () => {
    outbox.discard(entry);
    return onDiscard(entry);
  };
  return notice(
    "bad",
    h(
      ".row",
      h("a", { href: sentenceUrl(entry.sentence, entry.layer) }, _("Sentence %(number)s", entry)),
      isConflict
        ? _("It was changed in another tab or by someone else. Your edit is waiting.")
        : h("bdi", error.message),
      isConflict
        ? button(_("Add my edit"), () => rebase(entry))
        : button(_("Try again"), () => outbox.retry(entry)),
      button(_("Discard my edit"), discard),
    ),
  );
}

/** Put the edit on top of what is there now. Where both marked the same words, this one wins. */
async function rebase(entry) {
  const { sheet } = await get(sheetPath(entry));
  const { put = [], remove = [] } = entry.edit;
  const twins = sheet.annotations.filter((other) =>
    put.some((own) => own.id !== other.id && sameWords(own.words, other.words)),
  );
  outbox.retry(entry, { version: sheet.version, remove: [...remove, ...twins.map(({ id }) => id)] });
}

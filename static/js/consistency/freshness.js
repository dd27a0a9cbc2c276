// Watches whether the clusters have caught up with the edits, anyone's, and says so.

import { get, send } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { button, notice } from "../lib/widgets.js";

const BEHIND_MS = 200;
const IDLE_MS = 2000;

export class Freshness {
  #timer = null;
  #checks = 0;
  #shown = "";

  /** `onNews` is called whenever the clusters may have changed. */
  constructor(status, onNews) {
    Object.assign(this, { status, onNews });
    this.#showAndWait();
    document.addEventListener("visibilitychange", () => this.check());
  }

  check = async () => {
    clearTimeout(this.#timer);
    const ticket = ++this.#checks;
    const answer = await get("review/status/").catch((error) => error);
    if (ticket !== this.#checks) return;
    if (answer instanceof Error) return this.#showAndWait(answer.message);
    const isNews = answer.version !== this.status.version || answer.behind < this.status.behind;
    this.status = answer;
    this.#showAndWait();
    if (isNews) this.onNews();
  };

  #showAndWait(failure) {
    const { behind, stalled, error } = this.status;
    const isCatchingUp = behind && !(failure || stalled || error);
    if (!document.hidden) this.#timer = setTimeout(this.check, isCatchingUp ? BEHIND_MS : IDLE_MS);
    this.#draw(failure);
  }

  #draw(failure) {
    const shown = JSON.stringify([failure, this.status]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    fill(byId("freshness"), failure ? notice("bad", failure) : this.#warning());
    const { settled, total, behind } = this.status;
    const label = _("%(settled)s of %(total)s expressions settled", { settled, total });
    fill(
      byId("progress"),
      h("progress.wide", { value: settled, max: total || 1, "aria-label": label }),
      h("p.muted.small", label, " · ", behind || failure ? _("catching up…") : _("up to date")),
    );
  }

  #warning() {
    const { error, stalled, progress } = this.status;
    if (error) {
      const retry = button(_("Try again"), () => send("POST", "review/rebuild/").then(this.check));
      return notice(
        "bad",
        h(".row.spread", h("span", _("The findings could not be updated."), " ", h("bdi", error)), retry),
      );
    }
    if (stalled)
      return notice(
        "warn",
        _("No worker is running, so the findings are behind. Decisions are still saved."),
      );
    const label = _("Reading the corpus for findings…");
    return (
      progress !== null &&
      notice("", h(".row", label, h("progress", { value: progress, "aria-label": label })))
    );
  }
}

// The spans that an upgrade could not carry, each beside the sentence where it may belong.

import { get, send } from "../lib/api.js";
import { showTabCount } from "../lib/bar.js";
import { chip, UNDECIDED } from "../lib/categories.js";
import { fill, h } from "../lib/dom.js";
import { flagKinds } from "../lib/flags.js";
import { _, formatNumber } from "../lib/i18n.js";
import { layerLabel, sentenceUrl } from "../lib/project.js";
import { button, empty, field, load, onSubmit, pager, switcher, toast } from "../lib/widgets.js";
import { WordPicker } from "../sentence/picker.js";
import { drawSentence } from "../sentence/view.js";

const PAGE_SIZE = 10;
const TABS = [
  [false, _("Waiting")],
  [true, _("Dealt with")],
];
const DOUBTS = {
  sentence_gone: _("Its sentence is gone"),
  word_gone: _("One of its words is gone"),
  sentence_split: _("Its words are now in different sentences"),
  word_joined: _("One of its words is now joined to another"),
  word_changed: _("One of its words has changed"),
  clitic_split: _("A clitic was split from one of its words"),
  words_added: _("A finished sentence has new words"),
};

/** `onCount` hears how many entries wait. */
export function queueCard(upgrade, onCount) {
  const isPreview = upgrade.state === "preview";
  if (upgrade.state !== "applied" && !upgrade.waiting) return null;
  const body = h("div");
  const count = h("span.count", { hidden: true });
  const view = { settled: false, page: 1 };
  const tabs = switcher(_("State"), TABS, view.settled, (settled) => show({ settled, page: 1 }));

  async function show(changes) {
    Object.assign(view, changes);
    await load(body, async () => {
      const found = await get(`upgrades/${upgrade.id}/leftovers/`, { ...view, page_size: PAGE_SIZE });
      if (!view.settled) {
        fill(count, formatNumber(found.count)).hidden = !found.count;
        onCount(found.count);
        if (!isPreview) showTabCount(found.count);
      }
      if (!found.count)
        return view.settled ? empty(_("Nothing has been dealt with")) : empty(_("Nothing is waiting"));
      const page = found.results.length > 1 ? view.page : Math.max(1, view.page - 1);
      const entries = found.results.map((entry) =>
        entryOf(entry, isPreview ? null : (choice) => decide(entry, choice, page)),
      );
      return h(
        ".stack",
        h("ul.list", entries),
        pager(found, view.page, (other) => show({ page: other })),
      );
    });
  }

  async function decide(entry, choice, page) {
    await send("PATCH", `leftovers/${entry.id}/`, choice);
    if (choice.outcome === "open") return tabs.firstChild.click(); // Back among those that wait.
    const message = choice.outcome === "placed" ? _("Placed") : _("Dismissed");
    toast(message, { action: [_("Undo"), () => decide(entry, { outcome: "open" })] });
    await show({ page });
    body.querySelector(".word[tabindex='0'], button, input")?.focus({ preventScroll: true });
  }

  show();
  return h(
    "section.card.stack",
    h(
      ".row.spread",
      h(
        ".row",
        h("h2", isPreview ? _("What a person will have to place") : _("What could not be carried")),
        count,
      ),
      !isPreview && tabs,
    ),
    upgrade.waiting > 0 &&
      h("p.muted", _("A sentence counts as unfinished while something waits to be placed in it.")),
    body,
  );
}

/** With no `decide`, it is only shown. */
function entryOf(entry, decide) {
  const annotation = entry.pieces.flatMap((piece) => piece.state.annotations ?? [])[0];
  const marks = (words) => (words.length ? [{ words, category: annotation?.category ?? UNDECIDED }] : []);
  const [target] = entry.candidates;
  const proposal = marks(entry.proposal).map((mark) => ({ ...mark, proposed: entry.outcome !== "placed" }));
  const shown = target && captioned(_("Now"), target, drawSentence(target, proposal));
  let rest = shown;
  if (decide && entry.outcome !== "open") {
    const verdict = h("span.chip.good", entry.outcome === "placed" ? _("Placed") : _("Dismissed"));
    rest = [
      shown,
      h(
        ".row",
        verdict,
        button(_("Reopen"), () => decide({ outcome: "open" })),
      ),
    ];
  } else if (decide && entry.pieces.length) rest = placer(entry, decide);
  else if (decide) {
    const read = button(_("Mark as read"), () => decide({ outcome: "dismissed" }), { kind: "primary" });
    rest = [
      shown,
      h(".row", read, h("a.button", { href: sentenceUrl(target.id, "final") }, _("Open in the editor"))),
    ];
  }
  return h(
    "li.stack.tight",
    h("strong", DOUBTS[entry.doubt]),
    entry.pieces.length > 0 && h(".row", entry.pieces.map(pieceLine)),
    captioned(_("Before"), entry.sentence, drawSentence(entry.sentence, marks(entry.words))),
    rest,
  );
}

function captioned(caption, sentence, drawing) {
  return h("div", h(".muted.small", caption, " · ", h("bdi", sentence.label)), drawing);
}

function pieceLine({ layer, state: { annotations = [], flags = [] } }) {
  return h(
    ".row.small",
    h("bdi.muted", layerLabel(layer)),
    annotations.map(({ category, comment }) => [chip(category), comment && h("bdi", comment)]),
    flags.map(({ kind, note }) => [h("span.chip.warn", flagKinds[kind] ?? kind), note && h("bdi", note)]),
    annotations.length + flags.length === 0 && h("span.chip", _("A reviewer’s decision")),
  );
}

/** Words are picked in one of the candidates, or in a sentence that is found by its id. */
function placer(entry, decide) {
  const element = h(".stack.tight");
  const dismiss = button(_("Dismiss"), () => decide({ outcome: "dismissed" }));

  function offer(sentences, proposal) {
    let chosen = null;
    const place = button(
      _("Place on these words"),
      () => decide({ outcome: "placed", sentence: chosen.sentence.id, words: chosen.selected }),
      { kind: "primary", disabled: !proposal.length, hidden: !sentences.length },
    );
    const pickers = sentences.map((sentence) => {
      const picker = new WordPicker(sentence, (words) => {
        if (chosen !== picker) chosen.selected = [];
        [chosen, place.disabled] = [picker, !words.length];
      });
      return picker;
    });
    if ((chosen = pickers[0])) chosen.selected = proposal;
    fill(
      element,
      pickers.map((picker) => captioned(_("Now"), picker.sentence, picker.element)),
      !entry.candidates.length && finder,
      h(".row", place, dismiss),
    );
  }

  const input = h("input", { name: "label", required: true, dir: "auto" });
  const finder = onSubmit(
    h(
      "form.stack.tight",
      field(
        _("If it lives on in another sentence, give that sentence’s id"),
        h(".row", input, h("button.button", _("Find"))),
      ),
    ),
    async (data) => {
      const { results } = await get("sentences/", { label: data.get("label"), page_size: PAGE_SIZE });
      if (!results.length) toast(_("No sentence has this id."), { kind: "bad" });
      offer(results, []);
    },
  );
  offer(entry.candidates, entry.proposal);
  return element;
}

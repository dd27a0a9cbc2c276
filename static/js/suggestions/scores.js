// The tables of the PARSEME-AR paper. Each figure opens the mistakes behind it.

import { get } from "../lib/api.js";
import { chip } from "../lib/categories.js";
import { h } from "../lib/dom.js";
import { _, formatTime } from "../lib/i18n.js";
import { button, dialog, empty, load, pager } from "../lib/widgets.js";
import { decimal } from "../reports/parts.js";
import { sentencePlace } from "../reports/place.js";
import { drawSentence, phrase, spanText } from "../sentence/view.js";
import { SYSTEMS } from "./forms.js";
import { f1, precision, recall } from "./rates.js";

const MEASURES = [
  { short: "P", name: _("Precision"), of: precision, mistake: "spurious" },
  { short: "R", name: _("Recall"), of: recall, mistake: "missed" },
  { short: "F1", name: "F1", of: f1, mistake: "" },
];
const NOTHING = { correct: 0, predicted: 0, gold: 0 };

const nameOf = (run) => (run.system ? SYSTEMS[run.system][0] : run.name);

/** The name, and under it whatever sets this run apart from others of its system. */
export function runLabel(run) {
  const details = [
    run.system && run.name,
    run.moment && _("as of %(time)s", { time: formatTime(run.moment) }),
    run.moment && run.released_answers && _("released answers"),
  ].filter(Boolean);
  return [h("bdi", nameOf(run)), details.map((detail) => h(".muted.small", h("bdi", detail)))];
}

export function scoreTables(runs) {
  const keys = new Set(runs.flatMap((run) => Object.keys(run.result.scores)));
  const categories = [...keys].filter((key) => key.startsWith("category:")).sort();
  const tables = [
    [
      _("Overall"),
      [
        [_("MWE-based"), "global"],
        [_("Token-based"), "token"],
        [_("Unseen in training"), "seen:Unseen-in-train"],
      ],
    ],
    [_("By category"), categories.map((key) => [key.slice("category:".length), key])],
    [
      _("By continuity"),
      [
        [_("Continuous"), "continuity:Continuous"],
        [_("Discontinuous"), "continuity:Discontinuous"],
      ],
    ],
  ];
  return tables.map(([title, groups], index) =>
    h(
      "section.card.stack",
      h(
        ".row.spread",
        h("h2", title),
        !index && h("span.muted.small", _("Choose a figure to see its mistakes.")),
      ),
      h(".scroll", { tabindex: 0 }, scoreTable(runs, groups)),
    ),
  );
}

function scoreTable(runs, groups) {
  const measureHeading = ({ short, name }, index) =>
    h("th", { scope: "col", class: !index && "opens" }, h("abbr", { title: name }, short));
  const row = (run) =>
    h(
      "tr",
      h("th", { scope: "row" }, runLabel(run)),
      groups.map((group) =>
        MEASURES.map((measure, index) =>
          h("td", { class: !index && "opens" }, figure(run, runs, group, measure)),
        ),
      ),
    );
  return h(
    "table.table.scores",
    h(
      "thead",
      h(
        "tr",
        h("th", { rowspan: 2, scope: "col" }, _("System")),
        groups.map(([label]) => h("th", { colspan: 3, scope: "colgroup" }, h("bdi", label))),
      ),
      h(
        "tr",
        groups.map(() => MEASURES.map(measureHeading)),
      ),
    ),
    h("tbody", runs.map(row)),
  );
}

function figure(run, runs, [label, key], measure) {
  const scoreOf = (each) => each.result.scores[key] ?? NOTHING;
  const rate = measure.of(scoreOf(run));
  if (rate === null) return "–";
  const isBest = measure.of === f1 && rate > 0 && runs.every((other) => f1(scoreOf(other)) <= rate);
  const text = decimal(100 * rate);
  const title = `${nameOf(run)} · ${label} · ${measure.name} ${text}`;
  return button(text, () => showMistakes(title, run, key, measure.mistake, scoreOf(run)), {
    kind: isBest && runs.length > 1 ? "quiet best" : "quiet",
  });
}

function showMistakes(title, run, key, mistake, score) {
  const list = h(".stack.mistakes");
  const show = (page) =>
    load(list, async () => {
      const subset = key === "token" ? "global" : key;
      const found = await get(`benchmarks/${run.id}/mistakes/`, { subset, mistake, page, page_size: 15 });
      if (!found.count) return empty(_("No mistakes"));
      return [h("ul.list", found.results.map(mistakeRow)), pager(found, page, show)];
    });
  const counts = _("Right: %(correct)s · predicted: %(predicted)s · in the answers: %(gold)s", score);
  dialog(title, h("p.muted", counts), list);
  return show(1);
}

function mistakeRow({ sentence, live, kind, words, category, instead }) {
  const isMissed = kind === "missed";
  const marks = [
    { words, category, proposed: !isMissed },
    ...instead.map((mark) => ({ ...mark, proposed: isMissed })),
  ];
  const described = (mark) => [phrase(spanText(sentence, mark.words)), chip(mark.category, mark)];
  return h(
    "li.stack.tight",
    h(
      ".row",
      h("span.chip", { class: isMissed ? "warn" : "bad" }, isMissed ? _("Missed") : _("Spurious")),
      described(marks[0]),
      instead.length > 0 && h("span.muted.small", isMissed ? _("The system has:") : _("The answers have:")),
      marks.slice(1).map(described),
      h(".push", sentencePlace(sentence, live && "final")),
    ),
    drawSentence(sentence, marks, { context: 8 }),
  );
}

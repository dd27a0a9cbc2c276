// The figures of one pair of annotators. `hrefOf(name)` is the address of the sentences behind a count.

import { chip } from "../lib/categories.js";
import { h } from "../lib/dom.js";
import { _, isolated } from "../lib/i18n.js";
import { load, table } from "../lib/widgets.js";
import { decimal, explainedPanel, panel } from "../reports/parts.js";
import { linked, matrix, range, reasonOf, SCHEMES, tile, UNMARKED, VERDICTS } from "./figures.js";

export function measures(pair, hrefOf) {
  const [first, second] = pair.annotators.map(isolated);
  const count = (label, name, behind = name) => [label, linked(pair.counts[name], hrefOf(behind))];
  const spans = () => [
    count(_("Both"), "shared"),
    count(_("Only %(name)s", { name: first }), "only_first"),
    count(_("Only %(name)s", { name: second }), "only_second"),
  ];
  const verbs = [count(_("Neither"), "unmarked_verbs", "verbs"), count(_("Verbs"), "verbs")];
  return h(
    ".tiles",
    tile(
      pair,
      "f_span",
      count(first, "first"),
      count(second, "second"),
      count(_("Both"), "shared"),
      count(_("Sentences"), "sentences"),
    ),
    tile(pair, "kappa_span", ...(pair.counts.verbs ? [...spans(), ...verbs] : [])),
    tile(pair, "kappa_span_sentences", ...spans(), count(_("Neither"), "sentences")),
    tile(
      pair,
      "kappa_cat",
      count(_("Same category"), "same_category"),
      count(_("Other category"), "other_category"),
    ),
    tile(
      pair,
      "f_token",
      count(first, "first_words", "first"),
      count(second, "second_words", "second"),
      count(_("Both"), "shared_words", "paired"),
    ),
  );
}

export function categories(pair, hrefOf, names = pair.annotators) {
  const rows = pair.categories.map(({ category, first, second, shared, f, interval }) => [
    chip(category),
    linked(first, hrefOf(`first:${category}`)),
    linked(second, hrefOf(`second:${category}`)),
    linked(shared, hrefOf(`confusion:${category}:${category}`)),
    decimal(f),
    range(interval),
  ]);
  const headings = [_("Category"), ...names.map((name) => h("bdi", name)), _("Both"), "F", _("95% interval")];
  return panel(_("By category"), table(headings, rows, { numeric: [1, 2, 3, 4, 5] }));
}

export function confusion(pair, hrefOf, names = pair.annotators) {
  const { labels, rows } = pair.confusion;
  const largest = Math.max(...rows.flat());
  const cell = (row, column) =>
    labels[row] === UNMARKED && row === column
      ? null
      : {
          content: linked(rows[row][column], hrefOf(`confusion:${labels[row]}:${labels[column]}`)),
          share: Math.sqrt(rows[row][column] / largest),
          warm: row !== column,
        };
  const [first, second] = names.map(isolated);
  return explainedPanel(
    _("Confusion matrix"),
    _("Rows: %(first)s. Columns: %(second)s.", { first, second }),
    matrix(
      "",
      labels.map((label) => (label === UNMARKED ? _("Not marked") : label)),
      cell,
    ),
  );
}

export function schemes(pair, hrefOf) {
  const rows = pair.schemes.map((row) => [
    SCHEMES[row.scheme],
    ...Object.keys(VERDICTS).map((verdict) => linked(row[verdict], hrefOf(`${row.scheme}:${verdict}`))),
    ...["precision", "recall", "f"].map((name) =>
      h("span", { title: reasonOf(row, name) }, decimal(row[name])),
    ),
  ]);
  const verdicts = Object.entries(VERDICTS).map(([code, title]) => h("abbr", { title }, code));
  return explainedPanel(
    _("Partial matches"),
    _("The four SemEval schemes, with %(name)s as gold.", { name: isolated(pair.annotators[0]) }),
    table([_("Scheme"), ...verdicts, "P", "R", "F"], rows, { numeric: [1, 2, 3, 4, 5, 6, 7, 8] }),
  );
}

export function splittingTests(pair, hrefOf) {
  const body = h("div");
  load(body, async () => {
    if (!pair.tests.length)
      return h(
        "p.muted",
        _("None yet. This needs both to walk the guide on the same words, and to part ways."),
      );
    const { guideGraph } = await import("../sentence/guide.js");
    const { tests } = await guideGraph();
    const rows = pair.tests.map(({ test, asked, split }) => [
      [h("bdi", h("strong", test)), " ", h("span.muted", tests[test]?.question.replace(/ ?\{\w+\}/g, ""))],
      linked(split, hrefOf(`split:${test}`)),
      linked(asked, hrefOf(`asked:${test}`)),
    ]);
    return table([_("Test"), _("Diverged"), _("Both answered")], rows, { numeric: [1, 2] });
  });
  return explainedPanel(
    _("Tests that split people"),
    _("The first test at which the two went different ways."),
    body,
  );
}

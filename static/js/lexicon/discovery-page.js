import { currentPage, navigation, query } from "../lib/address.js";
import { apiUrl, get, send } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, formatTime, ngettext } from "../lib/i18n.js";
import { follow } from "../lib/jobs.js";
import { bindKeys } from "../lib/keys.js";
import { ask, button, empty, failure, field, load, notice, pager, select, switcher } from "../lib/widgets.js";
import { Candidates } from "./candidates.js";
import { lengthLabel, MEASURES, precisionTable } from "./measures.js";

const PAGE_SIZE = 25;
const [list, precision, progress, invitation] = [h(".stack"), h("div"), h("div"), h(".card")];
const go = navigation(show);
let run, candidates;

const view = () => ({ kind: "verbal", measure: "llr", length: "", top: "100", ...query() });

function show() {
  candidates = null;
  return load(byId("page"), async () => {
    const isFirst = !run;
    run ??= await get("discovery/");
    if (isFirst && run.job) wait(run.job);
    return [header(), progress, run.total === null ? firstRun() : results()];
  });
}

function header() {
  return h(
    ".row",
    h("h1", _("Discovery")),
    run.finished &&
      h(
        "span.muted",
        ngettext("%(count)s candidate", "%(count)s candidates", run.total),
        " · ",
        formatTime(run.finished),
      ),
    h(
      ".row.push",
      run.finished && h("a.button", { href: apiUrl("discovery/csv/") }, _("Download CSV")),
      button(_("Edit patterns"), editPatterns),
      run.finished && button(_("Run again"), () => start(run)),
    ),
  );
}

function firstRun() {
  const about = _(
    "It ranks the words that go together: collocations, compounds, and verbs with their dependents.",
  );
  return fill(
    invitation,
    empty(
      _("Discovery has not run yet"),
      about,
      button(_("Run discovery"), () => start(run), { kind: "primary" }),
    ),
  );
}

async function start({ patterns, min_frequency }) {
  wait(await send("POST", "discovery/", { patterns, min_frequency }));
}

async function wait(job) {
  invitation.hidden = true;
  try {
    await follow(job, progress, _("Looking for candidates"));
    run = await get("discovery/");
    go({}, { replace: true });
  } catch (error) {
    fill(progress, failure(error));
    invitation.hidden = false;
  }
}

function editPatterns() {
  const patterns = h(
    "textarea.patterns",
    { name: "patterns", dir: "ltr", rows: 14, spellcheck: "false", required: true },
    run.patterns,
  );
  const least = h("input", {
    type: "number",
    name: "min_frequency",
    min: 1,
    value: run.min_frequency,
    required: true,
  });
  const help = _(
    "One a line, of 2 to 7 parts of speech. An arrow joins a head to its dependent in the tree.",
  );
  ask(
    _("Edit patterns"),
    [field(_("Patterns"), patterns, help), field(_("Least frequency"), least)],
    _("Run discovery"),
    (data) => start(Object.fromEntries(data)),
    button(_("Restore the defaults"), () => (patterns.value = run.default_patterns)),
  );
}

function results() {
  const { kind, measure, length, top } = view();
  const choice = (name, label, options, chosen) =>
    select(options, { "aria-label": label, onchange: ({ target }) => go({ [name]: target.value }) }, chosen);
  const kinds = [
    ["verbal", _("With a verb")],
    ["nominal", _("Without a verb")],
    ["all", _("All candidates")],
  ];
  const lengths = [
    ["", _("All lengths")],
    ...[2, 3, 4, 5, 6, 7].map((each) => [String(each), lengthLabel(each)]),
  ];
  const tops = [10, 25, 50, 100, 250, 500].map((count) => [String(count), _("Top %(count)s", { count })]);
  load(list, () => page(kind, measure, length));
  showPrecision();
  return [
    run.stale && notice("warn", _("The files have changed since this run.")),
    h(
      ".row",
      switcher(_("Candidates"), kinds, kind, (value) => go({ kind: value })),
      choice("length", _("Length"), lengths, length),
      h(
        ".row.push",
        h("span.muted", _("Ranked by")),
        switcher(_("Ranked by"), Object.entries(MEASURES), measure, (value) => go({ measure: value })),
      ),
    ),
    h("section.card", { "aria-label": _("Candidates") }, list),
    h(
      "section.card.stack",
      h(".row.spread", h("h2", _("Precision")), choice("top", _("Candidates counted"), tops, top)),
      h(
        "p.muted.small",
        _("The share of the judged candidates that are right, and how many are judged so far."),
      ),
      precision,
    ),
  ];
}

async function page(kind, measure, length) {
  const [number, asked] = [currentPage(), location.search];
  const answer = await get("discovery/candidates/", { kind, measure, length, page: number });
  if (!answer.results.length)
    return empty(
      _("No such candidates"),
      _("Patterns need parts of speech in the corpus. Try another length, or edit them."),
    );
  const shown = new Candidates(answer.results, {
    first: (number - 1) * PAGE_SIZE + 1,
    onJudged: showPrecision,
    onEnd: () => answer.next && asked === location.search && go({ page: number + 1 }),
  });
  if (asked === location.search) candidates = shown;
  const hint = h(
    "p.muted.small",
    h("kbd", "↑"),
    h("kbd", "↓"),
    " ",
    _("move"),
    " · ",
    h("kbd", "U"),
    " ",
    _("withdraws a verdict"),
  );
  return [shown.element, hint, pager(answer, number, (next) => go({ page: next }))];
}

function showPrecision() {
  const { kind, top } = view();
  return load(precision, () => precisionTable(kind, top, (measure, length) => go({ measure, length })));
}

const onList = (action) => () => (candidates ? action() : false);
bindKeys({
  KeyY: onList(() => candidates.judge(true)),
  KeyN: onList(() => candidates.judge(false)),
  KeyU: onList(() => candidates.judge(null)),
  ArrowDown: onList(() => candidates.move(1)),
  ArrowUp: onList(() => candidates.move(-1)),
});

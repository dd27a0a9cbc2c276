import { query, remember, search } from "../lib/address.js";
import { apiUrl, get } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, isolated, ngettext } from "../lib/i18n.js";
import { pageUrl } from "../lib/project.js";
import { empty, notice, select } from "../lib/widgets.js";
import { categories, confusion, measures, schemes, splittingTests } from "./pair.js";
import { showReport } from "./refreshing.js";
import { alphas, heatMap, trend } from "./team.js";

const title = byId("heading").firstChild;
const show = () => showReport(byId("report"), () => get("agreement/", { round: query().round }), draw);

function draw({ report, hidden, rounds }, status) {
  const body = h(".stack");
  if (hidden) {
    fill(
      body,
      h(".card", empty(_("Hidden for now"), _("You annotate some of these sentences in a blind round."))),
    );
  } else if (report?.pairs.length) {
    drawReport(body, report);
  } else if (report) {
    const hint = _("Agreement appears once two annotators have finished the same sentence.");
    fill(body, h(".card", empty(_("Nothing to compare yet"), hint)));
  }
  fill(byId("heading"), title, controls(rounds, report?.pairs.length > 0));
  return [status, body, trend(rounds)];
}

function controls(rounds, hasFigures) {
  const { round } = query();
  const onchange = (event) => {
    remember({ round: event.target.value });
    show();
  };
  const options = [["", _("All finished work")], ...rounds.map(({ id, name }) => [String(id), name])];
  const download = (format, label) =>
    h("a.button", { href: apiUrl("agreement/download/", { round, format }) }, label);
  return [
    rounds.length > 0 && select(options, { onchange, "aria-label": _("Round") }, round),
    hasFigures && h(".row.push", download("csv", _("Download CSV")), download("latex", _("Download LaTeX"))),
  ];
}

function drawReport(body, report) {
  const { round, measure = "f_span", ...wanted } = query();
  const isWanted = ({ annotators }) => annotators[0] === wanted.first && annotators[1] === wanted.second;
  const pair = report.pairs.find(isWanted) ?? report.pairs[0];
  const [first, second] = pair.annotators;
  const hrefOf = (count) => pageUrl(`agreement/sentences/${search({ round, first, second, count })}`);
  const choose = (choice) => {
    remember(choice);
    drawReport(body, report);
    body.querySelector(choice.measure ? "select" : "[aria-pressed=true]").focus();
  };
  const { different: differences, verbs, shared, only_first, only_second } = pair.counts;
  fill(
    body,
    report.team.annotators.length > 2 &&
      h(".halves", heatMap(report, pair, measure, choose), alphas(report.team)),
    h(
      "section.card.stack",
      h(
        ".row.spread",
        h("h2", _("%(first)s and %(second)s", { first: isolated(first), second: isolated(second) })),
        differences > 0 &&
          h(
            "a",
            { href: hrefOf("different") },
            ngettext("%(count)s difference", "%(count)s differences", differences),
          ),
      ),
      measures(pair, hrefOf),
      verbs > 0 &&
        verbs < shared + only_first + only_second &&
        notice(
          "warn",
          _("There are more spans than verbs, so kappa by verbs is too low. Use kappa by sentences."),
        ),
    ),
    pair.categories.length > 0 &&
      h(
        ".halves",
        [categories, confusion, schemes, splittingTests].map((part) => part(pair, hrefOf)),
      ),
  );
}

show();

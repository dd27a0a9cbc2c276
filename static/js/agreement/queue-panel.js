// The side of the adjudication page: the questions, and the groups of like cases.

import { labelOf } from "../lib/categories.js";
import { byId, fill, h } from "../lib/dom.js";
import { _, formatNumber, ngettext } from "../lib/i18n.js";
import { button, confirmed, pager, select } from "../lib/widgets.js";
import { sum } from "../reports/parts.js";
import { phrase } from "../sentence/view.js";
import { choicesFor } from "./case.js";
import { categoriesOf, kindText, questionText } from "./questions.js";

const disagreements = (count) => ngettext("%(count)s disagreement", "%(count)s disagreements", count);

/** `go({question, page, likeness})` moves to another view; `ruleAll(keep)` rules on the whole question. */
export function drawQueue(queue, { question = "", page, likeness }, go, ruleAll) {
  const total = sum(queue.questions.map(({ cases }) => cases));
  const options = [
    ["", `${_("All disagreements")} · ${formatNumber(total)}`],
    ...queue.questions.map((each) => [
      each.question,
      `${questionText(each.question)} · ${formatNumber(each.cases)}`,
    ]),
  ];
  const onchange = (event) => go({ question: event.target.value, page: 1, likeness: null });
  const group = (each) =>
    h(
      "li",
      h(
        "button",
        {
          type: "button",
          "aria-current": each.likeness === likeness,
          onclick: () => go({ likeness: each.likeness }),
        },
        phrase(each.wording),
        h(
          "span.muted.small.push",
          categoriesOf(each.question).map(labelOf).join(" / ") || kindText(each.question),
        ),
        h("span.count", formatNumber(each.cases)),
      ),
    );
  const chosen = queue.questions.find((each) => each.question === question);
  const sentences = ngettext("%(count)s sentence", "%(count)s sentences", queue.sentences);
  fill(
    byId("question"),
    select(options, { onchange, "aria-label": _("Kind of disagreement") }, question),
    chosen ? wholeQuestion(chosen, ruleAll) : hint(queue.questions[0], total, go),
  );
  fill(byId("groups"), h("ul", queue.results.map(group)));
  fill(
    byId("totals"),
    pager(queue, page, (next) => go({ page: next, likeness: null })),
    h("p.muted.small", disagreements(total), " · ", sentences),
  );
  byId("groups").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

const isPolicy = ({ question, cases }) => cases > 1 && categoriesOf(question).length > 0;

/** Where most cases are one question, a single ruling may settle them. */
function hint(commonest, total, go) {
  if (!isPolicy(commonest) || commonest.cases < 10 || commonest.cases * 2 < total) return null;
  const show = () => go({ question: commonest.question, page: 1, likeness: null });
  const text = _("%(count)s of these ask the same question.", { count: commonest.cases });
  return h(".notice.row.spread.small", text, button(_("Show them"), show));
}

function wholeQuestion(chosen, ruleAll) {
  if (!ruleAll || !isPolicy(chosen)) return null;
  const options = categoriesOf(chosen.question).map((category) => ({ words: [], category }));
  const buttons = choicesFor(options).map(({ label, keep }) =>
    button(label, async (event) => {
      const values = { ruling: event.currentTarget.textContent, count: chosen.cases };
      const text = _(
        "All %(count)s cases, of every expression, get the ruling “%(ruling)s”. You can undo this.",
        values,
      );
      if (await confirmed(questionText(chosen.question), text, _("Rule on all"))) await ruleAll(keep);
    }),
  );
  return h(
    ".notice.stack.tight",
    { role: "group", "aria-label": _("Rule on all") },
    h("span.small", _("If this is a matter of policy, rule on all %(count)s:", { count: chosen.cases })),
    h(".row", buttons),
  );
}

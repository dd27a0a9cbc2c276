// The rows under the sentence: its annotations, suggestions and flags, and where the final layer differs.

import { newId } from "../lib/api.js";
import { chip, labelOf, NOT_MWE } from "../lib/categories.js";
import { h } from "../lib/dom.js";
import { flagKinds } from "../lib/flags.js";
import { _, formatPercent, ngettext } from "../lib/i18n.js";
import { button } from "../lib/widgets.js";
import { phrase, sameWords, spanText } from "../sentence/view.js";

export function marksList(editor, board, commands) {
  const { sentence, sheet, final } = editor.bench;
  const quiet = { kind: "quiet" };
  const row = ({ words, colour = "var(--muted)", id }, label, details, actions, comments = []) =>
    h(
      "li.row",
      {
        class: id && id === editor.current?.id && "current",
        onpointerenter: () => board.light(words, colour),
        onpointerleave: () => board.light(),
      },
      label,
      phrase(spanText(sentence, words)),
      details,
      h(".row.actions.push", editor.writable && actions),
      comments.map((text) => h("bdi.comment.muted.small", text)),
    );

  const annotationRow = (mark) => {
    const on = sheet.annotations.find(({ id }) => id === mark.id);
    const actions = [
      button(_("Edit"), () => editor.startEditing(on), quiet),
      commands.button("unsure", { on, ...quiet, "aria-pressed": on.confidence < 1 }),
      ...["comment", "remove"].map((name) => commands.button(name, { on, ...quiet })),
      commands.button("discuss", { on, ...quiet, label: _("Discuss") }),
    ];
    const label = chip(mark.category, {
      text: `${mark.number} ${labelOf(mark.category)}`,
      colour: mark.colour,
    });
    return row(
      mark,
      label,
      facts(on, () => commands.open("guidePath", on)),
      actions,
      comments(on),
    );
  };
  const suggestionRow = (on, index) => {
    const keyed = { on, withKey: index === 0, kind: "quiet" };
    const actions = [
      commands.button("accept", { ...keyed, label: _("Accept") }),
      commands.button("reject", { ...keyed, label: _("Reject") }),
    ];
    const text = [labelOf(on.category), on.confidence && formatPercent(on.confidence)]
      .filter(Boolean)
      .join(" · ");
    const label = chip(on.category, { text, proposed: true });
    return row(on, label, h("span.muted.small", on.reason), actions);
  };
  const flagRow = (flag) => {
    const remove = () => editor.change({ flags: sheet.flags.filter((other) => other !== flag) });
    return row(
      flag,
      h("span.chip.bad", flagKinds[flag.kind]),
      h("bdi.muted.small", flag.note),
      button(_("Delete"), remove, quiet),
    );
  };
  const finalRow = ({ words, category }) => {
    const remove = sheet.annotations.filter((own) => sameWords(own.words, words)).map(({ id }) => id);
    const take = () => editor.change({ put: [{ id: newId(), words, category, origin: "typed" }], remove });
    const action = !editor.guided.includes(category) && button(_("Copy to my layer"), take, quiet);
    return row(
      { words },
      chip(category, { proposed: true }),
      h("span.muted.small", _("in the final layer")),
      action,
    );
  };
  const isOwn = ({ words, category }) =>
    sheet.annotations.some((own) => sameWords(own.words, words) && own.category === category);
  const onlyInFinal = (final ?? []).filter((each) => each.category !== NOT_MWE && !isOwn(each));
  return h(
    "ul.list.marks",
    board.marks.filter((mark) => !mark.proposed).map(annotationRow),
    editor.suggestions.map(suggestionRow),
    sheet.flags.map(flagRow),
    onlyInFinal.map(finalRow),
  );
}

function facts({ path, confidence, details }, showPath) {
  return [
    path?.length > 0 &&
      button(
        ngettext("by the guide, %(count)s test", "by the guide, %(count)s tests", path.length),
        showPath,
        { kind: "quiet small" },
      ),
    confidence < 1 &&
      h("span.muted.small", _("confidence %(percent)s", { percent: formatPercent(confidence) })),
    typeof details?.annotator === "string" && h("bdi.muted.small", details.annotator),
  ];
}

/** Those that an imported file brought, then the annotator's own. */
function comments({ comment, details }) {
  const imported = Array.isArray(details?.nested) ? details.nested.map((each) => each?.text) : [];
  return [...imported, comment].filter((text) => typeof text === "string" && text);
}

import { discussion } from "../campaign/discussion.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { flagKinds } from "../lib/flags.js";
import { _ } from "../lib/i18n.js";
import { ask, button, dialog, field, load, onSubmit, select, toast } from "../lib/widgets.js";
import { describePath } from "../sentence/guide.js";
import { phrase, spanText } from "../sentence/view.js";
import { changeList } from "./changes.js";

const textArea = (name, text) =>
  h("textarea", { name, dir: "auto", rows: 3, maxlength: 2000, autofocus: true }, text);

export function comment(editor, annotation) {
  const confidence = Math.round((annotation.confidence ?? 1) * 100);
  const fields = [
    h("p", phrase(spanText(editor.bench.sentence, annotation.words))),
    field(
      _("Comment"),
      textArea("comment", annotation.comment),
      _("It stays with the annotation, and the adjudicator sees it."),
    ),
    field(
      _("Confidence, in percent"),
      h("input", { name: "percent", type: "number", min: 0, max: 100, required: true, value: confidence }),
    ),
  ];
  ask(_("Comment and confidence"), fields, _("Save"), (data) => {
    const { comment, percent } = Object.fromEntries(data);
    const changed = Number(percent) === confidence ? {} : { confidence: percent / 100 };
    editor.amend(annotation, { comment: comment.trim() || undefined, ...changed });
  });
}

export function flag(editor) {
  const words = editor.selected;
  if (!words.length) return toast(_("Pick the words first."));
  const fields = [
    h("p", phrase(spanText(editor.bench.sentence, words))),
    field(_("What is wrong"), select(Object.entries(flagKinds), { name: "kind" })),
    field(_("Note"), textArea("note")),
  ];
  ask(_("Flag a treebank fault"), fields, _("Add the flag"), (data) => {
    const { kind, note } = Object.fromEntries(data);
    editor.change({ flags: [...editor.bench.sheet.flags, { words, kind, note: note.trim() }] });
    editor.select([]);
  });
}

export function discuss(editor, annotation = editor.selected.length ? editor.current : null) {
  dialog(_("Discussion"), discussion({ sentence: editor.bench.sentence.id, words: annotation?.words }));
}

export async function guidePath(_editor, { path, canonical }) {
  dialog(_("Path through the guide"), h("p", phrase(canonical)), await describePath(path));
}

export function history(editor) {
  const list = h("div");
  const draw = () => load(list, () => changeList(editor, draw));
  dialog(_("History of this sentence"), list);
  draw();
}

export function goTo(editor) {
  const input = h("input", { name: "wanted", dir: "ltr", required: true, autofocus: true });
  const matches = h("div");
  const form = h(
    "form.stack",
    field(_("The sentence’s id, or its number in its file"), input),
    h("div", h("button.button.primary", _("Go"))),
    matches,
  );
  const element = dialog(_("Go to an id or number"), form);
  const open = ({ id }) => editor.go(id).then(() => element.close());
  onSubmit(form, () =>
    load(matches, async () => {
      // An Arabic layout types its own digits.
      const wanted = input.value.trim().replace(/[٠-٩۰-۹]/g, (digit) => digit.codePointAt(0) % 16);
      const queries = [{ label: wanted }, /^[1-9]\d{0,6}$/.test(wanted) && { number: wanted }].filter(
        Boolean,
      );
      const pages = await Promise.all(queries.map((query) => get("sentences/", query)));
      const found = [
        ...new Map(pages.flatMap((page) => page.results).map((each) => [each.id, each])).values(),
      ];
      if (found.length === 1) return open(found[0]);
      if (!found.length) return h("p.muted", _("No sentence has this id or number."));
      const row = (each) =>
        h(
          "li",
          button(h("bdi", `${each.file} · ${each.number} · ${each.label}`), () => open(each), {
            kind: "quiet",
          }),
        );
      return h("ul.list", found.map(row));
    }),
  );
}

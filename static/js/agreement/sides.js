// What each side said about a span, with its reasons.

import { chip, NOT_MWE } from "../lib/categories.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { load } from "../lib/widgets.js";
import { percent } from "../reports/parts.js";
import { phrase, spanText } from "../sentence/view.js";

/** A side is {name, annotations, number?}; `number` ties it to its mark in the sentence. */
export function sideList(sentence, sides) {
  const paths = sides.flatMap(({ annotations }) => annotations.map(({ path }) => path ?? []));
  const said = (annotation, number) =>
    h(
      ".stack.tight",
      h(
        ".row",
        chip(
          annotation.category,
          number && annotation.category !== NOT_MWE ? { text: `${number} · ${annotation.category}` } : {},
        ),
        phrase(spanText(sentence, annotation.words)),
        annotation.confidence < 1 &&
          h("span.chip.warn", _("Confidence %(share)s", { share: percent(annotation.confidence) })),
        annotation.path?.length > 0 && pathOf(annotation.path, paths),
      ),
      commentsOf(annotation).map((comment) => h("q", { dir: "auto" }, comment)),
    );
  return h(
    "dl.sides",
    sides.map(({ name, annotations, number }) => [
      h("dt", h("bdi", name)),
      h(
        "dd",
        annotations.length ? annotations.map((each) => said(each, number)) : h("span.muted", _("Not marked")),
      ),
    ]),
  );
}

/** The path, folded to the step at which another side went a different way, or else to its last. */
function pathOf(path, paths) {
  const partsAt = (at) => (other) =>
    other[at]?.[0] === path[at][0] &&
    other[at][1] !== path[at][1] &&
    !(path[at + 1] && path[at + 1][0] === other[at + 1]?.[0]);
  const fork = path.findIndex((_step, at) => paths.some(partsAt(at)));
  const element = h("div", " ");
  load(element, async () => {
    const { describePath } = await import("../sentence/guide.js");
    const steps = await describePath(path);
    const telling = [...steps.children].at(fork);
    telling.classList.toggle("fork", fork >= 0);
    return h("details.path", h("summary", { class: fork >= 0 && "fork" }, telling.textContent), steps);
  });
  return element;
}

function commentsOf({ comment, details }) {
  const imported = Array.isArray(details?.nested) ? details.nested.map((each) => each?.text) : [];
  return [comment, ...imported].filter((text) => text && typeof text === "string");
}

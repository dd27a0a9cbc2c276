// The one component that draws a sentence, as `annotator.reading.drawn` gives it.

import { fill, h } from "../lib/dom.js";
import { project } from "../lib/project.js";
import { paint, styled } from "./marks.js";

export const corpusText = { lang: project.language, dir: project.direction };

export class SentenceView {
  marks = [];
  /** Each word's element, by its ID. */
  words = new Map();
  /** Each drawn token, with its element. */
  tokens = [];
  // Labels lie over the text rather than in it, where they could change its bidi order.
  overlay = h(".sentence-overlay", { "aria-hidden": true });

  /** `shows(token)` says which tokens to draw; each run of the others becomes an ellipsis. */
  constructor(sentence, shows = () => true) {
    this.sentence = sentence;
    const content = sentence.tokens.map((token, index) => {
      if (!shows(token)) return (index === 0 || shows(sentence.tokens[index - 1])) && "… ";
      const element = h(
        "span.token",
        token.words.map((word) => this.#word(word)),
      );
      this.tokens.push({ ...token, element });
      const isCutAfter = index + 1 < sentence.tokens.length && !shows(sentence.tokens[index + 1]);
      return [element, isCutAfter ? "\u00a0" : token.space && " "]; // An ellipsis never gets a line to itself.
    });
    this.text = h("p", content);
    this.element = h(".sentence", corpusText, this.text, this.overlay);
    new ResizeObserver(() => this.layOut()).observe(this.element);
    document.fonts.ready.then(() => this.layOut());
  }

  #word(word) {
    const element = h("span.word", word.piece);
    this.words.set(word.id, element);
    return element;
  }

  mark(marks) {
    this.marks = styled(marks);
    for (const [id, element] of this.words) {
      const covering = this.marks.filter((mark) => mark.words.includes(id));
      if (covering.length || element.classList.contains("marked")) paint(element, covering);
    }
    if (marks.some((mark) => mark.number)) this.element.classList.add("numbered");
    this.layOut();
    return this;
  }

  /** Outline some words, as when the pointer is over their MWE in a list. */
  light(words = [], colour = "") {
    this.element.style.setProperty("--lit", colour);
    for (const [id, element] of this.words) element.classList.toggle("lit", words.includes(id));
  }

  layOut() {
    if (this.element.isConnected) fill(this.overlay, this.labels());
  }

  /** One strip of numbers above a whole token, so that those of a narrow clitic and its host never collide. */
  labels() {
    return this.tokens.map((token) => {
      const marks = this.marks.filter(
        (mark) => mark.number && token.words.some((word) => mark.words.includes(word.id)),
      );
      const badges = marks.map((mark) =>
        h("span.badge", { style: { "--colour": mark.colour } }, mark.number),
      );
      return marks.length > 0 && h(".badges", { style: this.beside(token, "top") }, badges);
    });
  }

  /** The position of the middle of a token's top or bottom edge. */
  beside(token, edge) {
    const frame = this.element.getBoundingClientRect();
    const box = token.element.getBoundingClientRect();
    return { left: `${box.left + box.width / 2 - frame.left}px`, top: `${box[edge] - frame.top}px` };
  }
}

/** A sentence with its marks. With `context`, only the words at most that far from a marked one. */
export function drawSentence(sentence, marks = [], { context } = {}) {
  const marked = marks.flatMap((mark) => mark.words);
  const isNear = (token) =>
    token.words.some((word) => marked.some((id) => Math.abs(id - word.id) <= context));
  return new SentenceView(sentence, context === undefined || !marked.length ? undefined : isNear).mark(marks)
    .element;
}

export const wordsOf = (sentence) => sentence.tokens.flatMap((token) => token.words);

export const sameWords = (a, b) => `${a}` === `${b}`;

/** The words of a span as they are written, with an ellipsis for each gap. */
export function spanText(sentence, span) {
  let text = "";
  for (const token of sentence.tokens) {
    const chosen = token.words.filter((word) => span.includes(word.id));
    if (!chosen.length) continue;
    if (text) text += span.includes(chosen[0].id - 1) ? " " : " … ";
    text +=
      chosen.length === token.words.length
        ? chosen.map((word) => word.piece).join("")
        : chosen.map((word) => word.form).join(" ");
  }
  return text;
}

/** Corpus text inside interface text. */
export const phrase = (text) => h("span.phrase", corpusText, text);

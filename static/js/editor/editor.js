// What the annotator is working on, and all that they can do to it. `screen.js` draws it.

import { get, newId } from "../lib/api.js";
import { NOT_MWE } from "../lib/categories.js";
import { _ } from "../lib/i18n.js";
import { sentenceUrl } from "../lib/project.js";
import { toast } from "../lib/widgets.js";
import { sameWords } from "../sentence/view.js";
import { Desk, isFinished } from "./desk.js";
import { UndoStacks } from "./undo.js";

/** Events: "sentence" when another is shown, "selection", and "sheet" when its annotations change. */
export class Editor extends EventTarget {
  bench = null;
  selected = [];
  /** The id of the annotation whose span is being changed. */
  editing = null;
  /** The id of the annotation made last, which keys act on while nothing is selected. */
  latest = null;
  /** Whether the guide starts at its IAV step. */
  atAfterStep = false;
  #journey = 0;

  constructor({ layer, writable, guided, progress }) {
    super();
    Object.assign(this, { layer, writable, guided, progress });
    this.desk = new Desk(layer, (bench) => bench === this.bench && this.#tell("sheet"));
    this.stacks = new UndoStacks(layer);
  }

  // Moving about

  show(bench, { remember = true } = {}) {
    Object.assign(this, { bench, selected: [], editing: null, latest: null });
    if (bench && remember) history.pushState(null, "", sentenceUrl(bench.sentence.id, this.layer));
    this.#tell("sentence");
    // Fetched now, they show at once, and still do if the network goes.
    for (const id of new Set([bench?.next_unfinished, bench?.next?.sentence.id])) {
      if (id && !this.desk.known(id)) this.desk.refresh(id);
    }
  }

  async go(id, options) {
    const journey = ++this.#journey;
    const known = this.desk.known(id);
    const bench = known ?? (await this.desk.open(id));
    if (journey !== this.#journey) return;
    this.show(bench, options);
    if (known) this.desk.refresh(id);
  }

  /** `side` is "previous" or "next". */
  goBeside(side) {
    return this.bench[side] && this.go(this.bench[side].sentence.id);
  }

  /** `target` is "first", "next_unfinished" or "next_unsure". Returns whether there was one. */
  async goToNext(target) {
    const workload = await get(`layers/${encodeURIComponent(this.layer)}/`, {
      after: this.bench?.sentence.id,
    });
    if (workload[target]) await this.go(workload[target]);
    return Boolean(workload[target]);
  }

  async finish() {
    if (this.editing) return this.#saveSpan();
    if (this.selected.length)
      return toast(_("Choose a category for the selected words, or press Esc to drop them."));
    if (this.writable && !this.bench.sheet.done) this.change({ done: true });
    // The server named the next one before it heard of our latest edits, so skip what we know is done.
    const passed = new Set();
    let bench = this.bench;
    while (bench && !passed.has(bench) && (bench === this.bench || isFinished(bench.sheet))) {
      passed.add(bench);
      const next = bench.next_unfinished;
      if (next && !this.desk.known(next)) return this.go(next);
      bench = this.desk.known(next);
    }
    if (bench && !passed.has(bench)) return this.go(bench.sentence.id);
    this.show(null);
  }

  // Selecting

  get annotations() {
    const order = (a, b) => a.words[0] - b.words[0] || a.words.at(-1) - b.words.at(-1);
    return this.bench.sheet.annotations.toSorted(order);
  }

  /** The annotation that a key acts on. */
  get current() {
    const withId = (id) => this.annotations.find((each) => each.id === id);
    if (this.editing) return withId(this.editing);
    return this.selected.length ? this.#on(this.selected) : withId(this.latest);
  }

  /** Those that the annotator has not yet answered, in reading order. */
  get suggestions() {
    return this.bench.suggestions
      .filter(({ words }) => !this.#on(words))
      .sort((a, b) => a.words[0] - b.words[0]);
  }

  #on(words) {
    return this.annotations.find((each) => sameWords(each.words, words));
  }

  select(words, { editing = words.length ? this.editing : null, after = false } = {}) {
    // The IAV step goes on while its preposition is being picked.
    this.atAfterStep = after || (this.atAfterStep && words.length > 0 && this.selected.length > 0);
    Object.assign(this, { selected: words, editing });
    this.#tell("selection");
  }

  startEditing(annotation) {
    this.select(annotation.words, { editing: annotation.id });
  }

  editNext() {
    const { annotations } = this;
    const next = annotations[annotations.findIndex(({ id }) => id === this.editing) + 1];
    return next ? this.startEditing(next) : this.select([]);
  }

  // Changing

  change(edit) {
    if (!this.writable) return toast(_("Only its annotator changes a layer."));
    const { bench } = this;
    const before = { ...bench };
    this.#apply(edit);
    this.stacks.record(before, edit);
    this.#tell("sheet");
  }

  #apply(edit) {
    const wasFinished = isFinished(this.bench.sheet);
    this.desk.edit(this.bench, edit);
    if (this.bench.in_workload) this.progress.done += isFinished(this.bench.sheet) - wasFinished;
  }

  /** Give the selected words, or else the current annotation, a category. `guided` is {path, canonical}. */
  categorise(category, guided) {
    const { current } = this;
    const words = this.selected.length ? this.selected : current?.words;
    if (!words) return toast(_("Pick the words first."));
    const kept = current?.category === category && !guided;
    if (!guided && !kept && this.guided.includes(category)) {
      return toast(_("This project requires the guide for %(category)s.", { category }));
    }
    // Where the guide is required, a suggestion is accepted by walking it.
    const suggested =
      this.guided.includes(category) && this.suggestions.some((each) => sameWords(each.words, words));
    const origin = suggested ? "suggested" : guided ? "guide" : "typed";
    const reasons = kept ? {} : { origin, path: guided?.path, canonical: guided?.canonical };
    const annotation = { id: newId(), ...current, words, category, ...reasons };
    const twin = this.#on(words);
    this.latest = annotation.id;
    this.change({ put: [annotation], remove: twin && twin.id !== annotation.id ? [twin.id] : [] });
    this.select([]);
  }

  #saveSpan() {
    const { current } = this;
    return current && !sameWords(current.words, this.selected)
      ? this.categorise(current.category)
      : this.select([]);
  }

  /** A rejection is a recorded "no", so that the suggestion does not come back. */
  answer({ words, category }, accepted) {
    if (accepted && this.guided.includes(category)) return this.select(words);
    this.latest = newId();
    this.change({
      put: [{ id: this.latest, words, category: accepted ? category : NOT_MWE, origin: "suggested" }],
    });
    this.select([]);
  }

  amend(annotation, fields) {
    this.change({ put: [{ ...annotation, ...fields }] });
  }

  toggleUnsure(annotation) {
    this.amend(annotation, { confidence: annotation.confidence < 1 ? undefined : 0.5 });
  }

  remove(annotation) {
    this.change({ remove: [annotation.id] });
    this.select([]);
  }

  /** `direction` is "undo" or "redo". It goes to the sentence concerned, so that the change is seen. */
  async step(direction) {
    const id = this.stacks.sentenceOf(direction);
    if (!id) return toast(direction === "undo" ? _("Nothing to undo.") : _("Nothing to redo."));
    if (id !== this.bench?.sentence.id) await this.go(id);
    if (id !== this.bench?.sentence.id || id !== this.stacks.sentenceOf(direction)) return;
    const edit = this.stacks.take(direction, this.bench);
    if (!edit) return toast(_("That was changed elsewhere since, so it stays as it is."));
    this.#apply(edit);
    this.#tell("sheet");
    this.select([]);
  }

  #tell(type) {
    this.dispatchEvent(new Event(type));
  }
}

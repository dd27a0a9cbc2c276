// Draws the editor's main column, and keeps it in step with the editor.

import { byId, fill, h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { pageUrl, project, sentenceUrl } from "../lib/project.js";
import { button, empty } from "../lib/widgets.js";
import { SentenceView } from "../sentence/view.js";
import { Board } from "./board.js";
import { Commands } from "./commands.js";
import { marksList } from "./marks-list.js";
import { SidePanel } from "./side-panel.js";
import { Switches } from "./switches.js";
import { Tree } from "./tree.js";

const CONTEXT_TOKENS = 13;
const SIDES = ["previous", "next"];
const STATUSES = {
  done: ["good", _("Done")],
  settled: ["good", _("Settled")],
  disputed: ["warn", _("Disputed")],
};

export class Screen {
  #place = h(".row");
  #treeSlot = h("div");
  #list = h("div");
  #foot = h(".row.bench-foot");

  constructor(editor) {
    this.editor = editor;
    this.switches = new Switches(byId("switches"), () => this.#drawAids());
    this.commands = new Commands(editor, this.switches);
    this.commands.bind((event) => this.board.handleKey(event));
    this.side = new SidePanel(editor, this.commands);
    editor.addEventListener("sentence", () => (editor.bench ? this.#drawSentence() : this.#drawEnd()));
    editor.addEventListener("sheet", () => this.#drawSheet());
    editor.addEventListener("selection", () => this.#drawSelection());
    for (const side of SIDES) byId(side).addEventListener("click", () => this.commands.run(side));
  }

  #drawSentence() {
    const { editor } = this;
    this.board = new Board(editor.bench.sentence, (words) => editor.select(words));
    fill(byId("bench"), this.#place, h(".board", this.board.element), this.#treeSlot, this.#list, this.#foot);
    this.#drawNeighbour("previous", (tokens) => tokens.slice(-CONTEXT_TOKENS));
    this.#drawNeighbour("next", (tokens) => tokens);
    this.#drawAids();
    this.#drawSheet();
    this.side.draw();
  }

  #drawNeighbour(side, choose) {
    const neighbour = this.editor.bench[side];
    if (!neighbour) return fill(byId(side));
    const { sentence, annotations } = neighbour;
    const shown = new Set(choose(sentence.tokens));
    const marks = this.editor.desk.known(sentence.id)?.sheet.annotations ?? annotations;
    fill(byId(side), new SentenceView(sentence, (token) => shown.has(token)).mark(marks).element);
  }

  #drawAids() {
    const { sentence } = this.editor.bench;
    const on = this.switches.drawFor(sentence);
    this.board.show(on);
    this.tree = on.tree ? new Tree(sentence, (id) => this.board.toggle(id)) : null;
    fill(this.#treeSlot, this.tree?.element);
    this.tree?.select(this.editor.selected);
  }

  #drawSheet() {
    const { editor, board } = this;
    board.mark([
      ...editor.annotations.map((each, index) => ({ ...each, number: index + 1 })),
      ...editor.suggestions.map((each) => ({ ...each, proposed: true })),
    ]);
    board.flag(editor.bench.sheet.flags.flatMap(({ words }) => words));
    this.#drawList();
    this.#drawPlace();
    this.#drawFoot();
    this.#drawProgress();
  }

  #drawSelection() {
    this.board.selected = this.editor.selected;
    this.tree?.select(this.editor.selected);
    this.#drawList();
    this.side.draw();
    this.side.uncover(this.board.words.get(this.board.cursor));
  }

  #drawList() {
    this.board.light();
    fill(this.#list, marksList(this.editor, this.board, this.commands));
  }

  #drawPlace() {
    const { commands, editor } = this;
    const { sentence, sheet, previous, next } = editor.bench;
    const [tone, status] = STATUSES[sheet.status] ?? [];
    const jumps = ["unfinished", "doubts", "goTo"].map((name) => commands.button(name, { withKey: true }));
    fill(
      this.#place,
      h("a", { href: sentenceUrl(sentence.id, editor.layer) }, _("Sentence %(number)s", sentence)),
      h("bdi.muted.small.source", `${sentence.file} · ${sentence.label}`),
      status && h("span.chip", { class: tone }, status),
      h(
        ".row.actions.push",
        commands.button("previous", { kind: "quiet", label: _("Previous"), disabled: !previous }),
        commands.button("next", { kind: "quiet", label: _("Next"), disabled: !next }),
        h("details.menu", h("summary.button.quiet", _("Go to")), h(".menu-items", jumps)),
      ),
    );
  }

  #drawFoot() {
    const { commands, editor } = this;
    const { done } = editor.bench.sheet;
    const quiet = (name, options) => commands.button(name, { kind: "quiet", ...options });
    fill(
      this.#foot,
      editor.writable && [quiet("undo", { withKey: true }), quiet("redo")],
      quiet("history"),
      quiet("discuss"),
      quiet("help", { withKey: true }),
      h(
        ".row.push",
        editor.writable && done && commands.button("reopen"),
        commands.button("finish", {
          kind: "primary",
          withKey: true,
          label: done || !editor.writable ? _("Next unfinished") : undefined,
        }),
      ),
    );
  }

  #drawProgress() {
    const { rounds, done, total } = this.editor.progress;
    fill(
      byId("progress"),
      rounds.length > 0 && h("strong", h("bdi", rounds.join(", "))),
      total > 0 && h("progress", { value: done, max: total, "aria-label": _("Progress") }),
      total > 0 && h("span.muted", _("%(done)s of %(total)s done", { done, total })),
    );
  }

  #drawEnd() {
    const { commands, editor } = this;
    SIDES.forEach((side) => fill(byId(side)));
    this.#drawProgress();
    if (editor.progress.total === 0) {
      const next =
        project.role === "admin"
          ? h("a.button.primary", { href: pageUrl("files/") }, _("Import a corpus"))
          : _("An admin has yet to import its corpus.");
      return fill(byId("bench"), empty(_("This project has no sentences yet"), next));
    }
    const again = button(_("Read from the start"), () => editor.goToNext("first"));
    const actions = h(
      ".row",
      again,
      commands.button("doubts", { withKey: true }),
      commands.button("undo", { withKey: true }),
    );
    fill(byId("bench"), empty(_("All done"), _("No sentence is waiting here."), actions));
  }
}

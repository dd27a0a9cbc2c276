// Every command of the editor, with its keys. Buttons, key bindings and the help all come from this list.

import { categoryKeys } from "../lib/categories.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { bindKeys } from "../lib/keys.js";
import { attempt, button, dialog, toast } from "../lib/widgets.js";

const CURSOR_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "Space"];
const NEED_NO_SENTENCE = ["undo", "goTo", "doubts", "help"];
const KEY_CAPS = { BracketLeft: "[", BracketRight: "]", Escape: "Esc", Delete: "Del", "Shift+Slash": "?" };
const keyCap = (name) => KEY_CAPS[name] ?? name.replace("Key", "").replace("Shift+", "⇧");

// The dialogs are loaded after the sentence, which keeps the editor quick to open.
let dialogs = null;
const loadDialogs = async () => (dialogs = await import("./dialogs.js"));

export class Commands {
  constructor(editor, switches) {
    const onCurrent =
      (act) =>
      (annotation = editor.current) =>
        annotation ? act(annotation) : toast(_("Pick an annotation first: press E, or select its words."));
    const jump = (target, none) => async () => (await editor.goToNext(target)) || toast(none);
    const open = (name) => (annotation) => this.open(name, annotation);
    const answer =
      (accepted) =>
      (suggestion = editor.suggestions[0]) =>
        suggestion && editor.answer(suggestion, accepted);
    this.editor = editor;
    this.all = {
      finish: [_("Done, next"), ["Enter"], () => editor.finish()],
      reopen: [_("Reopen"), ["Shift+Enter"], () => editor.bench.sheet.done && editor.change({ done: false })],
      clear: [_("Clear the selection"), ["Escape"], () => editor.select([])],
      accept: [_("Accept the suggestion"), ["KeyA"], answer(true)],
      reject: [_("Reject the suggestion"), ["KeyX"], answer(false)],
      edit: [_("Edit the next annotation"), ["KeyE"], () => editor.editNext()],
      remove: [_("Delete"), ["Delete", "Backspace"], onCurrent((each) => editor.remove(each))],
      unsure: [_("Unsure"), ["KeyS"], onCurrent((each) => editor.toggleUnsure(each))],
      comment: [_("Comment"), ["KeyC"], onCurrent(open("comment"))],
      flag: [_("Flag a treebank fault"), ["KeyF"], open("flag")],
      discuss: [_("Discussion"), ["KeyD"], open("discuss")],
      history: [_("History"), ["KeyH"], open("history")],
      undo: [_("Undo"), ["KeyZ", "Ctrl+KeyZ"], () => editor.step("undo")],
      redo: [_("Redo"), ["Shift+KeyZ", "Ctrl+Shift+KeyZ", "Ctrl+KeyY"], () => editor.step("redo")],
      previous: [_("Previous sentence"), ["BracketLeft", "PageUp"], () => editor.goBeside("previous")],
      next: [_("Next sentence"), ["BracketRight", "PageDown"], () => editor.goBeside("next")],
      unfinished: [
        _("Next unfinished"),
        ["KeyM"],
        jump("next_unfinished", _("No other sentence is unfinished.")),
      ],
      doubts: [
        _("Next unsure case"),
        ["KeyW"],
        jump("next_unsure", _("No other sentence has an unsure case.")),
      ],
      goTo: [_("Go to an id or number"), ["KeyO"], open("goTo")],
      vowels: [_("Vowels"), ["KeyV"], () => switches.toggle("vowels")],
      glosses: [_("Glosses"), ["KeyG"], () => switches.toggle("glosses")],
      translit: [_("Transliteration"), ["KeyL"], () => switches.toggle("translit")],
      tree: [_("Tree"), ["KeyT"], () => switches.toggle("tree")],
      help: [_("All keys"), ["Shift+Slash"], () => this.#help()],
    };
    // Without the network they could no longer be fetched.
    setTimeout(() => loadDialogs().catch(() => {}), 500);
  }

  /** Open one of `dialogs.js`, by its name. */
  async open(name, annotation) {
    // Once loaded it opens at once, or the next keys typed would be taken for commands.
    return (dialogs ?? (await loadDialogs()))[name](this.editor, annotation);
  }

  /** Do a command, by its name. A failure becomes a toast. */
  run(name) {
    const [, , act] = this.all[name];
    attempt(act);
  }

  /** `moveCursor(event)` takes the keys that belong to the sentence, wherever the focus is. */
  bind(moveCursor) {
    const { editor } = this;
    const onSentence = (act) => (event) => (editor.bench ? act(event) : false);
    const named = Object.entries(this.all).flatMap(([name, [, keys]]) => {
      const run = () => this.run(name);
      return keys.map((key) => [key, NEED_NO_SENTENCE.includes(name) ? run : onSentence(run)]);
    });
    const cursor = onSentence((event) => !event.target.closest(".tree") && moveCursor(event));
    bindKeys({
      ...Object.fromEntries([...named, ...CURSOR_KEYS.map((key) => [key, cursor])]),
      ...categoryKeys((category) => Boolean(editor.bench) && attempt(() => editor.categorise(category))),
    });
  }

  /** `on` is the annotation to act on; `withKey` shows the key on the button. */
  button(name, { on, withKey, label = this.all[name][0], ...options } = {}) {
    const [title, [key], act] = this.all[name];
    return button(label, () => act(on), {
      key: withKey && keyCap(key),
      title: `${title} (${keyCap(key)})`,
      ...options,
    });
  }

  #help() {
    const rows = [
      [_("Move between words"), "← → ↑ ↓"],
      [_("Select a word"), "Space"],
      [_("Choose a category"), "1–9"],
      [_("Not an MWE"), "0"],
      [_("Answer the guide"), "Y N U"],
      [_("Back in the guide"), "B"],
      [_("IAV test"), "I"],
      ...Object.values(this.all).map(([label, [key]]) => [label, keyCap(key)]),
    ];
    dialog(
      _("All keys"),
      h(
        "dl.keys",
        rows.map(([label, key]) => h("div", h("dt", label), h("dd", h("kbd", key)))),
      ),
      h("p.muted.small", _("Keys go by their position, so they work on an Arabic keyboard layout too.")),
    );
  }
}

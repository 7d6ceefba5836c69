// The code editor. The build bundles this file with CodeMirror, and `editable.js` loads that.

import * as commands from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import * as language from "@codemirror/language";
import { StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const SYMBOLS = [..."()[]:=\"_+-*/@<>#{}'"];

const colours = language.HighlightStyle.define(
  Object.entries({
    keyword: tags.keyword,
    string: [tags.string, tags.escape],
    number: tags.number,
    comment: tags.comment,
    constant: [tags.bool, tags.null],
    function: tags.function(tags.definition(tags.variableName)),
    operator: [tags.operator, tags.punctuation],
  }).map(([name, tag]) => ({ tag, color: `var(--md-code-hl-${name}-color)` })),
);

/** @type {import("@codemirror/state").StateEffectType<number>} */
const markAt = StateEffect.define();
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const position = effects.find((effect) => effect.is(markAt))?.value;
    if (position === undefined) return docChanged ? Decoration.none : marks;
    return Decoration.set(position < 0 ? [] : Decoration.line({ class: "faulty" }).range(position));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** @param {string} text */
const straighten = (text) => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

// An iPhone's "smart punctuation" curls quotes as they are typed. Pasted text is left as it is.
const straightQuotes = EditorView.inputHandler.of((view, from, to, text) => {
  if (view.composing || text.length > 1 || straighten(text) === text) return false;
  const changes = { from, to, insert: straighten(text) };
  view.dispatch({ changes, selection: { anchor: from + 1 }, userEvent: "input.type" });
  return true;
});

/**
 * Tab indents only once the reader has chosen to edit: by Edit, by a click in the code, or by
 * typing. For one who is only tabbing down the page, or has pressed Escape, it moves on.
 */
function tabKey() {
  let editing = false;
  const startEditing = () => {
    editing = true;
  };
  const stopEditing = () => {
    editing = false;
    return true;
  };
  const extension = [
    keymap.of([
      {
        key: "Tab",
        run: (view) => editing && commands.indentMore(view),
        shift: (view) => editing && commands.indentLess(view),
      },
      { key: "Escape", run: stopEditing },
    ]),
    EditorView.domEventObservers({
      mousedown: startEditing,
      blur(_, view) {
        // A look at another window also blurs the editor, but leaves it the active element.
        if (document.activeElement !== view.contentDOM) stopEditing();
      },
    }),
    EditorView.updateListener.of(({ docChanged, transactions }) => {
      const byReader = transactions.some((change) => change.annotation(Transaction.userEvent));
      if (docChanged && byReader) startEditing();
    }),
  ];
  return { extension, startEditing };
}

/**
 * The keys that a phone's keyboard hides. A real keyboard has them, so Tab passes them by.
 * @param {EditorView} view
 * @param {Record<string, string>} words
 */
function symbolRow(view, words) {
  const row = Object.assign(document.createElement("div"), { className: "symbols" });
  /** @type {(face: string, label: string, press: (view: EditorView) => unknown) => void} */
  const add = (face, label, press) => {
    const key = document.createElement("button");
    Object.assign(key, { type: "button", textContent: face, ariaLabel: label, tabIndex: -1 });
    row.append(key);
    key.onclick = () => {
      // Losing the focus completes a Hangul syllable, which would otherwise be typed over.
      if (view.compositionStarted) view.contentDOM.blur();
      press(view);
      view.focus();
    };
  };
  add("⇥", words.indent, commands.indentMore);
  add("⇤", words.outdent, commands.indentLess);
  add("↶", words.undo, commands.undo);
  for (const symbol of SYMBOLS) {
    const typed = { userEvent: "input.type", scrollIntoView: true };
    add(symbol, symbol, () => view.dispatch(view.state.replaceSelection(symbol), typed));
  }
  row.onmousedown = (event) => event.preventDefault(); // keeps the keyboard open
  return row;
}

/**
 * @typedef {object} Settings
 * @property {string} code
 * @property {Record<string, string>} words
 * @property {(code: string) => void} onChange
 * @property {() => void} onRun
 */

/** @param {Settings} settings */
export function createEditor({ code, words, onChange, onRun }) {
  const run = () => {
    onRun();
    return true;
  };
  const tab = tabKey();
  const view = new EditorView({
    doc: code,
    extensions: [
      pythonLanguage,
      language.syntaxHighlighting(colours),
      language.indentUnit.of("    "),
      language.indentOnInput(),
      language.bracketMatching(),
      commands.history(),
      lineNumbers(),
      faultyLine,
      straightQuotes,
      EditorView.lineWrapping,
      // CodeMirror itself turns off spelling, autocorrection and capitals.
      EditorView.contentAttributes.of({ "aria-label": words.editor, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
      tab.extension,
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Shift-Enter", run },
        ...commands.defaultKeymap,
        ...commands.historyKeymap,
      ]),
    ],
  });
  const node = Object.assign(document.createElement("div"), { className: "editor" });
  const hint = Object.assign(document.createElement("small"), { textContent: words.editor_keys });
  node.append(view.dom, symbolRow(view, words), hint);

  return {
    node,
    focus() {
      view.focus();
      tab.startEditing();
    },
    /** @param {string} text which one undo takes back */
    replace(text) {
      const changes = { from: 0, to: view.state.doc.length, insert: text };
      view.dispatch({ changes, annotations: commands.isolateHistory.of("full") });
    },
    /** @param {number} line from 1, or 0 for none */
    mark(line) {
      const { doc } = view.state;
      const exists = line >= 1 && line <= doc.lines;
      const position = exists ? doc.line(line).from : -1;
      view.dispatch({ effects: markAt.of(position) });
    },
  };
}

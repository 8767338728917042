// The code editor. It is a script of its own, which loads when the debugger first opens.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import type { StateEffectType } from "@codemirror/state";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import type { ViewUpdate } from "@codemirror/view";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { StyleModule } from "style-mod";
import type { Language } from "./runner/program.ts";

const GRAMMARS = { python: python(), cpp: cpp() };

// CodeMirror would put its styles in a <style>, which a content security policy may block. A constructed sheet needs no
// permission. In a layer, it gives way to the page's own rules.
const styles = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];
StyleModule.mount = (_root, modules) =>
  styles.replaceSync(
    `@layer editor {${[modules]
      .flat()
      .map((module) => module.getRules())
      .join("\n")}}`,
  );

/** Marks the line that starts at a position, or none. */
const blame: StateEffectType<number | undefined> = StateEffect.define();
const blamed = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const effect = effects.find((effect) => effect.is(blame));
    if (!effect) return marks.map(changes);
    return Decoration.set(effect.value === undefined ? [] : Decoration.line({ class: "blamed" }).range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Whether an edit goes beyond typing: it brings in a block of code, pastes over lines, or removes most of the text. */
function isReplacement({ changes, startState: { doc } }: ViewUpdate) {
  let isLarge = false;
  changes.iterChanges((from, to, _start, _end, inserted) => {
    const isOverLines = inserted.length > 1 && doc.lineAt(from).to < to;
    isLarge ||= inserted.lines > 3 || isOverLines || (to - from > 1 && 2 * (to - from) > doc.length);
  });
  return isLarge;
}

export class Editor {
  #view;
  #extensions;
  #dress = new Compartment();

  constructor(
    parent: Element,
    {
      onEdit,
      onFile,
      onRun,
    }: { onEdit: (isReplacement: boolean) => void; onFile: (file: File) => void; onRun: () => void },
  ) {
    /** A file is a whole program, which CodeMirror would put into the middle of the old one. */
    const drop = ({ dataTransfer }: DragEvent) => {
      const [file] = dataTransfer?.files ?? [];
      if (file) onFile(file);
      return !!file;
    };
    const run = () => {
      onRun();
      return true;
    };
    this.#extensions = [
      this.#dress.of([]),
      blamed,
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.domEventHandlers({ drop }),
      EditorView.updateListener.of((update) => update.docChanged && onEdit(isReplacement(update))),
    ];
    this.#view = new EditorView({ parent, extensions: this.#extensions });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Starts on another program. */
  open(doc: string) {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
  }

  dress(language: Language | undefined, label: string, invitation: string) {
    const name = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    const extensions = [language ? GRAMMARS[language] : [], name, placeholder(invitation)];
    this.#view.dispatch({ effects: this.#dress.reconfigure(extensions) });
  }

  /** Marks a line, from 1, in place of any other. */
  mark(line?: number) {
    const { doc } = this.#view.state;
    const at = line ? doc.line(Math.min(line, doc.lines)).from : undefined;
    this.#view.dispatch({ effects: blame.of(at) });
    // The editor scrolls, and the page stays where it is.
    const { scrollDOM } = this.#view;
    if (at !== undefined) scrollDOM.scrollTop = this.#view.lineBlockAt(at).top - scrollDOM.clientHeight / 2;
  }

  /** @param line Where to put the cursor. */
  focus(line?: number) {
    const { doc } = this.#view.state;
    if (line)
      this.#view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
    this.#view.focus();
  }
}

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import type { ViewUpdate } from "@codemirror/view";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { PropertyValues } from "lit";
import { customElement, property } from "lit/decorators.js";
import { StyleModule } from "style-mod";
import { PageElement } from "../page/page-element.ts";
import { say } from "../page/settings.ts";
import { html } from "../ui/html.ts";
import type { Language } from "./runner/program.ts";

const GRAMMARS = { python: python(), cpp: cpp() };
/** A marked line is scrolled into view unless it has so many pixels below it. */
const LINE_MARGIN = 20;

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

/** A mark on one line, which moves with the text. Its effect puts it on the line that starts at a position, or on none. */
function lineMark(className: string) {
  const effect = StateEffect.define<number | undefined>();
  const field = StateField.define({
    create: () => Decoration.none,
    update(marks, { effects, changes }) {
      const found = effects.find((other) => other.is(effect));
      if (!found) return marks.map(changes);
      return Decoration.set(found.value === undefined ? [] : Decoration.line({ class: className }).range(found.value));
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  return { effect, field };
}

const BLAMED_LINE = lineMark("blamed");
const CURRENT_LINE = lineMark("current");

/** Whether an edit goes beyond typing: it brings in a block of code, pastes over lines, or removes most of the text. */
function isReplacement({ changes, startState: { doc } }: ViewUpdate) {
  let isLarge = false;
  changes.iterChanges((from, to, _start, _end, inserted) => {
    const isOverLines = inserted.length > 1 && doc.lineAt(from).to < to;
    isLarge ||= inserted.lines > 3 || isOverLines || (to - from > 1 && 2 * (to - from) > doc.length);
  });
  return isLarge;
}

/** CodeMirror, as a component. */
@customElement("code-editor")
export class CodeEditor extends PageElement {
  /** A source that the user did not just type here starts a new undo history. */
  @property({ attribute: false }) source = "";
  @property({ attribute: false }) language: Language | undefined;
  /** The line to mark, from 1. The mark moves with the text. Each new object marks its line anew. */
  @property({ attribute: false }) mark: { line?: number } | undefined;
  /** The line that a recorded run has come to. */
  @property({ attribute: false }) currentLine: number | undefined;
  @property({ attribute: false }) onEdit = (_source: string, _isReplacement: boolean) => {};
  @property({ attribute: false }) onFile = (_file: File) => {};
  @property({ attribute: false }) onRun = () => {};

  #view = new EditorView();
  #settings = new Compartment();
  /** What the compartment was last filled from. */
  #appliedSettings = "";

  /** Moves the cursor to the end of a line. */
  goToLine(line: number) {
    this.#view.dispatch({ selection: { anchor: this.#lineAt(line).to }, scrollIntoView: true });
    this.#view.focus();
  }

  #lineAt(line: number) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(line, doc.lines));
  }

  #extensions() {
    // A file is a whole program, which CodeMirror would put into the middle of the old one.
    const drop = ({ dataTransfer }: DragEvent) => {
      const [file] = dataTransfer?.files ?? [];
      if (file) this.onFile(file);
      return !!file;
    };
    const run = () => {
      this.onRun();
      return true;
    };
    return [
      this.#settings.of([]),
      BLAMED_LINE.field,
      CURRENT_LINE.field,
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.domEventHandlers({ drop }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) this.onEdit(update.state.doc.toString(), isReplacement(update));
      }),
    ];
  }

  #applySettings() {
    const { language } = this;
    const [label, invitation] = [say("debug.program"), say("debug.invitation")];
    if (this.#appliedSettings === `${[language, label]}`) return;
    this.#appliedSettings = `${[language, label]}`;
    const name = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    const extensions = [language ? GRAMMARS[language] : [], name, placeholder(invitation)];
    this.#view.dispatch({ effects: this.#settings.reconfigure(extensions) });
  }

  #applyMark({ effect }: typeof BLAMED_LINE, line: number | undefined) {
    const at = line ? this.#lineAt(line).from : undefined;
    this.#view.dispatch({ effects: effect.of(at) });
    if (at === undefined) return;
    // The editor scrolls, and the page stays where it is.
    const { scrollDOM } = this.#view;
    const { top, bottom } = this.#view.lineBlockAt(at);
    const isInView = top >= scrollDOM.scrollTop && bottom + LINE_MARGIN <= scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (!isInView) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }

  override render() {
    return html`<div class="editor" translate="no">${this.#view.dom}</div>`;
  }

  override updated(changed: PropertyValues<this>) {
    const isFirst = !this.#appliedSettings;
    if (isFirst || (changed.has("source") && this.source !== this.#view.state.doc.toString())) {
      this.#view.setState(EditorState.create({ doc: this.source, extensions: this.#extensions() }));
      this.#appliedSettings = "";
    }
    this.#applySettings();
    if (changed.has("mark")) this.#applyMark(BLAMED_LINE, this.mark?.line);
    if (changed.has("currentLine")) this.#applyMark(CURRENT_LINE, this.currentLine);
  }
}

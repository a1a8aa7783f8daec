// CodeMirror, which is fetched only when the editor is first opened.
import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, Prec, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { LitLine } from "../protocol";

const setLit = StateEffect.define<DecorationSet>();
const litField = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (lit, { effects, docChanged }) =>
        effects.find((effect) => effect.is(setLit))?.value ?? (docChanged ? Decoration.none : lit),
    provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
    private readonly view: EditorView;
    /** Each file has its own undo. */
    private readonly states = new Map<string, EditorState>();
    private name = "";

    constructor(
        parent: HTMLElement,
        private readonly onChange: (text: string) => void,
        private readonly onRun: () => void,
    ) {
        this.view = new EditorView({ parent });
    }

    show(name: string, text: string): void {
        if (name !== this.name) {
            this.states.set(this.name, this.view.state);
            this.name = name;
            this.view.setState(this.states.get(name) ?? this.newState(text));
        }
        const { state } = this.view;
        if (state.toText(text).eq(state.doc)) return;
        const changes = { from: 0, to: state.doc.length, insert: text };
        this.view.dispatch({ changes, annotations: Transaction.remote.of(true) });
    }

    light(lit: LitLine | undefined): void {
        const { doc } = this.view.state;
        if (!lit || lit.number < 1 || lit.number > doc.lines) {
            this.view.dispatch({ effects: setLit.of(Decoration.none) });
            return;
        }
        const { from } = doc.line(lit.number);
        const line = Decoration.line({ class: lit.isFault ? "faulty" : "running" });
        const effects: StateEffect<unknown>[] = [setLit.of(Decoration.set(line.range(from)))];
        if (lit.isFault || !this.view.hasFocus)
            effects.push(EditorView.scrollIntoView(from, { yMargin: 60 }));
        this.view.dispatch({ effects });
    }

    focus(): void {
        this.view.focus();
    }

    private newState(text: string): EditorState {
        const run = (): boolean => {
            this.onRun();
            return true;
        };
        return EditorState.create({
            doc: text,
            extensions: [
                basicSetup,
                python(),
                indentUnit.of("    "),
                syntaxHighlighting(classHighlighter),
                Prec.high(
                    keymap.of([
                        { key: "Mod-Enter", run },
                        { key: "Mod-s", run },
                    ]),
                ),
                keymap.of([indentWithTab]),
                litField,
                EditorView.contentAttributes.of({
                    "aria-label": "Your program",
                    "aria-describedby": "editor-hint",
                    tabindex: "0",
                }),
                EditorView.updateListener.of(({ docChanged, transactions, state }) => {
                    if (
                        docChanged &&
                        !transactions.some((one) => one.annotation(Transaction.remote))
                    ) {
                        this.onChange(state.doc.toString());
                    }
                }),
            ],
        });
    }
}

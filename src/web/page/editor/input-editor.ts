import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { history, historyKeymap, invertedEffects, isolateHistory, undo } from '@codemirror/commands';
import { jsonLanguage } from '@codemirror/lang-json';
import { yamlLanguage } from '@codemirror/lang-yaml';
import { indentOnInput, StreamLanguage } from '@codemirror/language';
import { typescript } from '@codemirror/legacy-modes/mode/javascript';
import { python } from '@codemirror/legacy-modes/mode/python';
import { lintGutter, nextDiagnostic, previousDiagnostic, setDiagnostics } from '@codemirror/lint';
import {
  Compartment,
  EditorState,
  StateEffect,
  StateField,
  Transaction,
  type Extension,
} from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  placeholder,
} from '@codemirror/view';
import type { Finding } from '../../../core/model/finding.js';
import type { Position } from '../../../core/model/source-file.js';
import type { Source } from '../../state/settings.js';
import { guessSyntax, SAMPLE_LENGTH, type InputSyntax } from '../../state/syntax.js';
import type { TextChange } from '../../state/text-change.js';
import { basics } from './basics.js';

/** The editor of the definitions. It owns their text, and its history. */
export class InputEditor {
  readonly view: EditorView;

  constructor(onChange: (source: Source) => void) {
    const extensions = [
      keymap.of([...closeBracketsKeymap, ...historyKeymap]),
      keymap.of([{ key: 'F8', run: nextDiagnostic, shift: previousDiagnostic }]),
      basics('Tool definitions'),
      [history(), closeBrackets(), indentOnInput(), highlightActiveLine(), highlightActiveLineGutter()],
      [lintGutter(), syntax],
      placeholder('Paste or drop tool definitions: JSON, YAML, a Python dict or a JavaScript literal.'),
      // The page opens a dropped file, where the editor would insert it.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange({ text: state.doc.toString(), name: state.field(fileName) });
      }),
    ];
    this.view = new EditorView({ extensions });
  }

  /** Replaces the text, as a separate undo step unless it is the first text. */
  load({ text, name }: Source): void {
    this.view.dispatch(setDiagnostics(this.view.state, []), {
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      effects: [setName.of(name), EditorView.scrollIntoView(0)],
      annotations: [isolateHistory.of('full'), Transaction.addToHistory.of(this.view.state.doc.length > 0)],
    });
  }

  apply(changes: TextChange): void {
    const selection = { anchor: changes.from };
    this.view.dispatch({ changes, selection, scrollIntoView: true, annotations: isolateHistory.of('full') });
  }

  undo(): void {
    undo(this.view);
  }

  reveal(position: Position): void {
    const { from, to } = this.rangeOf(position);
    const effects = EditorView.scrollIntoView(from, { y: 'center' });
    this.view.dispatch({ selection: { anchor: from, head: to }, effects });
    this.view.focus();
  }

  underline(findings: readonly Finding[], render: (finding: Finding) => Node): void {
    const diagnostics = findings.map((finding) => ({
      ...this.rangeOf(finding),
      severity: finding.severity === 'notice' ? ('info' as const) : finding.severity,
      message: finding.message,
      renderMessage: () => render(finding),
    }));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  private rangeOf({ line, column, endColumn }: Position): { from: number; to: number } {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.min(line, doc.lines));
    return { from: Math.min(from + column - 1, to), to: Math.min(from + endColumn - 1, to) };
  }
}

const LANGUAGES: Record<InputSyntax, Extension> = {
  json: jsonLanguage,
  yaml: yamlLanguage,
  // Full grammars for these two would add a tenth to the page, and a literal needs only its colours.
  javascript: StreamLanguage.define(typescript),
  python: StreamLanguage.define(python),
};

const setName = StateEffect.define<string | undefined>();

/** The name of the opened file. It is cleared when the whole text is replaced, and undo restores it. */
const fileName = StateField.define<string | undefined>({
  create: () => undefined,
  update(name, { effects, changes, startState }) {
    for (const effect of effects) if (effect.is(setName)) return effect.value;
    let isReplaced = false;
    changes.iterChangedRanges((from, to) => (isReplaced ||= from === 0 && to === startState.doc.length));
    return isReplaced ? undefined : name;
  },
  provide: (field) =>
    invertedEffects.of(({ startState, state }) =>
      startState.field(field) === state.field(field) ? [] : [setName.of(startState.field(field))],
    ),
});

const language = new Compartment();
const followSyntax = EditorState.transactionExtender.of(({ docChanged, state }) => {
  if (!docChanged) return null;
  const wanted =
    LANGUAGES[guessSyntax({ name: state.field(fileName), text: state.sliceDoc(0, SAMPLE_LENGTH) })];
  return wanted === language.get(state) ? null : { effects: language.reconfigure(wanted) };
});

/** Highlights the text by its content, or by its file's name. */
const syntax: Extension = [fileName, language.of([]), followSyntax];

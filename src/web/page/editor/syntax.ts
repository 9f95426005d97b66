import { invertedEffects } from '@codemirror/commands';
import { jsonLanguage } from '@codemirror/lang-json';
import { yamlLanguage } from '@codemirror/lang-yaml';
import { StreamLanguage } from '@codemirror/language';
import { typescript } from '@codemirror/legacy-modes/mode/javascript';
import { python } from '@codemirror/legacy-modes/mode/python';
import { Compartment, EditorState, StateEffect, StateField, type Extension } from '@codemirror/state';
import { guessSyntax, SAMPLE_LENGTH, type InputSyntax } from '../../state/syntax.js';

const LANGUAGES: Record<InputSyntax, Extension> = {
  json: jsonLanguage,
  yaml: yamlLanguage,
  // Full grammars for these two would add a tenth to the page, and a literal needs only its colours.
  javascript: StreamLanguage.define(typescript),
  python: StreamLanguage.define(python),
};

export const setName = StateEffect.define<string | undefined>();

/** The name of the opened file. It is cleared when the whole text is replaced, and undo restores it. */
export const fileName = StateField.define<string | undefined>({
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
export const syntax: Extension = [fileName, language.of([]), followSyntax];

import { defaultKeymap } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import { theme } from './theme.js';

/** What both editors have. Tab is not bound, so it leaves them. The browser's own search sees only what is drawn. */
export function basics(label: string): Extension {
  return [
    theme,
    lineNumbers(),
    [EditorView.lineWrapping, hangingIndent],
    highlightSpecialChars(),
    bracketMatching(),
    search({ top: true }),
    keymap.of([...searchKeymap, ...defaultKeymap]),
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
  ];
}

/** With more than 24 spaces, a narrow pane would have little room for the text. */
const indentation = new MatchDecorator({
  regexp: /^ {1,24}/g,
  decorate(add, from, to) {
    const style = `text-indent: -${to - from + 2}ch; padding-left: calc(${to - from + 2}ch + 4px)`;
    add(from, from, Decoration.line({ attributes: { style } }));
  },
});

/** Indents the rest of a wrapped line like its start, so that the nesting stays visible. */
const hangingIndent = ViewPlugin.define(
  (view: EditorView) => ({
    lines: indentation.createDeco(view),
    update({ docChanged, viewportChanged }: ViewUpdate) {
      if (docChanged || viewportChanged) this.lines = indentation.createDeco(view);
    },
  }),
  { decorations: ({ lines }) => lines },
);

import { defaultKeymap } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { hangingIndent } from './hanging-indent.js';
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

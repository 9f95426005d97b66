import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

// The colours are the page's variables, so one theme serves light and dark.

const highlighting = HighlightStyle.define([
  { tag: [tags.propertyName, tags.definition(tags.propertyName)], color: 'var(--code-key)' },
  { tag: [tags.string, tags.special(tags.string)], color: 'var(--code-string)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--code-constant)' },
  { tag: tags.keyword, color: 'var(--code-keyword)' },
  { tag: [tags.comment, tags.punctuation, tags.meta], color: 'var(--muted)' },
]);

const underline = (colour: string): Record<string, string> => ({
  backgroundImage: 'none',
  textDecoration: `underline wavy var(--${colour})`,
  textDecorationSkipInk: 'none',
  textUnderlineOffset: '3px',
});

const look = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--code-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
  '.cm-content': { padding: '12px 0', caretColor: 'var(--text)' },
  '.cm-line': { padding: '0 16px 0 4px' },
  '.cm-placeholder': { color: 'var(--muted)' },
  '.cm-gutters': { background: 'var(--surface)', color: 'var(--muted)', border: 'none' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '38px', padding: '0 4px 0 8px' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
  '&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter': { background: 'var(--active-line)' },
  '&.cm-focused .cm-activeLineGutter': { color: 'var(--text)' },
  '&.cm-focused .cm-matchingBracket, .cm-searchMatch': { background: 'var(--match)' },
  '.cm-searchMatch-selected': { outline: '1px solid var(--accent)' },
  '.cm-specialChar': { color: 'var(--error)' },
  '.cm-lintRange-error': underline('error'),
  '.cm-lintRange-warning': underline('warning'),
  '.cm-lintRange-info': underline('notice'),
  '.cm-gutter-lint, .cm-gutter-spacer': { width: '14px' },
  '.cm-gutter-lint .cm-gutterElement': { padding: '6px 3px 0' },
  '.cm-lint-marker': { content: 'normal', width: '8px', height: '8px', borderRadius: '50%' },
  '.cm-lint-marker-error': { background: 'var(--error)' },
  '.cm-lint-marker-warning': { background: 'var(--warning)' },
  '.cm-lint-marker-info': { background: 'var(--notice)' },
  '.cm-tooltip': { background: 'var(--raised)', border: 'none', borderRadius: '8px' },
  '.cm-tooltip-lint': { maxWidth: 'min(460px, 90vw)', borderRadius: '8px', boxShadow: 'var(--shadow)' },
  '.cm-diagnostic': { padding: '0', margin: '0', border: 'none', whiteSpace: 'normal' },
  '.cm-panels': { background: 'var(--canvas)', color: 'var(--text)', borderColor: 'var(--line)' },
  '.cm-button, .cm-textfield': {
    background: 'var(--surface)',
    border: '1px solid var(--control-line)',
    borderRadius: '5px',
    fontSize: '12px',
  },
  '.cm-panel.cm-search label': {
    display: 'inline-flex',
    alignItems: 'center',
    minHeight: '24px',
    fontSize: '12px',
    verticalAlign: 'middle',
  },
  '.cm-panel.cm-search [name=close]': { color: 'var(--text)', fontSize: '18px', padding: '4px 8px' },
});

export const theme = [look, syntaxHighlighting(highlighting)];

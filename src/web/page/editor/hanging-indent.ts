import { Decoration, MatchDecorator, ViewPlugin, type EditorView, type ViewUpdate } from '@codemirror/view';

/** Past 24 spaces, little of a narrow pane would be left for the text. */
const indentation = new MatchDecorator({
  regexp: /^ {1,24}/g,
  decorate(add, from, to) {
    const style = `text-indent: -${to - from + 2}ch; padding-left: calc(${to - from + 2}ch + 4px)`;
    add(from, from, Decoration.line({ attributes: { style } }));
  },
});

/** Indents the rest of a wrapped line like its start, so that the nesting stays visible. */
export const hangingIndent = ViewPlugin.define(
  (view: EditorView) => ({
    lines: indentation.createDeco(view),
    update({ docChanged, viewportChanged }: ViewUpdate) {
      if (docChanged || viewportChanged) this.lines = indentation.createDeco(view);
    },
  }),
  { decorations: ({ lines }) => lines },
);

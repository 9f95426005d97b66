import { jsonLanguage } from '@codemirror/lang-json';
import { EditorState } from '@codemirror/state';
import { EditorView, gutter } from '@codemirror/view';
import { changeBetween } from '../../state/text-change.js';
import { basics } from './basics.js';

/** Shows the result. It is an editor so that a megabyte costs no more to draw than a screenful. */
export class OutputEditor {
  readonly view = new EditorView({
    extensions: [
      basics('Result'),
      gutter({ class: 'cm-gutter-spacer' }),
      jsonLanguage,
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ inputmode: 'none' }),
    ],
  });
  private text = '';

  show(text: string): void {
    this.view.dispatch({ changes: changeBetween(this.text, text) });
    this.text = text;
  }
}

import { render } from 'preact';
import { App } from './components/app.js';
import { store } from './store.js';

/** Runs before the editor sees the paste. The search field keeps its own, and a dialog hides the input. */
function onPaste(event: ClipboardEvent): void {
  const [text, target] = [event.clipboardData?.getData('text/plain'), event.target as Element];
  if (!text || target.closest('.cm-panel, dialog')) return;
  if (store.paste(text, store.editor.view.hasFocus)) event.preventDefault();
}

addEventListener('paste', onPaste, { capture: true });
addEventListener('hashchange', () => void store.openLink());
void store.openLink().then(() => render(<App />, document.getElementById('app') as HTMLElement));

import { render } from 'preact';
import { App } from './components/app.js';
import { store } from './store.js';

addEventListener('hashchange', () => void store.openLink());
void store.openLink().then(() => render(<App />, document.getElementById('app') as HTMLElement));

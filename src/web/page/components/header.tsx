import type { JSX } from 'preact';
import { VERSION } from '../../../core/model/version.js';
import { store } from '../store.js';
import { Button } from './controls.js';
import { Icon } from './icon.js';

/** The choice lasts until the page is closed, because the page stores nothing. */
function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
}

export function Header(): JSX.Element {
  return (
    <header class="header">
      <span class="logo">
        <Icon name="accepted" />
      </span>
      <h1>tooldef</h1>
      <span class="version">v{VERSION}</span>
      <p class="tagline">Paste LLM tool definitions, and see who accepts them.</p>
      <p class="privacy">
        <Icon name="lock" /> Nothing leaves this page
      </p>
      <Button
        icon="theme"
        label="Switch between light and dark"
        look="quiet icon-only"
        onClick={switchTheme}
      />
      <Button
        icon="repository"
        label="Use in a repository"
        look="compact"
        onClick={() => store.update({ showsRepository: true, notice: undefined })}
      />
      <Button icon="link" label="Copy share link" look="primary compact" onClick={() => void store.share()} />
    </header>
  );
}

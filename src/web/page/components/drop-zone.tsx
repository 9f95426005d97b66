import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { store } from '../store.js';

/** Opens a file that is dropped anywhere on the page. */
export function DropZone(): JSX.Element {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    addEventListener('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(true);
    });
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? setOver(false));
    addEventListener('drop', (event) => {
      setOver(false);
      const [file, another] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      if (another) store.fail('Drop one file at a time.');
      else void store.open(file);
    });
  }, []);
  return (
    <div class="drop-zone" hidden={!isOver}>
      Drop the file to open it
    </div>
  );
}

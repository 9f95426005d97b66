import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { store, type Notice } from '../store.js';
import { Button } from './controls.js';
import { Icon } from './icon.js';

const SHOWN_MS = 8000;

const close = (): void => store.update({ notice: undefined });

/** The region stays while notices come and go, so that screen readers announce them. */
export function Notices({ notice }: { notice: Notice | undefined }): JSX.Element {
  return (
    <div class="notices" role="status">
      {notice && <Toast notice={notice} />}
    </div>
  );
}

function Toast({ notice }: { notice: Notice }): JSX.Element {
  const { text, isError, undo, toCopy } = notice;
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    if (isError || isHeld) return;
    const timer = setTimeout(close, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice, isHeld]);
  const [hold, release] = [() => setHeld(true), () => setHeld(false)];
  return (
    <div class="toast" onPointerEnter={hold} onPointerLeave={release} onFocusIn={hold} onFocusOut={release}>
      <Icon name={isError ? 'error' : 'accepted'} />
      <p>
        {text}
        {toCopy && (
          <textarea
            readOnly
            aria-label="Text to copy"
            value={toCopy}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
      </p>
      {undo && <Button label="Undo" look="small accent" onClick={undo} />}
      <Button icon="refused" label="Close the message" look="small quiet icon-only" onClick={close} />
    </div>
  );
}

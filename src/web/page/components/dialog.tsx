import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './controls.js';

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** The browser's own modal dialog, which keeps the focus inside and gives it back. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      aria-labelledby="dialog-title"
      onClose={onClose}
      onPointerDown={({ target }) => target === dialog.current && close()}
    >
      <div class="dialog-heading">
        <h2 id="dialog-title">{title}</h2>
        <Button icon="refused" label="Close" look="quiet icon-only" onClick={close} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

interface CodeProps {
  title: string;
  hint?: string;
  text: string;
  onCopy?: () => void;
}

export function CodeBlock({ title, hint, text, onCopy }: CodeProps): JSX.Element {
  return (
    <figure class="code-block">
      <figcaption>
        <strong>{title}</strong> <span>{hint}</span>
        {onCopy && (
          <Button icon="copy" label={`Copy ${title}`} look="small quiet icon-only" onClick={onCopy} />
        )}
      </figcaption>
      <pre tabIndex={0}>{text}</pre>
    </figure>
  );
}

import type { EditorView } from '@codemirror/view';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TARGET_SECTIONS } from '../../state/targets.js';
import { Icon, type IconName } from './icon.js';

interface ButtonProps {
  icon?: IconName;
  label: string;
  /** `compact` drops the label where there is little room, and `icon` always. */
  look?: string;
  /** Without it the button is disabled. It keeps its place in the tab order, which must not change with the result. */
  onClick: (() => void) | undefined;
}

/** A double click counts once: its second click may land on another button, which has moved under the pointer. */
export function Button({ icon, label, look = '', onClick }: ButtonProps): JSX.Element {
  const title = /compact|icon/.test(look) ? label : undefined;
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={title}
      aria-disabled={!onClick}
      onClick={({ detail }) => detail < 2 && onClick?.()}
    >
      {icon && <Icon name={icon} />}
      <span class="button-label">{label}</span>
    </button>
  );
}

interface SelectProps {
  id: string;
  value: string;
  onChange: (value: string) => void;
  children: ComponentChildren;
}

export function Select({ id, value, onChange, children }: SelectProps): JSX.Element {
  return (
    <span class="select">
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {children}
      </select>
      <Icon name="chevron" />
    </span>
  );
}

export function TargetOptions(): JSX.Element[] {
  return TARGET_SECTIONS.map(({ heading, targets }) => (
    <optgroup key={heading} label={heading}>
      {targets
        .flatMap((target) => [target, ...target.variants])
        .map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
    </optgroup>
  ));
}

export function Editor({ view }: { view: EditorView }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => host.current?.append(view.dom), [view]);
  return <div class="editor" ref={host} />;
}

/** Text of tooldef's own, in which backticks mark code. */
export function Prose({ text }: { text: string }): JSX.Element {
  return <>{text.split('`').map((part, i) => (i % 2 ? <code key={i}>{part}</code> : part))}</>;
}

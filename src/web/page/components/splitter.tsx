import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

const [LEAST, MOST, STEP] = [25, 75, 5];
const STEPS: Record<string, number> = { ArrowLeft: -STEP, ArrowUp: -STEP, ArrowRight: STEP, ArrowDown: STEP };

interface Props {
  axis: 'columns' | 'rows';
  label: string;
  /** The share of the first column or row, in percent. */
  initial: number;
}

/** A line between panes that can be dragged, or moved with the arrow keys. */
export function Splitter({ axis, label, initial }: Props): JSX.Element {
  const [share, setShare] = useState(initial);
  const move = (to: number): void => setShare(Math.min(MOST, Math.max(LEAST, to)));
  useLayoutEffect(() => document.body.style.setProperty(`--${axis}`, `${share}%`), [share]);
  return (
    <div
      class={`splitter ${axis}`}
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={axis === 'columns' ? 'vertical' : 'horizontal'}
      aria-valuenow={Math.round(share)}
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      onKeyDown={({ key }) => move(share + (STEPS[key] ?? 0))}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
        const box = currentTarget.parentElement?.getBoundingClientRect();
        if (!box || !currentTarget.hasPointerCapture(pointerId)) return;
        move(100 * (axis === 'columns' ? (clientX - box.x) / box.width : (clientY - box.y) / box.height));
      }}
    />
  );
}

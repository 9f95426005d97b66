import type { JSX } from 'preact';

const RING = 'M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5z';

/** Strokes on a 16 by 16 grid. Each severity and verdict has its own shape, so colour is never the only signal. */
const PATHS = {
  accepted: 'M3.25 8.5 6.5 11.75l6.25-7.5',
  lossy: 'M3 6.25c3-3 7 2.5 10-.5M3 10.25c3-3 7 2.5 10-.5',
  fallback: 'M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7',
  refused: 'M4 4l8 8M12 4l-8 8',
  error: `${RING}M5.9 5.9l4.2 4.2M10.1 5.9l-4.2 4.2`,
  warning: 'M8 2.25 14.25 13.25H1.75zM8 6.75v2.5M8 11.25v.01',
  notice: `${RING}M8 7.5V11M8 5.1v.01`,
  pending: 'M4 8h.01M8 8h.01M12 8h.01',
  change: 'M2.5 8h11M9.5 4l4 4-4 4',
  dropped: `${RING}M5.25 8h5.5`,
  copy: 'M6.5 5.5h6a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1h-6a1 1 0 0 1-1-1v-6a1 1 0 0 1 1-1zM2.5 10.5v-7a1 1 0 0 1 1-1h7',
  download: 'M8 2.5V10M4.75 7 8 10.25 11.25 7M2.75 13.5h10.5',
  open: 'M2 4a1 1 0 0 1 1-1h3l1.5 2H13a1 1 0 0 1 1 1v6a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1z',
  link: 'M6.5 9.5l3-3M7.25 4.5l.9-.9a3 3 0 0 1 4.25 4.25l-.9.9M8.75 11.5l-.9.9A3 3 0 0 1 3.6 8.15l.9-.9',
  repository: 'M3 12V3.5A1.5 1.5 0 0 1 4.5 2H13v12H4.75a1.75 1.75 0 0 1 0-3.5H13',
  theme: 'M13.5 9.6A5.9 5.9 0 0 1 6.4 2.5a5.9 5.9 0 1 0 7.1 7.1z',
  examples:
    'M2.5 2.5h4.25v4.25H2.5zM9.25 2.5h4.25v4.25H9.25zM2.5 9.25h4.25v4.25H2.5zM9.25 9.25h4.25v4.25H9.25z',
  lock: 'M4 7h8a.5.5 0 0 1 .5.5V13a.5.5 0 0 1-.5.5H4a.5.5 0 0 1-.5-.5V7.5A.5.5 0 0 1 4 7zM5.5 7V5a2.5 2.5 0 0 1 5 0v2',
  fix: 'M9 1.75 3.5 9H8l-1 5.25L12.5 7H8z',
  clear: 'M2.75 4.25h10.5M6.25 4V2.5h3.5V4M4 4.5l.6 8.1a1 1 0 0 0 1 .9h4.8a1 1 0 0 0 1-.9l.6-8.1',
  chevron: 'M4.5 6.25 8 9.75l3.5-3.5',
};

export type IconName = keyof typeof PATHS | 'warned';

export function Icon({ name, label }: { name: IconName; label?: string }): JSX.Element {
  const meaning = label ? ({ role: 'img', 'aria-label': label } as const) : { 'aria-hidden': true };
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" {...meaning}>
      <path d={PATHS[name === 'warned' ? 'warning' : name]} />
    </svg>
  );
}

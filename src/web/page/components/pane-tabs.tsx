import type { JSX } from 'preact';
import type { Acceptance } from '../../analysis/acceptance.js';
import type { Conversion } from '../../analysis/convert.js';
import { store, type Pane } from '../store.js';
import type { Latest } from '../worker/use-job.js';
import { Icon } from './icon.js';

interface Props {
  pane: Pane;
  conversion: Latest<Conversion>;
  acceptance: Latest<Acceptance>;
}

/** Chooses the one pane that fits on a phone, and summarises the others. */
export function PaneTabs({ pane, conversion, acceptance }: Props): JSX.Element {
  const result = conversion.isStale ? undefined : conversion.value;
  const verdicts = acceptance.isStale ? [] : Object.values(acceptance.value?.verdicts ?? {});
  const accepting = verdicts.filter((verdict) => verdict !== 'refused' && verdict !== 'fallback').length;
  const tab = (id: Pane, label: string, hint?: JSX.Element | false): JSX.Element => (
    <button type="button" aria-current={pane === id} onClick={() => store.update({ pane: id })}>
      {label} {hint}
    </button>
  );
  return (
    <nav class="pane-tabs" aria-label="Panes">
      {tab('input', 'Input')}
      {tab('result', 'Result', result && <Icon name={result.output?.verdict ?? 'error'} />)}
      {tab(
        'acceptance',
        'Who accepts',
        verdicts.length > 0 && (
          <span class="badge">
            {accepting}/{verdicts.length}
          </span>
        ),
      )}
    </nav>
  );
}

import { render, type JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Finding } from '../../../core/model/finding.js';
import { SEVERITIES } from '../../../core/model/severity.js';
import { count } from '../../../core/model/text.js';
import { targetNamed } from '../../../core/targets/registry.js';
import type { Acceptance } from '../../analysis/acceptance.js';
import type { Conversion } from '../../analysis/convert.js';
import { EXAMPLES } from '../../state/examples.js';
import type { Inputs } from '../../state/settings.js';
import { LANGUAGE_NAMES } from '../../state/syntax.js';
import { store } from '../store.js';
import type { Latest } from '../worker/use-job.js';
import { Button, Editor, Select, TargetOptions } from './controls.js';
import { FindingEntry } from './entries.js';
import { Icon } from './icon.js';

interface Props {
  inputs: Inputs;
  conversion: Latest<Conversion>;
  acceptance: Latest<Acceptance>;
}

export function InputPane(props: Props): JSX.Element {
  const {
    inputs,
    conversion: { value, isStale },
  } = props;
  useLayoutEffect(() => {
    // Until the next result the editor moves the underlines along with the text.
    if (isStale) return;
    const findings = value ? [...value.inputProblems.entries, ...value.outputProblems.entries] : [];
    store.editor.underline(findings, tooltip);
  }, [value, isStale]);

  const detected = !inputs.from && value?.from ? `: ${targetNamed(value.from).title}` : '';
  return (
    <section class="pane input" aria-label="Input">
      <div class="toolbar">
        <label for="from">From</label>
        <Select
          id="from"
          value={inputs.from ?? ''}
          onChange={(id) => store.setInputs({ from: id || undefined })}
        >
          <option value="">Auto-detect{detected}</option>
          <TargetOptions />
        </Select>
        <span class="spacer" />
        <Examples />
        <OpenButton />
      </div>
      <Editor view={store.editor.view} />
      <OwnRefusal {...props} />
      <div class="status-bar" aria-busy={isStale}>
        {inputs.name && <span class="file-name">{inputs.name}</span>}
        {value && <Counts {...value} />}
        <span class="spacer" />
        {value && value.counts.fixable > 0 && (
          <Button
            icon="fix"
            label={`Fix ${count(value.counts.fixable, 'finding')}`}
            look="small accent"
            onClick={() => store.fix()}
          />
        )}
        {inputs.text !== '' && (
          <Button icon="clear" label="Clear" look="small quiet icon-only" onClick={() => store.clear()} />
        )}
      </div>
    </section>
  );
}

/**
 * Converting for another target only warns about what the input's own target refuses, but many users want to know that.
 */
function OwnRefusal({ inputs, conversion: { value }, acceptance }: Props): JSX.Element | null {
  const own = inputs.from ?? value?.from;
  if (!own || own === inputs.to || inputs.adapt || !value?.output) return null;
  if (acceptance.value?.verdicts[own] !== 'refused') return null;
  return (
    <div class="own-refusal" aria-busy={acceptance.isStale}>
      <Icon name="refused" />
      <p>{targetNamed(own).title} refuses this as it is written.</p>
      <Button label="Show why" look="small" onClick={() => store.convertTo(own)} />
    </div>
  );
}

function tooltip(finding: Finding): Node {
  const host = document.createElement('div');
  render(<FindingEntry finding={finding} />, host);
  return host;
}

function Counts({ language, tools, counts }: Conversion): JSX.Element {
  const present = SEVERITIES.toReversed().filter((severity) => counts[severity] > 0);
  return (
    <>
      <span title="The language that the input was read as">{LANGUAGE_NAMES[language]}</span>
      {tools > 0 && <span>{count(tools, 'tool')}</span>}
      {present.map((severity) => (
        <span key={severity}>
          <Icon name={severity} /> {count(counts[severity], severity)}
        </span>
      ))}
      {present.length === 0 && <span>No problems</span>}
    </>
  );
}

function Examples(): JSX.Element {
  const menu = useRef<HTMLDivElement>(null);
  const place = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const { bottom, right } = currentTarget.getBoundingClientRect();
    menu.current?.style.setProperty('inset', `${bottom + 6}px ${innerWidth - right}px auto auto`);
  };
  return (
    <>
      <button
        type="button"
        class="button quiet compact"
        title="Examples"
        popovertarget="examples"
        onClick={place}
      >
        <Icon name="examples" />
        <span class="button-label">Examples</span>
      </button>
      <div id="examples" class="menu" popover="auto" ref={menu}>
        {EXAMPLES.map(({ title, ...example }) => (
          <button
            key={title}
            type="button"
            popovertarget="examples"
            onClick={() => store.load(example, 'Opened the example.')}
          >
            {title}
          </button>
        ))}
      </div>
    </>
  );
}

function OpenButton(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) void store.open(file);
    // Otherwise, choosing the same file again would not fire a change event.
    currentTarget.value = '';
  };
  return (
    <>
      <Button icon="open" label="Open file" look="quiet compact" onClick={() => picker.current?.click()} />
      <input type="file" hidden ref={picker} onChange={open} />
    </>
  );
}

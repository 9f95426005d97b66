import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { targetNamed } from '../../../core/targets/registry.js';
import type { Conversion } from '../../analysis/convert.js';
import type { Inputs } from '../../state/settings.js';
import { fileStem } from '../../state/targets.js';
import { OutputEditor } from '../editor/output-editor.js';
import { store } from '../store.js';
import type { Latest } from '../worker/use-job.js';
import { Button, Editor, Select, TargetOptions } from './controls.js';
import { Icon } from './icon.js';
import { verdictWords } from './verdict-words.js';

interface Props {
  inputs: Inputs;
  conversion: Latest<Conversion>;
}

export function ResultPane({ inputs: { to, adapt }, conversion }: Props): JSX.Element {
  const { value, isStale } = conversion;
  const editor = useMemo(() => new OutputEditor(), []);
  const shown = value?.output?.text;
  useLayoutEffect(() => editor.show(shown ?? ''), [shown]);

  const text = isStale ? undefined : shown;
  const copy = text === undefined ? undefined : () => void store.copy(text, 'Copied the result.');
  const save = text === undefined ? undefined : () => download(`${fileStem(to)}.json`, text);
  return (
    <section class="pane result" aria-label="Result">
      <div class="toolbar">
        <label for="to">To</label>
        <Select id="to" value={to} onChange={(id) => store.setInputs({ to: id })}>
          <TargetOptions />
        </Select>
        <label class="switch" title="Rewrite names and schemas until the target accepts them">
          <input
            type="checkbox"
            role="switch"
            checked={adapt}
            onChange={() => store.setInputs({ adapt: !adapt })}
          />
          Adapt
        </label>
        <span class="spacer" />
        <Button icon="copy" label="Copy" look="quiet compact" onClick={copy} />
        <Button icon="download" label="Download" look="quiet compact" onClick={save} />
      </div>
      <div class="output" aria-busy={isStale}>
        <div hidden={shown === undefined}>
          <Editor view={editor.view} />
        </div>
        {shown === undefined && <NoResult {...conversion} />}
      </div>
      <div class="status-bar" aria-busy={isStale}>
        <span role="status">{value && <Summary {...value} />}</span>
        <span class="spacer" />
        {value?.isAdaptable && (
          <Button
            icon="fix"
            label="Turn on Adapt"
            look="small accent"
            onClick={() => store.setInputs({ adapt: true })}
          />
        )}
      </div>
      {isStale && <span class="progress" />}
    </section>
  );
}

function Summary({ output, to }: Conversion): JSX.Element {
  if (!output) return <>Not converted</>;
  return (
    <span class="verdict">
      <Icon name={output.verdict} />{' '}
      {output.verdict === 'error'
        ? 'Converted, but the input has errors'
        : verdictWords(output.verdict, targetNamed(to))}
    </span>
  );
}

function NoResult({ value, error, isStale }: Latest<Conversion>): JSX.Element {
  if (!value && !error)
    return <p class="empty">{isStale ? 'Converting…' : 'The result appears here as you type.'}</p>;
  return (
    <div class="empty">
      <Icon name="error" />
      <strong>Nothing was converted</strong>
      <p role={error ? 'alert' : undefined}>
        {error ?? 'The input could not be read. See the problems in the input.'}
      </p>
      {value?.from === null && (
        <p>
          This page reads one tool, a list or a whole request, as JSON, YAML or a literal in Python or
          JavaScript.
        </p>
      )}
    </div>
  );
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

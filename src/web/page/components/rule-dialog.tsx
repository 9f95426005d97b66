import type { JSX } from 'preact';
import type { Explanation } from '../../analysis/explain.js';
import { store } from '../store.js';
import type { Latest } from '../worker/use-job.js';
import { Prose } from './controls.js';
import { CodeBlock, Dialog } from './dialog.js';

export function RuleDialog({
  rule,
  explanation,
}: {
  rule: string;
  explanation: Latest<Explanation>;
}): JSX.Element {
  const { value, error, isStale } = explanation;
  return (
    <Dialog title={rule} onClose={() => store.update({ rule: undefined })}>
      {value && !isStale ? <Guide {...value} /> : <p>{error ?? 'Loading…'}</p>}
    </Dialog>
  );
}

function Guide({ summary, why, behaviour, enforcements, before, after }: Explanation): JSX.Element {
  return (
    <>
      <p class="lead">
        <Prose text={summary} />
      </p>
      <p>
        <Prose text={`${why} ${behaviour}`} />
      </p>
      <h3>Who enforces it, and the evidence</h3>
      {enforcements.length === 0 && <p>tooldef itself; no provider is involved.</p>}
      <ul class="evidence">
        {enforcements.map(({ who, severity, detail, evidence: { grade, version, date, url } }, i) => (
          <li key={i}>
            <p>
              <strong>{who}</strong>: {severity}
              {detail && <Prose text={` (${detail})`} />}
            </p>
            <p class="meta">
              <span>
                {version ? `${grade} with ${version}` : grade}, {date}
              </span>
              <a href={url} target="_blank" rel="noreferrer">
                {url.replace('https://', '')}
              </a>
            </p>
          </li>
        ))}
      </ul>
      <h3>Example</h3>
      {before.map(({ name, text }) => (
        <CodeBlock key={name} title="Before" hint={name} text={text} />
      ))}
      {after.map(({ name, text }) => (
        <CodeBlock key={name} title="After" hint={name} text={text} />
      ))}
    </>
  );
}

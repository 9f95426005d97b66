import type { JSX } from 'preact';
import { count } from '../../../core/model/text.js';
import type { Target } from '../../../core/targets/target.js';
import type { Acceptance } from '../../analysis/acceptance.js';
import type { ListVerdict } from '../../analysis/verdict.js';
import type { Inputs } from '../../state/settings.js';
import { TARGET_SECTIONS, variantName } from '../../state/targets.js';
import { store } from '../store.js';
import type { Latest } from '../worker/use-job.js';
import { EntryList, FindingEntry } from './entries.js';
import { Icon } from './icon.js';
import { verdictWords } from './verdict-words.js';

const LEGEND: Record<ListVerdict, string> = {
  accepted: 'accepted',
  lossy: 'with losses',
  warned: 'with warnings',
  fallback: 'with a fallback',
  refused: 'refused',
};

interface Props {
  inputs: Inputs;
  acceptance: Latest<Acceptance>;
}

export function AcceptancePane({ inputs, acceptance: { value, error, isStale } }: Props): JSX.Element {
  const verdicts = value?.verdicts ?? {};
  const hasVerdicts = Object.keys(verdicts).length > 0;
  const remarks = value && hasVerdicts ? value.remarks : [];
  return (
    <section class="pane acceptance" aria-labelledby="acceptance" aria-busy={isStale}>
      <div class="list-heading">
        <h2 id="acceptance">Who accepts this?</h2>
        {hasVerdicts && inputs.adapt && <span class="badge">adapted</span>}
        <Legend verdicts={Object.values(verdicts)} />
        {value && hasVerdicts && (
          <span class="tokens" title="What the definitions add to each request. Tokenizers differ.">
            about {count(value.tokens, 'token')}
          </span>
        )}
      </div>
      {remarks.map((remark) => (
        <p key={remark} class="remark">
          <Icon name="notice" /> {remark}
        </p>
      ))}
      <div class="targets">
        {TARGET_SECTIONS.map(({ heading, targets }) => (
          <div key={heading}>
            <h3>{heading}</h3>
            <ul>
              {targets.map((plain) => (
                <li key={plain.id}>
                  {[plain, ...plain.variants].map((target) => (
                    <TargetButton
                      key={target.id}
                      target={target}
                      acceptance={value}
                      isChosen={target.id === inputs.to}
                    />
                  ))}
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      {!hasVerdicts && !isStale && (
        <p class="waiting">{error ?? 'Verdicts appear once a tool can be read.'}</p>
      )}
      {value && value.reasons.total > 0 && (
        <EntryList list={value.reasons} draw={(finding) => <FindingEntry finding={finding} />} />
      )}
    </section>
  );
}

function Legend({ verdicts }: { verdicts: ListVerdict[] }): JSX.Element {
  const counted = (Object.keys(LEGEND) as ListVerdict[]).map((verdict) => ({
    verdict,
    amount: verdicts.filter((each) => each === verdict).length,
  }));
  return (
    <span class="legend">
      {counted
        .filter(({ amount }) => amount > 0)
        .map(({ verdict, amount }) => (
          <span key={verdict}>
            <Icon name={verdict} /> {amount} {LEGEND[verdict]}
          </span>
        ))}
    </span>
  );
}

interface TargetProps {
  target: Target;
  acceptance: Acceptance | undefined;
  isChosen: boolean;
}

/** Choosing a target converts to it, which lists its problems and losses. */
function TargetButton({ target, acceptance, isChosen }: TargetProps): JSX.Element {
  const verdict = acceptance?.verdicts[target.id];
  const variant = variantName(target);
  const title = `${target.plain.title} ${variant}`.trim();
  const label = verdict ? verdictWords(verdict, target, title) : title;
  const reason = acceptance?.reasons.entries.find(({ targets }) => targets.includes(target.id));
  return (
    <button
      type="button"
      class={`target ${verdict ?? ''}`}
      aria-label={label}
      aria-pressed={isChosen}
      title={reason ? `${label}: ${reason.message}` : label}
      onClick={() => store.convertTo(target.id)}
    >
      <Icon name={verdict ?? 'pending'} />
      <span>{variant || title}</span>
    </button>
  );
}

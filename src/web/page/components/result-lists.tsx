import type { JSX } from 'preact';
import type { Finding } from '../../../core/model/finding.js';
import { figure } from '../../../core/model/text.js';
import type { Capped } from '../../analysis/capped.js';
import type { Conversion, LocatedNote } from '../../analysis/convert.js';
import type { Latest } from '../worker/use-job.js';
import { EntryList, FindingEntry, NoteEntry } from './entries.js';
import { Icon } from './icon.js';

const drawFinding = (finding: Finding): JSX.Element => <FindingEntry finding={finding} />;
const drawLoss = (note: LocatedNote): JSX.Element => <NoteEntry note={note} isChange={false} />;
const drawChange = (note: LocatedNote): JSX.Element => <NoteEntry note={note} isChange />;

/** The four lists of `tooldef convert`. Why a result is refused comes first. */
export function ResultLists({ conversion }: { conversion: Latest<Conversion> }): JSX.Element {
  const { value, isStale } = conversion;
  return (
    <section class="pane lists" aria-label="Losses, changes and problems" aria-busy={isStale} tabIndex={0}>
      {value?.output && (
        <Section title="Problems in the output" list={value.outputProblems} draw={drawFinding} />
      )}
      {value && <Section title="Problems in the input" list={value.inputProblems} draw={drawFinding} />}
      {value?.output && <Section title="Not converted" list={value.notConverted} draw={drawLoss} />}
      {value?.output && <Section title="Changes" list={value.changes} draw={drawChange} />}
      {!value && <p class="waiting">Problems, losses and changes are listed here.</p>}
    </section>
  );
}

interface SectionProps<T> {
  title: string;
  list: Capped<T>;
  draw: (entry: T) => JSX.Element;
}

function Section<T>({ title, list, draw }: SectionProps<T>): JSX.Element {
  if (list.total === 0) {
    return (
      <div class="list-heading is-empty">
        <h2>{title}</h2> <span>None</span>
      </div>
    );
  }
  return (
    <details open>
      <summary class="list-heading">
        <h2>{title}</h2> <span class="badge">{figure(list.total)}</span>
        <Icon name="chevron" />
      </summary>
      <EntryList list={list} draw={draw} />
    </details>
  );
}

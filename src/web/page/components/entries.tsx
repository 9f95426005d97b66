import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Finding } from '../../../core/model/finding.js';
import type { Position } from '../../../core/model/source-file.js';
import { count, figure } from '../../../core/model/text.js';
import type { Capped } from '../../analysis/capped.js';
import type { LocatedNote } from '../../analysis/convert.js';
import { store } from '../store.js';
import { Button } from './controls.js';
import { Icon } from './icon.js';

const PAGE_SIZE = 25;

/** Draws a long list a page at a time. */
export function EntryList<T>({
  list,
  draw,
}: {
  list: Capped<T>;
  draw: (entry: T) => JSX.Element;
}): JSX.Element {
  const [most, setMost] = useState(PAGE_SIZE);
  const shown = list.entries.slice(0, most);
  const hasMore = shown.length < list.entries.length;
  return (
    <ul class="entries">
      {shown.map((entry, i) => (
        <li key={i}>{draw(entry)}</li>
      ))}
      {shown.length < list.total && (
        <li class="more">
          {figure(shown.length)} of {figure(list.total)} shown.
          {hasMore ? (
            <Button label="Show more" look="small" onClick={() => setMost(most * 4)} />
          ) : (
            ' The command line lists them all.'
          )}
        </li>
      )}
    </ul>
  );
}

function PlaceLink({ position }: { position: Position }): JSX.Element {
  return (
    <button type="button" class="link" title="Show it in the input" onClick={() => store.reveal(position)}>
      Line {position.line}
    </button>
  );
}

export function FindingEntry({ finding }: { finding: Finding }): JSX.Element {
  const { severity, message, help, notes = [], related = [], tool, rule, fixable, fingerprint } = finding;
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="entry">
      <Icon name={severity} label={severity} />
      <div>
        <p class="message">{message}</p>
        {help && <p>{help}</p>}
        {related.map((place, i) => (
          <p key={i}>
            <PlaceLink position={place} />: {place.message}
          </p>
        ))}
        <p class="meta">
          <PlaceLink position={finding} />
          {tool && <span>{tool}</span>}
          <button
            type="button"
            class="link"
            title="Reasons and evidence"
            onClick={() => store.update({ rule })}
          >
            {rule}
          </button>
          {notes.length > 0 && (
            <button type="button" class="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              {count(notes.length, 'note')} <Icon name="chevron" />
            </button>
          )}
        </p>
        {isOpen && (
          <ul class="notes">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        )}
      </div>
      {fixable && (
        <Button icon="fix" label="Fix" look="small accent" onClick={() => store.fix(fingerprint)} />
      )}
    </div>
  );
}

export function NoteEntry({ note, isChange }: { note: LocatedNote; isChange: boolean }): JSX.Element {
  return (
    <div class="entry">
      <Icon name={isChange ? 'change' : 'dropped'} />
      <div>
        <p class="message">{note.message}</p>
        <p class="meta">
          <PlaceLink position={note} />
          {note.tool && <span>{note.tool}</span>}
          {isChange && note.lossy && <span class="tag">lossy</span>}
        </p>
      </div>
    </div>
  );
}

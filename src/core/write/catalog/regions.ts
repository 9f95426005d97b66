import { Unparseable } from '../../documents/faults.js';
import type { Span } from '../../model/source-file.js';
import { quote, quoteAll } from '../../model/text.js';

/** The part of a Markdown file that tooldef owns. */
export interface Region {
  name: string | undefined;
  /** The start marker. */
  marker: Span;
  /** The text between the markers. */
  content: Span;
  /** The level of a heading that belongs under the last one above the region. */
  level: number;
}

const MARKER = /<!--\s*tooldef:(start|end)(?:\s+([^\s>]+?))?\s*-->/g;
const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})(.*)/;

export function markersFor(name: string | undefined): [start: string, end: string] {
  return [`<!-- tooldef:start${name === undefined ? '' : ` ${name}`} -->`, '<!-- tooldef:end -->'];
}

/** Throws `Unparseable` if the region is missing, or if the markers leave any doubt about what may be overwritten. */
export function findRegion(text: string, name: string | undefined): Region {
  const regions = regionsIn(text);
  const [region, twin] = regions.filter((each) => each.name === name);
  const label = name === undefined ? 'without a name' : `named ${quote(name)}`;
  if (twin)
    throw fault(
      `This is a second region ${label}.`,
      `Give each a unique name, as in ${markersFor('admin')[0]}, and set "region" on its output.`,
      twin.marker,
    );
  if (region) return region;
  const [start, end] = markersFor(name);
  const add = `the lines ${start} and ${end} where the tools belong`;
  const names = regions.flatMap((each) => each.name ?? []);
  if (names.length > 0)
    throw fault(
      `This file has no region ${label}.`,
      `Set "region" to ${quoteAll(names, 'or')}, or add ${add}.`,
      regions[0]?.marker,
    );
  const ignored = regions.length === 0 && text.search(MARKER) >= 0;
  throw fault(
    name === undefined
      ? 'This file has no marked region for the tools.'
      : `This file has no region ${label}.`,
    `Add ${add}.${ignored ? ' A marker in a code block, or on a line with other text, is ignored.' : ''}`,
  );
}

function fault(message: string, help: string, span?: Span): Unparseable {
  return new Unparseable('generated-conflict', { message, help }, span?.start, span?.end);
}

function regionsIn(text: string): Region[] {
  const regions: Region[] = [];
  let open: Omit<Region, 'content'> | undefined;
  let fence: string | undefined;
  let headingLevel = 1;
  const unclosed = (marker: Span): Unparseable =>
    fault(
      'This region has no end marker.',
      `Add the line ${markersFor(undefined)[1]} where it ends.`,
      marker,
    );

  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    const [, delimiter, rest = ''] = FENCE.exec(line) ?? [];
    if (fence !== undefined) {
      if (delimiter?.startsWith(fence) && rest.trim() === '') fence = undefined;
      continue;
    }
    fence = delimiter;
    if (!open) headingLevel = /^(#{1,6})\s/.exec(line)?.[1]?.length ?? headingLevel;
    if (/^(?: {4}|\t)/.test(line) || line.replace(MARKER, '').trim() !== '') continue;
    for (const { 0: written, 1: edge, 2: name, index: column } of line.matchAll(MARKER)) {
      const marker = { start: index + column, end: index + column + written.length };
      if (edge === 'start') {
        if (open) throw unclosed(open.marker);
        open = { name, marker, level: Math.min(headingLevel + 1, 6) };
      } else if (open && (name === undefined || name === open.name)) {
        regions.push({ ...open, content: { start: open.marker.end, end: marker.start } });
        open = undefined;
      } else
        throw fault(
          'This end marker has no start marker.',
          'Add the start marker above it, or remove it.',
          marker,
        );
    }
  }
  if (open) throw unclosed(open.marker);
  return regions;
}

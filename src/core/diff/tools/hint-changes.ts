import equal from 'fast-deep-equal';
import type { ChangeDetails } from '../../model/change.js';
import { unique } from '../../model/collections.js';
import { isUnknownAt } from '../../model/document.js';
import { own, toPlain, type Json } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import { partPath, type Tool } from '../../model/tool.js';
import { mapPair, type Pair } from '../pair.js';
import { valueChange } from '../word-diff.js';
import { placesFor, type ToolChange } from './parts.js';

interface Hint {
  /** What MCP assumes when the hint is absent. That is always the cautious value. */
  assumed: boolean;
  /** What a change to the assumed value means. */
  tightened: string;
  /** What a change to the other value means. */
  loosened: string;
  /** Some clients skip the confirmation when this hint is loosened. */
  skipsConfirmation: boolean;
}

const HINTS: Record<string, Hint> = {
  readOnlyHint: {
    assumed: false,
    tightened: 'The tool may now make changes, and users may have allowed it to run without confirmation.',
    loosened: 'Clients may now run the tool without confirmation. Check that it changes nothing.',
    skipsConfirmation: true,
  },
  destructiveHint: {
    assumed: true,
    tightened: 'The tool may now delete or overwrite.',
    loosened: 'Clients may now run the tool without confirmation. Check that it never deletes or overwrites.',
    skipsConfirmation: true,
  },
  idempotentHint: {
    assumed: false,
    tightened: 'A repeated call may now have an additional effect.',
    loosened: 'Clients may now repeat a call. Check that a second one has no additional effect.',
    skipsConfirmation: false,
  },
  openWorldHint: {
    assumed: true,
    tightened: 'The tool may now access external systems.',
    loosened:
      'Some clients ask for fewer confirmations for such a tool. Check that it accesses no external system.',
    skipsConfirmation: true,
  },
};

type Advice = Pick<ChangeDetails, 'help' | 'review'>;

function isUnknown(tool: Tool, key: string): boolean {
  return isUnknownAt({ document: tool.origin.document, at: [...partPath(tool, 'annotations'), key] });
}

export function annotationChanges(tools: Pair<Tool>): ToolChange[] {
  const all = mapPair(tools, ({ annotations = {} }) => annotations);
  if (equal(all.before, all.after)) return [];
  const isReadOnly = mapPair(all, ({ readOnlyHint }) => readOnlyHint === true);
  return unique([...Object.keys(all.after), ...Object.keys(all.before)]).flatMap((key) => {
    const hint = own(HINTS, key);
    const values = mapPair(all, (annotations) => toPlain(own(annotations, key) ?? hint?.assumed ?? null));
    if (equal(values.before, values.after) || isUnknown(tools.before, key) || isUnknown(tools.after, key))
      return [];
    const { message, words } = valueChange(`Annotation ${quote(key)}`, values);
    const isLeftOut = mapPair(all, (annotations) => hint && own(annotations, key) === undefined);
    return {
      kind: 'tool-annotation-changed',
      breaking: false,
      message: isLeftOut.before
        ? `Annotation ${quote(key)} is now ${quote(values.after)}; it was ${quote(values.before)} by default.`
        : isLeftOut.after
          ? `${message.slice(0, -1)}, its default.`
          : message,
      words,
      ...(hint && adviceOn(key, hint, values.after, isReadOnly)),
      at: [...partPath(tools.after, 'annotations'), key],
    };
  });
}

/** Whether a tool that is or was read-only needs a confirmation does not depend on its other hints. */
function adviceOn(key: string, hint: Hint, value: Json, isReadOnly: Pair<boolean>): Advice {
  if (key !== 'readOnlyHint' && (isReadOnly.before || isReadOnly.after))
    return key === 'openWorldHint' && value === hint.assumed ? { help: hint.tightened } : {};
  if (value === hint.assumed) return { help: hint.tightened };
  if (value !== !hint.assumed) return {};
  return { help: hint.loosened, ...(hint.skipsConfirmation && { review: true }) };
}

/** A new tool needs a review unless its hints say that it destroys nothing. An agent's tools have no hints. */
export function adviceOnNewTool(tool: Tool): Advice {
  const { readOnlyHint, destructiveHint } = tool.annotations ?? {};
  const hasHints = placesFor(tool, 'annotations').length > 0 && !tool.origin.route?.framework;
  if (!hasHints || readOnlyHint === true || destructiveHint === false) return {};
  if (destructiveHint === true) return { review: true, help: 'The tool is marked as destructive.' };
  if (isUnknown(tool, 'readOnlyHint') || isUnknown(tool, 'destructiveHint')) return {};
  return {
    review: true,
    help: 'The tool may be destructive: it has neither "readOnlyHint": true nor "destructiveHint": false.',
  };
}

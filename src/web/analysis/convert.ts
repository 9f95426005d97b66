import { locateAll } from '../../core/findings/positions.js';
import { RuleSet } from '../../core/lint/rule-set.js';
import type { Finding } from '../../core/model/finding.js';
import { toJsonText } from '../../core/model/json/text.js';
import { publishNote, type Note } from '../../core/model/note.js';
import type { ConversionNote } from '../../core/model/report.js';
import { bySeverity, type Severity } from '../../core/model/severity.js';
import type { Position } from '../../core/model/source-file.js';
import { toolsOf } from '../../core/model/tool-set.js';
import { convertAndLint } from '../../core/pipeline/convert.js';
import { lintInput } from '../../core/pipeline/pipeline.js';
import { mayHoldFormatsInCode } from '../../core/read/code/sniff.js';
import { mayHoldResponseFormats } from '../../core/read/sniff.js';
import { ruleOf } from '../../core/rules/registry.js';
import { targetNamed } from '../../core/targets/registry.js';
import { safeJson } from '../../report/safe-text.js';
import type { Inputs } from '../state/settings.js';
import type { InputSyntax } from '../state/syntax.js';
import { findingForPage } from './advice.js';
import { capped, type Capped } from './capped.js';
import { encodeSource, languageOfInput, readPageInput } from './read.js';
import { verdictFor, type ListVerdict } from './verdict.js';

export type LocatedNote = ConversionNote & Position;

export interface Conversion {
  language: InputSyntax;
  /** The format that the input was read as. */
  from: string | null;
  to: string;
  tools: number;
  /** Undefined when no tool could be read. Its verdict is `error` when the only errors are in reading the input. */
  output: { text: string; verdict: ListVerdict | 'error' } | undefined;
  notConverted: Capped<LocatedNote>;
  changes: Capped<LocatedNote>;
  inputProblems: Capped<Finding>;
  outputProblems: Capped<Finding>;
  /** Of both lists of problems. */
  counts: Record<Severity | 'fixable', number>;
  /** Adapting is off, and would resolve a problem in the output, or all of its errors. */
  isAdaptable: boolean;
}

/** What `tooldef convert` prints, with a place in the input for every entry. */
export function convert(inputs: Inputs): Conversion {
  const { to, adapt } = inputs;
  const bytes = encodeSource(inputs);
  const input = readPageInput(inputs, 'write', bytes);
  const { converted, linted, notes } = convertAndLint(input, { target: targetNamed(to), adapt });
  const { output, outputProblems } = converted;
  const inputProblems = withResponseFormats(converted.inputProblems, inputs, bytes);
  const problems = [...inputProblems, ...outputProblems];
  const count = (severity: Severity): number => problems.filter((each) => each.severity === severity).length;
  const { verdict: ofTarget, errors } = verdictFor(linted, to);
  const verdict = errors.length > 0 && errors.every(({ target }) => target !== to) ? 'error' : ofTarget;
  return {
    language: languageOfInput(inputs, bytes),
    from: converted.from,
    to,
    tools: toolsOf(input.toolSet).length,
    output: output === null ? undefined : { text: safeJson(`${toJsonText(output)}\n`), verdict },
    notConverted: located(notes.notConverted, to),
    changes: located(notes.changes, to),
    inputProblems: capped(inputProblems.toSorted(bySeverity), findingForPage),
    outputProblems: capped(outputProblems.toSorted(bySeverity), findingForPage),
    counts: {
      error: count('error'),
      warning: count('warning'),
      notice: count('notice'),
      fixable: problems.filter(({ fixable }) => fixable).length,
    },
    isAdaptable:
      outputProblems.some(({ adaptable }) => adaptable) ||
      (!adapt && errors.length > 0 && errors.every(({ rule }) => ruleOf(rule).adaptable)),
  };
}

/** Conversion omits response formats, but the page checks all that is pasted. */
function withResponseFormats(problems: Finding[], inputs: Inputs, bytes: Uint8Array): Finding[] {
  // The second reading is skipped if it cannot find any.
  if (!mayHoldResponseFormats(inputs.text) && !mayHoldFormatsInCode(inputs.text)) return problems;
  const { document, responseFormats = [] } = readPageInput(inputs, 'check', bytes).toolSet;
  if (responseFormats.length === 0) return problems;
  const toolSet = { document, lists: [], responseFormats, diagnostics: [] };
  return [
    ...problems.map((each): Finding => (each.rule === 'no-tools' ? { ...each, severity: 'notice' } : each)),
    ...lintInput({ toolSet }, { rules: new RuleSet() }).findings,
  ];
}

function located(notes: readonly Note[], target: string): Capped<LocatedNote> {
  const { entries, total } = capped(notes);
  const placeOf = locateAll(entries);
  return {
    total,
    entries: entries.map((note) => ({ ...publishNote(note, target), ...placeOf(note).position })),
  };
}

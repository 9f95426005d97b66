import { decode } from '../../core/documents/decode.js';
import { applyFixes } from '../../core/fix/apply-fixes.js';
import { RuleSet } from '../../core/lint/rule-set.js';
import { UserError } from '../../core/model/errors.js';
import { Lines } from '../../core/model/lines.js';
import { fixInput, type Fixed } from '../../core/pipeline/fix.js';
import { lintInput } from '../../core/pipeline/pipeline.js';
import type { Input, PipelineOptions } from '../../core/pipeline/types.js';
import { targetNamed } from '../../core/targets/registry.js';
import type { Inputs } from '../state/settings.js';
import { changeBetween, type TextChange } from '../state/text-change.js';
import { encodeSource, readPageInput } from './read.js';

export interface FixRequest extends Inputs {
  /** The one finding to fix. Without it all are, as by `tooldef check --fix`. */
  fingerprint?: string | undefined;
}

export interface Fix {
  change: TextChange;
  /** How many findings were fixed. */
  count: number;
}

/** The edit that fixes findings in the editor's text. Throws a `UserError` if there is no safe one. */
export function fix(request: FixRequest): Fix {
  const bytes = encodeSource(request);
  const read = (edited: Uint8Array): Input => readPageInput(request, 'check', edited);
  const input = read(bytes);
  const options = { rules: new RuleSet(), targets: [targetNamed(request.to)], adapt: request.adapt };
  const fixed =
    request.fingerprint === undefined
      ? fixInput({ bytes, input }, (edited) => read(edited).toolSet, options)
      : fixOne(request.fingerprint, bytes, input, options);
  if (fixed.bytes === bytes) throw notFixed([...(fixed.input.skippedFixes?.values() ?? [])][0]);

  const before = decode(bytes).text;
  const { from, to, insert } = changeBetween(before, decode(fixed.bytes).text);
  // Markdown around the tools was blanked, which keeps lines and columns but not offsets.
  const [bare, whole] = [new Lines(before), new Lines(request.text)];
  const inEditor = (offset: number): number => {
    const line = bare.lineOf(offset);
    const mark = line === 1 && request.text.startsWith('\ufeff') ? 1 : 0;
    return whole.spanOf(line).start + mark + offset - bare.spanOf(line).start;
  };
  return { change: { from: inEditor(from), to: inEditor(to), insert }, count: fixed.count };
}

function fixOne(fingerprint: string, bytes: Uint8Array, input: Input, options: PipelineOptions): Fixed {
  const found = lintInput(input, options).fixes.find(({ finding }) => finding.fingerprint === fingerprint);
  if (!found?.diagnostic.fix) throw notFixed('the finding no longer exists');
  const outcome = applyFixes(input.toolSet.document.name, bytes, [found.diagnostic.fix]);
  if (outcome.applied.length === 0) throw notFixed(outcome.refused[0]?.reason);
  return { bytes: outcome.bytes, input, count: 1 };
}

function notFixed(reason = 'no finding has a safe fix'): UserError {
  return new UserError(`Nothing was changed, because ${reason.replace(' for --fix', ' for fixes')}.`);
}

import type { Finding } from '../core/model/finding.js';
import { toJsonText } from '../core/model/json/text.js';
import type { Json } from '../core/model/json/value.js';
import type { ConversionNote } from '../core/model/report.js';
import type { ConvertResult } from '../core/pipeline/convert.js';
import { coloursFor, type TextOptions } from './colours.js';
import { JSON_VERSION, publicFinding } from './json.js';
import { safeJson, safeLine } from './safe-text.js';
import { textFinding } from './text-finding.js';

/** `convert --format json`. */
export function conversionJson({
  inputProblems,
  outputProblems,
  notConverted,
  changes,
  ...rest
}: ConvertResult): string {
  const result: Json = {
    version: JSON_VERSION,
    ...rest,
    notConverted: notConverted.map((note) => ({ ...note })),
    changes: changes.map((note) => ({ ...note })),
    inputProblems: inputProblems.map(publicFinding),
    outputProblems: outputProblems.map(publicFinding),
  };
  return `${safeJson(toJsonText(result))}\n`;
}

/** The four lists that `convert` prints beside the document. Empty when there is nothing to say. */
export function conversionText(result: ConvertResult, options: TextOptions): string {
  const colours = coloursFor(options);
  const section = (title: string, body: string): string =>
    body === '' ? '' : `${colours.bold(`${title}:`)}\n${body}`;
  const notes = (list: ConversionNote[], marksLossy: boolean): string => {
    const lines = list.map(({ tool, pointer, message, lossy }) => {
      const place = [tool, pointer && `(${pointer})`].filter(Boolean).join(' ');
      return safeLine(`  - ${place && `${place}: `}${message}${marksLossy && lossy ? ' (lossy)' : ''}`);
    });
    return lines.length > 0 ? `${lines.join('\n')}\n\n` : '';
  };
  const findings = (list: Finding[]): string => list.map((finding) => textFinding(finding, colours)).join('');
  return [
    section('Not converted', notes(result.notConverted, false)),
    section('Changes', notes(result.changes, true)),
    section('Problems in the input', findings(result.inputProblems)),
    section(`Problems in the output, for ${result.to}`, findings(result.outputProblems)),
    result.output === null ? 'Nothing was converted, because the input has errors.\n' : '',
  ].join('');
}

import type { Finding } from '../core/model/finding.js';
import { toJsonText } from '../core/model/json/text.js';
import type { Json } from '../core/model/json/value.js';
import type { ConversionNote } from '../core/model/report.js';
import type { ConvertResult } from '../core/pipeline/convert.js';
import { coloursFor, type TextOptions } from './colours.js';
import { JSON_VERSION, publicFinding, type PublicFinding } from './json.js';
import { safeJson, safeLine } from './safe-text.js';
import { textFindings } from './text/findings.js';

/** What `convert --format json` prints and the library returns. */
export interface PublicConversion extends Pick<ConvertResult, 'from' | 'to' | 'notConverted' | 'changes'> {
  version: 1;
  /** Null when no tool could be read. */
  output: unknown;
  inputProblems: PublicFinding[];
  outputProblems: PublicFinding[];
}

export function publicConversion(result: ConvertResult): PublicConversion {
  return {
    version: JSON_VERSION,
    ...result,
    inputProblems: result.inputProblems.map(publicFinding),
    outputProblems: result.outputProblems.map(publicFinding),
  };
}

export function conversionJson(result: ConvertResult): string {
  return `${safeJson(toJsonText(publicConversion(result) as unknown as Json))}\n`;
}

/** The four lists that `convert` prints next to the document. Empty when there is nothing to say. */
export function conversionText(result: ConvertResult, options: TextOptions): string {
  const colours = coloursFor(options);
  const section = (title: string, body: string): string =>
    body === '' ? '' : `${colours.bold(`${title}:`)}\n${body}`;
  const files = new Set([...result.notConverted, ...result.changes].map(({ file }) => file));
  const notes = (list: ConversionNote[], marksLossy: boolean): string => {
    const lines = list.map(({ file, tool, pointer, message, lossy }) => {
      const address = files.size > 1 ? `${file}#${pointer}` : pointer;
      const place = [tool, address && `(${address})`].filter(Boolean).join(' ');
      return safeLine(`  - ${place && `${place}: `}${message}${marksLossy && lossy ? ' (lossy)' : ''}`);
    });
    return lines.length > 0 ? `${lines.join('\n')}\n\n` : '';
  };
  const findings = (list: Finding[]): string => textFindings(list, options);
  return [
    section('Not converted', notes(result.notConverted, false)),
    section('Changes', notes(result.changes, true)),
    section('Problems in the input', findings(result.inputProblems)),
    section(`Problems in the output, for ${result.to}`, findings(result.outputProblems)),
    result.output === null ? 'Nothing was converted, because of the problems in the input.\n' : '',
  ].join('');
}

import type { Config } from '../../core/config/config.js';
import type { SourceRange } from '../../core/model/source-file.js';

/** The range of a source in the config. Findings show that line, so parts that may contain a secret are blanked. */
export function configRangeOf({ document, sources = [] }: Config, index: number): SourceRange | undefined {
  const [range] = document?.locate([[0, 'sources', index, 'name']]) ?? [];
  if (!range) return undefined;
  const { file, span } = range;
  const start = file.text.lastIndexOf('\n', span.start) + 1;
  const end = `${file.text}\n`.indexOf('\n', span.end);
  const line = file.text.slice(start, end);
  const hasOtherKeys = /[{,]/.test(line);
  if (!hasOtherKeys || !sources.some(({ env, headers }) => env ?? headers)) return range;
  const blanked = file.text
    .slice(span.start, span.end)
    .padStart(span.end - start)
    .padEnd(end - start);
  return {
    file: { name: file.name, text: file.text.slice(0, start) + blanked + file.text.slice(end) },
    span,
  };
}

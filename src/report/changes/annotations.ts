import type { Change } from '../../core/model/change.js';
import type { Finding } from '../../core/model/finding.js';
import { capitalise } from '../../core/model/text.js';
import { exampleOf } from './phrases.js';

const FILE_TOP = { line: 1, column: 1, endLine: 1, endColumn: 1 };

/** The breaking changes in the form that GitHub is given annotations in: as notices, unless they fail the run. */
export function breakingAsFindings(changes: readonly Change[], fails: boolean): Finding[] {
  return changes
    .filter(({ breaking }) => breaking)
    .map((change) => {
      const { tool, message, help, file, pointer, line, column, endLine, endColumn, inBase } = change;
      const example = exampleOf(change);
      return {
        rule: 'breaking-change',
        severity: fails ? 'error' : 'notice',
        message: tool === null ? message : `${tool}: ${message}`,
        help,
        notes: example && [`${capitalise(example.label)}: ${example.json}`],
        file,
        pointer,
        ...(inBase ? FILE_TOP : { line, column, endLine, endColumn }),
        tool,
        targets: [],
        fixable: false,
        fingerprint: '',
      };
    });
}

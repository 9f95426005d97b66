import type { Finding } from '../../src/core/model/finding.js';
import type { Report } from '../../src/core/model/report.js';

/** Text that tries each way of becoming something other than text. */
export const HOSTILE_TEXTS = [
  'a\n::error::forged',
  'a\r::stop-commands::x',
  '::warning::forged',
  'a ##[error]forged',
  'a%0A::error::forged',
  '\u001b[2J\u009b31m\u202e',
  '</code></td></table><img src=x onerror=alert(1)>',
  '"><script>alert(1)</script><!--',
  '[click](https://example.com) ![](https://example.com/a.png)',
  'a | b\n\n# heading\n\n| c |',
  '```\n<b>out</b>\n````',
  'www.example.com https://example.com @octocat #1 :tada: $x$',
  'half \ud83d',
];

export function finding(fields: Partial<Finding> = {}): Finding {
  const line = fields.line ?? 3;
  return {
    rule: 'array-needs-items',
    severity: 'error',
    message: 'The array "tags" has no "items".',
    file: 'tools/a.json',
    line,
    column: 5,
    endLine: line,
    endColumn: 11,
    pointer: '/0/inputSchema/properties/tags',
    tool: 'search',
    targets: [],
    fixable: false,
    fingerprint: '0123456789abcdef',
    ...fields,
  };
}

/** A report whose counts and verdict follow from its findings. */
export function report(fields: Partial<Report> = {}): Report {
  const findings = fields.findings ?? [];
  const [errors, warnings, notices] = ['error', 'warning', 'notice'].map(
    (severity) => findings.filter((each) => each.severity === severity).length,
  );
  return {
    passed: errors === 0,
    failOn: 'error',
    summary: {
      files: 1,
      tools: 2,
      unread: 0,
      errors,
      warnings,
      notices,
      suppressed: 0,
      responseFormats: 0,
      baselined: 0,
      fixable: 0,
      fixed: 0,
    },
    files: [{ path: 'tools/a.json', format: 'mcp', tools: 2 }],
    findings,
    unread: [],
    targets: [],
    byTarget: [],
    generated: [],
    notConverted: [],
    changes: [],
    verdicts: [],
    ...fields,
  };
}

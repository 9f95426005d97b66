import { decode } from '../../src/core/documents/decode.js';
import { RuleSet } from '../../src/core/lint/rule-set.js';
import { lintInput } from '../../src/core/pipeline/pipeline.js';
import { mayHoldToolsInCode } from '../../src/core/read/code/sniff.js';
import { readAnyText } from '../../src/core/read/read-any-text.js';

/** What discovery makes of a file of code. A finding is "line severity rule". */
export function discovered(name: string, text: string) {
  const toolSet = mayHoldToolsInCode(text)
    ? readAnyText(name, decode(Buffer.from(text)), { foundBy: 'discovered' })
    : undefined;
  const findings = toolSet ? lintInput({ toolSet }, { rules: new RuleSet() }).findings : [];
  return {
    tools:
      toolSet?.lists.flatMap(({ format, tools }) => tools.map(({ name }) => `${format.id} ${name}`)) ?? [],
    unread: toolSet?.unread?.map(({ name }) => name) ?? [],
    findings: findings.map(({ line, severity, rule }) => `${line} ${severity} ${rule}`),
  };
}

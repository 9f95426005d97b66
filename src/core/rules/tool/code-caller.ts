import { quote } from '../../model/text.js';
import { partPath } from '../../model/tool.js';
import { listAt, strings } from '../../schema/query.js';
import { loopingReferences } from '../../schema/recursion.js';
import { pathOf } from '../../schema/schema-index.js';
import { sourcePath } from '../../schema/traced.js';
import { anthropicTool, inFile } from '../example.js';
import { defineRule } from '../rule.js';

export const codeCaller = defineRule({
  id: 'code-caller',
  scope: 'target',
  summary: 'A tool that the model may call from code must be neither recursive nor strict.',
  why: 'Programmatic tool calling supports neither.',
  limits: ['recursionWithCodeCaller', 'strictWithCodeCaller'],
  example() {
    const tool = anthropicTool({ allowed_callers: ['code_execution_20260120'] });
    return inFile({ ...tool, strict: true }, anthropicTool({ strict: true }));
  },

  tool({ tool, entry, limits, indexOf, report }) {
    if (!entry?.allowed_callers) return;
    const caller = strings(listAt(entry, 'allowed_callers')).find((name) =>
      name.startsWith('code_execution'),
    );
    if (caller === undefined) return;
    const { strict, schema } = tool;
    const help = `or remove ${quote(caller)} from "allowed_callers".`;
    if (strict) {
      report({
        at: partPath(tool, 'strict'),
        fact: limits.strictWithCodeCaller,
        message: 'The tool is strict, and may be called from code.',
        help: `Turn "strict" off, ${help}`,
      });
    }
    const [loop] = schema ? loopingReferences(indexOf(schema)) : [];
    if (schema && loop) {
      const at = sourcePath(schema, pathOf(loop, '$ref'));
      report({
        at,
        fact: limits.recursionWithCodeCaller,
        message: 'The schema is recursive, and the tool may be called from code.',
        help: `Use a fixed number of levels, ${help}`,
        supersedes: [at],
      });
    }
  },
});

import { projectOf } from '../../../src/core/code/project/module-systems.js';
import { PYTHON } from '../../../src/core/libraries/python/registry.js';
import { RuleSet } from '../../../src/core/lint/rule-set.js';
import { inventoryOf } from '../../../src/core/pipeline/inventory.js';
import { lintInput } from '../../../src/core/pipeline/pipeline.js';
import { findEntryPoints } from '../../../src/core/read/code/entry-points.js';
import { CodeReading } from '../../../src/core/read/code/read-project.js';
import { TARGET_GROUPS } from '../../../src/core/targets/registry.js';

export type Files = Record<string, string>;

function toolSetsOf(given: Files | string) {
  const files: Files = typeof given === 'string' ? { 'server.py': given } : given;
  const paths = Object.keys(files);
  const project = projectOf('python', {
    files: paths,
    has: (path) => Object.hasOwn(files, path),
    read: (path) => files[path],
    show: (path) => path,
  });
  const code = paths.filter((path) => path.endsWith('.py'));
  const reading = new CodeReading(project, PYTHON, findEntryPoints(project, code, {}));
  return code.flatMap((path) => reading.toolSetAt(path, { foundBy: 'discovered' }) ?? []);
}

/** The tools of a project, or of one file, as `list` gives them. */
export function readPython(files: Files | string) {
  return toolSetsOf(files)
    .flatMap(inventoryOf)
    .map(({ name, definition, unknown }) => ({
      name,
      definition: JSON.parse(JSON.stringify(definition)),
      unknown: unknown.map(({ pointer }) => pointer),
    }));
}

export function findingsIn(files: Files | string, options: Partial<Parameters<typeof lintInput>[1]> = {}) {
  return toolSetsOf(files).flatMap(
    (toolSet) =>
      lintInput(
        { toolSet },
        {
          rules: new RuleSet(),
          isSentAsWritten: () => true,
          serverTargets: TARGET_GROUPS.get('mcp-clients'),
          ...options,
        },
      ).findings,
  );
}

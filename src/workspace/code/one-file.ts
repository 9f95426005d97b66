import { resolve } from 'node:path';
import { decode } from '../../core/documents/decode.js';
import { UserError } from '../../core/model/errors.js';
import { listOf, quote } from '../../core/model/text.js';
import type { ToolSet } from '../../core/model/tool-set.js';
import type { CodeOptions } from '../../core/read/code/read-project.js';
import { readBytes } from '../files/read-file.js';
import { openProject } from '../project.js';
import { CodeFiles } from './code-files.js';

const MAX_FILES_SHOWN = 3;

/** The tools that one file of code defines, read with the project around it but without its config. */
export async function readCodeFile(
  cwd: string,
  given: string,
  bytes: Uint8Array,
  options: CodeOptions,
): Promise<ToolSet> {
  const project = await openProject({
    command: 'check',
    cwd,
    paths: [given],
    trustPaths: true,
    ignoreConfig: true,
  });
  const file = { path: resolve(project.options.cwd, given), foundBy: 'named' } as const;
  const code = new CodeFiles(project, readBytes);
  const { affected } = await code.open([file]);
  const toolSet = await code.toolSetOf(file, decode(bytes), options);
  if (toolSet) return toolSet;
  const others =
    affected.length > 0 ? ` They are in ${listOf(affected.map(project.show), 'and', MAX_FILES_SHOWN)}.` : '';
  throw new UserError(
    `${quote(given)} defines no tools itself.${others} To convert the tools of several files, use "tooldef sync".`,
  );
}

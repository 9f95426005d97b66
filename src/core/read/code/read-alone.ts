import { projectOf } from '../../code/project/module-systems.js';
import type { DecodedText } from '../../documents/decode.js';
import type { LanguageSupport } from '../../libraries/library.js';
import { emptyDocument } from '../../model/document.js';
import { failedToolSet, type ToolSet } from '../../model/tool-set.js';
import { CodeReading, type CodeOptions } from './read-project.js';

/** Reads the tools in a single piece of code without a project, such as pasted text. */
export function readAlone(
  name: string,
  { text, diagnostic }: DecodedText,
  support: LanguageSupport,
  options: CodeOptions,
): ToolSet | undefined {
  if (diagnostic && options.exact) return failedToolSet(emptyDocument(name, text), diagnostic);
  const has = (path: string): boolean => path === name;
  const host = {
    files: [name],
    has,
    read: (path: string) => (has(path) ? text : undefined),
    show: () => name,
  };
  const project = projectOf(support.language.id, host);
  return new CodeReading(project, support, { files: [name], isPartial: true }).toolSetAt(name, options);
}

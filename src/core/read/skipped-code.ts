import type { DecodedText } from '../documents/decode.js';
import { overLimit } from '../documents/faults.js';
import type { TextDiagnostic } from '../documents/parser.js';
import { emptyDocument } from '../model/document.js';
import { LIMITS } from '../model/input-limits.js';
import { FILE_START } from '../model/source-file.js';
import { failedToolSet, type ToolSet } from '../model/tool-set.js';
import type { FoundBy } from './choose-lists.js';
import { hasToolMarkersInCode } from './code/sniff.js';
import { builtKindOf } from './file-roles.js';

// Findings about discovered code that is not read. A named file is always read, or is an error.

const SKIPPED = 'This file appears to define tools but was not checked';

/** Whether a search leaves a file unparsed, because it is too large or a program wrote it. */
export function isSkippedCode(name: string, { text, isTooLarge }: DecodedText, foundBy: FoundBy): boolean {
  if (isTooLarge || text.length > LIMITS.codeBytes) return true;
  return foundBy === 'discovered' && builtKindOf(name, text) !== undefined;
}

/** The finding for a file that `isSkippedCode`. Undefined if it shows no tools. */
export function skippedCode(name: string, text: string): ToolSet | undefined {
  if (!hasToolMarkersInCode(text, name)) return undefined;
  const kind = builtKindOf(name, text);
  const tooLarge = overLimit(`Larger than ${LIMITS.codeBytes / 2 ** 20} MiB`, 'file of code');
  return failedToolSet(
    emptyDocument(name),
    kind
      ? {
          rule: 'not-checked',
          message: `${SKIPPED}, because it is ${kind}.`,
          help: 'Add it to "exclude" if its source is checked. Otherwise add it to "include", or pass its path.',
        }
      : { rule: 'limit-exceeded', ...tooLarge },
  );
}

/** The finding for a file that may contain tools and that the parser refuses. The code may still be valid. */
export function unparsedCode(name: string, text: string, fault: TextDiagnostic, isOnlyUsed = false): ToolSet {
  const document = emptyDocument(name, text);
  if (fault.rule === 'limit-exceeded' && hasToolMarkersInCode(text, name))
    return failedToolSet(document, fault);
  return failedToolSet(document, {
    rule: 'not-checked',
    span: fault.span ?? FILE_START,
    message: isOnlyUsed
      ? 'This file could not be parsed, so the tools that depend on it were not checked in full.'
      : `${SKIPPED}, because it could not be parsed.`,
    notes: [fault.message],
    help: 'If the code is valid, check its tools with --module or --server, and add the file to "exclude".',
  });
}

import { join } from 'node:path';
import type { CandidateFile } from './find-files.js';
import type { RunOptions } from './options.js';

/** The path that stands for standard input. A file of that name is "./-". */
export const STANDARD_INPUT = '-';
export const STANDARD_INPUT_NAME = '<stdin>';

/** Standard input is checked as a file in the working directory would be, so the config applies to it. */
export function standardInputFile({ cwd, stdin, ignoreUnknown }: RunOptions): CandidateFile {
  return {
    path: join(cwd, STANDARD_INPUT_NAME),
    foundBy: ignoreUnknown ? 'discovered' : 'named',
    content: stdin,
  };
}

import { messageOf, UserError } from '../../core/model/errors.js';
import { acceptance } from './acceptance.js';
import { convert } from './convert.js';
import { explain } from './explain.js';
import { fix } from './fix.js';
import { sourceFile } from './source-file.js';

/** The page's requests to a worker. Arguments and results are plain data. */
const JOBS = { acceptance, convert, explain, fix, sourceFile };

export type JobName = keyof typeof JOBS;
export type ArgumentOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type ResultOf<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface Job<Name extends JobName = JobName> {
  name: Name;
  argument: ArgumentOf<Name>;
}

export type Outcome<T> = { value: T; error?: never } | { value?: never; error: string };

export function runJob({ name, argument }: Job): Outcome<unknown> {
  try {
    return { value: JOBS[name](argument as never) };
  } catch (error) {
    const message = messageOf(error);
    return { error: error instanceof UserError ? message : `tooldef failed on this input: ${message}` };
  }
}

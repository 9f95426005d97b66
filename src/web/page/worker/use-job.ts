import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { ArgumentOf, JobName, Outcome, ResultOf } from '../../analysis/jobs.js';
import { Runner } from './runner.js';

/** The latest outcome of a job. While `isStale`, it is that of an earlier argument. */
export interface Latest<T> {
  value?: T | undefined;
  error?: string | undefined;
  isStale: boolean;
}

/** Runs a job off the main thread whenever its argument changes. There is nothing to show for an undefined one. */
export function useJob<Name extends JobName>(
  name: Name,
  argument: ArgumentOf<Name> | undefined,
  isHeld = false,
): Latest<ResultOf<Name>> {
  const runner = useMemo(() => new Runner(), []);
  const [done, setDone] = useState<{ argument: unknown; outcome: Outcome<ResultOf<Name>> }>();
  useLayoutEffect(() => {
    if (argument === undefined) setDone(undefined);
    else if (!isHeld && done?.argument !== argument)
      runner.run({ name, argument }, (outcome) => setDone({ argument, outcome }));
  }, [argument, isHeld]);
  if (argument === undefined) return { isStale: false };
  return { ...done?.outcome, isStale: done?.argument !== argument };
}

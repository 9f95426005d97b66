/** The run could not start or continue, for a reason that the user can correct. Shown without a stack trace; exit 2. */
export class UserError extends Error {
  /** As the library exports it. */
  override readonly name = 'TooldefError';
}

/** Several problems at once, such as all those of a config. */
export class UserErrors extends UserError {
  constructor(readonly lines: readonly string[]) {
    super(lines.join('\n'));
  }
}

export function linesOf(error: UserError): readonly string[] {
  return error instanceof UserErrors ? error.lines : [error.message];
}

export function messageOf(error: unknown): string {
  const hasMessage = typeof error === 'object' && error !== null && 'message' in error;
  return String(hasMessage ? error.message : error);
}

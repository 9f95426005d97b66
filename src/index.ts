// The library. Everything that is exported here must stay compatible, so keep it small. See docs/library.md.
export { UserError as TooldefError } from './core/model/errors.js';
export { convert, type ConvertOptions } from './library/convert.js';
export { diff } from './library/diff.js';
export { lint, type LintOptions } from './library/lint.js';
export { prepare, type Prepared, type PrepareOptions } from './library/prepare.js';
export type { ToolsInput } from './library/value.js';
export type { Problem } from './core/pipeline/prepare.js';
export type { RestoreResult, ToolCall } from './core/transform/restore/restore.js';
export type { Change } from './core/model/change.js';
export type { ConversionNote } from './core/model/report.js';
export type { PublicChanges as DiffResult } from './report/changes/json.js';
export type { PublicConversion as ConvertResult } from './report/conversion.js';
export type { PublicFinding as Finding, PublicReport as LintResult } from './report/json.js';

import { groupBy } from '../model/collections.js';
import type { Diagnostic } from '../model/diagnostic.js';
import { startsWith, valueAt, type Path } from '../model/json/path.js';
import type { RuleId } from '../model/rule-id.js';
import { words } from '../model/text.js';
import type { Origin } from '../model/tool.js';
import type { UnknownPart } from '../model/unknown-part.js';
import { camelCase, IN_PLACE_KEYWORDS, SUBSCHEMA_KEYWORDS } from '../schema/keywords.js';
import { toJsonText } from '../model/json/text.js';

/** Keywords that change nothing about the others, whatever their value. */
const INERT_KEYWORDS = words(`description title default examples $comment pattern format
  minimum maximum minLength maxLength minItems maxItems`);

/** Rules that report in one place what they conclude from the whole tool, or from the whole list. */
const ABOUT_WHOLE_TOOL: readonly RuleId[] = ['input-examples', 'adapt-fallback'];
const ABOUT_WHOLE_LIST: readonly RuleId[] = ['deferred-loading'];

/** Rules that report at a parameter's name something that its object declares. */
const ABOUT_OBJECT: readonly RuleId[] = ['optional-property'];

/**
 * The diagnostics that are true whatever the unknown parts are. Rules see a value without those parts, so this drops
 * what they report about an unknown part, and about anything that it could change.
 */
export function keepCertainDiagnostics(
  diagnostics: Diagnostic[],
  parts: readonly UnknownPart[],
): Diagnostic[] {
  if (parts.length === 0) return diagnostics;
  const byList = groupBy(parts, ({ path }) => path[0]);
  return diagnostics.filter((diagnostic) => {
    const { span, rule, at, target } = diagnostic;
    // A part for which a library throws an error is unknown because of that error.
    const isCause = rule === 'conversion-error' && target === undefined;
    return span ?? (isCause || !byList.get(at[0])?.some((part) => dependsOn(diagnostic, part)));
  });
}

function dependsOn({ at, rule, tool, document }: Diagnostic, part: UnknownPart): boolean {
  const { kind, path } = part;
  if (ABOUT_WHOLE_LIST.includes(rule)) return true;
  if (startsWith(at, path)) {
    if (kind === 'value' || at.length === path.length) return true;
    // What is reported as missing may be among the unknown members.
    if (valueAt(document.values, at.slice(0, path.length + 1)) === undefined) return true;
  }
  if (!tool || !startsWith(path, tool.path)) return false;
  return ABOUT_WHOLE_TOOL.includes(rule) || sharesSchema(at, rule, part, tool);
}

/** Whether an unknown part and a place describe the same value, as "required" and "properties" do. */
function sharesSchema(
  at: Path,
  rule: RuleId,
  { kind, path }: UnknownPart,
  { parts, entry, path: toolPath }: Origin,
): boolean {
  const root = [parts.schema, parts.outputSchema].find(
    (one) => one && startsWith(at, one) && startsWith(path, one),
  );
  if (!root) return false;
  const unknown = enclosingSchemaOf(path, root.length);
  if (kind === 'value' && INERT_KEYWORDS.includes(camelCase(unknown.keyword ?? ''))) return false;
  // A reference may connect any two parts of a schema.
  if (toJsonText(valueAt(entry, root.slice(toolPath.length)) ?? null, '').includes('"$ref"')) return true;
  const { path: subject, outer } = enclosingSchemaOf(at, root.length);
  return isSame(subject, unknown.path) || (ABOUT_OBJECT.includes(rule) && isSame(outer, unknown.path));
}

/** The schema that a path is in, with its branches counted as part of it, and the keyword that the path enters. */
function enclosingSchemaOf(
  path: Path,
  rootLength: number,
): { path: Path; outer: Path; keyword: string | undefined } {
  let [length, outer] = [rootLength, rootLength];
  let next = rootLength;
  while (next < path.length) {
    const keyword = String(path[next]);
    const holds = SUBSCHEMA_KEYWORDS.openapi.get(keyword);
    const end = next + (holds === 'named' || typeof path[next + 1] === 'number' ? 2 : 1);
    if (!holds || end > path.length) break;
    if (!IN_PLACE_KEYWORDS.has(camelCase(keyword))) [outer, length] = [length, end];
    next = end;
  }
  return { path: path.slice(0, length), outer: path.slice(0, outer), keyword: path[next]?.toString() };
}

function isSame(a: Path, b: Path): boolean {
  return a.length === b.length && startsWith(a, b);
}

import { isUnknownAt } from '../../model/document.js';
import type { SourceRange } from '../../model/source-file.js';
import { toolsOf, type ToolSet } from '../../model/tool-set.js';
import { partPath, type Tool } from '../../model/tool.js';
import { parametersAt, schemaOf } from './parameter-path.js';

/** A tool that was read from code. For an unread tool, only the location of its name is known. */
export interface ToolInCode {
  /** Undefined if it is only known at run time. */
  name: string | undefined;
  file: string;
  tool?: Tool;
  place?: SourceRange;
}

export function toolsInCode(toolSet: ToolSet): ToolInCode[] {
  const { document, unread = [] } = toolSet;
  const read = toolsOf(toolSet).map((tool) => ({
    name: isUnknownAt({ document, at: partPath(tool, 'name') }) ? undefined : tool.name,
    file: document.name,
    tool,
  }));
  return [
    ...read,
    ...unread.map(({ name, span }) => ({ name, file: document.name, place: { file: document.file, span } })),
  ];
}

/**
 * The tools in code that best match a listed tool. Of its name, description and parameters, more must match than
 * differ: another server's tool may have the same name, and a program may add a prefix.
 */
export function findMatches(listed: Tool, candidates: readonly ToolInCode[]): ToolInCode[] {
  const scored = candidates
    .filter(
      ({ name, tool }) =>
        name === listed.name || (tool?.description && tool.description === listed.description),
    )
    .map((candidate) => ({ candidate, score: agreementOf(listed, candidate) }));
  const best = scored.reduce((most, { score }) => Math.max(most, score), 1);
  return scored.flatMap(({ candidate, score }) => (score === best ? candidate : []));
}

function agreementOf(listed: Tool, { name, tool }: ToolInCode): number {
  const vote = (agrees: boolean | undefined): number => (agrees === undefined ? 0 : agrees ? 1 : -1);
  const [own, others] = [tool, listed].map((each) => [
    ...parametersAt(each && schemaOf(each.origin, 'schema')).keys(),
  ]) as [string[], string[]];
  const [written, sent] = [tool?.description?.trim(), listed.description?.trim()];
  return (
    vote(name === undefined ? undefined : name === listed.name) +
    vote(written && sent ? sent.includes(written) || written.includes(sent) : undefined) +
    vote(own.length === 0 ? undefined : own.filter((each) => others.includes(each)).length * 2 >= own.length)
  );
}

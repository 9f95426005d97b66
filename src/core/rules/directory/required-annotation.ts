import { isUnknownAt } from '../../model/document.js';
import type { Fact } from '../../model/fact.js';
import { quote, quoteAll } from '../../model/text.js';
import { partPath, type Tool } from '../../model/tool.js';
import { inFile, mcpTool } from '../example.js';
import { exampleAnnotations, lacksAnnotation } from '../hints.js';
import { defineRule } from '../rule.js';

const BEHAVIOUR = ['readOnlyHint', 'destructiveHint'];

export const requiredAnnotation = defineRule({
  id: 'required-annotation',
  scope: 'target',
  summary: 'A directory requires a title or explicit hints on every tool.',
  why: 'The review reads what the server lists, and does not apply the defaults of the specification. There is no automatic fix, because only the author knows what a tool changes.',
  limits: ['title', 'titleInAnnotations', 'explicitHints', 'behaviourHint', 'bothHintsFalse'],
  example: () =>
    inFile(
      mcpTool(),
      mcpTool({ annotations: { title: 'Search notes', readOnlyHint: true } }),
      'claude-directory',
    ),

  tool({ tool, limits, report }) {
    const { name, annotations = {} } = tool;
    if (name === undefined) return;
    const lacks = (key: string): boolean => lacksAnnotation(tool, key);
    const fault = (
      fact: Fact | undefined,
      key: string,
      problem: string,
      help: string,
      shown: string[],
    ): void =>
      fact &&
      report({
        at: partPath(tool, tool.annotations ? 'annotations' : 'name'),
        fact,
        key,
        message: `Tool ${quote(name)} ${problem}.`,
        help,
        annotations: exampleAnnotations(tool, shown),
      });

    const isUntitled = lacksTitle(tool) && limits.title !== undefined;
    const hasNoBehaviour =
      limits.behaviourHint !== undefined &&
      BEHAVIOUR.some(lacks) &&
      BEHAVIOUR.every((hint) => lacks(hint) || annotations[hint] === false);
    const choose =
      'Set "readOnlyHint" to true if it only reads, or "destructiveHint" if it changes or deletes data.';
    // A tool without any annotations has one cause, so it gets one finding.
    if (isUntitled && hasNoBehaviour)
      fault(limits.behaviourHint, 'behaviour', 'has no title and no hint about what it changes', choose, [
        'title',
        ...BEHAVIOUR,
      ]);
    else if (isUntitled)
      fault(limits.title, 'title', 'has no title', 'Add a human-readable name.', ['title']);
    else if (hasNoBehaviour)
      fault(limits.behaviourHint, 'behaviour', 'has no hint about what it changes', choose, BEHAVIOUR);
    if (tool.title && lacks('title'))
      fault(
        limits.titleInAnnotations,
        'title',
        'has its title only outside "annotations"',
        'Repeat it there.',
        ['title'],
      );

    if (BEHAVIOUR.every((hint) => annotations[hint] === false))
      fault(
        limits.bothHintsFalse,
        'behaviour',
        'is marked neither read-only nor destructive',
        'Keep this if it only adds data. Set "destructiveHint" to true if it changes or deletes any.',
        ['destructiveHint'],
      );

    const missing = limits.explicitHints?.keywords.filter(lacks) ?? [];
    // Where one of two hints is enough, the other is asked only of a tool that writes.
    const isAsked = !limits.behaviourHint || annotations.destructiveHint === true;
    if (missing.length > 0 && isAsked)
      fault(
        limits.explicitHints,
        `explicit ${limits.explicitHints?.keywords.join()}`,
        `does not set ${quoteAll(missing, 'or')}`,
        `Set ${missing.length > 1 ? 'each' : 'it'} to true or false, even where that is the default.`,
        missing,
      );
  },
});

function lacksTitle(tool: Tool): boolean {
  const { title, annotations, origin } = tool;
  const inner = annotations?.title;
  if (title?.trim() || isUnknownAt({ document: origin.document, at: partPath(tool, 'title') })) return false;
  return typeof inner === 'string' ? inner.trim() === '' : lacksAnnotation(tool, 'title');
}

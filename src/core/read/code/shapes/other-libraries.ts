import {
  alternativesOf,
  argumentValues,
  stringIn,
  writtenMember,
  type Value,
} from '../../../code/interpret/value.js';
import { labelOf, lastWordOf, literalText, sourceOf } from '../../../code/syntax/query.js';
import type { Node } from '../../../code/syntax/tree.js';
import type { ProgramEnvironment, UnknownCall } from '../environment.js';
import { exportedName } from './candidates.js';

/** A tool for which only the name or the location is known. */
export interface UnreadInCode {
  name: string | undefined;
  node: Node;
  reason: string;
}

/** Library exports that turn a function into a tool. `call_tool` marks a handler instead. */
const MAKES_TOOL =
  /^(?!call_?[tT]ool|list_|get_?[tT]ool|execute|run|invoke|has|is[A-Z_]|find|remove|use)(\w+_)?tool(_plain)?$|^(register|create|define|add|Function)?\w*Tool(\.from_\w+)?$|^(ai|kernel)_(function|callable)$|^register_for_llm$/;
const NO_MODULE = 'tooldef does not support the library that builds it';

/** The tools that an unsupported library creates from functions, with a decorator or a call. */
export function toolsOfOtherLibraries({
  unknownCalls,
  unknownDecorators,
  classes,
  interpreter,
  tools,
}: ProgramEnvironment): UnreadInCode[] {
  const callAt = new Map(unknownCalls.map((call) => [call.args.node, call]));
  const givenName = (values: readonly Value[], keywords: Value | undefined): string | undefined =>
    [
      writtenMember(keywords, 'name'),
      writtenMember(keywords, 'name_override'),
      writtenMember(values[0], 'name'),
      values[0],
    ]
      .map(stringIn)
      .find((name) => name && !name.includes(' '));

  const decorated = unknownDecorators.flatMap(({ target, decorator, scope }): UnreadInCode[] => {
    const call = callAt.get(decorator);
    const callee =
      call?.callee ?? (decorator.kind === 'name' ? interpreter.evaluate(decorator, scope) : undefined);
    const word =
      callee && callee.kind !== 'choice'
        ? exportedName({ callee, args: { node: decorator, values: [] } })
        : lastWordOf(decorator);
    if (!MAKES_TOOL.test(word ?? '')) return [];
    return [
      {
        name:
          (call && givenName(call.args.values, call.args.keywords)) ??
          nameWrittenIn(decorator) ??
          labelOf(target.node),
        node: decorator,
        reason: NO_MODULE,
      },
    ];
  });
  const decorators = new Set(unknownDecorators.map(({ decorator }) => decorator));
  const called = unknownCalls.flatMap((call): UnreadInCode[] => {
    const { values, keywords, node } = call.args;
    if (decorators.has(node) || !MAKES_TOOL.test(exportedName(call))) return [];
    const all = argumentValues(call.args);
    const target = all.find((value) => value.kind === 'function' || value.kind === 'class');
    // No Go library can name a tool after its function.
    const named = interpreter.language.id === 'go' ? undefined : target?.node;
    const name =
      givenName(values, keywords) ??
      (named?.kind === 'function' || named?.kind === 'class' ? named.name?.name : undefined);
    const isDefinition = target !== undefined || (stringIn(values[0]) !== undefined && values.length > 2);
    return name !== undefined && isDefinition
      ? [{ name, node: node.kind === 'call' ? node.callee : node, reason: NO_MODULE }]
      : [];
  });
  const given = unknownCalls.flatMap(functionsGivenAsTools);
  // A class that is named after its action, and whose base class turns its methods into a tool.
  const subclasses = classes
    .filter(
      ({ node, attributes }) =>
        node.bases.some((base) => lastWordOf(base) === 'Tool') && !attributes.members.has('description'),
    )
    .filter(
      (type) => interpreter.language.hasExplicitSelf && !classes.some(({ bases }) => bases.includes(type)),
    )
    .filter(({ node }) => /\bdef [a-z][^]*?"""/.test(sourceOf(node)))
    .map(({ node }) => ({ name: labelOf(node), node: node.name ?? node, reason: NO_MODULE }));
  const servers = new Set(tools.groups.filter(({ isServer }) => isServer).map(({ node }) => node));
  const added = unknownCalls
    .filter((call) => registersTools(call, servers))
    .map(({ args, result }) => ({ name: undefined, node: args.node, reason: result.reason }));
  return [...decorated, ...called, ...given, ...subclasses, ...added];
}

/** As in `@Tool({ name: 'search' })`, where the decorator is the project's own. */
function nameWrittenIn(decorator: Node): string | undefined {
  const [options] = decorator.kind === 'call' ? decorator.args : [];
  const member =
    options?.kind === 'object' &&
    options.members.find((one) => one.kind === 'property' && literalText(one.key) === 'name');
  const name = literalText(member ? member.value : options);
  return name?.includes(' ') ? undefined : name;
}

/** As in `registerTools(server)`, where the function comes from a package. */
function registersTools(call: UnknownCall, servers: ReadonlySet<Node>): boolean {
  return (
    call.callee.kind === 'unknown' &&
    call.callee.origin !== undefined &&
    /[tT]ools$|^register(?:All)?$/.test(exportedName(call)) &&
    call.args.values.some((value) => value.kind !== 'unknown' && servers.has(value.node))
  );
}

/** As in `Agent(tools=[search])`, where the library turns each plain function or class into a tool. */
function functionsGivenAsTools(call: UnknownCall): UnreadInCode[] {
  const { values, keywords } = call.args;
  const callee = exportedName(call);
  const lists = [
    writtenMember(keywords, 'tools'),
    callee.endsWith('Agent') ? writtenMember(keywords, 'functions') : undefined,
    callee === 'bind_tools' ? values[0] : undefined,
  ];
  return lists
    .flatMap((list) => (list?.kind === 'array' ? list.items.flatMap(alternativesOf) : []))
    .flatMap((item) => {
      const name = (item.kind === 'function' || item.kind === 'class') && item.node.name;
      // A function with a tool decorator is reported at the decorator.
      const isReported =
        'decorators' in item.node &&
        item.node.decorators.some((one) => MAKES_TOOL.test(lastWordOf(one) ?? ''));
      return name && !isReported ? { name: name.name, node: name, reason: NO_MODULE } : [];
    });
}

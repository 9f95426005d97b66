import {
  chainOf,
  definitionOf,
  enclosing,
  exportedNameOf,
  importOf,
  memberOf,
  propertyOf,
  returnedBy,
  textOf,
} from '../../documents/code/syntax/query.js';
import type {
  Call,
  ClassNode,
  FunctionNode,
  Member,
  Node,
  Program,
} from '../../documents/code/syntax/tree.js';
import type { Evaluator } from '../../documents/code/values/evaluator.js';
import { isSelf } from '../../documents/code/values/origins.js';
import { stringIn } from '../../documents/code/values/value.js';
import type { UnreadTool } from '../../model/unknown-part.js';
import { OWN_SCHEMA_KEYS } from './outline.js';
import { isBuilt, isWrittenHere } from './provenance.js';

/** What makes a tool of a function, with a schema from its signature or from an argument. */
const REGISTERS = new RegExp(
  [
    String.raw`(^|\.)((function|beta|beta_async|mcp|add|register|pydantic_function)_)?tool(_plain)?$`,
    String.raw`(^|\.)(registerTool(Task)?|registerAppTool|ai_function|ai_callable|kernel_function|register_for_llm)$`,
    String.raw`Tool\.from_(function|defaults)$`,
    String.raw`(^|\.)FunctionTool$`,
  ].join('|'),
);

/** A project's own decorator, such as `@shop_tool`. `@server.call_tool()` marks a handler instead. */
const OWN_DECORATOR = /^(Tool|(?!call_)\w+_tool)$/;

/** The tool that a decorated function is: `@mcp.tool()`, `@function_tool`, `@tool`. */
export function decoratedTool(node: FunctionNode | ClassNode, evaluator: Evaluator): UnreadTool | undefined {
  const decorator = node.decorators.find(
    (one) =>
      REGISTERS.test(exportedNameOf(one)) || OWN_DECORATOR.test(exportedNameOf(one)) || isBrowserAction(one),
  );
  if (!decorator) return undefined;
  const name = decorator.kind === 'call' ? nameGivenTo(decorator, evaluator) : undefined;
  // Some decorators take a description first.
  return { name: name && !name.includes(' ') ? name : node.name?.name, span: decorator };

  function isBrowserAction(one: Node): boolean {
    return (
      /\b(controller|registry|tools)\.action$/.test(exportedNameOf(one)) &&
      evaluator.program.text.includes('browser_use')
    );
  }
}

/** The tool that a class is, if it is decorated or a library reads its schema from a documented, typed method. */
export function toolClass(node: ClassNode, evaluator: Evaluator): UnreadTool | undefined {
  const hasSignature = node.body.some(
    (member) =>
      member.kind === 'function' &&
      ['apply', '_run', 'forward'].includes(member.name?.name ?? '') &&
      member.parameters.slice(1).every(({ annotation }) => annotation !== undefined) &&
      member.body.slice(0, 1).some((first) => textOf(first) !== undefined),
  );
  const { name } = node;
  const isTool = hasSignature && node.bases.some((base) => exportedNameOf(base) === 'Tool');
  return decoratedTool(node, evaluator) ?? (isTool && name ? { name: name.name, span: name } : undefined);
}

/** The tool that a call registers: `server.tool("name", …)`, `mcp.add_tool(find)`. Adapters pass on variables. */
export function registeredTool(call: Call, evaluator: Evaluator): UnreadTool | undefined {
  const callee = exportedNameOf(call.callee);
  if (!(REGISTERS.test(callee) || isOwnHelper(callee, call)) || isDecorator(call)) return undefined;
  const [first] = call.args;
  const name = nameGivenTo(call, evaluator);
  if (evaluator.program.language !== 'python') {
    const isOwn = first !== undefined && isWrittenHere(evaluator.valueOf(first)) && first.kind !== 'function';
    return call.args.length > 1 && isOwn ? { name, span: call.callee } : undefined;
  }
  const target = first ?? (propertyOf(call, 'func') ?? propertyOf(call, 'fn'))?.value;
  const functionName = target && nameOfFunction(target);
  // In `mcp.tool(name="find")(find)` the first call has the name, and the second the function.
  if (!target || (name ?? functionName) === undefined || stringIn(evaluator.valueOf(target)) !== undefined)
    return undefined;
  return { name: name ?? functionName, span: call.callee };
}

/** The tool that a function of the file makes of its arguments: `make_tool("search", "Search.", {…})`. */
export function madeByFunction(call: Call, isFound: (node: Node) => boolean): UnreadTool | undefined {
  const name = textOf(propertyOf(call, 'name')?.value ?? call.args[0]);
  if (name === undefined || !/^[\w.-]+$/.test(name)) return undefined;
  const definition = call.callee.kind === 'name' ? definitionOf(call.callee) : undefined;
  const made = definition?.kind === 'function' ? returnedBy(definition) : undefined;
  if (made?.kind !== 'object' || isFound(made)) return undefined;
  const has = (key: string): boolean => propertyOf(made, key) !== undefined;
  const isTyped = textOf(propertyOf(made, 'type')?.value) === 'function';
  const body = propertyOf(made, 'function')?.value ?? made;
  const isTool =
    (isTyped && body.kind === 'object' && propertyOf(body, 'parameters') !== undefined) ||
    (has('name') && OWN_SCHEMA_KEYS.some(has));
  return isTool ? { name, span: call.callee } : undefined;
}

/** SDKs that make a tool of any function in a list. With others, what is imported is a tool already. */
const TAKES_FUNCTIONS = /^(google\.(adk|genai|generativeai)|swarm|ollama|autogen\w*)\b/;

/** Python functions and models that become tools by standing in a list: `tools=[search]`, `bind_tools([Search])`. */
export function listedFunctions({ language, nodes }: Program): UnreadTool[] {
  if (language !== 'python') return [];
  const takesImported = nodes.some((node) => node.kind === 'import' && TAKES_FUNCTIONS.test(node.module));
  const items = nodes.flatMap((node) => (node.kind === 'array' && isListOfTools(node) ? node.items : []));
  const tools = new Map<Node, UnreadTool>();
  for (const item of items) {
    const definition = item.kind === 'name' ? definitionOf(item) : undefined;
    if (!definition) continue;
    const isTool =
      (definition.kind === 'function' && definition.decorators.length === 0) ||
      isModel(definition) ||
      (definition.kind === 'import' && takesImported && !TAKES_FUNCTIONS.test(definition.module));
    if (isTool) tools.set(definition, { name: chainOf(item)[0], span: item });
  }
  return [...tools.values()];
}

function isModel(definition: Node | undefined): boolean {
  return (
    definition?.kind === 'class' && definition.bases.some((base) => exportedNameOf(base) === 'BaseModel')
  );
}

function isListOfTools({ parent }: Node): boolean {
  if (parent?.kind === 'property') {
    const isOfAgent = parent.parent !== undefined && chainOf(parent.parent).at(-1) === 'Agent';
    return textOf(parent.key) === 'tools' || (textOf(parent.key) === 'functions' && isOfAgent);
  }
  const holder = parent?.kind === 'assignment' ? parent.target : parent?.kind === 'call' && parent.callee;
  return !!holder && /^(bind_)?tools$/i.test(chainOf(holder).at(-1) ?? '');
}

/** A project's own spelling of `server.tool`: `createTool("name", "About it.", { id: z.string() }, run)`. */
function isOwnHelper(callee: string, { args: [name, ...others] }: Call): boolean {
  return (
    callee.endsWith('Tool') &&
    textOf(name) !== undefined &&
    others.some((one) => one.kind !== 'function' && isBuilt(one))
  );
}

function isDecorator(call: Call): boolean {
  return call.parent?.kind === 'function' && call.parent.decorators.includes(call);
}

function nameGivenTo(call: Call, evaluator: Evaluator): string | undefined {
  const given = (propertyOf(call, 'name') ?? propertyOf(call, 'name_override'))?.value ?? call.args[0];
  const name = given && stringIn(evaluator.valueOf(given));
  return name ?? (call.callee.kind === 'call' ? nameGivenTo(call.callee, evaluator) : undefined);
}

/** The name of a function that is defined in this file or imported into it, unless a decorator has made it a tool. */
function nameOfFunction(node: Node): string | undefined {
  if (node.kind !== 'name' && node.kind !== 'member') return undefined;
  const definition = node.kind === 'name' ? definitionOf(node) : ownMethod(node);
  const isFunction =
    definition?.kind === 'function' &&
    !definition.decorators.some((one) => REGISTERS.test(exportedNameOf(one)));
  return isFunction || isModel(definition) || importOf(node) ? chainOf(node).at(-1) : undefined;
}

function ownMethod(node: Member): Node | undefined {
  const owner = isSelf(node.object) ? enclosing(node, 'class') : undefined;
  return owner && memberOf(owner, textOf(node.key) ?? '');
}

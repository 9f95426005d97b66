import { chainOf, childrenOf, propertyOf, textOf } from '../syntax/query.js';
import type { Call, FunctionNode, Node } from '../syntax/tree.js';
import type { Anchor } from './anchors.js';
import type { Resolver } from './resolver.js';
import { returnsIn } from './shapes.js';

/** What code says about something that may be a tool. */
export interface Definition {
  /** Its name as written, which is the tool's line. */
  name: Node;
  /** What holds its parts. */
  owner: Node;
  /** What may be its description. */
  texts: Node[];
  /** What may be the schema of its arguments. */
  inputs: Node[];
  /** What the project's own function that makes the tool may add to that schema. */
  added: () => Node[];
  outputs: Node[];
  /** What may be its function, from whose signature a framework makes the schema where none is given. */
  functions: Node[];
  /** A call, a decorator, a base class or a key for the schema says that it is a tool. */
  isMarked: boolean;
}

const OUTPUT_KEY = /^(output|response|result|returns?)_?(json_?)?(schema|type|shape)?$/i;
const INPUT_KEY = /schema|^(get_?)?(param|arg|input|shape|properties$)/i;
const TOOL_KEY = /^(input_?schema|args_?schema|parameters|params_json_schema)$/i;
const FUNCTION_KEY = /^(fn|func|function|coroutine|handler|_?a?run|execute|forward|apply|__call__)$/;
/** What is named like a tool, but calls one, looks one up, or is a prompt or a resource. */
const OTHER_CALL =
  /^(call|invoke|exec|run|use|has|find|is|log|track|remove|delete)_?(mcp_?)?(tool|$)|^get_?tool$|prompt$|resource$|(result|error)(text)?$/i;

/** Gathers the parts around a name. Undefined for what is clearly no tool. */
export function definitionAt({ name, owner: written }: Anchor, resolver: Resolver): Definition | undefined {
  const owner = resolver.follow(written);
  const found: Definition = {
    name: shownName(name, written, owner, resolver),
    owner,
    texts: [],
    inputs: [],
    added: () => [...seen].flatMap((node) => addedBy(node, name, resolver)),
    outputs: [],
    functions: [],
    isMarked: false,
  };
  const seen = new Set<Node>();
  let isOther = false;

  function mark(maker: Node): void {
    const word = chainOf(maker.kind === 'other' ? (maker.children.at(-1) ?? maker) : maker).at(-1) ?? '';
    if (OTHER_CALL.test(word)) isOther = true;
    else if (/tool/i.test(word)) found.isMarked = true;
  }

  function addMember(key: string, value: Node): void {
    if (/description/i.test(key)) found.texts.push(value);
    else if (OUTPUT_KEY.test(key)) found.outputs.push(value);
    else if (INPUT_KEY.test(key))
      found.inputs.push(...(value.kind === 'function' ? returnsIn(value) : [value]));
    else if (FUNCTION_KEY.test(key)) found.functions.push(value);
    if (TOOL_KEY.test(key)) found.isMarked = true;
  }

  function addArgument(argument: Node): void {
    const value = resolver.follow(argument);
    if (value.kind === 'literal' || value.kind === 'template' || value.kind === 'binary')
      found.texts.push(value);
    else if (value.kind === 'function') found.functions.push(value);
    else if (value.kind === 'object' && isSettings(value, resolver)) add(value);
    else if (value.kind === 'call' && /description/i.test(chainOf(value).at(-1) ?? ''))
      found.texts.push(value);
    else if (value.kind === 'call' && /output/i.test(chainOf(value).join())) found.outputs.push(value);
    else if (value.kind === 'call' && /tool$/i.test(chainOf(value).at(-1) ?? '') && !isNamedWithin(value))
      add(value);
    else if (!seen.has(value)) found.inputs.push(argument);
  }

  // A call around the name may take other tools as well.
  function isNamedWithin({ parent }: Node): boolean {
    return (
      !!parent &&
      parent.start <= name.start &&
      name.end <= parent.end &&
      resolver.code.fileOf(parent) === resolver.code.fileOf(name)
    );
  }

  function add(node: Node): void {
    if (seen.has(node)) return;
    seen.add(node);
    if (node.kind === 'call') {
      mark(node.callee);
      node.args.filter((argument) => argument !== name).forEach(addArgument);
      // A factory of the project's own, such as `createDocument({ session })`.
      const called = node === owner && !node.args.includes(name) ? resolver.follow(node.callee) : undefined;
      if (called?.kind === 'function' && name.parent?.parent !== node) returnsIn(called).forEach(add);
    }
    // LangChain's decorator also makes a tool of a model.
    if (node.kind === 'function' || (node.kind === 'class' && node.name === name)) {
      (node.kind === 'function' ? found.functions : found.inputs).push(node);
      found.texts.push(...node.body.slice(0, 1).filter(({ kind }) => kind === 'literal'));
      for (const decorator of node.decorators) (decorator.kind === 'call' ? add : mark)(decorator);
    }
    if (node.kind === 'class') node.bases.forEach(mark);
    for (const part of node.kind === 'function' ? [] : childrenOf(node)) {
      if (part.kind === 'property') addMember(textOf(part.key) ?? '', part.value);
      else if (part.kind === 'spread' && node.kind === 'object') add(resolver.follow(part.value));
      else if (part.kind === 'assignment' && part.value)
        addMember(chainOf(part.target).at(-1) ?? '', part.value);
      else if (part.kind === 'function' && part.name && node.kind === 'class') {
        addMember(part.name.name, part);
        for (const each of /^(constructor|__init__)$/.test(part.name.name) ? part.body : [])
          if (each.kind === 'assignment' && each.value)
            addMember(chainOf(each.target).at(-1) ?? '', each.value);
      }
    }
  }

  add(owner);
  for (const outer of usersOf(owner)) add(outer);
  const isCallOrPrompt = owner.kind === 'object' && propertyOf(owner, 'arguments') && !found.isMarked;
  return isOther || isCallOrPrompt ? undefined : found;
}

function addedBy(node: Node, name: Node, resolver: Resolver): Node[] {
  const maker = node.kind === 'call' ? resolver.follow(node.callee) : undefined;
  const made = maker?.kind === 'function' ? returnsIn(maker) : [];
  return made.flatMap((owner) => definitionAt({ name, owner }, resolver)?.inputs ?? []);
}

/** Settings have a description in words, or a key for the schema. Other objects are maps of parameters. */
function isSettings(node: Node & { kind: 'object' }, resolver: Resolver): boolean {
  return node.members.some((member) => {
    const key = member.kind === 'property' ? (textOf(member.key) ?? '') : '';
    if (/^(input|output|args)_?schema$/i.test(key)) return true;
    const isWords = /^(name|title|description)$/.test(key);
    return (
      isWords &&
      ['literal', 'template', 'binary'].includes(resolver.follow(member.value).kind) &&
      !propertyOf(node, 'properties')
    );
  });
}

/** The calls that take a definition and more of the same tool, and the function that it decorates. */
function usersOf(node: Node): (Call | FunctionNode)[] {
  const { parent } = node;
  // As in `defineTool((options) => ({ name }))`.
  const maker = parent?.kind === 'return' ? parent.parent : undefined;
  if (maker?.kind === 'function' && isTakenBy(maker)) return [maker.parent as Call];
  if (parent?.kind === 'function') return parent.decorators.includes(node) ? [parent] : [];
  if (parent?.kind === 'assignment' && parent.target.kind === 'name' && node.kind === 'call')
    return (parent.target.binding?.reads ?? []).flatMap((read) =>
      isTakenBy(read) ? (read.parent as Call) : [],
    );
  if (parent?.kind !== 'call') return [];
  const isOwn =
    parent.callee === node ||
    (node.kind === 'object' && parent.args.every((each) => each === node || each.kind !== 'object'));
  return isOwn || isTakenBy(node) ? [parent, ...usersOf(parent)] : [];
}

/** As in `AddTool(server, tool, handler)`. `AddTools` takes other tools as well. */
function isTakenBy({ parent }: Node): boolean {
  return parent?.kind === 'call' && /tool$/i.test(chainOf(parent.callee).at(-1) ?? '');
}

/** A name that a constant of the same file holds is shown there, and a tool that a map only refers to at its own name. */
function shownName(name: Node, written: Node, owner: Node, resolver: Resolver): Node {
  if (written !== owner) return owner.parent?.kind === 'assignment' ? owner.parent.target : name;
  const text = name.kind === 'name' && name.parent?.kind !== 'assignment' ? resolver.follow(name) : name;
  return text.kind === 'literal' && resolver.code.fileOf(text) === resolver.code.fileOf(name) ? text : name;
}

import { groupIn, is, spanOfRun, split, tokenise, type Group, type Token } from '../brackets.js';
import type { ClassNode, FunctionNode, Name, Node, Parameter, Property } from '../tree.js';

export function statements(tokens: readonly Token[]): Node[] {
  return split(tokens, '\n', ';').flatMap(statement);
}

function statement(run: Token[]): Node[] {
  const [first, ...rest] = run;
  const span = spanOfRun(run);
  switch (first?.kind === 'word' ? first.text : '') {
    case 'import':
      return declared(rest).map(importOf);
    case 'type':
      return declared(rest).flatMap(typeOf);
    case 'var':
    case 'const':
      return declared(rest).map((each) => assignment(each, true));
    case 'func':
      return [functionOf(run, true)];
    case 'return':
      return [{ kind: 'return', ...span, value: expression(split(rest, ',')[0] ?? []) }];
    case 'if':
    case 'for':
    case 'switch':
      return rest.flatMap((token) => {
        const block = groupIn(token, '{');
        return block ? { kind: 'block', ...spanOfRun([block]), body: statements(block.tokens) } : [];
      });
    default:
      return [run.some(isAssigning) ? assignment(run, false) : expression(run)];
  }
}

/** One declaration, or several in parentheses. */
function declared(run: Token[]): Token[][] {
  const group = groupIn(run[0], '(');
  return group ? split(group.tokens, '\n', ';') : [run];
}

const isAssigning = (token: Token): boolean => is(token, '=') || is(token, ':=');

function assignment(run: Token[], isDeclared: boolean): Node {
  const sign = run.findIndex(isAssigning);
  const isNew = isDeclared || is(run[sign], ':=');
  return {
    kind: 'assignment',
    ...spanOfRun(run),
    target: expression(run.slice(0, isNew ? 1 : sign)),
    value: sign < 0 ? undefined : expression(run.slice(sign + 1)),
    declares: isNew ? 'block' : undefined,
  };
}

function importOf(run: Token[]): Node {
  const module = run.at(-1)?.text ?? '';
  const name =
    (run.length > 1
      ? run[0]?.text
      : module
          .replace(/\/v\d+$/, '')
          .split('/')
          .at(-1)) ?? '';
  const span = spanOfRun(run);
  return { kind: 'import', ...span, module, imported: '*', local: { kind: 'name', ...span, name } };
}

function typeOf(run: Token[]): Node[] {
  const [name, body] = [run[0], groupIn(run.at(-1), '{')];
  if (!name) return [];
  if (body && is(run.at(-2), 'struct')) return [{ ...structOf(body), ...spanOfRun(run), name: nameOf(name) }];
  const value = expression(run.slice(1));
  return [{ kind: 'assignment', ...spanOfRun(run), target: nameOf(name), value, declares: 'block' }];
}

/** A struct is a class whose fields have their JSON names, and whose bases are the structs that it embeds. */
function structOf(body: Group): ClassNode {
  const struct: ClassNode = { kind: 'class', ...spanOfRun([body]), decorators: [], bases: [], body: [] };
  for (const run of split(body.tokens, '\n', ';')) {
    const tag = run.at(-1)?.kind === 'string' ? run.pop()?.text : undefined;
    const tagged = /\bjson:"([^",]+)/.exec(tag ?? '')?.[1];
    const [first, second] = run;
    const isEmbedded = !second || is(first, '*') || is(second, '.');
    if (!first || (isEmbedded && !tagged)) struct.bases.push(expression(run));
    else {
      const target = { ...nameOf(first), name: tagged ?? first.text };
      const annotation = expression(run.slice(isEmbedded ? 0 : 1));
      struct.body.push({ kind: 'assignment', ...spanOfRun(run), target, annotation, declares: 'block' });
    }
  }
  return struct;
}

function functionOf(run: Token[], isStatement: boolean): FunctionNode {
  const lists = run.flatMap((token) => groupIn(token, '(') ?? []);
  const isMethod = isStatement && !!groupIn(run[1], '(') && run[2]?.kind === 'word' && !!groupIn(run[3], '(');
  const name = run[isMethod ? 2 : 1];
  const parameters = split(lists[isMethod ? 1 : 0]?.tokens ?? [], ',').map((each): Parameter => ({
    kind: 'parameter',
    ...spanOfRun(each),
    target: expression(each.slice(0, 1)),
    annotation: expression(each.slice(1)),
  }));
  // What handles a request declares no tool, and is most of a server's code.
  const isHandler = lists.some(({ tokens }) => tokens.some((token) => is(token, 'CallToolResult')));
  const body = isHandler ? undefined : run.findLast((token) => is(token, '{'));
  return {
    kind: 'function',
    ...spanOfRun(run),
    name: name?.kind === 'word' ? nameOf(name) : undefined,
    decorators: [],
    parameters,
    body: statements(groupIn(body, '{')?.tokens ?? []),
  };
}

/** Pointers, slices and maps are looked through: `[]*Item` is `Item`. */
function expression(run: Token[]): Node {
  const span = spanOfRun(run);
  if (run.some((token) => is(token, '+')))
    return { kind: 'template', ...span, parts: split(run, '+').map(expression) };
  if (is(run[0], 'func')) return functionOf(run, false);
  const start = run.findIndex((token) => !is(token, 'map') && !is(token, '[') && token.kind !== 'sign');
  const [first, ...rest] = start < 0 ? [] : run.slice(start);
  const last = groupIn(run.at(-1), '{');
  if (!first) return { kind: 'other', ...span, children: [] };
  if (is(first, 'struct') && rest[0]?.kind === 'group') return structOf(rest[0]);
  if (last && (first === last || is(run[0], 'map') || is(run[0], '['))) return compositeOf(last);

  let node = operand(first);
  rest.forEach((token, i) => {
    const whole = { start: first.start, end: token.end };
    if (token.kind === 'word' && is(rest[i - 1], '.'))
      node = { kind: 'member', ...whole, object: node, key: literal(token, token.text) };
    if (token.kind !== 'group') return;
    const inside = is(token, '{') ? [compositeOf(token)] : split(token.tokens, ',').map(expression);
    if (is(token, '[')) node = { kind: 'member', ...whole, object: node, key: inside[0] ?? expression([]) };
    else node = { kind: 'call', ...whole, callee: node, args: inside, keywords: [] };
  });
  return node;
}

function operand(token: Token): Node {
  if (token.kind === 'group') return expression(token.tokens);
  if (token.kind === 'word')
    return /^(\d|(true|false|nil)$)/.test(token.text) ? literal(token, null) : nameOf(token);
  // JSON in a raw string has the syntax of a Go map.
  const isJson = /^\s*\{\s*"/.test(token.text);
  return isJson ? expression(tokenise(token.text, token.start + 1).tokens) : literal(token, token.text);
}

/** A struct's field `InputSchema` becomes the key `inputSchema`, as the other languages spell it. */
function compositeOf({ tokens, start, end }: Group): Node {
  const elements = split(tokens, ',');
  if (!elements.some((run) => is(run[1], ':')))
    return { kind: 'array', start, end, items: elements.map(expression) };
  const members = elements.flatMap(([key, colon, ...value]): Property[] => {
    if (!key || !is(colon, ':')) return [];
    const text = key.kind === 'word' ? key.text.charAt(0).toLowerCase() + key.text.slice(1) : key.text;
    const span = spanOfRun([key, ...value]);
    return [{ kind: 'property', ...span, key: literal(key, text), value: expression(value) }];
  });
  return { kind: 'object', start, end, members };
}

function literal({ start, end }: Token, value: string | null): Node {
  return { kind: 'literal', start, end, value };
}

function nameOf({ start, end, text }: Token): Name {
  return { kind: 'name', start, end, name: text };
}

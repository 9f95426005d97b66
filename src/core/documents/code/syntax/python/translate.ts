import type * as Py from 'py-ast';
import type { Span } from '../../../../model/source-file.js';
import { elementOf, negationOf, nodesInside, numberFrom } from '../parser-support.js';
import type { Assignment, FunctionNode, Name, Node, Parameter, Property, Spread } from '../tree.js';
import type { Located, Positions } from './positions.js';

type PyNode = Py.ASTNodeUnion;

const OPERATORS: Partial<Record<string, string>> = { Add: '+', BitOr: '|' };

/** Turns Python's own syntax tree into the common one. */
export class Translator {
  /** What `global` and `nonlocal` have named in the function that is being read. */
  private outerNames: string[] = [];

  constructor(private readonly positions: Positions) {}

  statements(nodes: readonly PyNode[]): Node[] {
    return nodes.flatMap((node) => this.statement(node));
  }

  /** One statement may set or import several names, and each gets a node. */
  private statement(node: PyNode): Node[] {
    switch (node.nodeType) {
      case 'Expr':
        return [this.translate(node.value)];
      case 'Assign':
        // In `a = b = {}` the value can stand in only one place.
        return node.targets.map((target, i) =>
          this.assignment(node, target, i === 0 ? node.value : undefined),
        );
      case 'Delete':
        return node.targets.map((target) => this.assignment(node, target));
      case 'Import':
        return node.names.map((alias) => this.importOf(alias, alias.name, '*'));
      case 'ImportFrom': {
        const module = '.'.repeat(node.level ?? 0) + (node.module ?? '');
        return node.names.map((alias) => this.importOf(alias, module, alias.name));
      }
      case 'Global':
      case 'Nonlocal':
        this.outerNames.push(...node.names);
        return [];
      case 'WithItem': {
        const { context_expr: manager, optional_vars: target } = node;
        return [this.translate(manager), ...(target ? [this.assignment(target, target)] : [])];
      }
      case 'Comprehension':
        return [{ ...this.loopVariable(node), declares: 'block' }, ...this.statements(node.ifs)];
      case 'MatchCase':
        return this.inside(node);
      default:
        // Operators are nodes too, but have no place in the text.
        return node.lineno === undefined ? [] : [this.translate(node)];
    }
  }

  private translate(node: PyNode): Node {
    const span = this.positions.spanOf(node);
    switch (node.nodeType) {
      case 'Constant':
        return this.constant(node.value, span);
      case 'JoinedStr':
        return { kind: 'template', ...span, parts: this.statements(node.values) };
      case 'FormattedValue':
        return node.conversion < 0 && !node.format_spec ? this.translate(node.value) : this.other(node);
      case 'Name':
        return { kind: 'name', ...span, name: node.id };
      case 'Dict':
        return {
          kind: 'object',
          ...span,
          members: node.values.map((value, i) => this.entry(node.keys[i], value)),
        };
      case 'List':
      case 'Tuple':
        return { kind: 'array', ...span, items: this.statements(node.elts) };
      case 'Starred':
        return { kind: 'spread', ...span, value: this.translate(node.value) };
      case 'Attribute': {
        const key: Node = {
          kind: 'literal',
          start: span.end - node.attr.length,
          end: span.end,
          value: node.attr,
        };
        return { kind: 'member', ...span, object: this.translate(node.value), key };
      }
      case 'Subscript':
        return {
          kind: 'member',
          ...span,
          object: this.translate(node.value),
          key: this.translate(node.slice),
        };
      case 'Call': {
        const keywords = node.keywords.map((keyword) => this.keyword(keyword));
        return {
          kind: 'call',
          ...span,
          callee: this.translate(node.func),
          args: this.statements(node.args),
          keywords,
        };
      }
      case 'BinOp': {
        const operator = OPERATORS[node.op.nodeType] ?? node.op.nodeType;
        return {
          kind: 'binary',
          ...span,
          operator,
          left: this.translate(node.left),
          right: this.translate(node.right),
        };
      }
      case 'UnaryOp':
        return node.op.nodeType === 'USub'
          ? negationOf(span, this.translate(node.operand))
          : this.other(node);
      case 'IfExp':
      case 'BoolOp':
        return { kind: 'other', ...span, isChoice: true, children: this.inside(node) };
      case 'AnnAssign':
        return {
          ...this.assignment(node, node.target, node.value),
          annotation: this.translate(node.annotation),
        };
      case 'AugAssign':
        return { ...this.assignment(node, node.target, node.value), isUpdate: true };
      case 'NamedExpr':
        return this.assignment(node, node.target, node.value);
      case 'For':
      case 'AsyncFor': {
        const rest = this.statements([...node.body, ...node.orelse]);
        return { kind: 'other', ...span, children: [this.loopVariable(node), ...rest] };
      }
      case 'ListComp':
      case 'SetComp':
      case 'DictComp':
      case 'GeneratorExp':
        return { kind: 'block', ...span, body: this.inside(node) };
      case 'Return':
        return { kind: 'return', ...span, value: this.optional(node.value) };
      case 'FunctionDef':
      case 'AsyncFunctionDef':
      case 'Lambda':
        return this.functionOf(node, span);
      case 'ClassDef':
        return {
          kind: 'class',
          ...span,
          name: this.declaredName(node.name, 'class', span),
          decorators: this.statements(node.decorator_list),
          bases: this.statements(node.bases),
          body: this.statements(node.body),
        };
      default:
        return this.other(node);
    }
  }

  private optional(node: PyNode | null | undefined): Node | undefined {
    return node ? this.translate(node) : undefined;
  }

  private inside(node: PyNode): Node[] {
    return this.statements(nodesInside<PyNode>(node, 'nodeType'));
  }

  private other(node: PyNode): Node {
    return { kind: 'other', ...this.positions.spanOf(node), children: this.inside(node) };
  }

  private constant(value: unknown, span: Span): Node {
    const written = this.positions.text.slice(span.start, span.end);
    if (typeof value === 'number' || typeof value === 'bigint') {
      return { kind: 'literal', ...span, value: numberFrom(written, value) };
    }
    // The parser gives `...` as text.
    const isJson =
      value === null || typeof value === 'boolean' || (typeof value === 'string' && written !== '...');
    return isJson ? { kind: 'literal', ...span, value } : { kind: 'other', ...span, children: [] };
  }

  private entry(key: PyNode | null | undefined, held: PyNode): Property | Spread {
    const value = this.translate(held);
    if (!key) return { kind: 'spread', start: value.start, end: value.end, value };
    return {
      kind: 'property',
      start: this.positions.spanOf(key).start,
      end: value.end,
      key: this.translate(key),
      value,
    };
  }

  private keyword(node: Py.Keyword): Property | Spread {
    const span = this.positions.spanOf(node);
    const value = this.translate(node.value);
    if (!node.arg) return { kind: 'spread', ...span, value };
    return {
      kind: 'property',
      ...span,
      key: { kind: 'literal', ...wordAt(span.start, node.arg), value: node.arg },
      value,
    };
  }

  private assignment(place: Located, target: PyNode, value?: PyNode): Assignment {
    const span = this.positions.spanOf(place);
    return {
      kind: 'assignment',
      ...span,
      target: this.translate(target),
      value: this.optional(value),
      declares: 'function',
    };
  }

  private loopVariable({ target, iter }: { target: PyNode; iter: PyNode }): Assignment {
    return { ...this.assignment(target, target), value: elementOf(this.translate(iter)) };
  }

  private importOf(alias: Py.Alias, module: string, imported: string): Node {
    const span = this.positions.spanOf(alias);
    // `import a.b` declares `a`.
    const name = alias.asname ?? alias.name.replace(/\..*/, '');
    return {
      kind: 'import',
      ...span,
      module,
      imported,
      local: name === '*' ? undefined : { kind: 'name', ...span, name },
    };
  }

  private functionOf(node: Extract<PyNode, { args: Py.Arguments }>, span: Span): FunctionNode {
    const parameters = this.parameters(node.args);
    if (node.nodeType === 'Lambda') {
      const body: Node[] = [
        { kind: 'return', ...this.positions.spanOf(node.body), value: this.translate(node.body) },
      ];
      return { kind: 'function', ...span, decorators: [], parameters, body };
    }
    const around = this.outerNames;
    const outerNames = (this.outerNames = []);
    const body = this.statements(node.body);
    this.outerNames = around;
    const name = this.declaredName(node.name, 'def', span);
    return {
      kind: 'function',
      ...span,
      name,
      decorators: this.statements(node.decorator_list),
      parameters,
      body,
      outerNames,
    };
  }

  private parameters({
    posonlyargs,
    args,
    vararg,
    kwonlyargs,
    kwarg,
    defaults,
    kw_defaults,
  }: Py.Arguments): Parameter[] {
    const positional = [...posonlyargs, ...args];
    return [
      ...positional.map((arg, i) => this.parameter(arg, defaults[i - positional.length + defaults.length])),
      ...kwonlyargs.map((arg, i) => this.parameter(arg, kw_defaults[i])),
      ...[vararg, kwarg].flatMap((arg) => (arg ? [this.parameter(arg)] : [])),
    ];
  }

  private parameter(node: Py.Arg, fallback?: PyNode | null): Parameter {
    const span = this.positions.spanOf(node);
    const target: Node = { kind: 'name', ...wordAt(span.start, node.arg), name: node.arg };
    return {
      kind: 'parameter',
      ...span,
      target,
      annotation: this.optional(node.annotation),
      default: this.optional(fallback),
    };
  }

  /** Python's tree gives the name of a function or class no place of its own. */
  private declaredName(name: string, keyword: string, { start }: Span): Name {
    const { text } = this.positions;
    return {
      kind: 'name',
      ...wordAt(text.indexOf(name, text.indexOf(keyword, start) + keyword.length), name),
      name,
    };
  }
}

function wordAt(start: number, word: string): Span {
  return { start, end: start + word.length };
}

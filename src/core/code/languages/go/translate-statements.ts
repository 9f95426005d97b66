import type { Span } from '../../../model/source-file.js';
import type { Jump, Node, Switch } from '../../syntax/tree.js';
import { childIn, childrenIn, type Syntax } from './grammar.js';
import { binary, block, declaration, form, list, literal, nameAt, unsupported } from './nodes.js';
import { ExpressionTranslator } from './translate-expressions.js';

/** A loop or a switch that is being translated. */
interface Breakable {
  label: string | undefined;
  /** The labelled jumps from it to an outer statement. Each sets a flag, and continues after this statement. */
  exits: Map<string, Syntax>;
}

const ENDS_PROGRAM = /^(?:panic|os\.Exit|[\w.]+\.(?:Fatal|Panic)(?:f|ln|w)?)\(/;
/** A loop that waits for other code, and would never end here. */
const WAITS = /\btime\.Sleep\(|<-|\.(?:Read|Recv|Accept|Next)\w*\(/;
const NEW_ERROR = /^(?:fmt\.Errorf|errors\.(?:New|Errorf|Wrapf?))\(/;

/** Translates the statements of one function. */
export abstract class StatementTranslator extends ExpressionTranslator {
  /** The names of its results, if they have names. */
  protected results: string[] = [];
  private readonly breakables: Breakable[] = [];
  /** The variables that the enclosing `if` statements have checked to be non-nil. */
  private readonly notNil: (string | undefined)[] = [];

  /** A `const`, `var` or `type` declaration. */
  protected abstract localDeclarations(syntax: Syntax): Node[];

  /** The statements of a block or a case. */
  protected statementsIn({ children }: Syntax): Node[] {
    const statements = children.find(({ type }) => type === 'statement_list')?.children ?? [];
    return statements.flatMap((one) => this.statement(one));
  }

  /** Combines several values into one. With two targets, a map lookup or a type assertion also returns its success. */
  protected values(given: readonly Syntax[], targets: number): Node {
    const [first, ...others] = this.all(given) as [Node, ...Node[]];
    if (others.length > 0)
      return list({ start: first.start, end: others.at(-1)?.end ?? 0 }, [first, ...others], 'tuple');
    if (targets < 2) return first;
    if (first.kind === 'member') return form(first, 'index-ok', first.object, first.key);
    return first.kind === 'other' && first.form === 'assert'
      ? form(first, 'assert-ok', ...first.children)
      : first;
  }

  private statement(syntax: Syntax, label?: string): Node[] {
    const { start, end, children } = syntax;
    const [first, second] = children as [Syntax, Syntax?];
    switch (syntax.type) {
      case 'expression_statement':
        return [ENDS_PROGRAM.test(this.textOf(first)) ? jump(syntax, 'throw') : this.expression(first)];
      case 'go_statement':
        // It is not run here. If it is related to tools, it is run later, like any function without a caller.
        return first.type === 'call_expression' ? [this.part(first, 'function')] : [];
      case 'short_var_declaration': {
        const names = (childIn(syntax, 'left')?.children ?? []).map((one) =>
          nameAt(one, this.textOf(one), end),
        );
        const value = this.values(childIn(syntax, 'right')?.children ?? [], names.length);
        return [declaration(syntax, oneOrList(syntax, names), form(value, 'store', value))];
      }
      case 'assignment_statement':
        return [this.assignment(syntax)];
      case 'inc_statement':
      case 'dec_statement': {
        const operator = syntax.type === 'inc_statement' ? '+' : '-';
        const value = binary(syntax, operator, this.expression(first), literal(syntax, 1));
        return [form(syntax, 'assign', this.expression(first), value)];
      }
      case 'const_declaration':
      case 'var_declaration':
      case 'type_declaration':
        return this.localDeclarations(syntax);
      case 'return_statement':
        return this.return(syntax);
      case 'block':
        return [block(syntax, this.statementsIn(syntax))];
      case 'if_statement':
        return this.withInitialiser(syntax, this.if(syntax));
      case 'for_statement':
        return this.breakable(syntax, label, () => this.for(syntax));
      case 'expression_switch_statement':
      case 'type_switch_statement':
      case 'select_statement':
        return this.breakable(syntax, label, () => this.withInitialiser(syntax, this.switch(syntax)));
      case 'labeled_statement':
        return second ? this.statement(second, this.textOf(first)) : [];
      case 'break_statement':
      case 'continue_statement':
        return this.leave(syntax);
      case 'goto_statement':
        return [{ kind: 'jump', start, end, to: 'return', value: unsupported(syntax) }];
      default:
        return [];
    }
  }

  private assignment(syntax: Syntax): Node {
    const [left, right] = ['left', 'right'].map((field) => childIn(syntax, field)?.children ?? []) as [
      Syntax[],
      Syntax[],
    ];
    const target = oneOrList(syntax, this.all(left));
    const value = this.values(right, left.length);
    const operator = childIn(syntax, 'operator')?.type.slice(0, -1);
    if (operator)
      return form(
        syntax,
        'assign',
        target,
        binary(syntax, operator, this.expression(left[0] as Syntax), value),
      );
    const [base, ...items] =
      value.kind === 'call' && this.textOf(value.callee) === 'append' ? value.args : [];
    if (base && this.textOf(base) === this.textOf(target))
      return form(syntax, 'append', target, list(value, items));
    return form(syntax, 'assign', target, value);
  }

  /**
   * Nearly every call in Go is followed by a return of its error. If that is undecided, it is treated like an exception
   * in other languages, and adds no condition to the code after it.
   */
  private return(syntax: Syntax): Node[] {
    const given = syntax.children[0]?.children ?? [];
    const named = this.results.map((name) => nameAt(syntax, name));
    const value =
      given.length > 0 ? this.values(given, 1) : named.length > 0 ? oneOrList(syntax, named) : undefined;
    const leave = { ...jump(syntax, 'return'), value };
    const last = given.length > 0 ? this.textOf(given.at(-1) as Syntax) : (this.results.at(-1) ?? '');
    if (!NEW_ERROR.test(last) && !(/err/i.test(last) && this.notNil.includes(last))) return [leave];
    return [when(syntax, form(syntax, 'is-conditional'), [jump(syntax, 'throw')]), leave];
  }

  private if(syntax: Syntax): Node[] {
    const test = this.part(syntax, 'condition');
    this.notNil.push(/^(\w+) != nil$/.exec(this.textOf(test))?.[1]);
    const then = this.statement(childIn(syntax, 'consequence') as Syntax);
    this.notNil.pop();
    return [
      when(
        syntax,
        test,
        then,
        childrenIn(syntax, 'alternative').flatMap((one) => this.statement(one)),
      ),
    ];
  }

  private withInitialiser(syntax: Syntax, body: Node[], holder = syntax): Node[] {
    const first = childrenIn(holder, 'initializer').flatMap((one) => this.statement(one));
    return first.length > 0 ? [block(syntax, [...first, ...body])] : body;
  }

  private for(syntax: Syntax): Node[] {
    const { start, end } = syntax;
    const clause = syntax.children.find(({ field }) => field !== 'body');
    const body = this.statement(childIn(syntax, 'body') as Syntax);
    if (clause?.type !== 'range_clause') {
      const hasParts = clause?.type === 'for_clause';
      const test = hasParts ? this.optional(clause, 'condition') : clause && this.expression(clause);
      const update = hasParts ? childrenIn(clause, 'update').flatMap((one) => this.statement(one)) : [];
      const loop: Node = {
        kind: 'while',
        start,
        end,
        test:
          test ??
          (WAITS.test(this.textOf(syntax)) ? unsupported(syntax) : literal({ start, end: start }, true)),
        body,
        update,
      };
      return hasParts ? this.withInitialiser(syntax, [loop], clause) : [loop];
    }
    const left = childIn(clause, 'left')?.children ?? [];
    const source = this.part(clause, 'right');
    const isDeclared = this.text.slice(left.at(-1)?.end ?? source.start, source.start).includes(':=');
    const names = (): Node[] =>
      left.map((one, i) => nameAt(one, isDeclared ? this.textOf(one) : `range ${i}`));
    const given = isDeclared
      ? names()
          .slice(1)
          .map((name) => form(name, 'receive', list(name, [name])))
      : [form(clause, 'assign', list(clause, this.all(left)), list(clause, names()))];
    const variable = declaration(clause, list(clause, names()));
    const collection = form(source, 'range', source);
    return [{ kind: 'each', start, end, variable, collection, body: [...given, ...body] }];
  }

  /** Every kind of switch becomes one over `true`, with a test for each case. */
  private switch(syntax: Syntax): Node[] {
    const { start, end } = syntax;
    const given = this.optional(syntax, 'value');
    const subject = (at: Span): Node => nameAt(at, `switch ${start}`);
    const alias = childIn(syntax, 'alias');
    const testOf = (one: Syntax): Node => {
      const node = this.expression(one);
      if (syntax.type === 'type_switch_statement') return form(one, 'is-type', subject(one), node);
      return given ? binary(one, '==', subject(one), node) : node;
    };
    const cases = syntax.children
      .filter(({ type }) => type.endsWith('_case'))
      .map((one): Switch['cases'][number] => {
        const tests = (childIn(one, 'value')?.children ?? childrenIn(one, 'type')).map(testOf);
        if (one.type === 'communication_case') tests.push(unsupported(one));
        const bound = alias ? [declaration(one, nameAt(alias, this.textOf(alias)), subject(one))] : [];
        const body = block(one, [...bound, ...this.statementsIn(one)]);
        const goesOn = one.children.at(-1)?.children.at(-1)?.type === 'fallthrough_statement';
        const test = tests.length > 0 ? tests.reduce((a, b) => binary(one, '||', a, b)) : undefined;
        return { test, body: goesOn ? [body] : [body, jump(one, 'break')] };
      });
    const node: Node = { kind: 'switch', start, end, subject: literal(syntax, true), cases };
    return given ? [declaration(given, subject(given), given), node] : [node];
  }

  private breakable(syntax: Syntax, label: string | undefined, translate: () => Node[]): Node[] {
    const exits = new Map<string, Syntax>();
    this.breakables.push({ label, exits });
    const nodes = translate();
    this.breakables.pop();
    if (exits.size === 0) return nodes;
    const flags = [...exits].map(([flag, at]) => declaration(at, nameAt(at, flag), literal(at, false)));
    const jumps = [...exits].map(([flag, at]) => when(at, nameAt(at, flag), this.leave(at)));
    return [block(syntax, [...flags, ...nodes, ...jumps])];
  }

  private leave(syntax: Syntax): Node[] {
    const [label] = syntax.children;
    const inner = this.breakables.at(-1);
    if (!label || !inner || inner.label === this.textOf(label))
      return [jump(syntax, syntax.type === 'break_statement' ? 'break' : 'continue')];
    const flag = `${this.textOf(syntax)} ${this.breakables.length}`;
    inner.exits.set(flag, syntax);
    return [form(syntax, 'assign', nameAt(syntax, flag), literal(syntax, true)), jump(syntax, 'break')];
  }
}

function oneOrList(span: Span, nodes: Node[]): Node {
  return nodes.length === 1 ? (nodes[0] as Node) : list(span, nodes, 'tuple');
}

function jump({ start, end }: Span, to: Jump['to']): Jump {
  return { kind: 'jump', start, end, to };
}

function when({ start, end }: Span, test: Node, then: Node[], otherwise: Node[] = []): Node {
  return { kind: 'if', start, end, test, then, otherwise };
}

import type { Parser } from 'web-tree-sitter';
import { packageNameOf } from '../../project/go-modules.js';
import type { FunctionNode, Name, Node, Parameter, ParsedText } from '../../syntax/tree.js';
import { childIn, childrenIn, commentsIn, parseRange, type Syntax } from './grammar.js';
import { declaration, form, list, literal, nameAt, unquote } from './nodes.js';
import { isUnrelatedToTools, withoutText } from './sniff.js';
import { StatementTranslator } from './translate-statements.js';

const SET_VARIABLE = /(?<![.\w])[A-Za-z]\w*(?=(?:, *\w+)* *(?:[-+|]?=(?!=)|\+\+))/g;

/** Parses Go, or throws `Unparseable`. */
export function parseGo(parser: Parser, text: string): ParsedText {
  const root = parseRange(parser, text, { start: 0, end: text.length });
  return { body: new Translator(text, parser).file(root), comments: () => commentsIn(text) };
}

/** A name that a `const`, `var` or `type` declaration gives a value. */
interface Definition {
  name: Syntax;
  value: Node;
  /** In a function, the offset from which the name refers to this definition. */
  visibleFrom: number;
}

/** Translates declarations and functions. */
class Translator extends StatementTranslator {
  constructor(
    text: string,
    private readonly parser: Parser,
  ) {
    super(text);
  }

  /** A file only contains declarations. The code that runs when its package starts comes last, in one node. */
  file(root: Syntax): Node[] {
    const [body, variables, inits]: [Node[], Node[], Node[]] = [[], [], []];
    for (const syntax of root.children) {
      const { type, start, end } = syntax;
      if (type === 'import_declaration') body.push(...specsOf(syntax).map((spec) => this.import(spec)));
      else if (type === 'method_declaration') body.push(this.method(syntax));
      else if (type === 'function_declaration') {
        const [callee, name] = [this.functionOf(syntax), this.part(syntax, 'name') as Name];
        if (name.name === 'init') inits.push({ kind: 'call', start, end, callee, args: [], keywords: [] });
        else body.push({ ...callee, name, isHoisted: true });
      } else if (type.endsWith('_declaration')) {
        for (const { name, value } of this.definitions(syntax)) {
          const isVariable = type === 'var_declaration';
          const key = this.textOf(name) === '_' ? `_ ${name.start}` : this.textOf(name);
          body.push(form(syntax, isVariable ? 'variable' : 'constant', nameAt(name, key), value));
          // Other variables are evaluated when they are read. These may define or register a tool that no code refers
          // to.
          if (isVariable && /tool|function|regist/i.test(this.textOf(value)))
            variables.push(nameAt(name, key));
        }
      }
    }
    return [...body, form(root, 'initialise', ...variables, ...inits)];
  }

  protected localDeclarations(syntax: Syntax): Node[] {
    return this.definitions(syntax).map(({ name, value, visibleFrom }) =>
      declaration(syntax, nameAt(name, this.textOf(name), visibleFrom), value),
    );
  }

  protected functionOf(syntax: Syntax): FunctionNode {
    const { start, end } = syntax;
    const body = childIn(syntax, 'body');
    // A parameter does not hide a package of its name from the signature, as in `server *server.MCPServer`.
    const variable = (name: Syntax): Name => nameAt(name, this.textOf(name), body?.start);
    const inBody = (name: Syntax): Name => nameAt({ start: end, end }, this.textOf(name));
    const declared = this.declaredIn(childIn(syntax, 'parameters'));
    const parameters = declared.map((one): Parameter => {
      const { start, end } = one.name ?? one.type;
      const target = one.name ? variable(one.name) : nameAt(one.type, '_', body?.start);
      const takes = one.isVariadic ? 'arguments' : undefined;
      return { kind: 'parameter', start, end, target, annotation: this.declaredType(one), takes };
    });

    const prelude = this.declaredIn(childIn(syntax, 'type_parameters')).map(({ name, type }, i) =>
      declaration(type, this.expression(name as Syntax), form(type, 'type-argument', literal(type, i))),
    );
    const [receiver] = this.declaredIn(childIn(syntax, 'receiver'));
    if (receiver) {
      const { name, type } = receiver;
      const base = type.type === 'pointer_type' ? (type.children[0] as Syntax) : type;
      for (const [i, one] of (childIn(base, 'type_arguments')?.children ?? []).entries())
        prelude.push(
          declaration(one, this.expression(one), form(one, 'receiver-type-argument', literal(one, i))),
        );
      if (name)
        prelude.push(declaration(name, variable(name), form(name, 'receiver', this.expression(type))));
    }
    // The body is not parsed yet, but the enclosing variables must already be marked as possibly assigned by it.
    if (syntax.type === 'func_literal')
      for (const name of new Set(withoutText(this.textOf(syntax)).match(SET_VARIABLE)))
        prelude.push({ kind: 'assignment', start, end, target: nameAt({ start: end, end }, name) });
    const results = this.declaredIn(childIn(syntax, 'result')).flatMap(({ name, type }) =>
      name ? { name, type } : [],
    );

    const parseBody = (block: Syntax): Node[] => {
      if (isUnrelatedToTools(this.textOf(childIn(syntax, 'parameters') as Syntax), this.textOf(syntax)))
        return [
          {
            kind: 'jump',
            start: block.start,
            end,
            to: 'return',
            value: form(syntax, 'not-run', this.declaredTypes(syntax, 'result')),
          },
        ];
      const inner = new Translator(this.text, this.parser);
      inner.results = results.map(({ name }) => this.textOf(name));
      const received = declared.flatMap((one) =>
        one.name ? list(one.name, [inBody(one.name), this.declaredType(one)]) : [],
      );
      return [
        form(block, 'receive', ...received),
        ...results.map(({ name, type }) =>
          declaration(name, variable(name), form(name, 'zero', this.expression(type))),
        ),
        ...inner.statementsIn(parseRange(this.parser, this.text, block).children[0] as Syntax),
      ];
    };
    const statements: Node[] = body
      ? [{ kind: 'block', start: body.start, end, body: [], parseBody: () => parseBody(body) }]
      : [{ kind: 'jump', start, end, to: 'return', value: { kind: 'other', start, end, children: [] } }];
    return {
      kind: 'function',
      start,
      end,
      decorators: [],
      parameters,
      returns: this.declaredTypes(syntax, 'result'),
      body: [...prelude, ...statements],
    };
  }

  private import(spec: Syntax): Node {
    const { start, end } = spec;
    const module = unquote(this.textOf(childIn(spec, 'path') as Syntax));
    const alias = childIn(spec, 'name');
    const local = nameAt(spec, alias ? this.textOf(alias) : packageNameOf(module));
    if (local.name === '.') local.name = `. ${module}`;
    return { kind: 'import', start, end, module, imported: '*', local };
  }

  private method(syntax: Syntax): Node {
    const { start, end } = syntax;
    const type = this.declaredIn(childIn(syntax, 'receiver'))[0]?.type ?? syntax;
    const owner = literal(type, /[\p{L}\p{N}_]+/u.exec(this.textOf(type))?.[0]);
    const key = this.word(childIn(syntax, 'name') as Syntax);
    return form(syntax, 'method', owner, {
      kind: 'property',
      start,
      end,
      key,
      value: this.functionOf(syntax),
    });
  }

  private definitions(syntax: Syntax): Definition[] {
    let valued: Syntax | undefined;
    return specsOf(syntax).flatMap((spec, position): Definition[] => {
      const names = childrenIn(spec, 'name');
      if (syntax.type === 'type_declaration')
        return names.map((name) => ({
          name,
          value: this.typeDefinition(spec, name),
          visibleFrom: name.start,
        }));
      // A constant without a value repeats the one before it.
      if (spec.type === 'var_spec' || childIn(spec, 'value')) valued = spec;
      this.iota = position;
      return names.map((name, i) => ({
        name,
        value: this.initialValue(valued ?? spec, name, i),
        visibleFrom: spec.end,
      }));
    });
  }

  private initialValue(spec: Syntax, name: Syntax, position: number): Node {
    const type = this.optional(spec, 'type');
    const given = childIn(spec, 'value')?.children ?? [];
    if (given.length === 0) {
      const before = this.text.slice(Math.max(spec.start - 300, 0), spec.start);
      const file = /\/\/go:embed +"?([^\s"]+)"?\s+(?:var +)?$/.exec(before)?.[1];
      return file ? form(name, 'embed', type, literal(name, file)) : form(name, 'zero', type);
    }
    const count = childrenIn(spec, 'name').length;
    if (given.length >= count)
      return form(given[position] as Syntax, 'store', this.expression(given[position] as Syntax), type);
    const object = this.values(given, count);
    return {
      kind: 'member',
      start: object.start,
      end: object.end,
      object,
      key: literal(name, position),
      isIndex: true,
    };
  }

  private typeDefinition(spec: Syntax, name: Syntax): Node {
    const { start, end } = spec;
    const written = this.part(spec, 'type');
    const type = spec.type === 'type_alias' ? written : form(spec, 'named-type', this.word(name), written);
    const parameters = this.declaredIn(childIn(spec, 'type_parameters')).map((one): Parameter => ({
      kind: 'parameter',
      start,
      end,
      target: this.expression(one.name as Syntax),
    }));
    if (parameters.length === 0) return type;
    return form(spec, 'generic-type', {
      kind: 'function',
      start,
      end,
      decorators: [],
      parameters,
      body: [type],
    });
  }
}

function specsOf({ children }: Syntax): Syntax[] {
  return children.flatMap((child) => (child.type.endsWith('_spec_list') ? child.children : child));
}

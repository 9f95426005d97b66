import { chainOf, childrenOf, propertyOf, textOf } from '../syntax/query.js';
import type { Call, ClassNode, FunctionNode, Member, Name, Node, ObjectNode } from '../syntax/tree.js';
import { declaredField, merged, shapeOf, type Field, type Shape } from './fields.js';
import { ZOD } from './notation.js';
import type { Resolver } from './resolver.js';

/** Methods whose arguments are values, messages or code, and no schemas. */
const TAKES_NO_SCHEMA =
  /^(describe|meta|openapi|default|prefault|catch|examples?|refine|superRefine|check|transform|pick|omit|partial|required|literal|enum|nativeEnum|min|max|regex|Field|Default\w*|Enum)$/;
/** Calls in whose result a later field replaces an earlier one. */
const MERGES = /^(extend|safeExtend|augment|merge|assign)$/;
/** How mcp-go declares a parameter. */
const GO_OPTION = /^With(String|Number|Integer|Boolean|Array|Object|Any)$/;
const HOLDS_SCHEMAS = ['items', 'prefixItems', 'anyOf', 'oneOf', 'allOf', 'additionalProperties'];
const MOST_SHAPES = 200;

/**
 * Finds the objects that a schema in code describes. It knows few libraries by name: it looks through whatever
 * wraps an object, such as `z.array(…)`, `list[…]` or `zodToJsonSchema(…)`, and the listed schema then decides.
 */
export class Shapes {
  private readonly known = new Map<Node, Shape[]>();

  constructor(private readonly resolver: Resolver) {}

  /** Several shapes are the branches of a union, or parts that something unknown puts together. */
  of(nodes: readonly (Node | undefined)[]): Shape[] {
    const all = nodes.flatMap((node) => {
      if (!node) return [];
      let shapes = this.known.get(node);
      if (!shapes) {
        // A cycle ends here.
        this.known.set(node, []);
        const added = node.kind === 'name' ? this.addedTo(node, true) : [];
        this.known.set(node, (shapes = [...this.find(this.resolver.follow(node)), ...shapeOf(added)]));
      }
      return shapes;
    });
    return [...new Set(all)].slice(0, MOST_SHAPES);
  }

  /** A Python function declares its parameters, and a Go function takes a struct of them. */
  ofSignature(node: FunctionNode): Shape[] {
    const { language } = this.resolver.code.fileOf(node);
    if (language === 'go') return this.of(node.parameters.map(({ annotation }) => annotation));
    return language === 'python' ? shapeOf(node.parameters.flatMap(declaredField)) : [];
  }

  private find(node: Node): Shape[] {
    const { language, program } = this.resolver.code.fileOf(node);
    switch (node.kind) {
      case 'object':
        return this.isJsonSchema(node) ? this.ofJsonSchema(node) : this.ofMap(node);
      case 'call':
        return this.ofCall(node);
      case 'class':
        return this.ofClass(node);
      case 'function':
        return language === 'javascript' ? this.of(returnsIn(node)) : this.ofSignature(node);
      case 'member':
        return this.ofMember(node);
      case 'literal':
        // A Python type may be named in quotes.
        return language === 'python' && isInAnnotation(node)
          ? this.of(
              textOf(node)
                ?.match(/\w+/g)
                ?.map((word) => this.resolver.memberIn(program.root, word)) ?? [],
            )
          : [];
      case 'array':
      case 'spread':
      case 'binary':
        return this.of(childrenOf(node));
      default:
        return node.kind === 'other' && node.isChoice ? this.of(node.children) : [];
    }
  }

  /** `list[Item]` and `For[Args]`, or a part of a schema such as `union.options`. */
  private ofMember({ object, key, end }: Member): Shape[] {
    const isSubscript = key.end < end;
    if (isSubscript && this.resolver.code.fileOf(key).language !== 'javascript')
      return this.of([key, this.resolver.follow(object).kind === 'class' ? object : undefined]);
    return this.resolver.follow(object).kind === 'call' ? this.of([object]) : [];
  }

  private ofCall(node: Call): Shape[] {
    const { callee, args } = node;
    const method = chainOf(callee).at(-1) ?? '';
    const [first, ...others] = args;
    const name = first && GO_OPTION.test(method) ? this.resolver.stringOf(first) : undefined;
    if (first && name !== undefined) return shapeOf([{ name, key: first, inner: others, isOption: true }]);
    if (first && method === 'Properties') return this.ofMap(first);
    if (this.isJsonSchema(node)) return this.ofJsonSchema(node);
    if (method === 'create_model' || method === 'dict') return this.ofMap(node);

    // Zod may be imported through a bundle of the project's libraries, which is not worth parsing.
    const isLibrary =
      callee.kind === 'member' && callee.object.kind === 'name' && ZOD.test(callee.object.name);
    const called = isLibrary ? callee : this.resolver.follow(callee);
    if (called.kind === 'class') return this.of([called]);
    if (called.kind === 'function') return this.of([...returnsIn(called), ...args]);
    const isMethod = callee.kind === 'member' && textOf(callee.key) !== undefined;
    const receiver = isLibrary ? [] : this.of([isMethod ? callee.object : callee]);
    if (TAKES_NO_SCHEMA.test(method)) return receiver;
    const given = this.of(args.filter(({ kind }) => kind !== 'function' || /^lazy|^suspend/.test(method)));
    return MERGES.test(method) ? merged([...receiver, ...given]) : [...receiver, ...given];
  }

  private ofClass(node: ClassNode): Shape[] {
    const own = node.body.flatMap((each) => (each.kind === 'assignment' ? declaredField(each) : []));
    const [shape] = merged([...this.of(node.bases.toReversed()), ...shapeOf(own)]);
    return shape ? [{ ...shape, name: node.name }] : [];
  }

  /** A map of parameters may have one that is called "type" or "properties", but its value is then a schema. */
  private isJsonSchema(node: ObjectNode | Call): boolean {
    const kindOf = (key: string): string | undefined => {
      const value = propertyOf(node, key)?.value;
      return value && this.resolver.follow(value).kind;
    };
    const isEnumMember = /^OBJECT$|^ARRAY$/i.test(
      chainOf(propertyOf(node, 'type')?.value ?? node).at(-1) ?? '',
    );
    return (
      ['literal', 'array'].includes(kindOf('type') ?? '') ||
      (kindOf('type') === 'member' && isEnumMember) ||
      (kindOf('properties') === 'object' && kindOf('type') === undefined) ||
      ['anyOf', 'oneOf', 'allOf'].some((key) => kindOf(key) === 'array')
    );
  }

  private ofJsonSchema(node: ObjectNode | Call): Shape[] {
    const properties = propertyOf(node, 'properties')?.value;
    const spreads = properties ? [] : childrenOf(node).filter(({ kind }) => kind === 'spread');
    return [
      ...(properties ? this.ofMap(properties, true) : []),
      ...this.of([...HOLDS_SCHEMAS.map((key) => propertyOf(node, key)?.value), ...spreads]),
    ];
  }

  /** An object whose keys are the names of parameters. */
  private ofMap(reference: Node, isPlain = false, depth = 0): Shape[] {
    const node = this.resolver.follow(reference);
    const isDict = node.kind === 'call' && node.keywords.length > 0;
    if ((node.kind !== 'object' && !isDict) || depth > 10) return merged(this.of([node]));
    const members = node.kind === 'object' ? node.members : node.keywords;
    const parts = members.flatMap(({ value, ...member }) => {
      if (member.kind === 'spread') return isPlain ? this.ofMap(value, true, depth + 1) : this.of([value]);
      const name = this.resolver.stringOf(member.key);
      // A text or a number is a setting, such as a description, and no schema.
      const isSetting = ['literal', 'template'].includes(value.kind);
      return name === undefined || isSetting ? [] : shapeOf([{ name, key: member.key, inner: [value] }]);
    });
    const added = reference.kind === 'name' ? this.addedTo(reference, false) : [];
    return merged([...parts, ...shapeOf(added)]);
  }

  /** What `schema.properties.x = …` adds to a variable, also in a function that the variable is handed to. */
  private addedTo({ binding }: Name, isSchema: boolean, mayEnter = true): Field[] {
    return (binding?.reads ?? []).flatMap((read): Field[] => {
      const { parent } = read;
      if (parent?.kind === 'call' && mayEnter && parent.args.includes(read)) {
        const called = parent.callee.kind === 'name' ? this.resolver.follow(parent.callee) : undefined;
        const target = called?.kind === 'function' && called.parameters[parent.args.indexOf(read)]?.target;
        return target && target.kind === 'name' ? this.addedTo(target, isSchema, false) : [];
      }
      const isProperties = parent?.kind === 'member' && /^properties$/i.test(textOf(parent.key) ?? '');
      const member = isSchema && isProperties ? parent.parent : parent;
      const write = member?.parent;
      if (member?.kind !== 'member' || write?.kind !== 'assignment' || write.target !== member) return [];
      const name = isProperties && member === parent ? undefined : this.resolver.stringOf(member.key);
      const isSchemaValue = write.value && !['literal', 'template', 'array'].includes(write.value.kind);
      return name !== undefined && write.value && isSchemaValue
        ? [{ name, key: member.key, inner: [write.value] }]
        : [];
    });
  }
}

export function returnsIn(node: Node): Node[] {
  return childrenOf(node).flatMap((child) => {
    if (child.kind === 'return') return child.value ?? [];
    return child.kind === 'block' || child.kind === 'other' ? returnsIn(child) : [];
  });
}

function isInAnnotation(node: Node): boolean {
  const { parent } = node;
  if (!parent || parent.kind === 'call' || parent.kind === 'property') return false;
  return 'annotation' in parent ? parent.annotation === node : isInAnnotation(parent);
}

import { programOf } from '../syntax/query.js';
import type { Node } from '../syntax/tree.js';
import type { Frame, Interpreter, Module } from './interpreter.js';
import { objectOf, unknown, type Native, type ObjectValue, type Origin, type Value } from './value.js';
import { newScope, readVariable } from './variables.js';

/** Runs each file of the project at most once, and resolves imports. */
export class Modules {
  private readonly loaded = new Map<string, Module | undefined>();
  private readonly namespaces = new Map<Module, Native>();
  private readonly externals = new Map<string, Value>();
  /** The exports that are being resolved. A circular one, as in `from . import a`, counts as missing. */
  private readonly searching = new Set<string>();

  constructor(private readonly interpreter: Interpreter) {}

  load(path: string): Module | undefined {
    if (this.loaded.has(path)) return this.loaded.get(path);
    const { interpreter } = this;
    const { conditions, frames, project } = interpreter;
    const program = project.programAt(path, interpreter.language);
    this.loaded.set(path, undefined);
    if (!program) return undefined;

    // A module's result must not depend on the conditions of its first importer.
    return conditions.under(undefined, [], () => {
      const scope = newScope(program.root, undefined, interpreter);
      const module: Module = { program, scope, exports: new Map(), reExports: [] };
      this.loaded.set(path, module);
      for (const node of program.root.body) {
        if (node.kind === 'export' && node.exported !== '*' && ['name', 'import'].includes(node.value.kind))
          module.exports.set(node.exported, () => interpreter.evaluate(node.value, scope));
      }
      const frame: Frame = { entry: undefined, returns: [], loops: [] };
      const callers = frames.splice(0, frames.length, frame);
      try {
        const flow = interpreter.limited('entry', () => interpreter.execute(program.root.body, scope));
        if (!flow) interpreter.environment.abandoned(program.root);
      } finally {
        frames.splice(0, frames.length, ...callers);
      }
      return module;
    });
  }

  import(specifier: string, name: string, node: Node): Value {
    const { interpreter } = this;
    const path = interpreter.project.resolve(specifier, programOf(node).path);
    // In a library's own repository, the examples import it as an external package.
    if (
      path === undefined ||
      (interpreter.environment.hasLibrary(specifier) && interpreter.project.isPackage(specifier))
    )
      return this.external({ module: specifier, names: name === '*' ? [] : [name] }, node);
    const module = this.load(path);
    if (!module)
      return { ...unknown(node, `${path} cannot be read`), origin: { module: specifier, names: [] } };
    const value = name === '*' ? undefined : this.exportOf(module, name, node);
    return (
      value ??
      interpreter.language.otherExport(module, name, node, interpreter) ??
      (name === '*' ? this.namespaceOf(module, node) : unknown(node, `${path} does not export ${name}`))
    );
  }

  exportOf(module: Module, name: string, node: Node): Value | undefined {
    const key = `${name} ${module.program.path}`;
    if (this.searching.has(key)) return undefined;
    this.searching.add(key);
    try {
      return this.ownExport(module, name, node) ?? this.findReExport(module, name, node);
    } finally {
      this.searching.delete(key);
    }
  }

  private ownExport({ exports, program, scope }: Module, name: string, node: Node): Value | undefined {
    const binding = this.interpreter.language.exportsAllNames ? program.bindings.get(name) : undefined;
    if (binding) return readVariable(binding, node, scope, this.interpreter);
    const held = exports.get(name);
    return typeof held === 'function' ? held() : held;
  }

  /** An external module may export any name, so it is searched last. */
  private findReExport({ reExports }: Module, name: string, node: Node): Value | undefined {
    let guess: Value | undefined;
    for (const read of name === 'default' ? [] : reExports) {
      const source = read();
      const value =
        source.kind === 'native' ? source.get?.(name, node) : this.interpreter.get(source, name, node);
      if (value && (value.kind !== 'unknown' || source.kind === 'native')) return value;
      guess ??= value;
    }
    return guess;
  }

  private namespaceOf(module: Module, node: Node): Native {
    const { interpreter } = this;
    const get = (name: string, place: Node): Value | undefined =>
      this.exportOf(module, name, place) ??
      interpreter.language.otherExport(module, name, place, interpreter);
    const contents = (): ObjectValue => {
      const object = objectOf(node);
      for (const name of this.namesOf(module, new Set(), object).sort()) {
        const value = get(name, node);
        if (value) object.members.set(name, { key: value.node, value });
      }
      return object;
    };
    let namespace = this.namespaces.get(module);
    namespace ??= { kind: 'native', node, name: module.program.path, get, contents, data: module };
    this.namespaces.set(module, namespace);
    return namespace;
  }

  /** `namespace` gets a `rest` if some names cannot be known. */
  private namesOf(module: Module, seen: Set<Module>, namespace: ObjectValue): string[] {
    if (seen.has(module)) return [];
    seen.add(module);
    const own = this.interpreter.language.exportsAllNames ? module.program.bindings : module.exports;
    const others = module.reExports.flatMap((read) => {
      const source = read();
      namespace.rest ??=
        source.kind === 'unknown' ? source : source.kind === 'object' ? source.rest : undefined;
      if (source.kind === 'object') return [...source.members.keys()];
      const other = source.kind === 'native' ? (source.data as Module | undefined) : undefined;
      return other && this.namespaces.has(other)
        ? this.namesOf(other, seen, namespace).filter((name) => name !== 'default')
        : [];
    });
    return [...own.keys(), ...others];
  }

  private external(origin: Origin, node: Node): Value {
    const { interpreter } = this;
    const known =
      interpreter.language.submodule?.(origin, node, interpreter) ??
      interpreter.environment.external(origin, node);
    if (known) return known;
    const key = [origin.module, ...origin.names].join(' ');
    const { module } = origin;
    const source = this.interpreter.language.isStandardModule(module)
      ? module.replace(/^node:/, '')
      : `the package "${module}"`;
    const reason = module.startsWith('.') ? `"${module}" is not in the project` : `it comes from ${source}`;
    // Each import of a name returns the same value, so that a condition on it has the same result everywhere.
    if (!this.externals.has(key)) this.externals.set(key, { ...unknown(node, reason), origin });
    return this.externals.get(key) as Value;
  }
}

import { append, memoise } from '../../../model/collections.js';
import { own } from '../../../model/json/value.js';
import type { Interpreter, Module } from '../../interpret/interpreter.js';
import { unknown, type Native, type Scope, type Value } from '../../interpret/value.js';
import { OWN_PACKAGE } from '../../project/go-modules.js';
import { folderOf } from '../../project/paths.js';
import { programOf } from '../../syntax/query.js';
import type { Name, Node } from '../../syntax/tree.js';
import { PREDECLARED } from './types.js';
import type { Place } from './values.js';

/** The declarations of a file as gofmt writes them: a method, one name or several, or a group. */
const DECLARATION =
  /^func *\((?:[^\s*]+ +)?\*?([^\s[)]+)[^)]*\) *([^\s(]+)|^(?:func|type|var|const) +([^\s(,[]+(?:, *[^\s,]+)*)|^(?:type|var|const) *\(([^]*?)^\)/gm;
const IN_GROUP = /^[ \t]+([\p{L}\p{N}_]+(?:, *[\p{L}\p{N}_]+)*)/gmu;
/** Files that are excluded from a normal build. */
const NOT_BUILT = /^\/\/go:build (?:ignore|tools)\b/m;

/** The packages of a program. A file is loaded when one of its names is needed. */
class Packages {
  private readonly byFile = new Map<string, Package>();
  /** The number of package-level values that are being evaluated. */
  private depth = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(readonly interpreter: Interpreter) {}

  of(path: string): Package {
    const { project } = this.interpreter;
    let found = this.byFile.get(path);
    if (found) return found;
    const textOf = (file: string): string => project.host.read(file) ?? '';
    const isPeer = (file: string): boolean =>
      declaredNameOf(textOf(file)) === declaredNameOf(textOf(path)) && !NOT_BUILT.test(textOf(file));
    const files = [...new Set([path, ...project.filesRunBy(OWN_PACKAGE, '*', path).filter(isPeer)])];
    found = new Package(declaredNameOf(textOf(path)), files, this);
    for (const file of files) if (!this.byFile.has(file)) this.byFile.set(file, found);
    return found;
  }

  /** The package for an import of a file's folder. */
  importedAt(path: string): Package {
    const all = this.interpreter.project.filesRunBy(OWN_PACKAGE, '*', path);
    const own = this.of(path);
    return own.name === 'main'
      ? (all.map((file) => this.of(file)).find(({ name }) => name !== 'main') ?? own)
      : own;
  }

  /** Runs package-level code, independently of the conditions of the code that needs it first. */
  atTopLevel(node: Node, run: () => Value): Value {
    const { interpreter } = this;
    const { frames, conditions } = interpreter;
    const callers = frames.splice(0, frames.length, { entry: undefined, returns: [], loops: [] });
    try {
      const value = conditions.under(undefined, [], () => interpreter.limited('entry', run));
      if (!value) interpreter.environment.abandoned(node);
      return value ?? unknown(node, 'it is too complex to analyze');
    } finally {
      frames.splice(0, frames.length, ...callers);
    }
  }

  /**
   * Evaluates a package-level value. The `init` functions of files that this loads may need it, so they are deferred.
   */
  declaring(work: () => void): void {
    this.depth++;
    try {
      work();
    } finally {
      this.depth--;
    }
    this.initialise();
  }

  initialise(...steps: (() => void)[]): void {
    this.waiting.push(...steps);
    for (let step; this.depth === 0 && (step = this.waiting.shift());) step();
  }
}

export const packagesOf = memoise((interpreter: Interpreter) => new Packages(interpreter));

export function packageAround(node: Node, interpreter: Interpreter): Package {
  return packagesOf(interpreter).of(programOf(node).path);
}

export class Package {
  readonly folder: string;
  private readonly places = new Map<string, Place>();
  /** Functions, and methods as `Type.Method`. */
  private readonly functions = new Map<string, Value>();
  private readonly searched = new Set<string>();
  private index: Map<string, string[]> | undefined;
  private withInit: string[] | undefined;
  private namespace: Native | undefined;

  constructor(
    readonly name: string | undefined,
    private readonly files: readonly string[],
    private readonly packages: Packages,
  ) {
    this.folder = folderOf(files[0] ?? '');
  }

  declare(name: Name, source: Node, scope: Scope, isVariable: boolean): void {
    const { packages } = this;
    const { interpreter } = packages;
    let held: Value | undefined;
    let isAssigned = false;
    const current = (): Value => {
      if (held) return held;
      held = unknown(name, `${name.name} depends on itself`);
      packages.declaring(
        () => (held = packages.atTopLevel(source, () => interpreter.evaluate(source, scope))),
      );
      this.withInit ??= this.files.filter((path) => this.textOf(path).includes('func init('));
      if (isVariable) this.loadWhere((text) => text.includes(name.name), this.withInit);
      return held;
    };
    let setByOthers: Value | false | undefined;
    const read = (): Value => {
      const value = interpreter.conditions.narrow(current());
      // A setting that some function changes, such as the target of a flag, may have any value.
      if (!isVariable || isAssigned || value.kind !== 'scalar' || value.value === null) return value;
      setByOthers ??= this.isSetInFunction(name) && unknown(name, `another function assigns ${name.name}`);
      return setByOthers || value;
    };
    const write = (value: Value): void => {
      const old = read();
      isAssigned = true;
      held = interpreter.conditions.written(
        undefined,
        value,
        interpreter.conditions.under(undefined, [], () => (old.kind === 'unknown' ? old : current())),
      );
    };
    // Files for different systems may declare the same name. Each of them keeps its own.
    this.places.set(`${name.name} ${programOf(name).path}`, { born: undefined, read, write });
    if (!this.places.has(name.name)) this.places.set(name.name, { born: undefined, read, write });
  }

  declareMethod(type: string, name: string, method: Value): void {
    this.functions.set(`${type}.${name}`, method);
  }

  methodOf(type: string, name: string): Value | undefined {
    this.find(`${type}.${name}`);
    return this.functions.get(`${type}.${name}`);
  }

  placeOf(name: string, from: Node): Place | undefined {
    this.find(name, from);
    return this.places.get(`${name} ${programOf(from).path}`) ?? this.places.get(name);
  }

  valueOf(name: string, from: Node): Value | undefined {
    return this.placeOf(name, from)?.read() ?? this.functions.get(name);
  }

  /** A fallback for unusually formatted code: searches every file that contains the word. */
  search(name: string, from: Node): Value | undefined {
    if (this.searched.has(` ${name}`) || own(PREDECLARED, name)) return this.valueOf(name, from);
    this.searched.add(` ${name}`);
    const declares = new RegExp(String.raw`\b(?:func|type|var|const)\s[^]*?\b${name}\b`);
    for (const module of this.loadWhere((text) => text.includes(name) && declares.test(text)))
      this.takeFunction(module, name, from);
    return this.valueOf(name, from);
  }

  /** The package as its importers see it. */
  asValue(node: Node): Native {
    const get = (name: string, from: Node): Value | undefined =>
      this.valueOf(name, from) ?? this.search(name, from);
    return (this.namespace ??= { kind: 'native', node, name: this.name ?? this.folder, get, data: this });
  }

  private find(name: string, from?: Node): void {
    if (this.searched.has(name)) return;
    for (const path of (this.index ??= this.readIndex()).get(name) ?? []) {
      const module = this.packages.interpreter.load(path);
      if (module && from) this.takeFunction(module, name, from);
    }
    this.searched.add(name);
  }

  private takeFunction(module: Module, name: string, from: Node): void {
    const isFunction = module.program.root.body.some(
      (node) => node.kind === 'function' && node.name?.name === name,
    );
    const value = isFunction ? this.packages.interpreter.exportOf(module, name, from) : undefined;
    if (value && !this.functions.has(name)) this.functions.set(name, value);
  }

  private loadWhere(isWanted: (text: string) => boolean, files = this.files): Module[] {
    const { interpreter } = this.packages;
    return files.flatMap((path) => (isWanted(this.textOf(path)) && interpreter.load(path)) || []);
  }

  private isSetInFunction({ name }: Name): boolean {
    const sets = new RegExp(String.raw`&${name}\b|(?<![.\w]|var )${name}(?:, *\w+)* *(?:\+?=(?!=)|\+\+)`);
    const outsideGroups = (text: string): string =>
      text.replace(/^var *\([^]*?^\)/gm, (group) => group.match(/&\w+/g)?.join() ?? '');
    return this.files.some(
      (path) => this.textOf(path).includes(name) && sets.test(outsideGroups(this.textOf(path))),
    );
  }

  /** The files that appear to declare each name. False positives are harmless. */
  private readIndex(): Map<string, string[]> {
    const index = new Map<string, string[]>();
    for (const path of this.files) {
      for (const [, type, method, single, group = ''] of this.textOf(path).matchAll(DECLARATION)) {
        const lists = type
          ? [`${type}.${method}`]
          : single
            ? [single]
            : Array.from(group.matchAll(IN_GROUP), ([, names = '']) => names);
        for (const name of lists.flatMap((names) => names.split(/, */))) append(index, name, path);
      }
    }
    return index;
  }

  private textOf(path: string): string {
    return this.packages.interpreter.project.host.read(path) ?? '';
  }
}

function declaredNameOf(text: string): string | undefined {
  return /^\s*package\s+(\w+)\s*(?:$|\/[/*]|;)/m.exec(text)?.[1];
}

import { toData, type Data, type DataObject } from '../../code/interpret/to-json.js';
import {
  arrayOf,
  knownItems,
  scalar,
  stringIn,
  unknown,
  writtenMember,
  type Value,
} from '../../code/interpret/value.js';
import type { CodeProject } from '../../code/project/project.js';
import { languageOf } from '../../code/syntax/language.js';
import { childrenOf, programOf, rangeOf, sourceOf } from '../../code/syntax/query.js';
import type { Node, Program } from '../../code/syntax/tree.js';
import type { ParseOptions } from '../../documents/parser.js';
import type { LanguageSupport } from '../../libraries/library.js';
import { append, groupBy, memoise } from '../../model/collections.js';
import type { Diagnostic } from '../../model/diagnostic.js';
import { emptyDocument } from '../../model/document.js';
import { startsWith } from '../../model/json/path.js';
import { includesDoubt, type Route } from '../../model/route.js';
import { FILE_START } from '../../model/source-file.js';
import { quote } from '../../model/text.js';
import { failedToolSet, toolsOf, type ToolSet, type WrittenList } from '../../model/tool-set.js';
import type { SharedRequest } from '../../model/tool.js';
import { entriesOf, unwrap } from '../containers.js';
import { readList } from '../read-list.js';
import { readToolSet, type ReadOptions } from '../read-tool-set.js';
import { unparsedCode } from '../skipped-code.js';
import type { UnknownPart } from '../../model/unknown-part.js';
import { filesImportedBy, findReachableFiles, type EntryPoints } from './entry-points.js';
import { ProgramEnvironment } from './environment.js';
import { findFormats, readFormats, uncheckedFormats, type FoundFormat } from './found-formats.js';
import { findTools, type FoundList, type FoundTool } from './found-tools.js';
import { runProgram } from './run-program.js';
import { ENVELOPES, schemasIn } from './shapes/candidates.js';
import type { UnreadInCode } from './shapes/other-libraries.js';
import { mayHoldToolsInCode } from './sniff.js';
import { documentOf } from './tool-document.js';

export type CodeOptions = ReadOptions & ParseOptions & { isPasted?: boolean };

/** The part of a list that is in one file. */
interface ListInFile {
  list: FoundList;
  tools: FoundTool[];
}

/** What the tools of one file are made of. */
interface ToolParts {
  files: ReadonlySet<string>;
  hasUnknown: boolean;
}

/** The tools of a project's code in one language. Each belongs to the file in which its author named it. */
export class CodeReading {
  private readonly environment: ProgramEnvironment;
  private readonly lists = new Map<string, ListInFile[]>();
  private readonly formats: Map<string, FoundFormat[]>;
  private readonly unread: Map<string, UnreadInCode[]>;
  /** All code that appears to define tools was run to its end. */
  private readonly isComplete: boolean;
  private readonly hasServer: boolean;
  private readonly parts = new Map<string, ToolParts>();
  private imported: Set<string> | undefined;
  private readonly requestOf: (list: FoundList) => SharedRequest;

  constructor(
    readonly project: CodeProject,
    support: LanguageSupport,
    { files, isPartial }: EntryPoints,
  ) {
    this.environment = new ProgramEnvironment(support, project, new Set(files));
    runProgram(this.environment);
    const { lists, unread } = findTools(this.environment);
    for (const list of lists)
      for (const [path, tools] of groupBy(list.tools, ({ place }) => programOf(place).path))
        append(this.lists, path, { list, tools });
    this.formats = findFormats(this.environment);
    const abandoned = [...this.environment.abandonedCode]
      .filter((node) => mayHoldToolsInCode(sourceOf(node), programOf(node).path))
      .map((node) => ({ name: undefined, node, reason: 'this code is too complex to analyze' }));
    this.unread = groupBy([...unread, ...abandoned], ({ node }) => programOf(node).path);
    this.hasServer = lists.some(({ group }) => group.isServer);
    this.isComplete = !isPartial && abandoned.length === 0;
    this.requestOf = memoise(({ group, tools, isAlternative = false }: FoundList) => ({
      isServer: group.isServer,
      isAlternative,
      hasConditionalTools:
        new Set(tools.map(({ conditions }) => conditions.at(-1)?.test)).size > 1 ||
        tools.some(({ registration }) => registration.isUnordered),
    }));
  }

  /** The files that have tools. */
  paths(): string[] {
    return [...new Set([...this.lists.keys(), ...this.unread.keys(), ...this.formats.keys()])];
  }

  /** The tools that are named in code, and not in imported JSON. `parameters` is missing if their schema is unknown. */
  definedTools(): { name: string; parameters?: string[] | undefined }[] {
    const read = [...this.lists]
      .flatMap(([path, parts]) => (languageOf(path) ? parts.flatMap(({ tools }) => tools) : []))
      .map(({ name, data }) => ({ name, parameters: parametersOf(data) }));
    const unread = [...this.unread.values()].flat().flatMap(({ name }) => (name ? { name } : []));
    return [...read, ...unread];
  }

  /** The files that are related to tools: the entry points and the files that they read. */
  files(): Set<string> {
    return findReachableFiles([...this.environment.files], (path) => [
      ...(this.project.reads.get(path) ?? []),
    ]);
  }

  /** The files in which a file's tools are built or registered. */
  filesUsedBy(path: string): ReadonlySet<string> {
    return this.partsOf(path).files;
  }

  /** Those files and their dependencies, such as constants and re-exports. The files of other tools are excluded. */
  dependenciesOf(path: string): Set<string> {
    const { project } = this;
    // Go needs no import for a name of its own package.
    const isGo = this.environment.support.language.id === 'go';
    return findReachableFiles([path, ...this.filesUsedBy(path), ...this.serversOf(path)], (file) =>
      [...(isGo ? filesImportedBy(file, project) : (project.reads.get(file) ?? []))].filter(
        (other) => !this.lists.has(other),
      ),
    );
  }

  /** The files with syntax errors that may cause unknown parts in a file's tools. */
  unparsedDependenciesOf(path: string): string[] {
    const { failures } = this.project;
    if (failures.size === 0 || !(this.unread.has(path) || this.partsOf(path).hasUnknown)) return [];
    return [...this.dependenciesOf(path)].filter((other) => failures.has(other));
  }

  private partsOf(path: string): ToolParts {
    const known = this.parts.get(path);
    if (known) return known;
    const files = new Set<string>();
    let hasUnknown = false;
    const add = (node: Node): void => void files.add(programOf(node).path);
    const visit = (data: Data): void => {
      add(data.node);
      hasUnknown ||= data.kind === 'unknown' || (data.kind !== 'scalar' && data.rest !== undefined);
      if (data.kind === 'array') data.items.forEach(visit);
      if (data.kind === 'object')
        for (const { key, value } of data.members.values()) {
          add(key);
          visit(value);
        }
    };
    for (const { data, registration } of (this.lists.get(path) ?? []).flatMap(({ tools }) => tools)) {
      visit(data);
      for (const { node } of [registration, ...registration.callers]) add(node);
    }
    for (const { data } of this.formats.get(path) ?? []) visit(data);
    const parts = { files, hasUnknown };
    this.parts.set(path, parts);
    return parts;
  }

  /** The files that create the servers for a file's tools. */
  serversOf(path: string): string[] {
    const tools = this.lists
      .get(path)
      ?.filter(
        ({ list, tools }) =>
          list.group.isServer &&
          tools.some(({ registration }) => !registration.isOnAssumedServer && !registration.isUnordered),
      );
    return tools?.map(({ list }) => programOf(list.group.node).path) ?? [];
  }

  /** The files whose tools are sent together with those of a file. */
  filesSentWith(path: string): string[] {
    const own = new Set(this.lists.get(path)?.map(({ list }) => list));
    return [...this.lists]
      .filter(([, parts]) => parts.some(({ list }) => own.has(list)))
      .map(([other]) => other);
  }

  /** Undefined for a file without tools, unless it was named. With `exact` they are read to be converted. */
  toolSetAt(path: string, options: CodeOptions): ToolSet | undefined {
    const { project, environment } = this;
    const isRequired = options.foundBy === 'named' || options.exact === true;
    const [name, text] = [project.host.show(path), project.host.read(path) ?? ''];
    const program =
      environment.files.has(path) || this.lists.has(path) || this.formats.has(path)
        ? project.programAt(path, environment.support.language)
        : undefined;
    const failure = project.failures.get(path)?.diagnostic;
    // A Go file is parsed only if it is related to tools, and it may define them through a wrapper.
    const mayHoldTools = environment.support.language.id === 'go' || (failure && mayHoldToolsInCode(text));
    const isNeeded = (): boolean =>
      this.paths().some((other) => this.unparsedDependenciesOf(other).includes(path)) ||
      this.mayRegisterTools(path);
    if (failure && options.foundBy !== 'named' && !mayHoldTools && !isNeeded()) return undefined;
    if (failure)
      return isRequired
        ? failedToolSet(emptyDocument(name, text), failure)
        : unparsedCode(name, text, failure, !mayHoldTools);

    // A literal that the user passes directly is checked as written. In a program, other code may complete it. Next to
    // a server, a literal in a file that a glob matches is a tool only if the server is known to list it.
    const isDirectInput =
      options.isPasted ?? (options.exact && (options.foundBy === 'named' || !this.hasServer));
    const literal = program && isDirectInput ? this.literalIn(program, options) : undefined;
    if (literal?.lists.length && literal.document.unknownParts?.length === 0) return literal;
    const found =
      program && (this.lists.has(path) || this.unread.has(path) || (this.formats.has(path) && !options.exact))
        ? this.toolsIn(program, options)
        : literal;
    if (found ?? options.foundBy !== 'named') return found;
    return failedToolSet(emptyDocument(name, text), {
      rule: 'no-tools',
      message: 'No tool definitions were found in this code.',
      help: 'If it builds its tools when it runs, check them with --module, --server or --command.',
      span: FILE_START,
    });
  }

  private toolsIn(program: Program, { exact, from }: CodeOptions): ToolSet {
    const parts = (this.lists.get(program.path) ?? []).toSorted(
      (a, b) => (a.tools[0]?.place.start ?? 0) - (b.tools[0]?.place.start ?? 0),
    );
    // Adjacent objects would be read as one list, so the array is omitted only if the file has a single tool.
    const isSingle = parts.length === 1 && parts[0]?.list.group.isSingle === true;
    const roots = parts.map(({ list: { group }, tools }): Data => {
      const items = tools.map((tool) => entryOf(tool, exact === true));
      return isSingle
        ? (items[0] as Data)
        : ({ ...arrayOf(group.node, items, group.isServer ? undefined : group.rest) } as Data);
    });
    const formats = (exact ? undefined : this.formats.get(program.path)) ?? [];
    const { errors, ...document } = documentOf(program, [...roots, ...formats.map(({ data }) => data)]);
    const diagnostics = [
      ...errors
        .filter(({ at }) => Number(at[0]) >= roots.length)
        .map((error): Diagnostic => ({ rule: 'conversion-error', document, ...error })),
      ...uncheckedFormats(formats, document),
    ];

    const lists = parts.flatMap(({ list, tools }, i): WrittenList[] => {
      const [value = null, path] = [document.values[i], [i]];
      const container = isSingle ? 'single' : 'array';
      const entries = Array.isArray(value) ? entriesOf(value, path) : unwrap({ value, path });
      const format = from ?? (list.group.mayMixFormats ? undefined : tools[0]?.registration.format);
      const read = readList(document, { container, path, entries }, format, diagnostics);
      if (!read) return [];
      for (const tool of read.tools) {
        const { origin } = tool;
        const found = tools[isSingle ? 0 : Number(origin.path[1])] as FoundTool;
        const { registration, isVariant, route } = found;
        const at = origin.path.slice(0, isSingle ? 1 : 2);
        origin.library = registration.library;
        origin.isVariant = isVariant;
        origin.isUnreached =
          registration.isOnAssumedServer === true ||
          (list.group.isServer && programOf(list.group.node) !== program && !this.isImported(program.path));
        origin.position = list.tools.indexOf(found);
        origin.route = exact || from ? withKnownReceiver(route, exact === true) : route;
        tool.strict ??= registration.strict;
        for (const error of errors.filter((one) => startsWith(one.at, at)))
          diagnostics.push({
            rule: 'conversion-error',
            document,
            tool: origin,
            ...error,
          });
        if (exact)
          diagnostics.push(
            ...(registration.leftOut ?? []).map(([key, member]) => leftOut(document, key, member.key)),
          );
      }
      return [
        {
          container,
          path,
          ...read,
          isComplete: this.isComplete && list.isComplete,
          request: this.requestOf(list),
        },
      ];
    });

    const unread = (this.unread.get(program.path) ?? []).map(({ name, node, reason }) => ({
      name,
      span: rangeOf(node).span,
      reason,
    }));
    const partial = toolsOf({ lists }).flatMap(({ name, origin }) => {
      const schema = origin.parts.schema ?? [...origin.path, 'inputSchema'];
      // A part for which the library throws an error has its own finding.
      const isOpen = ({ path }: UnknownPart): boolean =>
        startsWith(path, schema) && !errors.some(({ at }) => startsWith(path, at));
      const isPartial = !origin.isVariant && document.unknownParts.some(isOpen);
      return isPartial
        ? {
            name,
            span:
              document
                .locate([[...(origin.parts.name ?? origin.path)]])
                .map(({ file, span }) => (file === program ? span : FILE_START))[0] ?? FILE_START,
          }
        : [];
    });
    return {
      document,
      lists,
      responseFormats: readFormats(formats, document, roots.length),
      diagnostics,
      unread: unread.sort((a, b) => a.span.start - b.span.start),
      partial,
    };
  }

  /** Whether a file imports tools for which no server was found. */
  private mayRegisterTools(path: string): boolean {
    return filesImportedBy(path, this.project)
      .flatMap((file) => this.lists.get(file) ?? [])
      .some(({ list }) => list.group.isAssumed);
  }

  private isImported(path: string): boolean {
    this.imported ??= new Set([...this.files()].flatMap((file) => filesImportedBy(file, this.project)));
    return this.imported.has(path);
  }

  /** The literal that a snippet consists of, exactly as written. Undefined for any other code. */
  private literalIn(program: Program, options: CodeOptions): ToolSet | undefined {
    const { interpreter } = this.environment;
    const statements = program.root.body.filter(
      (node) => node.kind !== 'import' && !(node.kind === 'export' && node.value.kind === 'name'),
    );
    const last = statements.pop();
    const isUsedConstant = (node: Node): boolean =>
      node.kind === 'assignment' &&
      node.target.kind === 'name' &&
      program.text.includes(node.target.name, node.end);
    const scope = interpreter.load(program.path)?.scope;
    const source = last?.kind === 'assignment' || last?.kind === 'export' ? childrenOf(last).at(-1) : last;
    if (!source || !scope || !statements.every(isUsedConstant)) return undefined;
    const data = interpreter.limited('entry', () => {
      interpreter.frames.push({ entry: undefined, returns: [], loops: [] });
      let value: Value = interpreter.evaluate(source, scope);
      // Python parses text that was pasted with a trailing comma, as in `tools=[…],`, as a tuple.
      const [only, another] = (/,\s*$/.test(program.text) && knownItems(value)) || [];
      if (only && !another && only.node.start === value.node.start) value = only;
      // A function is not data. The search by shape reports that it is omitted.
      return (knownItems(value) ?? [value]).some(hasFunction) ? undefined : toData(value, interpreter);
    });
    interpreter.frames.length = 0;
    if (data?.kind !== 'object' && data?.kind !== 'array') return undefined;
    return readToolSet({ document: documentOf(program, [data]), diagnostics: [] }, options);
  }
}

function parametersOf(tool: Value): string[] | undefined {
  const [schema] = schemasIn(tool);
  if (schema?.kind !== 'object') return undefined;
  const properties = writtenMember(schema, 'properties');
  return properties?.kind === 'object' ? [...properties.members.keys()] : [];
}

function hasFunction(value: Value): boolean {
  return (
    value.kind === 'object' && [...value.members.values()].some((member) => member.value.kind === 'function')
  );
}

/** The route that applies when the user names the receiver, or converts the tool as written. */
function withKnownReceiver(route: Route | undefined, isExact: boolean): Route | undefined {
  const doubt = route?.doubt;
  if (isExact) return doubt && { doubt: includesDoubt(doubt, 'dialect') ? 'dialect' : doubt };
  return includesDoubt(doubt, 'parameters') ? { doubt } : undefined;
}

/** A template's name, which other code fills in: `{name}`, `{{ name }}`, `<name>`. */
const PLACEHOLDER = /^\$?[{<]+[\w. ]+[}>]+$/;

/** Builds a tool's entry inside its format's wrapper, with the name located where the author wrote it. */
function entryOf({ data: sent, written, name, place, registration }: FoundTool, isExact: boolean): Data {
  const data = isExact ? written() : sent;
  if (data.kind !== 'object' || registration.isOtherEntry) return data;
  const named = (object: DataObject): DataObject => {
    const envelope = ENVELOPES.find(
      (key) => !object.members.has('name') && object.members.get(key)?.value.kind === 'object',
    );
    const members = new Map(object.members);
    const member = members.get(envelope ?? 'name');
    if (envelope && member) members.set(envelope, { ...member, value: named(member.value as DataObject) });
    else if (member) {
      const isKnown = stringIn(member.value) !== undefined && !PLACEHOLDER.test(name);
      const doubt =
        member.value.kind === 'unknown' ? member.value : unknown(member.value.node, 'other code fills it in');
      const isBroken = member.value.kind !== 'unknown' && stringIn(member.value) === undefined;
      if (!isBroken)
        members.set('name', {
          key: place,
          value: scalar(place, name),
          replacedBy: isKnown ? member.replacedBy : doubt,
        });
    }
    return { ...object, members };
  };
  const tool = { ...named(data), node: registration.library ? place : data.node };
  const { wrapper } = registration.format;
  if (!wrapper) return tool;
  const value: Data = { kind: 'array', node: tool.node, items: [tool] };
  return { kind: 'object', node: tool.node, members: new Map([[wrapper, { key: tool.node, value }]]) };
}

function leftOut(document: Diagnostic['document'], key: string, place: Node): Diagnostic {
  return {
    rule: 'unknown-part',
    atMost: 'notice',
    document,
    at: [],
    span: place.program === document.file ? rangeOf(place).span : FILE_START,
    message: `${quote(key)} seems to be for the program and not for the model, so it is not converted.`,
  };
}

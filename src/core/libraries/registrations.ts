import { itemsOf } from '../code/interpret/collections.js';
import type { Interpreter } from '../code/interpret/interpreter.js';
import {
  alternativesOf,
  isNothing,
  type Arguments,
  type Branch,
  type Member,
  type Unknown,
  type Value,
} from '../code/interpret/value.js';
import type { Node } from '../code/syntax/tree.js';
import { mcp } from '../formats/mcp.js';
import type { Format } from '../model/format.js';
import { joinRoutes, type Doubt, type Provider, type Route } from '../model/route.js';
import type { Dialect } from '../model/traced-schema.js';

/** Tools that are sent together: those of a server, or of one agent or request. */
export interface ToolGroup {
  node: Node;
  /** An MCP server serves them. */
  isServer: boolean;
  tools: Registration[];
  /** What may add further tools. */
  rest?: Unknown | undefined;
  /** It stands for any server that is passed to code whose caller is unknown. */
  isAssumed?: boolean;
  /** Tools that were found by their shape are taken to be its `rest`. */
  explainsRest?: boolean;
  /** It is a request, in which a tool of another format is a mistake. */
  mayMixFormats?: boolean;
  /** Where the agent or the request sends them. */
  route?: Route | undefined;
  /** It is one tool that stands in no list. */
  isSingle?: boolean;
}

/** What a library says about a tool that the code defines. */
export interface ToolDefinition {
  library: string | undefined;
  /** The call, the decorator or the class that defines it. */
  node: Node;
  /** Missing where the tool is named by its key in a map. */
  name: Value | undefined;
  /** By default MCP's, which holds a tool to no provider's limits. */
  format?: Format;
  /** The tool as it is sent, in that format. It is asked for when the program has ended, and may be asked again. */
  entry: (name: Value) => Value;
  /** The tool as it is written, if a conversion should start from something else. */
  asWritten?: (name: Value) => Value;
  /** The objects that it was made from, which are then not tools of their own. */
  given?: (Value | undefined)[];
  /** What the program holds in its place, and may put into lists. */
  value?: Value;
  /** The framework that sends it, and any providers that its definition names. Its groups add theirs. */
  route?: Route | undefined;
  /** What code that was not followed may do with it before it is sent. */
  doubt?: Doubt | undefined;
  /** For a tool in MCP's shape, which has no field for it. */
  strict?: boolean | undefined;
  /** Fields that are meant for the program, such as a handler. */
  leftOut?: [string, Member][];
  /** It is a built-in tool or a reference, and stands in a list only for the sake of the others. */
  isOtherEntry?: boolean;
}

export interface Registration extends ToolDefinition {
  format: Format;
  /** The conditions under which it is defined. */
  branch: Branch | undefined;
  /** The calls that led to it, the outermost first. */
  callers: Arguments[];
  /** It was not seen to be put into its group, so it may not be sent with the others. */
  isUnordered?: boolean;
  /** It was registered on an assumed server. */
  isOnAssumedServer?: boolean;
  /** It was defined first, and then put into a map that names it. */
  isNamedByKey?: boolean;
}

/** What a library says about the schema of a structured output. */
export interface ResponseFormatDefinition {
  library: string | undefined;
  /** The call or the argument that asks for it. The response format belongs to that file. */
  node: Node;
  /** The JSON Schema that the library makes. It is asked for when the program has ended. */
  schema: () => Value;
  strict: boolean | undefined;
  /** The format of the provider's tools, if the helper is for one provider. With a framework, leave it out. */
  format?: Format | undefined;
  dialect?: Dialect | undefined;
  route?: Route | undefined;
  /** What the program holds in its place, and may give to `send`. */
  value?: Value | undefined;
}

/** Collects the tools that the libraries are given while a program is interpreted. */
export class Registrations {
  readonly groups: ToolGroup[] = [];
  /** Every tool, also those of no group. */
  readonly all: Registration[] = [];
  readonly byValue = new Map<Value, Registration>();
  /** What a library got for something else than a tool, such as a prompt. */
  readonly excluded = new Set<Value>();
  /** The functions that run when a tool is called, or a server is asked. They are not run on a guess. */
  readonly handlers = new Set<Node>();
  readonly responseFormats: (ResponseFormatDefinition & { branch: Branch | undefined })[] = [];
  /** The providers of all the models that the program makes. */
  readonly providers: Provider[] = [];
  /** Where literals and response formats were seen to be sent. */
  readonly routes = new Map<Value, Route | undefined>();
  private readonly deferred: (() => void)[] = [];

  constructor(private readonly interpreter: () => Interpreter) {}

  group(group: Omit<ToolGroup, 'tools'>): ToolGroup {
    const made = { ...group, tools: [] };
    this.groups.push(made);
    return made;
  }

  define(definition: ToolDefinition, group?: ToolGroup): Registration {
    const { conditions, frames } = this.interpreter();
    const callers = frames.flatMap(({ call }) => call?.args ?? []);
    const registration = { format: mcp, ...definition, branch: conditions.current, callers };
    this.all.push(registration);
    group?.tools.push(registration);
    if (definition.value) this.byValue.set(definition.value, registration);
    return registration;
  }

  defineResponseFormat(definition: ResponseFormatDefinition): void {
    this.responseFormats.push({ ...definition, branch: this.interpreter().conditions.current });
  }

  /** Notes that a request sends a tool or a response format, or each item of a list of them. */
  send(given: Value | undefined, route: Route): void {
    for (const value of given ? alternativesOf(given) : []) {
      if (value.kind === 'array')
        for (const item of value.items.flatMap(alternativesOf)) this.noteRoute(item, route);
      else this.noteRoute(value, route);
    }
  }

  private noteRoute(value: Value, route: Route): void {
    this.routes.set(value, joinRoutes([this.routes.get(value), route]));
  }

  /** Calls `add` with each item of a list, under that item's conditions. An unknown item makes the group incomplete. */
  forEachItem(
    list: Value | undefined,
    group: ToolGroup,
    add: (item: Value) => void,
    noteUnknown?: (item: Unknown) => void,
  ): void {
    if (!list) return;
    const interpreter = this.interpreter();
    const { items, rest } = itemsOf(list, list.node, interpreter);
    group.rest ??= rest;
    for (const item of items) {
      interpreter.conditions.forkPresent(item, (one) => {
        if (one.kind === 'unknown') {
          group.rest ??= one.isUnreachable ? undefined : one;
          noteUnknown?.(one);
        } else if (!isNothing(one)) add(one);
        return one;
      });
    }
  }

  /** Puts a tool that was defined earlier into a group. False if the value is no such tool. */
  addDefined(value: Value, group: ToolGroup, name?: Value): boolean {
    const defined = this.byValue.get(value);
    if (!defined) return false;
    const { current } = this.interpreter().conditions;
    group.tools.push({
      ...defined,
      name: name ?? defined.name,
      isNamedByKey: name !== undefined,
      branch: current,
    });
    return true;
  }

  /** Runs something when the program has ended, as a server answers a client only then. */
  defer(run: () => void): void {
    const interpreter = this.interpreter();
    const { conditions, frames } = interpreter;
    const { current } = conditions;
    this.deferred.push(() => {
      const depth = frames.push({ entry: current, returns: [], loops: [] });
      conditions.under(current, [], () => interpreter.limited('entry', run));
      frames.length = depth - 1;
    });
  }

  runDeferred(): void {
    for (let run; (run = this.deferred.shift());) run();
  }
}

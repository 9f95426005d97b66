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
  /** An MCP server serves them, so they are checked against the MCP clients. False for an agent or a request. */
  isServer: boolean;
  tools: Registration[];
  /** Set if unknown code may add more tools. */
  rest?: Unknown | undefined;
  /** It represents any server that is passed to code whose caller is unknown. */
  isAssumed?: boolean;
  /** Tools that were found by shape are assumed to be its `rest`. */
  explainsRest?: boolean;
  /** It is a request, in which a tool of another format is a mistake. */
  mayMixFormats?: boolean;
  /** Where the agent or the request sends them. */
  route?: Route | undefined;
  /** It is a single tool that is not in a list. */
  isSingle?: boolean;
}

/** A library's description of a tool that the code defines. */
export interface ToolDefinition {
  library: string | undefined;
  /** The call, the decorator or the class that defines it. */
  node: Node;
  /** Missing where the tool is named by its key in a map. */
  name: Value | undefined;
  /** The default is MCP's format, which applies no provider's limits. */
  format?: Format;
  /** Builds the tool as it is sent, in that format. Called after the program has ended, possibly more than once. */
  entry: (name: Value) => Value;
  /** The tool as written, if a conversion should start from that instead of `entry`. */
  asWritten?: (name: Value) => Value;
  /** The objects that it was built from, which then do not count as separate tools. */
  given?: (Value | undefined)[];
  /** The value that represents it in the program. Return it from the export, so that `agentTools` finds it in a list. */
  value?: Value;
  /** The framework that sends it, and any providers that its definition names. Its groups add theirs. */
  route?: Route | undefined;
  /** Set if code that was not analyzed may change it before it is sent. */
  doubt?: Doubt | undefined;
  /** For a tool in MCP's shape, which has no field for it. */
  strict?: boolean | undefined;
  /** Fields that are meant for the program, such as a handler. */
  leftOut?: [string, Member][];
  /** It is a built-in tool or a reference, which is only recorded to keep its list complete. */
  isOtherEntry?: boolean;
}

export interface Registration extends ToolDefinition {
  format: Format;
  /** The conditions under which it is defined. */
  branch: Branch | undefined;
  /** The calls that led to it, the outermost first. */
  callers: Arguments[];
  /** No code that adds it to its group was found, so it may not be sent with the others. */
  isUnordered?: boolean;
  /** It was registered on an assumed server. */
  isOnAssumedServer?: boolean;
  /** It was defined first, and then put into a map that names it. */
  isNamedByKey?: boolean;
}

/** A library's description of a structured output's schema. */
export interface ResponseFormatDefinition {
  library: string | undefined;
  /** The call or the argument that asks for it. The response format belongs to that file. */
  node: Node;
  /** Builds the JSON Schema that the library generates. Called after the program has ended. */
  schema: () => Value;
  strict: boolean | undefined;
  /** The provider's tool format, if the helper is for one provider. Omit it for a framework. */
  format?: Format | undefined;
  dialect?: Dialect | undefined;
  route?: Route | undefined;
  /** The value that represents it in the program, which may be passed to `send`. */
  value?: Value | undefined;
}

/** Collects the tools that are passed to libraries while a program is interpreted. */
export class Registrations {
  readonly groups: ToolGroup[] = [];
  /** All tools, including those without a group. */
  readonly all: Registration[] = [];
  readonly byValue = new Map<Value, Registration>();
  /** Values that were passed to a library as something other than a tool, such as a prompt. */
  readonly excluded = new Set<Value>();
  /** The functions that handle tool calls and server requests. They are never called speculatively. */
  readonly handlers = new Set<Node>();
  readonly responseFormats: (ResponseFormatDefinition & { branch: Branch | undefined })[] = [];
  /** The providers of all models that the program creates. */
  readonly providers: Provider[] = [];
  /** The known routes of literals and response formats. */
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

  /** Records that a request sends a tool, a response format, or each item of a list of them. */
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

  /** Adds a previously defined tool to a group. False if the value is not such a tool. */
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

  /** Runs a callback after the program has ended, because a server answers clients only then. */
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

import type { Path } from '../../../model/json/path.js';
import type { SourceRange } from '../../../model/source-file.js';
import type { Tool } from '../../../model/tool.js';
import { findByText, type TextMatch } from './by-text.js';
import type { Codebase } from './codebase.js';
import type { Definition } from './definition.js';
import { fieldFor, type Field, type Shape } from './fields.js';
import type { Match } from './match.js';
import { notationOf } from './notation.js';
import { firstOf, Resolver } from './resolver.js';
import { parametersOf, placeIn, type Place } from './route.js';
import { Shapes } from './shapes.js';
import { ToolFinder, type Hint } from './tool-finder.js';

/** Finds where the parts of tools that a program listed are written in its code. When in doubt it goes up a level. */
export class CodeLocator {
  private readonly resolver: Resolver;
  private readonly shapes: Shapes;
  private readonly finder: ToolFinder;
  private readonly found = new Map<Tool, Match | TextMatch | null | undefined>();

  constructor(
    private readonly code: Codebase,
    private readonly hints: ReadonlyMap<string, Hint> = new Map(),
  ) {
    this.resolver = new Resolver(this.code);
    this.shapes = new Shapes(this.resolver);
    this.finder = new ToolFinder(this.resolver, this.shapes);
  }

  /** The parameter that a path in a tool is in, else the tool. Undefined if its code is not found for sure. */
  locate(tool: Tool, path: Path): SourceRange | undefined {
    try {
      const match = this.matchFor(tool);
      if (!match) return undefined;
      const place = placeIn(tool.origin, path);
      return 'definition' in match ? this.inCode(match, place) : inText(match, place);
    } catch (error) {
      // Code that is nested too deeply to follow costs the finding its line, and nothing more.
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  }

  private matchFor(tool: Tool): Match | TextMatch | null | undefined {
    const { name, description = '', schema } = tool;
    if (!name || this.found.has(tool)) return this.found.get(tool);
    const wanted = { name, description, parameters: parametersOf(schema?.root) };
    const match = firstOf(this.code.host.groups, (list) => {
      const parsed = this.finder.find(wanted, list(), this.hints.get(name));
      return parsed === undefined ? findByText(this.code, list(), name) : parsed;
    });
    this.found.set(tool, match);
    return match;
  }

  private inCode({ definition, shapes: inputs }: Match, { part, route }: Place): SourceRange {
    const top = part === 'outputSchema' ? this.shapes.of(definition.outputs) : inputs;
    let depth = 0;
    let field: Field | undefined;
    const inside = (): Shape[] => (field ? this.shapes.of(field.inner) : top);
    for (const step of route?.steps ?? []) {
      const next = fieldFor(inside(), step);
      if (!next) break;
      field = next;
      depth++;
    }
    const isExact = depth === route?.steps.length;
    const named =
      isExact && route.definition
        ? inside().find(({ name }) => name && name.name === route.definition)?.name
        : undefined;
    const typical = field ?? anyField(top);
    return {
      ...this.code.rangeOf(named ?? field?.key ?? definition.name),
      isApproximate: !isExact,
      notation:
        part === 'schema' && route?.steps.length === 0 && this.isFromSignature(definition, typical)
          ? 'signature'
          : part && typical && notationOf(typical, this.resolver),
    };
  }

  private isFromSignature({ name, functions, inputs }: Definition, typical: Field | undefined): boolean {
    if (this.code.fileOf(name).language !== 'python') return false;
    return typical ? typical.key.parent?.kind === 'parameter' : functions.length > 0 && inputs.length === 0;
  }
}

function inText(match: TextMatch, { part, route }: Place): SourceRange {
  const [first] = route?.steps ?? [];
  const parameter = first && part === 'schema' ? match.parameter(first.name) : undefined;
  return { ...(parameter ?? match.tool), isApproximate: route?.steps.length !== (parameter ? 1 : 0) };
}

function anyField([shape]: readonly Shape[]): Field | undefined {
  return [...(shape?.fields.values() ?? [])].at(-1);
}

import type { Format } from '../model/format.js';
import type { JsonObject } from '../model/json/value.js';
import type { Diagnostic } from '../model/diagnostic.js';
import type { Profile } from '../targets/limits.js';
import type { Complaint, Rule, ToolContext } from '../rules/rule.js';
import { fromOpenApi } from '../schema/openapi.js';
import { SchemaIndex } from '../schema/schema-index.js';
import type { TracedSchema } from '../schema/traced.js';
import { entryIn, profileFor, type Tool, type ToolList } from '../model/tool.js';
import { inSource, toProblem, withoutCovered, type Raised, type View } from './complaints.js';
import { RuleSet, traitsOfSchema, type BoundHook } from './rule-set.js';

/** What is known about one schema. */
interface Analysis {
  index: SchemaIndex;
  traits: string;
  /** As an input schema, it drew nothing from the general rules. */
  isSound: boolean;
}

/** Runs the rules over lists of tools. What it learns about a schema serves every target that gets the same one. */
export class Linter {
  private readonly analyses = new Map<JsonObject, Analysis>();
  // Most tools draw no complaint, so all the hooks report to one list rather than each get their own.
  private readonly raised: Raised[] = [];
  private running: Rule | undefined;

  constructor(private readonly rules: RuleSet) {}

  async check({ format, tools, others }: ToolList, view: View = {}): Promise<Diagnostic[]> {
    const problems: Diagnostic[] = [];
    for (const tool of tools) {
      const profile = profileFor(format, tool);
      this.checkTool(tool, format, profile, view);
      if (this.raised.length === 0) continue;
      for (const raised of this.raised.splice(0)) problems.push(toProblem(raised, tool, profile, view));
    }
    const profile = format.profiles.plain;
    for (const rule of this.rules.for(profile).list) {
      const report = (tool: Tool, complaint: Complaint): void => {
        problems.push(toProblem({ rule, complaint }, tool, profile, view));
      };
      const pending = rule.list?.({
        format,
        tools,
        others,
        limits: profile.limits,
        indexOf: this.indexOf,
        report,
      });
      if (pending) await pending;
    }
    return problems;
  }

  private checkTool(tool: Tool, format: Format, profile: Profile, view: View): void {
    const { schema, outputSchema } = tool;
    const analysis = schema && this.analysisOf(schema);
    const hooks = this.rules.for(profile, analysis?.traits);
    const { limits } = profile;
    const { indexOf, report, raised } = this;
    const context: ToolContext = { tool, entry: entryIn(format, tool), limits, indexOf, report };
    if (!view.target) this.run(hooks.asWritten, context);
    this.run(hooks.asSent, context);

    if (schema && analysis) {
      const start = raised.length;
      if (!analysis.isSound) this.checkAny(schema, 'input', profile);
      const general = raised.length;
      analysis.isSound = general === start;
      const { root, dialect } = schema;
      this.run(hooks.schemaAsSent, { index: analysis.index, root, role: 'input', dialect, report, limits });
      if (raised.length > start) {
        this.revise(general, (inside) => inSource(inside, schema));
        this.revise(start, withoutCovered);
      }
    }
    if (outputSchema) this.checkAny(outputSchema, 'output', profile);
  }

  private checkAny(sent: TracedSchema, role: 'input' | 'output', profile: Profile): void {
    const { dialect } = sent;
    const schema = dialect === 'openapi' ? fromOpenApi(sent) : sent;
    const { index, traits } = this.analysisOf(schema);
    const start = this.raised.length;
    this.run(this.rules.for(profile, traits).anySchema, {
      index,
      root: schema.root,
      role,
      dialect,
      report: this.report,
    });
    this.revise(start, (inside) => inSource(inside, schema));
  }

  private run<Context>(hooks: readonly BoundHook<Context>[], context: Context): void {
    for (const { rule, hook } of hooks) {
      this.running = rule;
      hook(context);
    }
  }

  private analysisOf({ root, dialect }: TracedSchema): Analysis {
    const known = this.analyses.get(root);
    if (known?.index.dialect === dialect) return known;
    const index = new SchemaIndex(root, dialect);
    const analysis = { index, traits: traitsOfSchema(index), isSound: false };
    this.analyses.set(root, analysis);
    return analysis;
  }

  /** Replaces the complaints that were raised from `start` on. */
  private revise(start: number, change: (raised: readonly Raised[]) => readonly Raised[]): void {
    if (this.raised.length > start)
      for (const raised of change(this.raised.splice(start))) this.raised.push(raised);
  }

  private readonly report = (complaint: Complaint): void => {
    if (this.running) this.raised.push({ rule: this.running, complaint });
  };

  private readonly indexOf = (schema: TracedSchema): SchemaIndex => this.analysisOf(schema).index;
}

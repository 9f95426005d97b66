import type { Diagnostic } from '../model/diagnostic.js';
import { mapPaths } from '../model/edit.js';
import type { Path } from '../model/json/path.js';
import type { JsonObject } from '../model/json/value.js';
import { entryIn, type ServerNameOf, type Tool, type ToolList } from '../model/tool.js';
import type { Dialect, TracedSchema } from '../model/traced-schema.js';
import type { Rule, RuleDiagnostic, SchemaContext, ToolContext } from '../rules/rule.js';
import { fromOpenApi } from '../schema/openapi.js';
import { SchemaIndex } from '../schema/schema-index.js';
import { textsOf, type TextFilter } from '../schema/tool-text.js';
import { sourcePath } from '../schema/traced.js';
import type { Limits } from '../targets/limits.js';
import { overlooks, reactionTo, reactionToField } from '../targets/reactions.js';
import { ALSO_FOR_RESPONSE_FORMATS, appliesToResponseFormat } from '../targets/response-format-rules.js';
import { variantFor, type Target } from '../targets/target.js';
import { FindingLimit } from './finding-limit.js';
import type { Hook, Dispatcher, SchemaRules } from './dispatcher.js';

/** Tools as one receiver gets them. */
export interface ToolRequest {
  list: ToolList;
  target: Target;
  /** The conversion that produced these tools. */
  form: 'written' | 'converted' | 'adapted';
}

/** What is known about one schema, for every target that gets the same one. */
interface Analysis {
  index: SchemaIndex;
  rules: SchemaRules;
  /** A target for which it had no diagnostic. */
  passed: Target | undefined;
}

type Reported = [Rule, RuleDiagnostic];

/** Runs the rules over requests. */
export class Linter {
  private readonly analyses = new Map<JsonObject, Analysis>();
  private readonly limit = new FindingLimit();
  /** What the running hook has reported so far. */
  private readonly reported: RuleDiagnostic[] = [];

  constructor(
    private readonly rules: Dispatcher,
    private readonly serverNameOf: ServerNameOf = () => undefined,
    private readonly isToolName: (name: string) => boolean = () => false,
  ) {}

  lint(request: ToolRequest): Diagnostic[] {
    // A hook that the limit stopped may have left diagnostics here.
    this.reported.length = 0;
    const document = request.list.tools[0]?.origin.document;
    return document ? this.limit.within(document, (found) => this.lintRequest(request, found)) : [];
  }

  /** A response format is checked by the rules about schemas, and by those few about tools that a provider applies. */
  lintResponseFormat(subject: Tool, request: Omit<ToolRequest, 'list'>): Diagnostic[] {
    this.reported.length = 0;
    const variant = variantFor(request.target, subject);
    return this.limit.within(subject.origin.document, (diagnostics) => {
      const found: Reported[] = [];
      const { format } = subject.origin;
      const { naming, limits } = variant;
      const { indexOf, report, serverNameOf } = this;
      const shared = { naming, limits, indexOf };
      const hooks = this.rules.for(variant);
      const isApplied = ({ rule }: { rule: Rule }): boolean => ALSO_FOR_RESPONSE_FORMATS.includes(rule.id);
      this.run(
        hooks.tool.target.filter(isApplied),
        { ...shared, tool: subject, entry: subject.origin.entry, serverName: undefined, report },
        found,
      );
      const list = { format, tools: [subject], others: [], request: undefined, isForClient: false };
      this.run(
        hooks.request.filter(isApplied),
        { ...shared, ...list, serverNameOf, report: (_, reported) => report(reported) },
        found,
      );
      if (subject.schema) this.lintInputSchema(subject.schema, variant, found);
      for (const [rule, reported] of found)
        if ((reported.fact ?? rule.scope !== 'target') && appliesToResponseFormat(rule.id, variant))
          diagnostics.push(toDiagnostic(rule, reported, subject, variant, request));
    });
  }

  private lintRequest(request: ToolRequest, diagnostics: Diagnostic[]): void {
    const { list, target } = request;
    const add = (tool: Tool, variant: Target, [rule, reported]: Reported): void => {
      // A mistake that a target repairs is still wrong in the source, but not in the tool that the target gets.
      if (!reported.fact && rule.scope === 'target') return;
      const diagnostic = toDiagnostic(rule, reported, tool, variant, request);
      // A mistake keeps its severity in the source, also for a receiver that does not look for it.
      if (request.form === 'written' && overlooks(reported.fact)) diagnostic.refusal = undefined;
      const isRepaired = request.form !== 'written' && rule.scope === 'source' && reported.fact?.tolerated;
      if (!isRepaired) diagnostics.push(diagnostic);
      // The correction must still be valid for that target.
      else if (request.form === 'converted')
        diagnostics.push({ ...diagnostic, target: undefined, refusal: undefined, atMost: 'notice' });
    };

    for (const tool of list.tools) {
      const variant = variantFor(target, tool);
      for (const reported of this.lintTool(tool, variant, request)) add(tool, variant, reported);
    }
    const { plain } = target;
    this.lintTexts(request, (tool, reported) => add(tool, plain, reported));
    for (const { rule, run } of this.rules.for(plain).request) {
      run({
        format: list.format,
        tools: list.tools,
        others: list.others,
        request: list.request,
        isForClient: plain.kind === 'client' && plain.id !== plain.format.id,
        naming: plain.naming,
        serverNameOf: this.serverNameOf,
        limits: plain.limits,
        indexOf: this.indexOf,
        report: (tool, reported) => {
          const fact = reported.fact ?? reactionToField(plain, rule.id, tool.origin, reported.at);
          add(tool, plain, [rule, this.limit.counted({ ...reported, fact })]);
        },
      });
    }
  }

  private lintTexts(
    { list, target, form }: ToolRequest,
    add: (tool: Tool, reported: Reported) => void,
  ): void {
    const { limits } = target.plain;
    const rules = this.rules.for(target.plain).text[form === 'written' ? 'written' : 'sent'];
    if (rules.length === 0) return;
    const isWanted: TextFilter = (text, kind) => {
      for (const rule of rules) if (rule.text?.filter(text, kind)) return true;
      return false;
    };
    for (const tool of list.tools) {
      for (const each of textsOf(tool, isWanted, this.indexOf)) {
        for (const rule of rules) {
          if (!rule.text?.filter(each.text, each.kind)) continue;
          const report = (reported: RuleDiagnostic): void => add(tool, [rule, this.limit.counted(reported)]);
          rule.text.check({ ...each, tool, list, isToolName: this.isToolName, limits, report });
        }
      }
    }
  }

  private lintTool(tool: Tool, variant: Target, { list, form }: ToolRequest): Reported[] {
    const found: Reported[] = [];
    const { schema, outputSchema } = tool;
    const active = this.rules.for(variant);

    const context: ToolContext = {
      tool,
      entry: entryIn(list.format, tool),
      naming: variant.naming,
      serverName: this.serverNameOf(tool),
      limits: variant.limits,
      indexOf: this.indexOf,
      report: this.report,
    };
    if (form === 'written') this.run(active.tool.source, context, found);
    this.run(active.tool.target, context, found);

    if (schema) this.lintInputSchema(schema, variant, found);
    if (outputSchema) this.lintAsJsonSchema(outputSchema, 'output', variant, undefined, found);
    return found;
  }

  private lintInputSchema(schema: TracedSchema, variant: Target, found: Reported[]): void {
    const analysis = this.analysisOf(schema);
    const { index, rules, passed } = analysis;
    const { source, target } = rules.for(variant, passed);
    const before = found.length;
    if (schema.dialect === 'openapi') this.lintAsJsonSchema(schema, 'input', variant, passed, found);
    else this.lintSchema(source, schema, index, 'input', schema.dialect, variant, found);
    this.lintSchema(target, schema, index, 'input', schema.dialect, variant, found);
    if (found.length === before) analysis.passed ??= variant;
  }

  /** Runs the rules that apply to every target, which know only JSON Schema. */
  private lintAsJsonSchema(
    sent: TracedSchema,
    role: SchemaContext['role'],
    variant: Target,
    passed: Target | undefined,
    found: Reported[],
  ): void {
    const schema = sent.dialect === 'openapi' ? fromOpenApi(sent) : sent;
    const { index, rules } = this.analysisOf(schema);
    this.lintSchema(rules.for(variant, passed).source, schema, index, role, sent.dialect, variant, found);
  }

  private lintSchema(
    hooks: readonly Hook<SchemaContext>[],
    schema: TracedSchema,
    index: SchemaIndex,
    role: SchemaContext['role'],
    dialect: Dialect,
    { kind, limits, reactions }: Target,
    found: Reported[],
  ): void {
    if (hooks.length === 0) return;
    const context: SchemaContext = {
      index,
      root: schema.root,
      role,
      dialect,
      limits: role === 'output' && kind === 'client' ? outputLimits(limits) : limits,
      allLimits: limits,
      report: this.report,
    };
    const inSchema: Reported[] = [];
    this.run(hooks, context, inSchema);
    for (const [rule, reported] of inSchema) {
      const fact =
        reported.fact ??
        reactionTo(reactions, { rule: rule.id, part: role, root: schema.root, at: reported.at });
      found.push([rule, inDocument({ ...reported, fact }, schema)]);
    }
  }

  private run<Context>(hooks: readonly Hook<Context>[], context: Context, found: Reported[]): void {
    for (const { rule, run } of hooks) {
      run(context);
      if (this.reported.length > 0) for (const each of this.reported.splice(0)) found.push([rule, each]);
    }
  }

  private readonly report = (reported: RuleDiagnostic): void => {
    this.reported.push(this.limit.counted(reported));
  };

  private analysisOf({ root, dialect }: TracedSchema): Analysis {
    const known = this.analyses.get(root);
    if (known?.index.dialect === dialect) return known;
    const index = new SchemaIndex(root, dialect);
    const analysis = { index, rules: this.rules.triggeredBy(index), passed: undefined };
    this.analyses.set(root, analysis);
    return analysis;
  }

  private readonly indexOf = (schema: TracedSchema): SchemaIndex => this.analysisOf(schema).index;
}

/** A client does not send output schemas to the model, so its limits on what the model sees do not apply to them. */
function outputLimits({ outputSchemaPattern, outputSchemaRef }: Limits): Limits {
  return { outputSchemaPattern, outputSchemaRef };
}

/** Makes a diagnostic's paths relative to the document instead of the schema. */
function inDocument(reported: RuleDiagnostic, schema: TracedSchema): RuleDiagnostic {
  const place = (path: Path): Path => sourcePath(schema, path);
  return {
    ...reported,
    at: place(reported.at),
    supersedes: reported.supersedes?.map(place),
    fix: reported.fix?.map((edit) => mapPaths(edit, place)),
  };
}

function toDiagnostic(
  rule: Rule,
  { fact, constraint, ...reported }: RuleDiagnostic,
  { origin }: Tool,
  variant: Target,
  { target, form }: Omit<ToolRequest, 'list'>,
): Diagnostic {
  return {
    ...reported,
    message: reported.messageFor?.([origin, ...(reported.otherTools ?? [])]) ?? reported.message,
    rule: rule.id,
    document: origin.document,
    tool: origin,
    refusal: fact && { by: variant.id, fact, constraint },
    target: form === 'written' ? undefined : target.id,
    adapted: form === 'adapted',
  };
}

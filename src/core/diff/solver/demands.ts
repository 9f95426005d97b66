import type { NormalSchema } from '../../schema/normal-schema.js';
import type { WorkLimit } from '../../schema/work-limit.js';
import { clausesOf, waysToSatisfy } from './clauses.js';
import type { Keyword } from './clause.js';
import type { Clause } from './clause.js';
import { FAILED_BY, waysToFail } from './negate.js';
import { same } from './same.js';
import { exactly, KINDS, kindsOfTypes, not, type Kind } from './schemas.js';

/** A constraint with several alternatives, which a search tries in turn. */
export interface Choice {
  schema: NormalSchema;
  ways: (demands: Demands) => Iterable<NormalSchema>;
}

type Limit = Extract<Keyword, `${'min' | 'max' | 'exclusive'}${string}`>;

const STEPS_PER_CLAUSE = 10;

/** The constraints on a value in one branch of a search. After a contradiction is found, no kind is left. */
export class Demands {
  kinds: readonly Kind[] = KINDS;
  /** Every schema that was added. */
  schemas = new Set<NormalSchema>();
  choices: Choice[] = [];
  private held: Clause[] = [];
  private failed: Clause[] = [];
  /** Schemas of which some clause must still be violated. */
  private refused: NormalSchema[] = [];

  constructor(private readonly work: WorkLimit) {}

  /** A copy with one more schema. The choice that this schema satisfies is marked as made. */
  and(schemas: NormalSchema[], chosen?: Choice): Demands {
    this.work.spend(STEPS_PER_CLAUSE * 3 + this.held.length + this.schemas.size);
    const next = new Demands(this.work);
    next.kinds = this.kinds;
    next.schemas = new Set(this.schemas);
    next.choices = this.choices.filter((choice) => choice !== chosen);
    next.held = [...this.held];
    next.failed = [...this.failed];
    next.refused = [...this.refused];
    for (const schema of schemas) next.hold(schema);
    return next;
  }

  holding(...keywords: Keyword[]): Clause[] {
    return this.held.filter(({ keyword }) => keywords.includes(keyword));
  }

  failing(...keywords: Keyword[]): Clause[] {
    return this.failed.filter(({ keyword }) => keywords.includes(keyword));
  }

  /** The tightest value of a limit, if there is one. */
  limit(keyword: Limit): number | undefined {
    const limits = this.holding(keyword).flatMap(({ schema }) => schema[keyword] ?? []);
    return limits.length === 0 ? undefined : (/min/i.test(keyword) ? Math.max : Math.min)(...limits);
  }

  private hold(schema: NormalSchema): void {
    if (this.schemas.has(schema)) return;
    this.schemas.add(schema);
    // Avoids a search for each branch that two large unions have in common.
    if (clausesOf(schema).length > 1 && this.refused.some((other) => same(schema, other, this.work)))
      this.kinds = [];
    for (const clause of clausesOf(schema)) {
      if (this.kinds.length === 0) return;
      this.work.spend(STEPS_PER_CLAUSE);
      this.held.push(clause);
      const { type, not: refused, referenced = [], allOf = [] } = clause.schema;
      if (this.failed.some((other) => this.alike(clause, other))) this.kinds = [];
      else if (clause.between) this.hold(clause.between.weaker);
      else if (type) this.keep(kindsOfTypes(type));
      else if (refused) this.fail(refused);
      else if (clause.schema.anyOf ?? clause.schema.oneOf ?? clause.schema.if)
        this.choices.push({ schema: clause.schema, ways: () => waysToSatisfy(clause) ?? [] });
      else for (const part of [...referenced, ...allOf]) this.hold(part);
    }
  }

  private fail(schema: NormalSchema): void {
    const clauses = clausesOf(schema);
    const [only] = clauses;
    if (!only || clauses.length > 1) {
      const ways = (demands: Demands): NormalSchema[] =>
        demands.open(clauses).map((clause) => not(clause.schema));
      this.choices.push({ schema: not(schema), ways });
      this.refused.push(schema);
    } else if (this.open(clauses).length === 0) this.kinds = [];
    else this.failClause(only);
  }

  private failClause(clause: Clause): void {
    this.failed.push(clause);
    const { keyword, schema, between } = clause;
    const [ways, type] = [waysToFail(clause), FAILED_BY[keyword]];
    if (Array.isArray(ways) && ways.length === 1) this.hold(ways[0] as NormalSchema);
    else if (ways) this.choices.push({ schema: not(schema), ways: () => ways });
    else if (type) this.keep(kindsOfTypes([type]));
    else if (between) this.hold(not(between.stronger));
    else if (schema.type) this.keep(KINDS.filter((kind) => !kindsOfTypes(schema.type ?? []).includes(kind)));
    else
      for (const member of schema.enum ?? [])
        if (member && typeof member === 'object') this.fail(exactly(member));
  }

  /** The clauses that a value could still violate. A clause that is also required cannot be violated. */
  private open(clauses: Clause[]): Clause[] {
    this.work.spend((clauses.length * this.held.length) / 20);
    return clauses.filter((clause) => !this.held.some((other) => this.alike(clause, other)));
  }

  private alike(a: Clause, b: Clause): boolean {
    return a.name === b.name && a.keyword === b.keyword && same(a.schema, b.schema, this.work);
  }

  private keep(kinds: Kind[]): void {
    this.kinds = this.kinds.filter((kind) => kinds.includes(kind));
  }
}

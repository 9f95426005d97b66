import { memoise } from '../model/collections.js';
import { isUnreported, type Fact } from '../model/fact.js';
import type { Format } from '../model/format.js';
import type { Tool } from '../model/tool.js';
import type { Dialect } from '../model/traced-schema.js';
import { withForwarded, type Forwarding } from './forwarding.js';
import type { Limits } from './limits.js';
import type { Naming } from './naming.js';
import type { Reaction } from './reactions.js';

/** A receiver of tools: a format, and the receiver's limits. */
export interface Target {
  /** As flags, the config and the Action spell it. */
  id: string;
  /** Its display name. */
  title: string;
  /** A client lists the tools of an MCP server, a provider runs the model, and a directory reviews a server. */
  kind: 'client' | 'provider' | 'directory';
  format: Format;
  /** Its own, and those that apply through `forwards`. */
  limits: Limits;
  /** Limits that give no finding, such as those of old releases. Only `explain` shows them. */
  unreported: Limits;
  naming?: Naming;
  forwards?: readonly Forwarding[];
  reactions?: readonly Reaction[];
  /** Every tool is sent with `strict: true`. */
  strict?: boolean;
  /** Schemas are sent in this dialect, and not as JSON Schema. */
  dialect?: Dialect;
  /** The same receiver without a variant. */
  plain: Target;
  /** The other modes of the same receiver, such as `:strict`. */
  variants: readonly Target[];
}

type Variant = Pick<Target, 'limits' | 'strict' | 'dialect'>;

export interface TargetDefinition extends Omit<
  Target,
  'unreported' | 'plain' | 'variants' | 'strict' | 'dialect'
> {
  /** By the name that follows the colon. Each has its own limits and no others. */
  variants?: Record<string, Variant>;
}

export function defineTarget({ variants = {}, ...receiver }: TargetDefinition): Target {
  const all: Target[] = [];
  const { limits: own, unreported } = splitUnreported(receiver.limits);
  const limits = (receiver.forwards ?? []).reduce(withForwarded, own);
  const plain = { ...receiver, limits, unreported, variants: all } as Omit<Target, 'plain'> as Target;
  plain.plain = plain;
  for (const [name, variant] of Object.entries(variants)) {
    const names = { id: `${plain.id}:${name}`, title: `${plain.title} (${name})` };
    all.push({ ...plain, ...variant, ...splitUnreported(variant.limits), ...names });
  }
  return plain;
}

// Limits and lists of facts are compared by identity, so targets that share them must keep sharing them.

const splitUnreported = memoise((all: Limits): Pick<Target, 'limits' | 'unreported'> => {
  const limits: Record<string, Fact | Fact[] | undefined> = { ...all };
  const unreported: typeof limits = {};
  for (const [key, limit] of Object.entries(limits)) {
    if (!limit || ![limit].flat().some(isUnreported)) continue;
    unreported[key] = Array.isArray(limit) ? limit.filter(isUnreported) : limit;
    limits[key] = Array.isArray(limit) ? reportedFacts(limit) : undefined;
  }
  return { limits, unreported };
});

const reportedFacts = memoise((facts: Fact[]) => {
  const reported = facts.filter((fact) => !isUnreported(fact));
  return reported.length > 0 ? reported : undefined;
});

/** The variant whose limits apply to a tool. Strict limits apply to exactly the tools that are strict. */
export function variantFor({ plain, variants }: Target, { schema, strict }: Tool): Target {
  for (const variant of variants)
    if (variant.dialect ? variant.dialect === schema?.dialect : variant.strict && strict) return variant;
  return plain;
}

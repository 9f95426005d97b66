import type { Format } from '../model/format.js';
import type { Tool } from '../model/tool.js';
import type { Dialect } from '../model/traced-schema.js';
import { withForwarded, type Forwarding } from './forwarding.js';
import type { Limits } from './limits.js';
import type { Naming } from './naming.js';
import type { Reaction } from './reactions.js';

/** Who receives tools: a format, and the limits that this receiver puts on it. */
export interface Target {
  /** As flags, the config and the Action spell it. */
  id: string;
  /** The name that people know it by. */
  title: string;
  /** A client lists the tools of an MCP server. A provider, hosted or local, runs the model. */
  kind: 'client' | 'provider';
  format: Format;
  /** Its own, and those that hold through `forwards`. */
  limits: Limits;
  naming?: Naming;
  forwards?: Forwarding;
  reactions?: readonly Reaction[];
  /** Every tool is sent with `strict: true`. */
  strict?: boolean;
  /** Schemas are sent in this dialect, and not as JSON Schema. */
  dialect?: Dialect;
  /** The same receiver without a variant. */
  plain: Target;
  /** The other ways in which the same receiver takes a tool, such as `:strict`. */
  variants: readonly Target[];
}

type Variant = Pick<Target, 'limits' | 'strict' | 'dialect'>;

export interface TargetDefinition extends Omit<Target, 'plain' | 'variants' | 'strict' | 'dialect'> {
  /** By the name that follows the colon. Each has its own limits and no others. */
  variants?: Record<string, Variant>;
}

export function defineTarget({ variants = {}, ...receiver }: TargetDefinition): Target {
  const all: Target[] = [];
  const limits = receiver.forwards ? withForwarded(receiver.limits, receiver.forwards) : receiver.limits;
  const plain = { ...receiver, limits, variants: all } as Omit<Target, 'plain'> as Target;
  plain.plain = plain;
  for (const [name, variant] of Object.entries(variants))
    all.push({ ...plain, ...variant, id: `${plain.id}:${name}`, title: `${plain.title} (${name})` });
  return plain;
}

/** The variant whose limits hold for a tool. Strict limits hold for exactly the tools that are strict. */
export function variantFor({ plain, variants }: Target, { schema, strict }: Tool): Target {
  for (const variant of variants)
    if (variant.dialect ? variant.dialect === schema?.dialect : variant.strict && strict) return variant;
  return plain;
}

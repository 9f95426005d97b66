// Compares what tooldef says about each probe with what the receiver did.
import { decode } from '../../src/core/documents/decode.js';
import { parseDocument } from '../../src/core/documents/parse-document.js';
import { PARSERS } from '../../src/core/documents/parsers.js';
import { severityOf } from '../../src/core/findings/severity.js';
import { RuleSet } from '../../src/core/lint/rule-set.js';
import { memoise } from '../../src/core/model/collections.js';
import type { Diagnostic } from '../../src/core/model/diagnostic.js';
import type { Fact } from '../../src/core/model/fact.js';
import { isObject, type Json, type JsonObject } from '../../src/core/model/json/value.js';
import { toolsOf } from '../../src/core/model/tool-set.js';
import { convertInput } from '../../src/core/pipeline/convert.js';
import { lintInput } from '../../src/core/pipeline/pipeline.js';
import type { Input } from '../../src/core/pipeline/types.js';
import { readToolSet } from '../../src/core/read/read-tool-set.js';
import { INVALID_ROOT, INVALID_SCHEMA } from '../../src/core/targets/reactions.js';
import { targetNamed } from '../../src/core/targets/registry.js';
import type { Target } from '../../src/core/targets/target.js';
import { isLoss, type Outcome } from './fate.js';
import { asChatTool, PROBES, serverName, type Probe } from './probes.js';
import type { Receiver } from './receiver.js';
import { digestOf, type Recording } from './recording.js';
import { sentTools } from './stand-ins.js';

const RULES = new RuleSet();
const REFUSED_BY_ALL: readonly string[] = [...INVALID_SCHEMA, ...INVALID_ROOT];
const ADAPTED = 'adapted/';

/** The relevant fields of a diagnostic. */
interface Claim {
  rule: string;
  severity: string;
  fact: Fact | undefined;
}

function inputOf(tools: Json, { format }: Target): Input {
  const text = decode(Buffer.from(JSON.stringify(tools)));
  const parsed = parseDocument('probe.json', text, PARSERS.json, { exact: true });
  return { toolSet: readToolSet(parsed, { foundBy: 'named', from: format }), serverName: serverName(0) };
}

function probeInput({ tools }: Probe, target: Target): Input {
  return inputOf(target.format.id === 'mcp' ? tools : tools.map(asChatTool), target);
}

function claimOf(diagnostic: Diagnostic): Claim {
  return { rule: diagnostic.rule, severity: severityOf(diagnostic), fact: diagnostic.refusal?.fact };
}

/** What is wrong with the tools as they are written, and what counts against the target. */
function claimsAbout(input: Input, target: Target): { written: Claim[]; sent: Claim[] } {
  const claims = { written: [] as Claim[], sent: [] as Claim[] };
  const { diagnostics, verdicts, toolSet } = lintInput(input, { rules: RULES, targets: [target] });
  for (const diagnostic of diagnostics)
    claims[diagnostic.target ? 'sent' : 'written'].push(claimOf(diagnostic));
  // An error in reading counts against a target without a diagnostic of its own.
  const isRefused = toolsOf(toolSet).some(({ origin }) => verdicts.of(origin, target.id) === 'refused');
  if (isRefused && !claims.sent.some(({ severity }) => severity === 'error'))
    claims.sent.push({ rule: 'verdict', severity: 'error', fact: undefined });
  return claims;
}

/** Several receivers have one target. */
const claimsFor = memoise((target: Target) =>
  memoise((probe: Probe) => claimsAbout(probeInput(probe, target), target)),
);

/** The probes, and what `--adapt` makes of those that are valid and that it changes. */
export function probesFor(receiver: Receiver): Probe[] {
  return withAdapted(targetNamed(receiver.target));
}

const withAdapted = memoise((target: Target): Probe[] => {
  const adapted = PROBES.flatMap((probe) => {
    const { output, changes, inputProblems } = convertInput(probeInput(probe, target), {
      target,
      adapt: true,
    });
    const isBroken = inputProblems.some(({ severity }) => severity === 'error');
    if (isBroken || changes.length === 0 || !Array.isArray(output)) return [];
    const tools = output.filter(isObject);
    return { id: ADAPTED + probe.id, tools: target.format.id === 'mcp' ? tools : fromChatTools(tools) };
  });
  return [...PROBES, ...adapted];
});

function fromChatTools(tools: JsonObject[]): JsonObject[] {
  return sentTools(tools).map(({ name, description = '', schema = {} }) => ({
    name,
    description,
    inputSchema: schema,
  }));
}

/** The disagreements between tooldef and the receiver, by probe id. */
export function disagreements(receiver: Receiver, { outcomes }: Recording): Record<string, string> {
  const found: Record<string, string> = {};
  for (const probe of probesFor(receiver)) {
    const outcome = outcomes[probe.id];
    const problem =
      outcome?.digest === digestOf(probe)
        ? disagreement(probe, outcome, receiver)
        : `not recorded in this form; run "npm run conformance ${receiver.id}"`;
    if (problem) found[probe.id] = problem;
  }
  return found;
}

function disagreement(probe: Probe, outcome: Outcome, receiver: Receiver): string | undefined {
  const target = targetNamed(receiver.target);
  // An SDK has no target of its own. The MCP target must warn about what the SDK drops, and may be stricter.
  const isSdk = target.id === 'mcp';
  if (isSdk && !isLoss(outcome)) return undefined;
  const { written, sent } = claimsFor(target)(probe);
  const said = sent.map(({ rule, severity, fact }) => `${severity} ${rule} (${fact?.effect ?? 'refused'})`);
  const problem = (text: string): string => `${text}; tooldef says ${said.join(', ') || 'nothing'}`;
  const fate = [outcome.fate, outcome.detail].filter(Boolean).join(': ');

  if (isSdk)
    return [...written, ...sent].some(({ severity }) => severity !== 'notice') ? undefined : problem(fate);
  // An adapted tool must arrive. If no rewrite keeps its meaning, a finding must report that, as for any probe.
  if (isLoss(outcome))
    return !probe.id.startsWith(ADAPTED) && reportsLoss(sent, outcome) ? undefined : problem(fate);

  const refusal = sent.find(claimsRefusal);
  const refusedLater = providerErrors(probe, outcome, receiver);
  if (refusal && !(refusal.fact?.effect === 'request' && refusedLater.length > 0))
    return problem('it arrives');
  const isWarned = sent.some(({ severity, fact }) => severity !== 'notice' && fact?.effect === 'request');
  const certain = refusedLater.find(({ rule, fact }) => (fact ? !fact.note : REFUSED_BY_ALL.includes(rule)));
  if (certain && !isWarned) return problem(`${receiver.provider} refuses what arrives (${certain.rule})`);

  const isBroken = written.some(({ severity, fact }) => severity === 'error' && !fact?.via);
  const reportsChange =
    isWarned || sent.some(({ fact }) => fact?.effect === 'text' || fact?.effect === 'meaning');
  return outcome.fate === 'changed' && !reportsChange && !isBroken ? problem(fate) : undefined;
}

/** A loss must be an error with the right effect. A lower severity is allowed if the fact states a condition. */
function reportsLoss(claims: Claim[], { fate }: Outcome): boolean {
  const effect = fate === 'server lost' ? 'server' : fate === 'tool dropped' ? 'tool' : undefined;
  const isOverstated = fate === 'tool dropped' && claims.some(({ fact }) => fact?.effect === 'server');
  const isRight = ({ severity, fact }: Claim): boolean =>
    fact?.effect === effect && ([severity, fact?.severity].includes('error') || fact?.note !== undefined);
  return !isOverstated && claims.some(isRight);
}

function claimsRefusal({ severity, fact }: Claim): boolean {
  return (
    (severity === 'error' && fact?.effect !== 'text') || fact?.effect === 'server' || fact?.effect === 'tool'
  );
}

/** No provider is called, so its facts are used to check what the client sent. */
function providerErrors({ tools: [tool] }: Probe, outcome: Outcome, receiver: Receiver): Claim[] {
  const schema = outcome.schema === undefined ? tool?.inputSchema : outcome.schema;
  if (!receiver.provider || !isObject(schema)) return [];
  const provider = targetNamed(receiver.provider);
  const tools = (outcome.names ?? ['probe']).map((name) => requestTool(provider, name, schema));
  const { diagnostics } = lintInput({ ...inputOf(tools, provider), from: provider }, { rules: RULES });
  return diagnostics.map(claimOf).filter(({ severity }) => severity === 'error');
}

function requestTool({ format, dialect }: Target, name: string, schema: JsonObject): JsonObject {
  const named = { name, description: 'A probe.' };
  switch (format.id) {
    case 'anthropic':
      return { ...named, input_schema: schema };
    case 'gemini-declarations':
      return {
        functionDeclarations: [{ ...named, [dialect ? 'parameters' : 'parametersJsonSchema']: schema }],
      };
    case 'openai-responses':
      return { type: 'function', ...named, strict: false, parameters: schema };
    default:
      return asChatTool({ ...named, inputSchema: schema });
  }
}

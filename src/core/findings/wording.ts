import { groupBy } from '../model/collections.js';
import type { Diagnostic } from '../model/diagnostic.js';
import { EFFECTS, type Effect } from '../model/fact.js';
import type { Finding } from '../model/finding.js';
import { documentPointer, toPointer } from '../model/json/path.js';
import { bySeverity } from '../model/severity.js';
import { listOf, quote } from '../model/text.js';
import { helpIn } from '../rules/code-help.js';
import { annotationsAsCode } from '../rules/hints.js';
import { ruleOf } from '../rules/registry.js';
import { targetNamed } from '../targets/registry.js';
import { adviceOf } from './advice.js';
import type { DiagnosticGroup } from './group.js';
import type { Place } from './positions.js';

/** A headline must be short. Names that do not fit go into the notes. */
const MAX_HEADLINE_LENGTH = 140;

/** What one target does about a diagnostic. */
interface Reaction {
  target: string;
  /** In the plural: "refuse", "may refuse", "ignore". */
  verb: string;
  effect: Effect | undefined;
  detail: string;
}

/** The headline, which says what is wrong and which targets are affected, then the help and the notes. */
export function wordingOf(
  group: DiagnosticGroup,
  { file, isApproximate, notation, call }: Partial<Place> = {},
): Pick<Finding, 'message' | 'whoMinds' | 'help' | 'notes' | 'adaptable'> {
  const { primary, members } = group;
  const diagnostics = [...members.keys()];
  // An error for every target needs no list of targets.
  const namesTargets = primary.refusal !== undefined || members.get(primary) !== 'error';
  const all = reactionsIn(members);
  const reactions = namesTargets ? all : [];
  const clauses = [...groupBy(reactions, ({ verb }) => verb).values()];
  const { message: refused, isComplete } = headline(primary.message, clauses);
  const message = withEffect(refused, reactions);

  // What goes through a framework is only read in MCP's shape.
  const { framework, isServed } = primary.tool?.route ?? {};
  const format = framework && !isServed ? undefined : primary.tool?.format.id;
  const isValidAsWritten = reactions.length > 0 && diagnostics.every(({ target }) => target !== undefined);
  const details = groupBy(
    all
      .filter(({ effect }) => namesTargets || effect)
      .map(({ target, effect, detail }) => ({
        target,
        detail: [message === refused && effect && EFFECTS[effect], detail].filter(Boolean).join('; '),
      }))
      .filter(({ detail }) => detail),
    ({ detail }) => detail,
  );
  const adaptable = diagnostics.every(isAdaptable);
  const notes = [
    isApproximate && whereabouts(primary),
    ...(primary.notes ?? []),
    !isComplete && `${clauses.map((each) => `${clause(each)} it`).join('; ')}.`,
    ...[...details].map(([detail, all]) => `${listOf(all.map(({ target }) => target))}: ${detail}.`),
    isValidAsWritten && format && `It is valid in ${format}.`,
    adaptable && '--adapt (adapt: true in the config) rewrites it for you.',
  ].filter((note) => typeof note === 'string');
  const advice = (notation && helpIn(notation, primary, call)) ?? adviceOf(group).help;
  const example = primary.annotations && annotationsAsCode(primary.annotations, file, primary.tool?.library);
  const help = example ? `${advice} For example: ${example}` : advice;
  return {
    message,
    ...(reactions.length > 0 && { whoMinds: message.slice(withoutStop(primary.message).length) }),
    ...(help && { help }),
    ...(notes.length > 0 && { notes }),
    ...(adaptable && { adaptable }),
  };
}

/** For a finding whose line does not show what it is about. */
function whereabouts({ tool, at }: Diagnostic): string | undefined {
  if (tool?.name === undefined) return at.length > 1 ? `It is at ${documentPointer(at)}.` : undefined;
  const inside = toPointer(at.slice(tool.path.length));
  return `It is in the tool ${quote(tool.name)}${inside && `, at ${inside}`}.`;
}

function isAdaptable({ rule, target, adapted, refusal, isSentAsWritten }: Diagnostic): boolean {
  if (target === undefined || adapted || isSentAsWritten) return false;
  return (
    !refusal?.fact.tolerated && ruleOf(rule).adaptable === true && targetNamed(target).kind !== 'directory'
  );
}

function reactionsIn(members: DiagnosticGroup['members']): Reaction[] {
  const reactions = new Map<string, Reaction>();
  const gravestFirst = [...members]
    .map(([{ refusal }, severity]) => ({ refusal, severity }))
    .sort(bySeverity);
  for (const { refusal, severity } of gravestFirst) {
    if (!refusal || reactions.has(refusal.by)) continue;
    const { by: target, fact, constraint } = refusal;
    // The config can make a finding graver, but not a provider surer.
    const isSure = fact.severity === 'error' && severity === 'error';
    reactions.set(target, {
      target,
      verb: fact.verb ?? (isSure ? 'refuse' : 'may refuse'),
      effect: fact.effect,
      detail: [constraint, fact.note, fact.via && `it forwards tools to ${fact.via}`]
        .filter(Boolean)
        .join('; '),
    });
  }
  return [...reactions.values()];
}

/** Names every target if that fits; otherwise only those with the highest severity, or only one of them. */
function headline(message: string, clauses: Reaction[][]): { message: string; isComplete: boolean } {
  const [gravest] = clauses;
  if (!gravest) return { message, isComplete: true };
  const which = (text: string): string => `${withoutStop(message)}, which ${text}.`;
  const whole = which(listOf(clauses.map((each) => clause(each))));
  if (whole.length <= MAX_HEADLINE_LENGTH || clauses.flat().length === 1)
    return { message: whole, isComplete: true };
  const shorter = [gravest.length, 2].map((most) => which(clause(gravest, most)));
  return {
    message: shorter.find(({ length }) => length <= MAX_HEADLINE_LENGTH) ?? which(clause(gravest, 1)),
    isComplete: false,
  };
}

function withoutStop(sentence: string): string {
  return sentence.replace(/\.$/, '');
}

/** What happens belongs in the headline if it is the same for all, and fits. Otherwise it goes into the notes. */
function withEffect(message: string, reactions: readonly Reaction[]): string {
  const effect = reactions[0]?.effect;
  if (!effect || reactions.some((reaction) => reaction.effect !== effect)) return message;
  const longer = `${message.slice(0, -1)}: ${EFFECTS[effect]}.`;
  return longer.length <= MAX_HEADLINE_LENGTH ? longer : message;
}

/** Such as "openai-chat and vscode refuse". */
function clause(reactions: readonly Reaction[], most = Infinity): string {
  const verb = reactions[0]?.verb ?? '';
  const agreeing = reactions.length > 1 ? verb : verb.replace(/^(?!may\b)\w+/, '$&s');
  const targets = reactions.map(({ target }) => target);
  return `${listOf(targets, 'and', most)} ${agreeing}`;
}
